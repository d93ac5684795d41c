//! Smelters, the store, the staff and the standing orders.

use schemars::JsonSchema;
use serde::Serialize;

use super::site::{Digging, Job};
use super::values::{Copper, in_stone};
use crate::report::words;
use crate::rules::Metal;
use crate::sim::{self, View, word};
use crate::units::{Key, MinerWeeks, Name, Text, Week};

/// The domain's smelters of one size.
#[derive(Serialize, JsonSchema)]
pub struct Smelters {
    /// What `build` calls it.
    pub size: Key,
    /// How many.
    pub count: u32,
}

/// A metal in store.
#[derive(Serialize, JsonSchema)]
pub struct Stored {
    /// What orders call it.
    metal: Key,
    /// How much is held, to a tenth.
    stone: f64,
    /// What a stone sells for now. Among towns, the best price, before haulage.
    price_cp: Copper,
}

#[derive(Serialize, JsonSchema)]
pub struct Surveyor {
    /// What orders call them.
    name: Name,
    /// What they are doing, in words; null if they are free.
    job: Option<String>,
    /// Until that is done; null if they are free.
    weeks_left: Option<u32>,
    /// The same job, by kind and site; null if they are free.
    task: Option<Job>,
    /// The chance, 0 to 1, that a survey of theirs succeeds.
    survey_odds: f64,
    /// The chance, 0 to 1, that they know a metal and do not guess it.
    identify_odds: f64,
}

/// Digging that is not on a vein.
#[derive(Serialize, JsonSchema)]
pub struct Dig {
    /// What is being dug, in words.
    job: String,
    #[serde(flatten)]
    digging: Digging,
    /// The teams ordered here.
    teams: u32,
    /// Those of them that will dig next week, if they are paid.
    teams_at_work: u32,
    /// Their kind, from the rules' crews.
    crew: Key,
    /// Until it is done.
    miner_weeks_left: MinerWeeks,
}

/// A sum that the judge has set to be paid or received again and again.
#[derive(Serialize, JsonSchema)]
pub struct Sum {
    /// What `stop-cash` calls it.
    number: usize,
    /// Negative if it is paid out.
    amount_cp: Copper,
    /// How often.
    every_weeks: u32,
    /// When it is next booked.
    next_week: Week,
    /// As the judge gave it.
    reason: Text,
}

#[derive(Serialize, JsonSchema)]
pub struct StandingOrders {
    /// A failed survey is tried again.
    retry: bool,
    /// A surveyor goes on to a layer's next approach.
    next: bool,
    /// Work stops on a strike that would lose money.
    stop_loss: bool,
    /// A vein goes on `auto` as it is struck.
    auto: bool,
    /// A free surveyor goes to the likeliest ground.
    roam: bool,
    /// Whatever in the inbox is small beside the purse is settled unasked.
    trifles: bool,
    /// Cheap and obvious purchases and approaches are ordered unasked.
    foreman: bool,
    /// Guards are kept with the teams.
    guards: bool,
    /// The percentage of their tally for a prize that veins on `auto` count as profit.
    race_percent: u32,
    /// The kind of team that new sites get.
    crew: Key,
    /// Cash kept back from digging that does not yet pay.
    reserve_cp: Copper,
    /// How worn timber is renewed: `pay` or `work`; null if it is left.
    repairs: Option<String>,
    /// Metal is kept in store, not sold each week.
    hold_metal: bool,
    /// Metal is not sold under this share of its usual price.
    floor_percent: u32,
    /// The town that goods go to; null for wherever they net most.
    sell_to: Option<Name>,
    /// The chores that the steward has, as the order `steward` names them.
    steward: Vec<String>,
}

impl Stored {
    pub fn of(view: View, metal: &Metal) -> Self {
        let held = view.works.metal.of(metal.name);
        Self { metal: metal.name, stone: in_stone(held), price_cp: view.price(metal).0 }
    }
}

impl Surveyor {
    pub fn of(view: View, who: &sim::Surveyor) -> Self {
        let odds = |target: i32| view.rules.survey.die.chance_of(target.into());
        Self {
            name: who.name.clone(),
            job: who.task.map(|task| words::job(view, task.job)),
            weeks_left: who.task.map(|task| task.weeks_left),
            task: who.task.map(|task| Job::of(view, task.job)),
            survey_odds: odds(who.survey_target),
            identify_odds: odds(who.identify_target),
        }
    }
}

impl Dig {
    pub fn of(view: View, dig: &sim::Dig) -> Self {
        Self {
            job: words::site(view, dig.site),
            digging: Digging::of(view, dig.site),
            teams: dig.crew.asked(),
            teams_at_work: view.at_work_on(dig),
            crew: dig.crew.kind,
            miner_weeks_left: view.work_left(dig.site),
        }
    }
}

impl Sum {
    pub fn all(view: View) -> Vec<Self> {
        let sums = view.sums().map(|(id, sum)| Self {
            number: words::nth(id.0),
            amount_cp: sum.amount.0,
            every_weeks: sum.every_weeks,
            next_week: sum.next,
            reason: sum.reason.clone(),
        });
        sums.collect()
    }
}

impl StandingOrders {
    pub fn of(view: View) -> Self {
        let policy = &view.policy;
        Self {
            retry: policy.retry_surveys,
            next: policy.next_approach,
            stop_loss: policy.stop_loss,
            auto: policy.auto_strikes,
            roam: policy.roam,
            trifles: policy.trifles,
            foreman: policy.foreman,
            guards: policy.guards,
            race_percent: policy.race,
            crew: view.usual_crew(),
            reserve_cp: policy.reserve.0,
            repairs: policy.repairs.map(word),
            hold_metal: policy.hold_metal,
            floor_percent: policy.price_floor,
            sell_to: policy.sell_to.map(|mart| view.mart_name(mart)),
            steward: policy.steward.iter().copied().map(word).collect(),
        }
    }
}
