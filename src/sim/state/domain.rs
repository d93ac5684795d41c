//! A domain: one owner's purse, people and workings, and all that they know.

use clap::ValueEnum;
use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{
    Bid, Grounds, HexId, Inbox, Ledger, Loan, Market, Mart, Mine, MineId, Note, OwnerId, Receipt,
    Recurring, Scenario, Stake, SumId, Tales, Tunnel, TunnelId, Underground, Workforce, Works,
};
use crate::dice::Roll;
use crate::rules::Rules;
use crate::sim::Event;
use crate::units::{Key, Money, Name, Stone, Week, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Domain {
    pub owner: OwnerId,
    pub scenario: Option<Scenario>,
    pub policy: Policy,
    pub last_week: LastWeek,
    /// The owner comes first.
    pub surveyors: Vec<Surveyor>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub workforce: Workforce,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bids: Vec<Bid>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub receipts: Vec<Receipt>,
    pub ground: Grounds,
    pub mines: Vec<Mine>,
    pub works: Works,
    pub market: Market,
    /// Stopped ones too, so that the others keep their numbers.
    pub(in crate::sim) recurring: Vec<Recurring>,
    /// Every change to the partners, oldest first.
    pub(in crate::sim) stakes: Vector<Stake>,
    pub loans: Vec<Loan>,
    pub inbox: Inbox,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tales: Tales,
    /// The judge's, for this owner to read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
    pub underground: Underground,
    pub ledger: Ledger,
    pub journal: Journal<Entry>,
}

/// A persistent list, so that copying a campaign costs the same at any age.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal<T: Clone> {
    pub entries: Vector<T>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub week: Week,
    pub event: Event,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
    /// It followed from a ruling, and so came after its week had been played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruled: bool,
}

/// The standing orders.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Policy {
    pub retry_surveys: bool,
    pub next_approach: bool,
    pub stop_loss: bool,
    /// A vein goes on `auto` as it is struck.
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto_strikes: bool,
    /// A surveyor who is free goes to the likeliest ground.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roam: bool,
    /// Whatever in the inbox is small beside the purse is settled unasked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub trifles: bool,
    /// Cheap and obvious purchases and approaches are ordered unasked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub foreman: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guards: bool,
    /// While there is a prize, veins on `auto` count this percentage of their tally as profit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub race: u32,
    /// The kind of team that new sites get, if not the usual.
    #[serde(default, skip_serializing_if = "is_default")]
    pub crew: Option<Key>,
    pub reserve: Money,
    pub repairs: Option<Repair>,
    pub hold_metal: bool,
    /// Metal is kept while its price is under this percentage of the usual.
    pub price_floor: u32,
    /// Where goods go, from the hexes that reach it. Otherwise they go where they net most.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sell_to: Option<Mart>,
    pub steward: Vec<Chore>,
    /// How the steward plays, for a rival.
    #[serde(default, skip_serializing_if = "is_default")]
    pub style: Option<Key>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub care: Care,
}

