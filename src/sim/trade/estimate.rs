//! What a week's work should bring, from what the players know.

use smallvec::SmallVec;

use super::smelting::{Bill, Lot, Lots};
use crate::sim::people::Shift;
use crate::sim::{Hiring, Mine, Ore, Plan, Tally, View};
use crate::units::{Money, Stone};

impl View<'_> {
    /// What a miner-week of `ore` brings in by the best route now open, with this much smelter to use.
    pub fn yield_of(self, ore: Ore, capacity: Stone) -> Money {
        match ore {
            Ore::Gems(class) => self.rules.gems.uncut(self.rules.gems.mean_cut_value(class)),
            Ore::Metal(metal, quality) => {
                let metal = &self.rules.metals[metal];
                let price = self.price(metal);
                let hiring = self.settings.hired_smelting;
                let routes = |ore: Stone| super::Routes::of(self.rules, metal, price, quality, ore);
                let smelted = routes(metal.ore.min(capacity));
                let rest = routes(metal.ore - capacity);
                smelted.own.max(smelted.without_smelter(hiring)) + rest.without_smelter(hiring)
            }
        }
    }

    /// A team-week's profit in a mine whose vein is struck, by its order for its ore.
    pub fn team_profit(self, mine: &Mine) -> Option<Money> {
        self.team_profit_by(mine, mine.plan)
    }

    /// Ore that `plan` leaves lying in the stockpile counts for its best route.
    pub fn team_profit_by(self, mine: &Mine, plan: Plan) -> Option<Money> {
        let ore = mine.ore?;
        let capacity = self.capacity();
        let routes = |metal, quality| self.routes(metal, quality, self.rules.metals[metal].ore);
        let can_hire = self.settings.hired_smelting != Hiring::Never;
        let brings = match (ore, plan) {
            (Ore::Metal(metal, quality), Plan::Raw) => routes(metal, quality).raw,
            (Ore::Metal(metal, quality), Plan::Hire) if can_hire => routes(metal, quality).hire,
            (Ore::Metal(metal, quality), Plan::Own) if capacity > Stone::ZERO => {
                routes(metal, quality).own
            }
            _ => self.yield_of(ore, Stone(capacity.0 / u64::from(mine.crew.teams.max(1)))),
        };
        Some(self.rules.crews[mine.crew.kind].profit(brings))
    }

    /// What a mine's teams will dig in a week.
    pub fn weekly_ore(self, mine: &Mine) -> Stone {
        let kind = &self.rules.crews[mine.crew.kind];
        self.ore_dug_by(Shift { mine, kind, teams: self.at_work(mine) })
    }

    fn ore_dug_by(self, shift: Shift) -> Stone {
        let Some(Ore::Metal(metal, _)) = shift.mine.ore else { return Stone::ZERO };
        let effort = u64::from(shift.teams) * u64::from(shift.kind.pace);
        Stone(self.rules.metals[metal].ore.0 * effort / 100)
    }

    /// What next week should add to the purse, if nothing changes.
    pub fn weekly_net(self) -> Money {
        let shifts: SmallVec<[Shift; 32]> = self.shifts().collect();
        let wages: Money = shifts.iter().copied().map(Shift::wages).sum();
        let takings = self.weekly_metal(&shifts, self.cash() - wages) + self.weekly_gems(&shifts);
        takings - wages - self.overheads() + self.weekly_sums()
    }

    /// The real smelting and sales, of a week's ore and of any that queues for a smelter.
    fn weekly_metal(self, shifts: &[Shift], cash: Money) -> Money {
        let mut shifts = shifts.iter().peekable();
        let mut lots = Lots::new();
        for mine in &self.mines {
            let mut stock = if mine.plan == Plan::Own { mine.stock } else { Stone::ZERO };
            if let Some(shift) = shifts.next_if(|shift| shift.mine.id == mine.id) {
                stock += self.ore_dug_by(*shift);
            }
            lots.extend(Lot::of(self.rules, self, mine, mine.plan, stock));
        }
        let mut bill = Bill::new(self.rules, self, cash);
        let mut store = Tally::default();
        bill.work_through(&mut lots, self.capacity(), &mut store);
        let sold = store.iter().filter(|(metal, _)| self.sells(*metal));
        bill.net() + sold.map(|(metal, amount)| self.value_of(metal, amount)).sum()
    }

    /// On average. Cutters take what they can, and the rest goes by each mine's order.
    fn weekly_gems(self, shifts: &[Shift]) -> Money {
        let gems = &self.rules.gems;
        let mut for_cutting = self.gems_waiting();
        let mut for_sale = Money::ZERO;
        for shift in shifts {
            let Some(Ore::Gems(class)) = shift.mine.ore else { continue };
            let won =
                gems.mean_cut_value(class).times(shift.teams).share(shift.kind.pace.into(), 100);
            if shift.mine.plan.cuts_gems() {
                for_cutting += won;
            }
            if shift.mine.plan.sells_uncut() {
                for_sale += won;
            }
        }
        let cut = for_cutting.min(self.cutter_output().times(self.works.cutters.len() as u64));
        cut + gems.uncut((for_sale - cut).max(Money::ZERO))
    }
}
