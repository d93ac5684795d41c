//! The places that buy, and what each pays today.

use smallvec::{SmallVec, smallvec};

use super::Slope;
use crate::rules::Metal;
use crate::sim::{
    Exit, HexId, Mart, News, OwnerId, Prices, Refusal, Routes, Stall, Stalls, View, Way, WayList,
    Ways,
};
use crate::units::{Key, Money, Name, Quality, Stone};

/// Whatever the demand and the news, a price stays within these percentages of the usual.
const LEAST_PERCENT: i64 = 10;
const MOST_PERCENT: i64 = 10_000;

/// Somewhere that goods from a hex can be sold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlet {
    pub mart: Mart,
    /// For a stone.
    pub haulage: Money,
    pub slope: Slope,
}

pub(super) type Outlets = SmallVec<[Outlet; 3]>;

impl<'a> View<'a> {
    /// Every metal, and gems.
    pub fn goods(self) -> impl Iterator<Item = Key> + use<'a> {
        self.rules.metals.keys().chain([Key::GEMSTONE])
    }

    /// Those that all owners know of.
    pub fn open_marts(self) -> impl Iterator<Item = Mart> + use<'a> {
        let stand_in = self.realm.towns().next().is_none().then_some(Mart::Market);
        self.realm.towns().map(|(id, _)| Mart::Town(id)).chain(stand_in)
    }

    pub fn marts(self) -> impl Iterator<Item = Mart> + use<'a> {
        let ways = self.domain.underground.ways.iter();
        let buried = ways.filter(|way| matches!(way.exit, Exit::Town { .. }));
        self.open_marts().chain(buried.map(|way| Mart::Buried(way.tunnel)))
    }

    pub(in crate::sim) fn check_mart(self, mart: Mart) -> Result<(), Refusal> {
        if self.marts().any(|known| known == mart) { Ok(()) } else { Err(Refusal::TownGone) }
    }

    fn buried_town(self, mart: Mart) -> Option<(&'a Name, u32, &'a Stalls)> {
        let Mart::Buried(tunnel) = mart else { return None };
        match &self.underway(tunnel)?.exit {
            Exit::Town { name, class, stalls } => Some((name, *class, stalls)),
            Exit::Surface(_) => None,
        }
    }

    pub fn mart_name(self, mart: Mart) -> Name {
        match (mart, self.buried_town(mart)) {
            (Mart::Town(town), _) => self.realm[town].name.clone(),
            (_, Some((name, ..))) => name.clone(),
            (_, None) => Name::made("Market"),
        }
    }

    pub fn mart_class(self, mart: Mart) -> u32 {
        match (mart, self.buried_town(mart)) {
            (Mart::Town(town), _) => self.realm[town].class,
            (_, Some((_, class, _))) => class,
            (_, None) => self.realm.settings.market_class,
        }
    }

    pub fn stall(self, mart: Mart, goods: Key) -> Option<&'a Stall> {
        match mart {
            Mart::Market => self.realm.market.of(goods),
            Mart::Town(town) => self.realm[town].stalls.of(goods),
            Mart::Buried(_) => self.buried_town(mart)?.2.of(goods),
        }
    }

    /// In a week of late, at the usual prices, by the gluts that an owner has left in the towns.
    pub fn seen_selling(self, owner: OwnerId) -> Money {
        let stalls = self.realm.towns().flat_map(|(_, town)| &town.stalls.0);
        let glut: Money = stalls.map(|stall| stall.glut_of(owner)).sum();
        glut.share(1, i64::from(self.rules.towns.clears_in.saturating_sub(1).max(1)))
    }

    /// What the dice have made of a price, in percent.
    pub fn rolled_percent(self, stall: Option<&Stall>) -> u32 {
        let rolled = stall.and_then(|stall| stall.rolled);
        rolled.filter(|_| self.realm.settings.prices == Prices::Market).map_or(100, |it| it.percent)
    }

    /// Whether it is in force for what is sold from now to the end of the coming week.
    pub fn is_current(self, news: &News) -> bool {
        news.from <= self.realm.week && self.realm.settings.prices == Prices::Market
    }

    /// What the news adds to a price, in percent.
    pub fn news_percent(self, mart: Mart, goods: Key) -> i64 {
        let is_here = |news: &&News| match mart {
            Mart::Market => true,
            Mart::Town(id) => news.town.is_none_or(|town| town == id),
            Mart::Buried(_) => false,
        };
        let current = self.realm.news.iter().filter(is_here).filter(|news| self.is_current(news));
        let kinds = current.map(|news| &self.rules.towns.news[news.kind]);
        kinds.filter(|kind| kind.moves(goods)).map(|kind| i64::from(kind.percent)).sum()
    }

    /// For an owner with no charter.
    pub fn town_slope(self, mart: Mart, goods: Key) -> Slope {
        self.town_slope_at(mart, goods, self.stall(mart, goods))
    }

    pub fn slope(self, mart: Mart, goods: Key) -> Slope {
        self.slope_at(mart, goods, self.stall(mart, goods))
    }

    /// As it would be if this owner had sold nothing there.
    #[inline]
    pub fn slope_left_by_others(self, mart: Mart, goods: Key) -> Slope {
        if !self.has_towns() {
            return Slope::flat(self.price_percent(goods));
        }
        let stall = self.stall(mart, goods);
        let own = stall.map_or(Money::ZERO, |stall| stall.glut_of(self.owner));
        self.slope_at(mart, goods, stall).after(-own)
    }

    #[inline(always)]
    fn slope_at(self, mart: Mart, goods: Key, stall: Option<&Stall>) -> Slope {
        let slope = self.town_slope_at(mart, goods, stall);
        let privileges = self.privileges();
        Slope {
            percent: slope.percent * privileges.price_of(goods).percent() / 100,
            appetite: privileges.appetite.of(slope.appetite),
            ..slope
        }
    }

    #[inline(always)]
    fn town_slope_at(self, mart: Mart, goods: Key, stall: Option<&Stall>) -> Slope {
        let towns = &self.rules.towns;
        let demand = i64::from(stall.map_or(0, |it| it.demand)) * i64::from(towns.demand_percent);
        let percent =
            i64::from(self.rolled_percent(stall)) + demand + self.news_percent(mart, goods);
        Slope {
            percent: percent.clamp(LEAST_PERCENT, MOST_PERCENT) as u32,
            glut: stall.map_or(Money::ZERO, Stall::glut),
            appetite: towns.appetite(self.mart_class(mart)),
            sag_percent: towns.sag_percent,
            least_percent: towns.least_percent,
        }
    }

    /// Every place that a hex reaches, nearest first.
    pub fn outlets(self, hex: HexId, goods: Key) -> Vec<Outlet> {
        self.outlets_by(Some(hex), goods, None).into_vec()
    }

    /// Only the way to the chosen one, if that is in reach.
    #[inline]
    pub fn open_ways(self, ways: &Ways, from: Option<HexId>, chosen: Option<Mart>) -> WayList {
        if !self.has_towns() {
            return smallvec![Way { mart: Mart::Market, haulage: Money::ZERO }];
        }
        let mut reach = self.reach_by(ways, from);
        if chosen.is_some() && reach.iter().any(|way| Some(way.mart) == chosen) {
            reach.retain(|way| Some(way.mart) == chosen);
        }
        reach
    }

    pub(super) fn outlets_by(
        self,
        from: Option<HexId>,
        goods: Key,
        chosen: Option<Mart>,
    ) -> Outlets {
        let mut outlets = Outlets::new();
        for &Way { mart, haulage } in &self.open_ways(self.ways(), from, chosen) {
            let slope = match self.has_towns() {
                true => self.slope(mart, goods),
                false => Slope::flat(self.price_percent(goods)),
            };
            outlets.push(Outlet { mart, haulage, slope });
        }
        outlets
    }

    /// The best that any town pays for the next of the goods, in percent of the usual price.
    pub(in crate::sim) fn best_percent(self, goods: Key) -> u32 {
        self.marts().map(|mart| self.slope(mart, goods).percent_now()).max().unwrap_or(100)
    }

    /// At today's price there, after tithe and haulage.
    #[inline(always)]
    pub fn routes_at(
        self,
        outlet: Outlet,
        hex: HexId,
        metal: &Metal,
        quality: Quality,
        ore: Stone,
    ) -> Routes {
        let price = self.after_tithe(hex, outlet.slope.price(metal.price));
        let Routes { raw, hire, own } = Routes::of(self.rules, metal, price, quality, ore);
        let for_ore = outlet.haulage.times(ore.0);
        let for_metal = outlet.haulage.share_up(quality.metal_in(ore).0, 10);
        Routes { raw: raw - for_ore, hire: hire - for_ore, own: own - for_metal }
    }

    /// Each route by the town that is best for it.
    pub(in crate::sim) fn best_routes(
        self,
        hex: HexId,
        metal: &Metal,
        quality: Quality,
        ore: Stone,
        to: Option<Mart>,
    ) -> Routes {
        let outlets = self.outlets_by(Some(hex), metal.name, to);
        let each = outlets.iter().map(|it| self.routes_at(*it, hex, metal, quality, ore));
        each.reduce(Routes::best_of).unwrap_or_default()
    }

    /// What goods of this usual value would leave at today's best price, were they weightless.
    pub(in crate::sim) fn best_price(self, hex: HexId, goods: Key, value: Money) -> Money {
        let outlets = self.outlets_by(Some(hex), goods, self.policy.sell_to);
        outlets.iter().map(|outlet| outlet.slope.price(value)).max().unwrap_or_default()
    }
}
