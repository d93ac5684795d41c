//! A scenario's terms, and how it came out.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::Copper;
use crate::sim;
use crate::units::{Key, Money, Name, Text, Week};

#[derive(Serialize, JsonSchema)]
pub struct Scenario {
    /// What `--scenario` takes.
    id: Key,
    /// The week in which it ends.
    deadline: Week,
    /// A revealed secret was undone, or the terms were changed.
    marked: bool,
    /// The net worth that earns each medal at the deadline.
    goals_cp: Goals,
    /// The weeks of the open veins' profit that a valuer has yet to pay at the deadline; 0 if none.
    valuation_weeks: u32,
    /// Null if there is none, and once it has been won.
    prize: Option<Prize>,
    /// Those still to be paid, soonest first.
    dues: Vec<Due>,
    /// Null until it is over.
    ending: Option<Ending>,
    /// Null until it is over, and if none was won.
    medal: Option<Medal>,
}

#[derive(Serialize, JsonSchema)]
pub struct Goals {
    /// For bronze.
    bronze: Copper,
    /// For silver.
    silver: Copper,
    /// For gold.
    gold: Copper,
}

/// For whoever raises most of some metals.
#[derive(Serialize, JsonSchema)]
struct Prize {
    /// What it is called.
    name: Name,
    /// What the winner is paid.
    amount_cp: Copper,
    /// Those that count.
    metals: Vec<Key>,
    /// The weeks after this one count.
    from: Week,
    /// The last week that counts.
    until: Week,
    /// The leader first. Empty until the race begins.
    tallies: Vec<Tally>,
}

#[derive(Serialize, JsonSchema)]
struct Tally {
    /// Whose it is.
    owner: Name,
    /// The metal in the ore that they have raised, at its usual price.
    tally_cp: Copper,
    /// What a week has added of late. The last counts for a third.
    weekly_cp: Copper,
}

#[derive(Serialize, JsonSchema)]
struct Due {
    /// When it must be paid.
    week: Week,
    /// How much.
    amount_cp: Copper,
    /// What for.
    reason: Text,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It was played to its deadline.
    Deadline,
    /// A due went unpaid.
    Defaulted,
    /// The player gave the order `retire`.
    Retired,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Scenario {
    pub fn of(realm: &sim::Realm, scenario: &sim::Scenario) -> Self {
        Self {
            valuation_weeks: realm.valuation.map_or(0, |valuation| valuation.weeks),
            prize: realm.contest.as_ref().map(|contest| Prize::of(realm, contest)),
            id: scenario.id,
            deadline: scenario.deadline,
            marked: scenario.marked,
            goals_cp: Goals::of(scenario.goals),
            dues: scenario.dues.iter().map(Due::of).collect(),
            ending: scenario.outcome.map(|outcome| Ending::of(outcome.ending)),
            medal: scenario.outcome.and_then(|outcome| outcome.medal).map(Medal::of),
        }
    }
}

impl Goals {
    pub fn of(goals: sim::Goals) -> Self {
        Self { bronze: goals.bronze.0, silver: goals.silver.0, gold: goals.gold.0 }
    }
}

impl Prize {
    fn of(realm: &sim::Realm, contest: &sim::Contest) -> Self {
        let tally = |&(owner, tally): &(sim::OwnerId, Money)| Tally {
            owner: realm[owner].name.clone(),
            tally_cp: tally.0,
            weekly_cp: contest.pace_of(owner).0,
        };
        Self {
            name: contest.name.clone(),
            amount_cp: contest.prize.0,
            metals: contest.metals.clone(),
            from: contest.from,
            until: contest.until,
            tallies: contest.tallies.iter().map(tally).collect(),
        }
    }
}

impl Due {
    fn of(due: &sim::Due) -> Self {
        Self { week: due.week, amount_cp: due.amount.0, reason: due.reason.clone() }
    }
}

impl Ending {
    pub fn of(ending: sim::Ending) -> Self {
        match ending {
            sim::Ending::Deadline => Self::Deadline,
            sim::Ending::Defaulted => Self::Defaulted,
            sim::Ending::Retired => Self::Retired,
        }
    }
}

impl Medal {
    pub fn of(medal: sim::Medal) -> Self {
        match medal {
            sim::Medal::Bronze => Self::Bronze,
            sim::Medal::Silver => Self::Silver,
            sim::Medal::Gold => Self::Gold,
        }
    }
}
