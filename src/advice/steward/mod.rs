//! The steward, who knows only what the player knows and acts only by ordinary orders.

mod answers;
mod growth;
mod upkeep;

use std::collections::BTreeMap;

use super::{Prospect, odds};
use crate::dice::Roller;
use crate::sim::{Campaign, Chore, Mine, MineId, Order, Ore, Reason, Refusal, View};
use crate::units::{Feet, Key, Money, Name, Stone};

type Plans = Vec<(Order, Reason)>;

/// All else that a prospect's worth depends on: smelters, prices, and surveyors of unusual skill.
type Basis = (Stone, Vec<(Key, crate::sim::Price)>, Vec<(Name, i32)>);

/// It keeps only sums that it could do again, so a new steward acts just as an old one would.
#[derive(Default)]
pub struct Steward {
    /// The odds of each ore, by a depth's modifiers to type and quality.
    odds: BTreeMap<(i32, i32), Vec<(Ore, f64)>>,
    /// By mine, its number of reports and its feet dug. They hold for as long as `basis` does.
    prospects: BTreeMap<(MineId, usize, Feet), Prospect>,
    basis: Basis,
}

impl Steward {
    /// A whole week: the steward's orders for whatever chores it has, then the tick.
    pub fn play_week(&mut self, campaign: &mut Campaign, dice: &mut Roller) -> Result<(), Refusal> {
        const IN_ORDER: [Chore; 7] = [
            Chore::Inbox,
            Chore::Sell,
            Chore::Repair,
            Chore::Staff,
            Chore::Build,
            Chore::Dig,
            Chore::Survey,
        ];
        for chore in IN_ORDER {
            if campaign.view().policy.delegates(chore) {
                for (order, reason) in self.plan(campaign.view(), chore) {
                    // An order that its earlier ones have overtaken is simply not given.
                    campaign.steward_order(&order, reason, dice).ok();
                }
            }
        }
        campaign.tick(dice)
    }

    fn plan(&mut self, view: View, chore: Chore) -> Plans {
        match chore {
            Chore::Inbox => answers::answer(view),
            Chore::Sell => upkeep::sell(view),
            Chore::Repair => upkeep::repair(view),
            Chore::Staff => upkeep::staff(view),
            Chore::Build => growth::build(view),
            Chore::Dig => {
                self.forget_stale_prospects(view);
                self.dig(view)
            }
            Chore::Survey => growth::survey(view),
        }
    }

    fn forget_stale_prospects(&mut self, view: View) {
        let unusual =
            view.surveyors.iter().filter(|who| who.identify_target != view.rules.survey.target);
        let basis = (
            view.capacity(),
            view.market.prices.0.clone(),
            unusual.map(|who| (who.name.clone(), who.identify_target)).collect(),
        );
        if basis != self.basis {
            (self.basis, self.prospects) = (basis, BTreeMap::new());
        }
    }

    /// It counts on one of the smallest smelters, which it would buy for any precious ore.
    fn prospect(&mut self, view: View, mine: &Mine) -> Prospect {
        *self.prospects.entry((mine.id, mine.reports.len(), mine.dug)).or_insert_with(|| {
            let band = view.rules.veins.band(mine.depth);
            let odds = self.odds.entry((band.mine_type, band.quality));
            let odds = odds.or_insert_with(|| odds::before_reports(view, mine.depth));
            let capacity = view.capacity().max(view.rules.smelters.usual().capacity);
            Prospect::given(view, mine, odds, Stone(capacity.0 / 2))
        })
    }
}

/// Weeks until the deadline, or a span long enough for any plan.
fn weeks_left(view: View) -> u64 {
    view.running_scenario().map_or(1_000, |scenario| (scenario.deadline - view.week).0.into())
}

/// Cash not needed for the reserve, the next due, a week's wages, or digging already begun.
fn spare_cash(view: View) -> Money {
    let wage = view.rules.crews.usual().wage;
    let staffed = view.mines.iter().filter(|mine| mine.crew.teams > 0);
    let mines = staffed.map(|mine| match mine.ore {
        Some(_) => u64::from(mine.crew.teams),
        None => view.work_for(mine.approach() - mine.dug).0 + 1,
    });
    let digs = view
        .underground
        .digs
        .iter()
        .filter(|dig| dig.crew.teams > 0)
        .map(|dig| view.work_left(dig.site).0);
    let due = view.running_scenario().and_then(|scenario| scenario.dues.front()).map(|due| {
        let earned =
            super::weekly_net(view).max(Money::ZERO).share((due.week - view.week).0.into(), 2);
        (due.amount - earned).max(Money::ZERO)
    });
    view.cash()
        - view.policy.reserve
        - due.unwrap_or_default()
        - wage.times(mines.chain(digs).sum::<u64>() + 3)
}
