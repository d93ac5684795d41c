//! The facts that a journal records. `report::journal` puts them into words.

use serde::{Deserialize, Serialize};

use super::{
    Chore, Closed, Delivery, Fall, HexId, Job, Meeting, MineId, Ore, Outcome, Place, Plan, Site,
    Stage, Standing, TunnelId,
};
use crate::rules::{Consequence, Turn};
use crate::units::{Feet, Key, MinerWeeks, Money, Name, Stone, Tenths, Text};

/// These are stored in saves: add variants, and never change one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    // Surveys
    Sent { who: Name, job: Job, weeks: u32 },
    Recalled { who: Name },
    Hired { who: Name },
    Dismissed { who: Name },
    FoundNothing { who: Name, hex: HexId, layer: u32, retrying: bool },
    Counted { who: Name, hex: HexId, layer: u32, veins: u32 },
    Found { who: Name, mine: MineId, report: Key },
    Opinion { who: Name, mine: MineId, report: Key },
    // Digging
    Staffed { mine: MineId, teams: u32, kind: Key },
    DigStaffed { site: Site, teams: u32, kind: Key },
    DigFinished { site: Site },
    Unpaid { teams: u32, staff: u32, again: bool, for_reserve: bool },
    Struck { mine: MineId, ore: Ore, reported: Option<Key> },
    StoppedAtLoss { mine: MineId, loss: Money },
    Section { mine: MineId, face: usize, turn: Option<Turn>, heading: u16 },
    FaceClosed { mine: MineId, face: usize, why: Closed },
    VeinRegained { mine: MineId, face: usize },
    PlayedOut { mine: MineId },
    LayerReached { hex: HexId, layer: u32 },
    TooHot { hex: HexId },
    Cooled { hex: HexId },
    // Shoring
    Rotting { mine: MineId, soundness: u32 },
    Fell { mine: MineId, fall: Fall },
    RepairOrdered { mine: MineId, work: MinerWeeks },
    Repaired { mine: MineId, cost: Money },
    DigOutOrdered { mine: MineId },
    DugOut { mine: MineId },
    // Tunnels and encounters
    BrokeThrough { tunnel: TunnelId, stage: Stage },
    Explored { tunnel: TunnelId, number: usize, stage: Stage },
    Arrived { tunnel: TunnelId, destination: Key },
    Treasure { tunnel: TunnelId, amount: Money },
    CaveIn { tunnel: TunnelId, stage: usize },
    RoofHeld { tunnel: TunnelId, stage: usize },
    Walled { tunnel: TunnelId },
    Champions { tunnel: TunnelId, won: bool },
    Quiet { place: Place },
    Met(Box<Meeting>),
    Answered { item: u32, word: Key, unasked: bool },
    Gambled { place: Place, won: bool, cash: Money, consequence: Consequence },
    // Works and market
    Planned { mine: MineId, plan: Plan },
    MetalOrder { hold: bool, floor: u32 },
    Sold { metal: Key, amount: Tenths, price: Money },
    Built { size: Key, count: u32 },
    Cutters { count: u32 },
    Contracted { capacity: Stone },
    PriceSet { metal: Key, percent: u32, held: bool },
    Offered(Delivery),
    Delivered(Delivery),
    Undelivered(Delivery),
    // Management
    Standing(Standing),
    StewardGiven { chores: Vec<Chore> },
    Steward(Reason),
    Renamed { mine: MineId, old: Name },
    DuePaid { amount: Money, reason: Text, forced_sale: bool },
    Ended(Outcome),
    // The judge
    Cash { amount: Money, reason: Text },
    Edited { subject: Text, old: Text, new: Text },
    Note(Text),
    Revealed { mine: MineId, ore: Ore, life: Option<MinerWeeks> },
    // Secrets
    VeinsRolled { hex: HexId, layer: u32, veins: u32 },
    VeinRolled { hex: HexId, depth: Feet, ore: Ore, life: MinerWeeks },
    Identified { mine: MineId, correctly: bool },
    TunnelRolled { tunnel: TunnelId },
}

/// Why the steward gave the order that follows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    BestProspect,
    NeedsSurveyors,
    /// Expected gain, after the approach.
    WorthDigging(Money),
    DeeperIsRicher,
    /// A team-week's profit.
    Pays(Money),
    Loses(Money),
    SavingCash,
    /// In this many weeks.
    Repays(u32),
    StonesWaiting,
    NoStones,
    TimberUnsound,
    GoodPrices,
    OreWaiting,
    CheapestAnswer,
}