/// How closely a rival attends to its business.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Care {
    /// Looks for new work every week
    #[default]
    Keen,
    /// Every other week
    Steady,
    /// Every fourth week
    Gentle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Repair {
    /// Buy new braces at once
    Pay,
    /// Have the mine's own teams do it
    Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
pub enum Chore {
    /// Hire surveyors and keep them busy
    Survey,
    /// Dig the approaches and shafts worth digging, and bid for leases
    Dig,
    /// Give each open vein the teams that pay, and sign more
    Staff,
    /// Buy smelters and roads, employ gem cutters, and borrow
    Build,
    /// Renew timber and dig out falls
    Repair,
    /// Send out ore, and time the sale of metal
    Sell,
    /// Answer whatever needs a decision
    Inbox,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LastWeek {
    pub smelted: Stone,
    pub hired_out: Stone,
    /// Teams and staff who stood down for want of wages.
    pub unpaid: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surveyor {
    pub name: Name,
    pub survey_target: i32,
    pub identify_target: i32,
    pub task: Option<Task>,
    /// Weeks still to run of a delay that the judge has ruled. A new job does not shake it off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub delay: u32,
}

/// Surveyors come and go, so each is known by their name, which is theirs alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SurveyorId(pub Name);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub job: Job,
    pub weeks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// A full survey of a layer, or the search for its next approach once its veins are counted.
    Survey {
        hex: HexId,
        layer: u32,
    },
    Opinion(MineId),
    Explore(TunnelId),
}

impl<T: Clone> Default for Journal<T> {
    fn default() -> Self {
        Self { entries: Vector::new() }
    }
}

impl Care {
    pub fn weeks_between_plans(self) -> u32 {
        match self {
            Self::Keen => 1,
            Self::Steady => 2,
            Self::Gentle => 4,
        }
    }
}

impl Policy {
    /// Whether every order is in force that `standing usual` gives.
    pub fn is_usual(&self) -> bool {
        self.retry_surveys && self.next_approach && self.auto_strikes && self.roam && self.trifles
    }

    /// An owner who leaves every chore to the steward is not a player's.
    pub fn delegates_all(&self) -> bool {
        Chore::value_variants().iter().all(|chore| self.delegates(*chore))
    }

    pub fn delegates(&self, chore: Chore) -> bool {
        self.steward.contains(&chore)
    }
}

impl Surveyor {
    /// The name of an owner who surveys in person, until the judge gives another.
    pub const OWNER: &str = "Owner";
    pub fn id(&self) -> SurveyorId {
        SurveyorId(self.name.clone())
    }

    pub fn new(name: Name, rules: &Rules) -> Self {
        let target = rules.survey.target;
        Self { name, survey_target: target, identify_target: target, task: None, delay: 0 }
    }
}

impl Domain {
    pub fn new(rules: &Rules, owner: OwnerId, cash: Money) -> Self {
        Self {
            owner,
            scenario: None,
            policy: Policy::default(),
            last_week: LastWeek::default(),
            receipts: Vec::new(),
            surveyors: vec![Surveyor::new(Name::made(Surveyor::OWNER), rules)],
            workforce: Workforce::default(),
            bids: Vec::new(),
            ground: Grounds::default(),
            mines: Vec::new(),
            works: Works::default(),
            market: Market::default(),
            recurring: Vec::new(),
            stakes: Vector::new(),
            loans: Vec::new(),
            inbox: Inbox::default(),
            tales: Tales::default(),
            notes: Vec::new(),
            underground: Underground::default(),
            ledger: Ledger::opening_with(cash),
            journal: Journal::default(),
        }
    }

    pub fn cash(&self) -> Money {
        self.ledger.cash()
    }

    pub fn mine_ids(&self) -> impl Iterator<Item = MineId> + use<> {
        (0..self.mines.len()).map(MineId)
    }

    /// Without those that the judge has removed, which are kept only for the journal and the books.
    pub fn listed_mines(&self) -> impl DoubleEndedIterator<Item = &Mine> + Clone {
        self.mines.iter().filter(|mine| !mine.removed)
    }

    /// Those off the listed mines.
    pub fn listed_tunnels(&self) -> impl DoubleEndedIterator<Item = &Tunnel> {
        self.underground.tunnels.iter().filter(|tunnel| !self[tunnel.mine].removed)
    }

    /// The recurring sums that have not been stopped.
    pub fn sums(&self) -> impl Iterator<Item = (SumId, &Recurring)> {
        let all = (0..).map(SumId).zip(&self.recurring);
        all.filter(|(_, sum)| !sum.stopped)
    }

    pub fn surveyor(&self, id: &SurveyorId) -> Option<&Surveyor> {
        self.surveyors.iter().find(|who| who.name == id.0)
    }

    pub fn is_doing(&self, job: Job) -> bool {
        self.surveyors.iter().any(|surveyor| surveyor.task.is_some_and(|task| task.job == job))
    }

    /// The entries of the players' journal after its first `count`.
    pub fn entries_after(&self, count: usize) -> impl DoubleEndedIterator<Item = &Entry> {
        (count..self.journal.entries.len()).map(|index| &self.journal.entries[index])
    }
}
