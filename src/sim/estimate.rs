//! What a week's work should bring, from what the players know.

use super::{Hiring, Ledger, Mine, Ore, Plan, Sim, View, World};
use crate::dice::Roller;
use crate::units::{Money, Stone};

impl<'a> View<'a> {
    /// What a miner-week of `ore` brings in by the best route now open, with this much smelter to use.
    pub fn yield_of(self, ore: Ore, capacity: Stone) -> Money {
        match ore {
            Ore::Gems(class) => self.rules.gems.uncut(self.rules.gems.mean_cut_value(class)),
            Ore::Metal(metal, quality) => {
                let all = self.rules.metals[metal].ore;
                let (smelted, rest) = (all.min(capacity), all - capacity);
                let hiring = self.settings.hired_smelting;
                let first = self.routes(metal, quality, smelted);
                first.own.max(first.without_smelter(hiring))
                    + self.routes(metal, quality, rest).without_smelter(hiring)
            }
        }
    }

    /// A team-week's profit in a mine whose vein is struck, by its order for its ore.
    pub fn team_profit(self, mine: &Mine) -> Option<Money> {
        self.team_profit_by(mine, mine.plan)
    }

    /// Ore that `plan` leaves lying in the stockpile counts for its best route.
    pub fn team_profit_by(self, mine: &Mine, plan: Plan) -> Option<Money> {
        let (ore, kind, capacity) = (mine.ore?, &self.rules.crews[mine.crew.kind], self.capacity());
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
        Some(kind.profit(brings))
    }

    /// What a mine's teams will dig in a week.
    pub fn weekly_ore(self, mine: &Mine) -> Stone {
        self.ore_dug_by(self.at_work(mine), mine)
    }

    fn ore_dug_by(self, teams: u32, mine: &Mine) -> Stone {
        let Some(Ore::Metal(metal, _)) = mine.ore else { return Stone::ZERO };
        let effort = u64::from(teams) * u64::from(self.rules.crews[mine.crew.kind].pace);
        Stone(self.rules.metals[metal].ore.0 * effort / 100)
    }

    /// Each open vein with the teams that the purse can pay there this week, and their wages.
    pub(super) fn afforded(self) -> impl Iterator<Item = (&'a Mine, u32, Money)> {
        let worked = self.domain.mines.iter().filter(|it| it.ore.is_some() && it.crew.teams > 0);
        worked.scan(self.cash(), move |purse, mine| {
            let wage = self.rules.crews[mine.crew.kind].wage;
            let teams = u64::from(self.at_work(mine)).min(purse.buys(wage)) as u32;
            *purse = *purse - wage.times(teams);
            Some((mine, teams, wage.times(teams)))
        })
    }

    /// What the open veins add to the purse in a week, after wages and fees. It runs the real
    /// smelting and sales on a copy that holds a week's ore, and any that queues for a smelter.
    pub fn weekly_takings(self) -> Money {
        let (mut domain, mut wages) = (self.domain.clone(), Money::ZERO);
        for mine in domain.mines.iter_mut().filter(|mine| mine.plan != Plan::Own) {
            mine.stock = Stone::ZERO;
        }
        for (mine, teams, wage) in self.afforded() {
            domain[mine.id].stock += self.ore_dug_by(teams, mine);
            wages += wage;
        }
        domain.works.metal.0.clear();
        domain.market.deliveries.clear();
        domain.ledger = Ledger::opening_with(self.cash() - wages);

        let (world, dice) = (&mut World::new(0), &mut Roller::silent(0));
        let mut sim = Sim {
            rules: self.rules,
            domain: &mut domain,
            world,
            dice,
            records: super::Records::Skipped,
        };
        let bill = sim.smelt();
        sim.sell_metal();
        sim.settle(&bill);
        domain.cash() - self.cash() + self.weekly_gems()
    }

    /// On average. Cutters take what they can, and the rest goes by each mine's order.
    fn weekly_gems(self) -> Money {
        let won = |unless: [Plan; 2]| -> Money {
            let each = self.afforded().filter_map(|(mine, teams, _)| match mine.ore? {
                Ore::Gems(class) if !unless.contains(&mine.plan) => {
                    let pace = self.rules.crews[mine.crew.kind].pace;
                    Some(self.rules.gems.mean_cut_value(class).times(teams).share(pace.into(), 100))
                }
                _ => None,
            });
            each.sum()
        };
        let effort = self.cutter_week().1.times(self.works.cutters.len() as u64);
        let cut = effort.min(won([Plan::Raw, Plan::Hold]) + self.gems_waiting());
        cut + self.rules.gems.uncut((won([Plan::Own, Plan::Hold]) - cut).max(Money::ZERO))
    }
}