/// How much an event matters, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Routine,
    /// Worth a line in a digest, but no reason to stop.
    Notable,
    /// It frees hands or changes what is worth doing, so running weeks stop for it.
    News,
}

impl Event {
    pub fn weight(&self) -> Weight {
        match self {
            Self::FoundNothing { retrying: false, .. }
            | Self::Counted { .. }
            | Self::Found { .. }
            | Self::Opinion { .. }
            | Self::DigFinished { .. }
            | Self::Unpaid { again: false, .. }
            | Self::Struck { .. }
            | Self::StoppedAtLoss { .. }
            | Self::FaceClosed { .. }
            | Self::PlayedOut { .. }
            | Self::LayerReached { .. }
            | Self::TooHot { .. }
            | Self::Rotting { .. }
            | Self::Fell { .. }
            | Self::BrokeThrough { .. }
            | Self::Arrived { .. }
            | Self::CaveIn { .. }
            | Self::Met(_)
            | Self::PriceSet { held: true, .. }
            | Self::Offered(_)
            | Self::Undelivered(_)
            | Self::DuePaid { .. }
            | Self::Ended(_) => Weight::News,
            Self::Explored { stage, .. } if stage.condition.is_blocked() => Weight::News,
            Self::Explored { .. }
            | Self::VeinRegained { .. }
            | Self::Cooled { .. }
            | Self::DugOut { .. }
            | Self::Treasure { .. }
            | Self::Champions { .. }
            | Self::Gambled { .. }
            | Self::Built { .. }
            | Self::Delivered(_)
            | Self::Cash { .. }
            | Self::Note(_)
            | Self::Edited { .. }
            | Self::Revealed { .. } => Weight::Notable,
            _ => Weight::Routine,
        }
    }

    /// Where it happened, if in one place.
    pub fn place(&self) -> Option<Place> {
        match *self {
            Self::FoundNothing { hex, .. }
            | Self::Counted { hex, .. }
            | Self::LayerReached { hex, .. }
            | Self::TooHot { hex }
            | Self::Cooled { hex }
            | Self::VeinsRolled { hex, .. }
            | Self::VeinRolled { hex, .. } => Some(Place::Hex(hex)),
            Self::Found { mine, .. }
            | Self::Opinion { mine, .. }
            | Self::Staffed { mine, .. }
            | Self::Struck { mine, .. }
            | Self::StoppedAtLoss { mine, .. }
            | Self::Section { mine, .. }
            | Self::FaceClosed { mine, .. }
            | Self::VeinRegained { mine, .. }
            | Self::PlayedOut { mine }
            | Self::Rotting { mine, .. }
            | Self::Fell { mine, .. }
            | Self::RepairOrdered { mine, .. }
            | Self::Repaired { mine, .. }
            | Self::DigOutOrdered { mine }
            | Self::DugOut { mine }
            | Self::Planned { mine, .. }
            | Self::Renamed { mine, .. }
            | Self::Revealed { mine, .. }
            | Self::Identified { mine, .. } => Some(Place::Mine(mine)),
            Self::BrokeThrough { tunnel, .. }
            | Self::Explored { tunnel, .. }
            | Self::Arrived { tunnel, .. }
            | Self::Treasure { tunnel, .. }
            | Self::CaveIn { tunnel, .. }
            | Self::RoofHeld { tunnel, .. }
            | Self::Walled { tunnel }
            | Self::Champions { tunnel, .. }
            | Self::TunnelRolled { tunnel } => Some(Place::Tunnel(tunnel)),
            Self::Quiet { place } | Self::Gambled { place, .. } => Some(place),
            Self::Met(ref meeting) => Some(meeting.place),
            _ => None,
        }
    }

    /// Whether it told the players something that they could not have known before.
    pub fn reveals(&self) -> bool {
        matches!(
            self,
            Self::Counted { .. }
                | Self::Found { .. }
                | Self::Opinion { .. }
                | Self::Struck { .. }
                | Self::FaceClosed { .. }
                | Self::PlayedOut { .. }
                | Self::Explored { .. }
                | Self::Arrived { .. }
                | Self::Champions { .. }
                | Self::Gambled { .. }
                | Self::Fell { .. }
                | Self::PriceSet { .. }
                | Self::Revealed { .. }
                | Self::Ended(_)
        )
    }
}
