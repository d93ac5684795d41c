//! How towns' prices move: gluts clear each week, and each month brings new rolls and news.

use crate::dice::{Dice, Purpose, Roller, Subject};
use crate::sim::{
    Affair, Campaign, Exit, Mart, News, OwnerId, Price, Prices, Records, Sim, Stalls, View, luck,
};
use crate::units::{Key, Money, Week};

/// A glut of less than this has cleared.
const TRIFLE: Money = Money::gp(1);

/// A player's forecast holds no other owner's domain. There, their sales are taken to go on.
fn clear(stalls: &mut Stalls, one_part_in: u32, is_in_play: impl Fn(OwnerId) -> bool) {
    for stall in &mut stalls.0 {
        for (_, glut) in stall.gluts.iter_mut().filter(|(owner, _)| is_in_play(*owner)) {
            *glut -= glut.share_up(1, one_part_in.into());
        }
        stall.gluts.retain(|(_, glut)| *glut >= TRIFLE);
    }
}

impl Campaign {
    pub(in crate::sim) fn clear_gluts(&mut self) {
        let part = self.rules.towns.clears_in;
        let away: Vec<OwnerId> = self
            .realm
            .present()
            .map(|(id, _)| id)
            .filter(|id| self.place_of(*id).is_none())
            .collect();
        let towns = self.realm.towns.iter_mut().map(|town| &mut town.stalls);
        for stalls in towns.chain([&mut self.realm.market]) {
            clear(stalls, part, |owner| !away.contains(&owner));
        }
        for way in self.domains.iter_mut().flat_map(|domain| &mut domain.underground.ways) {
            if let Exit::Town { stalls, .. } = &mut way.exit {
                clear(stalls, part, |_| true);
            }
        }
        let now = self.realm.week;
        self.realm.news.retain(|news| news.until > now);
        for town in &mut self.realm.towns {
            town.cut_off.take_if(|last| *last <= now);
        }
    }

    /// For the charts, which go back a year.
    pub(in crate::sim) fn note_town_prices(&mut self, dice: &mut Roller) {
        if self.records == Records::Skipped {
            return;
        }
        for place in 0..self.domains.len() {
            let is_own = |mart: &Mart| place == 0 || matches!(mart, Mart::Buried(_));
            let marts: Vec<Mart> = self.view_at(place).marts().filter(is_own).collect();
            let mut sim = self.sim(place, dice);
            for mart in marts {
                sim.note_prices(mart);
            }
        }
    }
}

impl View<'_> {
    fn pick_news(self, luck: Subject, seed: u64) -> (Key, Mart) {
        let kinds = &self.rules.towns.news;
        let kind = &kinds.as_slice()[luck::choice(luck, seed, "kind").pick(kinds.len())];
        let marts: Vec<Mart> = self.open_marts().collect();
        (kind.name, marts[luck::choice(luck, seed, "town").pick(marts.len())])
    }
}

impl Sim<'_> {
    fn note_prices(&mut self, mart: Mart) {
        let now = self.realm.week;
        let first = now - Week(self.rules.calendar.weeks_a_year());
        for goods in self.rules.metals.keys().chain([Key::GEMSTONE]) {
            let view = self.view();
            let percent = view.town_slope(mart, goods).percent_now();
            let last = view.stall(mart, goods).and_then(|stall| stall.past.last());
            if last.map_or(100, |price| price.percent) == percent {
                continue;
            }
            let past = &mut self.stalls(mart).entry(goods).past;
            if past.is_empty() && now > Week::ZERO {
                past.push(Price { percent: 100, since: first });
            }
            past.push(Price { percent, since: now });
            // The last of the old ones is what the chart starts from.
            let old = past.partition_point(|price| price.since <= first);
            past.drain(..old.saturating_sub(1));
        }
    }

    /// Each price that has never been rolled, and at a month's turn those that have gone stale.
    pub fn roll_town_prices(&mut self, is_new_month: bool) {
        if self.realm.settings.prices != Prices::Market {
            return;
        }
        for mart in self.view().open_marts().collect::<Vec<Mart>>() {
            let name = self.view().mart_name(mart);
            self.dice.at_site(&name);
            for goods in self.rules.metals.keys().chain([Key::GEMSTONE]) {
                let luck = luck::stall(luck::town(self.month_luck(), &name), &goods);
                let old = self.view().stall(mart, goods).and_then(|stall| stall.rolled);
                if old.is_some_and(|old| !is_new_month || !self.is_price_stale(old, luck)) {
                    continue;
                }
                let percent =
                    self.dice.count(luck.throw(Purpose::Price), self.rules.market.price_percent);
                self.stalls(mart).entry(goods).rolled =
                    Some(Price { percent, since: self.realm.week });
                self.report(Affair::TownPrice { town: name.clone(), goods, percent });
            }
        }
    }

    pub fn roll_news(&mut self) {
        if self.realm.settings.prices != Prices::Market {
            return;
        }
        let towns = &self.rules.towns;
        let luck = luck::news(self.month_luck());
        let (kind, mart) = self.view().pick_news(luck, self.world.seed);
        // News of the same goods would pile up, or contradict itself.
        let goods_of = |kind: Key| &towns.news[kind].goods;
        if self.realm.news.iter().any(|news| goods_of(news.kind) == goods_of(kind)) {
            return;
        }
        self.dice.at_site("the news");
        if self.dice.count(luck.throw(Purpose::News), Dice::d(6)) > towns.news_in_six {
            return self.dice.forget(1);
        }
        let from =
            self.realm.week + Week(self.dice.count(luck.throw(Purpose::Notice), towns.notice));
        let until = from + Week(towns.news_weeks);
        let is_local = towns.news[kind].is_local();
        let town = match mart {
            Mart::Town(town) if is_local => Some(town),
            Mart::Town(_) | Mart::Market | Mart::Buried(_) => None,
        };
        self.realm.news.push(News { kind, town, from, until });
        let town = is_local.then(|| self.view().mart_name(mart));
        self.report(Affair::News { kind, town, from, until });
    }
}
