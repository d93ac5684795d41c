//! The steward, who knows only what the player knows and acts only by ordinary orders.

mod answers;
mod digging;
mod staffing;
mod surveying;
mod upkeep;
mod works;

use smallvec::SmallVec;

use super::prospect::Assayer;
use crate::dice::Roller;
use crate::sim::{Campaign, Chore, Order, OwnerId, Reason, Refusal, View};
use crate::units::Money;

/// What earns or saves at once comes before what spends.
const CHORES_IN_ORDER: [Chore; 7] = [
    Chore::Inbox,
    Chore::Sell,
    Chore::Repair,
    Chore::Staff,
    Chore::Build,
    Chore::Dig,
    Chore::Survey,
];

/// Team-weeks of wages kept in hand, beyond those that are bespoken.
const SPARE_TEAM_WEEKS: u64 = 3;

/// With no deadline, long enough for any plan.
const OPEN_ENDED_WEEKS: u64 = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub order: Order,
    pub reason: Reason,
}

/// It remembers nothing of a campaign, so a new steward acts just as an old one would.
#[derive(Default)]
pub struct Steward {
    assayer: Assayer,
}

impl Steward {
    /// Gives the week's orders, for whatever chores each owner has left to it.
    pub fn give_orders(&mut self, campaign: &mut Campaign, dice: &mut Roller) {
        let owners: SmallVec<[OwnerId; 8]> = campaign.turn_order().collect();
        for owner in owners {
            if !campaign.view(owner).policy.steward.is_empty() {
                self.serve(campaign, owner, dice);
            }
        }
    }

    fn serve(&mut self, campaign: &mut Campaign, owner: OwnerId, dice: &mut Roller) {
        let policy = &campaign.view(owner).domain.policy;
        let chores = CHORES_IN_ORDER.map(|chore| policy.delegates(chore).then_some(chore));
        for chore in chores.into_iter().flatten() {
            for Decision { order, reason } in self.decide(campaign.view(owner), chore) {
                // An order that its earlier ones have overtaken is simply not given.
                campaign.steward_order(owner, &order, reason, dice).ok();
            }
        }
    }

    /// A whole week: the steward's orders, then the tick.
    pub fn play_week(&mut self, campaign: &mut Campaign, dice: &mut Roller) -> Result<(), Refusal> {
        self.give_orders(campaign, dice);
        campaign.tick(dice)
    }

    pub fn decide(&mut self, view: View, chore: Chore) -> Vec<Decision> {
        match chore {
            Chore::Inbox => answers::answer(view),
            Chore::Sell => upkeep::sell(view),
            Chore::Repair => upkeep::repair(view),
            Chore::Staff => staffing::staff(view),
            Chore::Build => works::build(view),
            Chore::Dig => digging::dig(view, &mut self.assayer).into_iter().collect(),
            Chore::Survey => surveying::survey(view),
        }
    }
}

impl Order {
    fn because(self, reason: Reason) -> Decision {
        Decision { order: self, reason }
    }
}

fn weeks_left(view: View) -> u64 {
    view.weeks_to_deadline().map_or(OPEN_ENDED_WEEKS, u64::from)
}

/// Cash not needed for the reserve, the next due, a week's wages, or digging already begun.
fn spare_cash(view: View) -> Money {
    let wages = view.rules.crews.usual().wage.times(view.bespoken_work() + SPARE_TEAM_WEEKS);
    view.cash() - view.policy.reserve - saved_for_due(view) - wages
}

/// Half of what should be earned before the next due is counted on.
fn saved_for_due(view: View) -> Money {
    let Some(due) = view.next_due() else { return Money::ZERO };
    let weeks = (due.week - view.realm.week).0;
    let earned = view.weekly_net().max(Money::ZERO).share(weeks.into(), 2);
    (due.amount - earned).max(Money::ZERO)
}
