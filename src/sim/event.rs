//! The facts that a journal records. `meaning.rs` weighs them, and `report::sentence` puts them
//! into words.

use serde::{Deserialize, Serialize};

use super::{
    Affair, Chore, Closed, Delivery, Fall, HexId, Job, Meeting, MineId, Ore, Outcome, Place, Plan,
    Site, Stage, Standing, Stretch, Tale, TunnelId,
};
use crate::rules::{Consequence, Turn};
use crate::units::{Feet, Key, MinerWeeks, Money, Name, Percent, Stone, Tenths, Text};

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
    StoryBegan(Box<Tale>),
    StoryEnded { tale: Box<Tale>, word: Key, won: bool },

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
    // Other owners, by the names that they had at the time
    Taken { mine: MineId, by: Name },
    Freed { mine: MineId },
    Lapsed { mine: MineId },
    Paid { to: Name, amount: Money, reason: Text },
    Received { from: Name, amount: Money, reason: Text },
    Told { to: Name, hex: HexId },
    Heard { from: Name, hex: HexId, new_veins: u32 },
    MineGiven { mine: MineId, to: Name, price: Money },
    MineGained { mine: MineId, from: Name, price: Money },
    // Partners and lenders
    Partnered { name: Name, shares: u32, level: u32, henchman: bool },
    Dividend { to: Name, amount: Money },
    Borrowed { amount: Money, rate: Percent },
    Repaid { amount: Money },
    WrittenOff { amount: Money },
    InterestUnpaid { amount: Money },
    // Towns, labour and leases
    Affair(Box<Affair>),
    // The judge
    Cash { amount: Money, reason: Text },
    Edited { subject: Text, old: Text, new: Text },
    Note(Text),
    NoteOn { place: Place, text: Text },
    Stocked { tunnel: TunnelId, stretch: Stretch, text: Text },
    Revealed { mine: MineId, ore: Ore, life: Option<MinerWeeks> },
    // Secrets
    VeinsRolled { hex: HexId, layer: u32, veins: u32 },
    VeinRolled { hex: HexId, depth: Feet, ore: Ore, life: MinerWeeks },
    Identified { mine: MineId, correctly: bool },
    TunnelRolled { tunnel: TunnelId },
    Raced { mine: MineId, winner: Name },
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
    /// What another team would clear in a week.
    NeedsTeams(Money),
    TeamsFollowPrices,
    /// What the ground should clear in all.
    GroundPromises(Money),
    /// What it should add each week.
    RoadPays(Money),
    PrizeIsOpen,
    CashIsShort,
    CashIsIdle,
    /// These two are standing orders, which need no steward.
    Trifle,
    Roaming,
}
