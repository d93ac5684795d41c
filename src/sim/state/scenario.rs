//! A scenario's terms, and how it came out.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use crate::units::{Key, Money, Text, Week, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub id: Key,
    pub briefing: Vec<Text>,
    pub deadline: Week,
    pub goals: Goals,
    /// Those still to be paid, soonest first.
    pub dues: Vector<Due>,
    pub hints: Vec<(Cue, Text)>,
    pub hints_shown: bool,
    /// It was not played on its own terms and the program's dice alone, and the result says so.
    pub marked: bool,
    /// A judge has ruled in it, so its secrets are theirs to keep when it is over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub judged: bool,
    pub outcome: Option<Outcome>,
    /// Net worth at the start of each week played.
    pub worth: Vector<Money>,
    /// The best that net worth has been good for at any week's end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reached: Option<Medal>,
}

/// At a scenario's deadline, each owner is paid what their open veins would go on to clear.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Valuation {
    pub week: Week,
    /// The valuer counts so many more.
    pub weeks: u32,
}

/// The net worth that earns each medal at the deadline.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goals {
    pub bronze: Money,
    pub silver: Money,
    pub gold: Money,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Due {
    pub week: Week,
    pub amount: Money,
    pub reason: Text,
}

/// The state of play that calls for a hint. The first hint whose cue holds is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue {
    InboxWaits,
    OreHeld,
    VeinIdle,
    NothingSurveyed,
    ApproachIdle,
    SurveyorIdle,
    LosingMoney,
    RoomForTeams,
    OneSurveyor,
    NoStandingOrders,
    Always,
    /// From this week a sitting may bring the topic up, and for a while it explains it.
    Lesson(Topic, Week),
}

/// A kind of spending that a sitting may put to an owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Approaches,
    Teams,
    Leases,
    Surveyors,
    Smelters,
    Shafts,
    Roads,
    Guards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub week: Week,
    pub ending: Ending,
    pub worth: Money,
    pub medal: Option<Medal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Deadline,
    Defaulted,
    Retired,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

impl Goals {
    pub fn each(self) -> [(Medal, Money); 3] {
        [(Medal::Bronze, self.bronze), (Medal::Silver, self.silver), (Medal::Gold, self.gold)]
    }

    /// The least that this worth falls short of.
    pub fn next_after(self, worth: Money) -> Option<(Medal, Money)> {
        self.each().into_iter().find(|(_, goal)| worth < *goal)
    }

    pub fn medal_for(self, worth: Money) -> Option<Medal> {
        self.each().into_iter().rfind(|(_, goal)| worth >= *goal).map(|(medal, _)| medal)
    }
}
