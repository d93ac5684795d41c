//! Offering charters, buying one, and its lapse.

use super::reckoning::Reckoner;
use crate::dice::{Roller, Subject};
use crate::rules::{Charter, Charters, Privilege};
use crate::sim::{Account, Affair, Campaign, Grant, Matter, SaleLot, Sim, View, luck};
use crate::units::{Key, Money, Text, Week, limits};

const ROUND_PRICE: Money = Money::gp(50);

/// A sale that suits a player is picked from so many more charters than it has lots.
const SPARE_LOTS: usize = 4;
/// What bears on a prize is sold no sooner than this before the race begins.
const WEEKS_BEFORE_A_RACE: Week = Week(8);

impl<'a> View<'a> {
    /// None, if there will be no more. This week's counts, as 0.
    pub fn weeks_to_charter_sale(self) -> Option<u32> {
        let now = self.realm.week.0;
        let weeks = now.max(1).checked_next_multiple_of(self.realm.settings.charters)? - now;
        let needed = weeks + self.rules.charters.least_weeks_left;
        self.weeks_to_deadline().is_none_or(|left| left >= needed).then_some(weeks)
    }

    /// The weeks that one bought now would serve for.
    pub fn charter_weeks(self) -> u32 {
        let term = self.rules.charters.term_weeks;
        self.weeks_to_deadline().map_or(term, |left| left.min(term))
    }

    fn end_of_term(self) -> Week {
        self.realm.week + Week(self.rules.charters.term_weeks)
    }

    /// As it would be if this owner had it today.
    pub(in crate::sim) fn grant_of(self, charter: Key, privileges: &[Privilege]) -> Grant {
        Grant {
            charter,
            holder: self.owner,
            until: self.end_of_term(),
            privileges: privileges.to_vec(),
        }
    }

    /// None, if somebody has it, or it is no longer in the rules, or sales have been stopped.
    pub fn unsold_charter(self, name: Key) -> Option<&'a Charter> {
        let is_free = self.realm.grants.iter().all(|grant| grant.charter != name);
        self.rules.charters.list.find(name).filter(|_| is_free && self.realm.settings.charters > 0)
    }

    /// `whim` is the percentage of its usual price that is asked at this sale.
    fn lot(self, reckoner: Reckoner, charter: &Charter, whim: u32) -> SaleLot {
        let gain = reckoner.reckon_charter(charter);
        let asked = gain.max(-gain).share((charter.price * whim).into(), 100 * 100);
        let of_worth = self.net_worth().share(self.rules.charters.most_percent.into(), 100);
        // Even those that are cut to suit the purse differ in price.
        let highest_whim = 100 + i64::from(self.rules.charters.whim_percent);
        // One who is in debt and sells nothing would otherwise have it free.
        let wages = self.rules.crews.usual().wage.times(self.teams_employed().unwrap_or(0));
        let least = wages.times(self.rules.calendar.weeks_a_month);
        let most = of_worth.max(reckoner.sales).max(least).share(whim.into(), highest_whim);
        let sum = asked.min(most).min(limits::MONEY).down_to(ROUND_PRICE);
        SaleLot { charter: charter.name, price: if gain < Money::ZERO { -sum } else { sum } }
    }

    fn can_offer(self, charter: &Charter) -> bool {
        self.unsold_charter(charter.name).is_some()
            && self.weeks_to_deadline().is_none_or(|left| left >= charter.needs_weeks)
            && charter.privileges.iter().all(|privilege| self.has_use_for(privilege))
    }

    /// Whether this campaign has the thing that it bears on.
    fn has_use_for(self, privilege: &Privilege) -> bool {
        match privilege {
            Privilege::Prices { goods, .. } => {
                self.has_towns() && goods.iter().all(|named| self.goods().any(|it| it == *named))
            }
            Privilege::Appetite(_) | Privilege::Haulage(_) => self.has_towns(),
            Privilege::Signing(_) | Privilege::Teams(_) => self.is_labour_scarce(),
            Privilege::Shafts => self.has_leases(),
            Privilege::Preference(_) => self.has_leases() && self.realm.has_several_owners(),
            Privilege::Toll(_) => self.realm.has_several_owners(),
            Privilege::Tally(_) => {
                let soon = self.realm.week + WEEKS_BEFORE_A_RACE;
                self.realm.contest.as_ref().is_some_and(|contest| contest.from <= soon)
            }
            Privilege::Valuer(_) => self.realm.valuation.is_some(),
            Privilege::Furnaces(_)
            | Privilege::Assay
            | Privilege::Foresight
            | Privilege::Blasting(_)
            | Privilege::Interest(_)
            | Privilege::Bounty(_) => true,
        }
    }
}

