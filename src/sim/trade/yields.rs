//! What one team's ore is worth, taken by itself. `estimate` has the domain's week as a whole.

use crate::rules::CrewKind;
use crate::sim::{HexId, Hiring, Mine, Ore, Plan, View, Wish};
use crate::units::{Key, Money, Quality, Stone};

/// A mine with the orders that it is to be worked by, which need not be those in force.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Posting<'a> {
    pub mine: &'a Mine,
    pub teams: u32,
    pub wish: Wish,
    pub kind: &'a CrewKind,
    pub plan: Plan,
}

impl Posting<'_> {
    /// What so many of its teams dig in a week.
    pub(super) fn ore_dug_by(self, view: View, teams: u32) -> Stone {
        let Some(Ore::Metal(metal, _)) = self.mine.ore else { return Stone::ZERO };
        let effort = u64::from(teams) * u64::from(self.kind.pace);
        Stone(view.rules.metals[metal].ore.0 * effort / 100)
    }

    /// With `capacity` of smelter to itself. Ore left in the stockpile counts for its best route.
    fn team_profit(self, view: View, capacity: Stone) -> Option<Money> {
        let ore = self.mine.ore?;
        let hex = self.mine.hex;
        let routes = |metal: Key, quality: Quality| {
            view.routes_from(hex, metal, quality, view.rules.metals[metal].ore)
        };
        let can_hire = view.realm.settings.hired_smelting != Hiring::Never;
        let brings = match (ore, self.plan) {
            (Ore::Metal(metal, quality), Plan::Raw) => routes(metal, quality).raw,
            (Ore::Metal(metal, quality), Plan::Hire) if can_hire => routes(metal, quality).hire,
            (Ore::Metal(metal, quality), Plan::Own) if capacity > Stone::ZERO => {
                routes(metal, quality).own
            }
            _ => view.yield_of(hex, ore, Stone(capacity.0 / u64::from(self.teams.max(1)))),
        };
        Some(self.kind.profit(brings))
    }

    /// Such a vein is worked even when the purse is down to its reserve.
    pub fn pays_for_itself(self, view: View, capacity: Stone) -> bool {
        self.team_profit(view, capacity) > Some(Money::ZERO)
    }
}

impl<'a> View<'a> {
    pub(in crate::sim) fn posting(self, mine: &'a Mine) -> Posting<'a> {
        let kind = &self.rules.crews[mine.crew.kind];
        Posting { mine, teams: mine.crew.teams, wish: mine.crew.wish, kind, plan: mine.plan }
    }

    /// What so many teams of its kind of crew would dig there in a week.
    pub fn ore_dug_at(self, mine: &'a Mine, teams: u32) -> Stone {
        self.posting(mine).ore_dug_by(self, teams)
    }

    /// What a miner-week of `ore` brings in by the best route now open, with this much smelter to use.
    pub fn yield_of(self, hex: HexId, ore: Ore, capacity: Stone) -> Money {
        match ore {
            Ore::Gems(class) => {
                let uncut = self.rules.gems.uncut(self.rules.gems.mean_cut_value(class));
                let price = if self.has_towns() {
                    self.best_price(hex, Key::GEMSTONE, uncut)
                } else {
                    uncut
                };
                self.after_tithe(hex, price)
            }
            Ore::Metal(metal, quality) => {
                let metal = &self.rules.metals[metal];
                let hiring = self.realm.settings.hired_smelting;
                let routes = |ore: Stone| self.routes_of(hex, metal, quality, ore);
                let smelted = routes(metal.ore.min(capacity));
                let rest = routes(metal.ore - capacity);
                smelted.own.max(smelted.without_smelter(hiring)) + rest.without_smelter(hiring)
            }
        }
    }

    /// A team-week's profit in a struck vein, were the smelters its alone. It is what the standing
    /// orders go by, and good for ranking mines. Advice quotes an `Estimate`.
    pub fn team_profit(self, mine: &Mine) -> Option<Money> {
        self.team_profit_by(mine, mine.plan)
    }

    pub fn team_profit_by(self, mine: &Mine, plan: Plan) -> Option<Money> {
        Posting { plan, ..self.posting(mine) }.team_profit(self, self.capacity())
    }

    /// What a mine's teams will dig in a week.
    pub fn weekly_ore(self, mine: &Mine) -> Stone {
        self.posting(mine).ore_dug_by(self, self.at_work(mine))
    }
}
