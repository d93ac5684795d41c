//! The steward, who knows only what the player knows and acts only by ordinary orders.

mod answers;
mod charters;
mod digging;
pub(super) mod foreman;
pub(super) mod ground;
mod habit;
mod labour;
pub(super) mod leasing;
mod purse;
pub(super) mod racing;
pub(super) mod reckoning;
pub(super) mod roads;
mod routine;
pub(super) mod sinking;
mod staffing;
pub(super) mod surveying;
mod upkeep;
pub(super) mod works;

use smallvec::SmallVec;

use super::prospect::Assayer;
use crate::dice::Roller;
use crate::rules::{CrewKind, Style};
use crate::sim::{Campaign, Chore, Order, OwnerId, Reason, Refusal, View};
use crate::units::{Key, Money};
pub use habit::{Habit, Lever};
use purse::spare_cash;
pub use purse::{lender_meets_wages, loan_for_wages, loan_to_afford};
pub use routine::is_trifle;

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

/// In a week.
const FOREMANS_ROUNDS: u32 = 3;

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
    /// How it plays the first owner.
    pub habit: Habit,
}

impl Steward {
    /// Gives the week's orders, for whatever chores each owner has left to it.
    pub fn give_orders(&mut self, campaign: &mut Campaign, dice: &mut Roller) {
        let owners: SmallVec<[OwnerId; 8]> = campaign.turn_order().collect();
        for owner in owners {
            if !campaign.view(owner).policy.steward.is_empty() {
                self.serve(campaign, owner, dice);
            }
            let policy = &campaign.view(owner).domain.policy;
            if policy.roam && !policy.delegates(Chore::Survey) {
                give(campaign, owner, routine::roam(campaign.view(owner)), dice);
            }
            if let Some(loan) = purse::borrow_for_wages(campaign.view(owner)) {
                give(campaign, owner, vec![loan], dice);
            }
        }
    }

    fn serve(&mut self, campaign: &mut Campaign, owner: OwnerId, dice: &mut Roller) {
        let policy = &campaign.view(owner).domain.policy;
        let week = campaign.realm().week.0 + owner.0 as u32;
        let is_planning = week.is_multiple_of(policy.care.weeks_between_plans())
            || campaign.view(owner).is_rush_week();
        let is_due = |chore: Chore| {
            is_planning || matches!(chore, Chore::Inbox | Chore::Sell | Chore::Repair)
        };
        let chores = CHORES_IN_ORDER
            .map(|chore| (policy.delegates(chore) && is_due(chore)).then_some(chore));
        let habit = if owner == OwnerId::FIRST { self.habit } else { Habit::Usual };
        let mut give_allowed = |campaign: &mut Campaign, mut decisions: Vec<Decision>| {
            decisions.retain(|decision| habit.allows(&decision.order));
            if !decisions.is_empty() {
                give(campaign, owner, decisions, dice);
            }
        };
        for chore in chores.into_iter().flatten().filter(|chore| habit.does(*chore)) {
            give_allowed(campaign, self.decide(campaign.view(owner), chore));
        }
        give_allowed(campaign, habit.orders(campaign.view(owner)));
        give_allowed(campaign, Vec::from_iter(purse::settle(campaign.view(owner))));
    }

    /// A whole week: the steward's orders, the tick, and then the trifles that it brought.
    pub fn play_week(&mut self, campaign: &mut Campaign, dice: &mut Roller) -> Result<(), Refusal> {
        self.give_orders(campaign, dice);
        campaign.tick(dice)?;
        let owners: SmallVec<[OwnerId; 8]> = campaign.turn_order().collect();
        for owner in owners {
            let view = campaign.view(owner);
            if view.policy.trifles && !view.inbox.items.is_empty() {
                give(campaign, owner, routine::settle_trifles(view), dice);
            }
            let view = campaign.view(owner);
            if view.policy.trifles && view.has_leases() && !view.policy.delegates(Chore::Dig) {
                give(campaign, owner, routine::begin_won_rumours(view), dice);
            }
            let view = campaign.view(owner);
            if view.policy.trifles && !view.policy.delegates(Chore::Staff) {
                give(campaign, owner, Vec::from_iter(racing::trifling_push(view)), dice);
            }
            if campaign.view(owner).policy.foreman {
                self.play_foreman(campaign, owner, dice);
            }
        }
        Ok(())
    }

    /// Each thing that is done changes what is obvious.
    fn play_foreman(&mut self, campaign: &mut Campaign, owner: OwnerId, dice: &mut Roller) {
        for _ in 0..FOREMANS_ROUNDS {
            let obvious = foreman::do_the_obvious(campaign.view(owner), &mut self.assayer);
            if obvious.is_empty() {
                return;
            }
            give(campaign, owner, obvious, dice);
        }
    }

    pub fn decide(&mut self, view: View, chore: Chore) -> Vec<Decision> {
        match chore {
            Chore::Inbox => answers::answer(view),
            Chore::Sell => upkeep::sell(view),
            Chore::Repair => upkeep::repair(view),
            Chore::Staff if view.has_towns() || view.is_labour_scarce() => labour::staff(view),
            Chore::Staff => staffing::staff(view),
            Chore::Build => works::build(view),
            Chore::Dig => digging::dig(view, &mut self.assayer),
            Chore::Survey => surveying::survey(view),
        }
    }
}

/// Each comes after any loan that it needs. One that earlier ones have overtaken is not given.
fn give(campaign: &mut Campaign, owner: OwnerId, decisions: Vec<Decision>, dice: &mut Roller) {
    let mut decisions = decisions.into_iter();
    let mut after_loan = None;
    let next = |view: View| {
        let Decision { order, reason } = after_loan.take().or_else(|| {
            let decision = decisions.next()?;
            let Some(loan) = purse::borrow_for(view, &decision.order) else {
                return Some(decision);
            };
            after_loan = Some(decision);
            Some(loan)
        })?;
        Some((order, reason))
    };
    campaign.steward_orders(owner, next, dice);
}

impl Order {
    fn because(self, reason: Reason) -> Decision {
        Decision { order: self, reason }
    }
}

/// In which a purchase can pay, with those that a valuer will count.
pub fn weeks_left(view: View) -> u64 {
    view.weeks_to_earn().map_or(OPEN_ENDED_WEEKS, u64::from)
}

/// In which anything can still be found, dug or built.
pub fn weeks_to_work(view: View) -> u64 {
    view.weeks_to_deadline().map_or(OPEN_ENDED_WEEKS, u64::from)
}

/// What a sum seems to be worth, to a steward with a style.
fn as_seen(view: View, keenness: fn(&Style) -> u32, sum: Money) -> Money {
    let style = view.policy.style.map(|style| &view.rules.styles[style]);
    sum.share(style.map_or(100, keenness).into(), 100)
}

/// The fastest that costs no more for the work done. Other kinds than the usual are a house rule, so
/// a campaign that is played by the book keeps the kind that each site has.
fn best_crew(view: View) -> Option<Key> {
    let usual = view.rules.crews.usual();
    let is_fair = |kind: &&CrewKind| kind.wage.times(usual.pace) <= usual.wage.times(kind.pace);
    let fastest = view.rules.crews.iter().filter(is_fair).max_by_key(|kind| kind.pace)?;
    let is_house_game = view.running_scenario().is_some() || view.has_living_country();
    (is_house_game && fastest.pace > usual.pace).then_some(fastest.name)
}