impl Campaign {
    /// At a week's end, after any rush, so that an assay office has its say on that.
    #[inline(never)]
    pub(in crate::sim) fn run_charters(&mut self, dice: &mut Roller) {
        let now = self.realm.week;
        while let Some(place) = self.realm.grants.iter().position(|grant| grant.until <= now) {
            let Grant { charter, holder, .. } =
                self.realm.change_grants(|grants| grants.remove(place));
            self.announce(&Affair::CharterLapsed {
                holder: self.realm[holder].name.clone(),
                charter,
            });
        }
        for place in 0..self.domains.len() {
            self.sim(place, dice).during_week().exercise_privileges();
        }
        if self.view_at(0).weeks_to_charter_sale() == Some(0) {
            self.hold_sale(dice);
        }
    }

    fn hold_sale(&mut self, dice: &mut Roller) {
        let view = self.view_at(0);
        let on_offer = view.rules.charters.list.iter().filter(|charter| view.can_offer(charter));
        let mut on_offer: Vec<&Charter> = on_offer.collect();
        let sale = luck::charter_sale(self.realm.week, self.world.seed);
        // A scenario has one player to suit. Among several, the choice would tell of their trade.
        let is_tailored = view.running_scenario().is_some() && !view.realm.has_several_players();
        let reckoner = is_tailored.then(|| view.reckoner());
        on_offer.sort_by_cached_key(|charter| {
            let is_unsuited = reckoner.is_some_and(|it| !it.would_gain_by(charter));
            (is_unsuited, luck::lot(sale, &charter.name).number())
        });
        let lots = view.rules.charters.lots as usize;
        if let Some(reckoner) = reckoner {
            bring_forward_the_most_alike(&mut on_offer, reckoner, lots);
        }
        let charters: Vec<Key> = on_offer.iter().take(lots).map(|charter| charter.name).collect();
        if charters.is_empty() {
            return;
        }
        for place in 0..self.domains.len() {
            self.sim(place, dice).during_week().hear_of_sale(&charters, sale);
        }
        self.announce(&Affair::CharterSale { charters });
    }
}

/// Of the first few that suit. One that dwarfed the others would be no choice.
fn bring_forward_the_most_alike(on_offer: &mut [&Charter], reckoner: Reckoner, lots: usize) {
    let suited =
        on_offer.iter().take(lots + SPARE_LOTS).take_while(|it| reckoner.would_gain_by(it));
    let size = |charter: &Charter| reckoner.reckon_charter(charter).0.unsigned_abs().max(1);
    let mut sizes: Vec<(u64, usize)> = suited.map(|it| size(it)).zip(0..).collect();
    sizes.sort_unstable();
    let spread = |run: &&[(u64, usize)]| run[run.len() - 1].0.saturating_mul(100) / run[0].0;
    let Some(alike) = sizes.windows(lots.max(1)).min_by_key(spread) else { return };
    let mut places: Vec<usize> = alike.iter().map(|(_, place)| *place).collect();
    places.sort_unstable();
    for (front, place) in places.into_iter().enumerate() {
        on_offer.swap(front, place);
    }
}

impl Sim<'_> {
    fn hear_of_sale(&mut self, charters: &[Key], sale: Subject) {
        let view = self.view();
        let Charters { list, whim_percent, .. } = &view.rules.charters;
        let reckoner = view.reckoner();
        let lot = |name: &Key| {
            let whim = luck::lot(sale, name).and(1_u32).pick(2 * *whim_percent as usize + 1) as u32;
            view.lot(reckoner, &list[*name], 100 - whim_percent + whim)
        };
        let lots = charters.iter().map(lot).collect();
        self.post(Matter::Charters(lots), Some(self.rules.play.weeks_to_answer));
        self.put_off_stories();
    }

    /// The inbox has said that it is unsold.
    pub fn buy_charter(&mut self, lot: SaleLot) {
        let charter = &self.rules.charters.list[lot.charter];
        let note = self.keeps_records().then(|| Text::made(&charter.title));
        self.book_noted(Account::Charters, -lot.price, note);
        let by = self.view().title().clone();
        let until = self.view().end_of_term();
        self.proclaim(Affair::Chartered { by, charter: charter.name, until });
        self.confer(charter.name, &charter.privileges);
    }

    pub fn confer(&mut self, charter: Key, privileges: &[Privilege]) {
        let grant = self.view().grant_of(charter, privileges);
        self.realm.change_grants(|grants| grants.push(grant));
        for privilege in privileges {
            if let Privilege::Teams(teams) = privilege {
                let employed = &mut self.domain.workforce.employed;
                *employed = (*employed + teams).min(limits::EMPLOYED);
            }
        }
        self.exercise_privileges();
    }
}
