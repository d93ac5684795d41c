//! Smelters, the store, the staff and the standing orders.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::{Copper, in_stone};
use crate::report::words;
use crate::rules::Metal;
use crate::sim::{self, Policy, View, word};
use crate::units::{Key, MinerWeeks, Name};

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
    /// What a stone sells for now.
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
}

/// Digging that is not on a vein.
#[derive(Serialize, JsonSchema)]
pub struct Dig {
    /// What is being dug, in words.
    job: String,
    /// The teams ordered here.
    teams: u32,
    /// Until it is done.
    miner_weeks_left: MinerWeeks,
}

#[derive(Serialize, JsonSchema)]
pub struct StandingOrders {
    /// A failed survey is tried again.
    retry: bool,
    /// A surveyor goes on to a layer's next approach.
    next: bool,
    /// Work stops on a strike that would lose money.
    stop_loss: bool,
    /// Cash kept back from digging that does not yet pay.
    reserve_cp: Copper,
    /// How worn timber is renewed: `pay` or `work`; null if it is left.
    repairs: Option<String>,
    /// Metal is kept in store, not sold each week.
    hold_metal: bool,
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
        Self {
            name: who.name.clone(),
            job: who.task.map(|task| words::job(view, task.job)),
            weeks_left: who.task.map(|task| task.weeks_left),
        }
    }
}

impl Dig {
    pub fn of(view: View, dig: &sim::Dig) -> Self {
        Self {
            job: words::site(view, dig.site),
            teams: dig.crew.teams,
            miner_weeks_left: view.work_left(dig.site),
        }
    }
}

impl StandingOrders {
    pub fn of(policy: &Policy) -> Self {
        Self {
            retry: policy.retry_surveys,
            next: policy.next_approach,
            stop_loss: policy.stop_loss,
            reserve_cp: policy.reserve.0,
            repairs: policy.repairs.map(word),
            hold_metal: policy.hold_metal,
            steward: policy.steward.iter().copied().map(word).collect(),
        }
    }
}
