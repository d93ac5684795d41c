//! Each kind of event, with its figures. The names here are what scripts match on.

use schemars::JsonSchema;
use serde::Serialize;

use super::affair::Affair;
use super::detail::{Motive, Standing, Turn};
use crate::report::json::facts::{Closed, Delivery, Fall, Meeting, Ore, Outcome};
use crate::report::json::scenario::{Ending, Medal};
use crate::report::json::site::{Depths, Digging, Job};
use crate::report::json::tunnel::Stage;
use crate::report::json::values::Copper;
use crate::units::{Feet, Key, MinerWeeks, Name, Stone, Text};

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Kind {
    /// A surveyor began a job.
    Sent {
        /// The surveyor.
        who: Name,
        /// What it is.
        job: Job,
        /// How long it takes.
        weeks: u32,
    },
    /// A surveyor was taken off their job.
    Recalled {
        /// The surveyor.
        who: Name,
    },
    /// A surveyor was hired.
    Hired {
        /// The surveyor.
        who: Name,
    },
    /// A surveyor was let go.
    Dismissed {
        /// The surveyor.
        who: Name,
    },
    /// A survey failed.
    FoundNothing {
        /// The surveyor.
        who: Name,
        /// Which layer.
        layer: Depths,
        /// They try again at once.
        retrying: bool,
    },
    /// A survey learned how many veins a layer holds.
    Counted {
        /// The surveyor.
        who: Name,
        /// Which layer.
        layer: Depths,
        /// How many.
        veins: u32,
    },
    /// A vein's approach was found.
    Found {
        /// The surveyor.
        who: Name,
        /// The metal that they name, which may be wrong.
        reported: Key,
        /// Its length.
        approach_ft: Feet,
    },
    /// A second opinion was given.
    Opinion {
        /// The surveyor.
        who: Name,
        /// The metal that they name, which may be wrong.
        reported: Key,
    },
    /// A mine's teams were set.
    Staffed {
        /// How many are ordered there.
        teams: u32,
        /// Their kind.
        crew: Key,
    },
    /// The teams of a shaft or a tunnel were set.
    DigStaffed {
        /// The work.
        dig: Digging,
        /// How many are ordered there.
        teams: u32,
        /// Their kind.
        crew: Key,
    },
    /// A shaft was sunk, or a stage cleared or shored.
    DigFinished {
        /// The work.
        dig: Digging,
    },
    /// People stood down for want of wages.
    Unpaid {
        /// How many teams.
        teams: u32,
        /// How many surveyors and cutters.
        staff: u32,
        /// It was to keep the cash reserve.
        for_reserve: bool,
    },
    /// An approach reached its vein.
    Struck {
        /// What it holds.
        ore: Ore,
        /// What it was said to hold; null for an old mine that lay open.
        reported: Option<Key>,
    },
    /// The stop-loss order took the teams off a mine.
    StoppedAtLoss {
        /// On each team-week.
        loss_cp: Copper,
    },
    /// A face finished a section.
    Section {
        /// 1 or 2.
        face: usize,
        /// The row of the path table; null after the vein's last section.
        turn: Option<Turn>,
        /// Clockwise from north.
        heading_deg: u16,
    },
    /// A face can go no further.
    FaceClosed {
        /// 1 or 2.
        face: usize,
        /// What closed it.
        why: Closed,
    },
    /// A face met its vein again.
    VeinRegained {
        /// 1 or 2.
        face: usize,
    },
    /// A mine is spent.
    PlayedOut,
    /// A deeper layer can be surveyed.
    LayerReached {
        /// Which layer.
        layer: Depths,
    },
    /// Heat stopped work in a hex.
    TooHot,
    /// A hex's heat was dealt with.
    Cooled,
    /// A mine's timber is wearing out.
    Rotting {
        /// What is left of it.
        soundness_percent: u32,
    },
    /// A mine's roof fell in.
    Fell(Fall),
    /// A mine's teams began to renew its timber.
    RepairOrdered {
        /// The work that it takes.
        miner_weeks: MinerWeeks,
    },
    /// A mine's timber was renewed.
    Repaired {
        /// 0 if its own teams did it.
        cost_cp: Copper,
    },
    /// A mine's teams began to dig out a fall.
    DigOutOrdered,
    /// A mine's falls were dug out.
    DugOut,
    /// A tunnel was found, and its first stage seen.
    BrokeThrough {
        /// As it was then.
        stage: Stage,
    },
    /// A tunnel's next stage was seen.
    Explored {
        /// From 1.
        stage_number: usize,
        /// As it was then.
        stage: Stage,
    },
    /// A tunnel was explored to its end.
    Arrived {
        /// One of the rules' destinations.
        destination: Key,
    },
    /// A cache was carried out of a tunnel.
    Treasure {
        /// Its worth.
        amount_cp: Copper,
    },
    /// A stage of a tunnel caved in.
    CaveIn {
        /// From 1.
        stage_number: usize,
    },
    /// A stage of a tunnel did not cave in.
    RoofHeld {
        /// From 1.
        stage_number: usize,
    },
    /// A tunnel was walled off.
    Walled,
    /// Champions fought a horror.
    Champions {
        /// It is gone.
        won: bool,
    },
    /// An encounter check found nothing.
    Quiet,
    /// There was an encounter.
    Met(Meeting),
    /// An inbox item was settled.
    Answered {
        /// Its number.
        item: u32,
        /// The answer.
        word: Key,
        /// It fell due, so its last answer was taken.
        unasked: bool,
    },
    /// An encounter's choice came out.
    Gambled {
        /// It went well.
        won: bool,
        /// What came of it.
        outcome: Outcome,
    },
    /// A story came to the inbox.
    StoryBegan {
        /// Its name in the rules.
        story: Key,
    },
    /// A story's choice came out.
    StoryEnded {
        /// Its name in the rules.
        story: Key,
        /// The choice.
        word: Key,
        /// It went well.
        won: bool,
    },
    /// The order for a mine's ore was changed.
    OreOrder {
        /// `best`, `own`, `hire`, `raw` or `hold`.
        ore_order: String,
    },
    /// The order for metal was changed.
    MetalOrder {
        /// It is kept in store.
        hold: bool,
        /// It is not sold under this share of its usual price.
        floor_percent: u32,
    },
    /// Metal was sold by order.
    Sold {
        /// Which.
        metal: Key,
        /// How much, to a tenth.
        stone: f64,
        /// What it fetched in all.
        amount_cp: Copper,
    },
    /// Smelters were built.
    Built {
        /// What `build` calls them.
        size: Key,
        /// How many.
        count: u32,
    },
    /// Gem cutters were hired or let go.
    Cutters {
        /// How many there are now.
        count: u32,
    },
    /// A month's hired smelting was secured.
    Contracted {
        /// The ore that it will take.
        capacity_stone: Stone,
    },
    /// A metal's price changed.
    PriceSet {
        /// Which.
        metal: Key,
        /// Of its usual price.
        percent: u32,
    },
    /// A buyer offered a contract.
    Offered(Delivery),
    /// A contract was met.
    Delivered(Delivery),
    /// A contract fell short.
    Undelivered(Delivery),
    /// A standing order was changed.
    Standing(Standing),
    /// The steward's chores were changed.
    StewardGiven {
        /// All that the steward now has.
        chores: Vec<String>,
    },
    /// Why the steward gave the order that follows.
    Steward(Motive),
    /// A mine was renamed.
    Renamed {
        /// Its name before.
        old: Name,
    },
    /// One of a scenario's dues was paid.
    DuePaid {
        /// How much.
        amount_cp: Copper,
        /// What for.
        reason: Text,
        /// Stock was sold to pay it.
        forced_sale: bool,
    },
    /// The scenario came to its end.
    Ended {
        /// How.
        ending: Ending,
        /// Null if none was won.
        medal: Option<Medal>,
        /// At the end.
        net_worth_cp: Copper,
    },
    /// Another owner holds a vein.
    Taken {
        /// Who.
        by: Name,
    },
    /// A vein that another owner held is free.
    Freed,
    /// A vein lay idle too long, and others may dig it.
    Lapsed,
    /// Another owner was paid.
    Paid {
        /// Who.
        to: Name,
        /// How much.
        amount_cp: Copper,
        /// Empty if none was given.
        reason: Text,
    },
    /// Another owner paid this one.
    Received {
        /// Who.
        from: Name,
        /// How much.
        amount_cp: Copper,
        /// Empty if none was given.
        reason: Text,
    },
    /// The surveys of a hex were passed on to another owner.
    Told {
        /// Who.
        to: Name,
    },
    /// Another owner passed on their surveys of a hex.
    Heard {
        /// Who.
        from: Name,
        /// Those that were not known before.
        new_veins: u32,
    },
    /// A mine passed to another owner.
    MineGiven {
        /// Who.
        to: Name,
        /// What they paid.
        price_cp: Copper,
    },
    /// A mine came from another owner.
    MineGained {
        /// Who.
        from: Name,
        /// What they were paid.
        price_cp: Copper,
    },
    /// A partner's terms were set.
    Partnered {
        /// The partner.
        who: Name,
        /// 0 if they have left.
        shares: u32,
        /// Their class level.
        level: u32,
        /// They get half experience.
        henchman: bool,
    },
    /// A partner was paid their part of a dividend.
    Dividend {
        /// The partner.
        to: Name,
        /// How much.
        amount_cp: Copper,
    },
    /// A loan was taken.
    Borrowed {
        /// How much.
        amount_cp: Copper,
        /// Its interest for a month.
        rate_percent: f64,
    },
    /// Debt was paid off.
    Repaid {
        /// How much.
        amount_cp: Copper,
    },
    /// The judge wrote debt off.
    WrittenOff {
        /// How much.
        amount_cp: Copper,
    },
    /// Interest could not be paid, and was added to the debt.
    InterestUnpaid {
        /// How much.
        amount_cp: Copper,
    },
    /// The judge paid or charged the players.
    Cash {
        /// Negative if it was charged.
        amount_cp: Copper,
        /// As the judge gave it.
        reason: Text,
    },
    /// The judge changed or added something.
    Edited {
        /// What, as the journal recorded it.
        subject: Text,
        /// Its value before; empty if it was added.
        old: Text,
        /// Its value now.
        new: Text,
    },
    /// The judge wrote a note.
    Note {
        /// As it was typed.
        note: Text,
    },
    /// The judge's own text for a part of a tunnel was written, or was reached.
    Stocked {
        /// Counted from 1; null for the tunnel's end.
        stage: Option<usize>,
        /// As it was typed; empty if it was taken off.
        note: Text,
    },
    /// The judge told what a mine holds.
    Revealed {
        /// What it holds.
        ore: Ore,
        /// The miner-weeks left; null if they were not told.
        life: Option<MinerWeeks>,
    },
    /// With `--judge`: a layer's veins were counted.
    VeinsRolled {
        /// Which layer.
        layer: Depths,
        /// How many.
        veins: u32,
    },
    /// With `--judge`: a vein was rolled.
    VeinRolled {
        /// What it holds.
        ore: Ore,
        /// Where it is first met.
        depth_ft: Feet,
        /// In miner-weeks.
        life: MinerWeeks,
    },
    /// With `--judge`: a surveyor threw to name a metal.
    Identified {
        /// The throw succeeded. A guess may still be right.
        correctly: bool,
    },
    /// With `--judge`: a tunnel's far part was rolled.
    TunnelRolled,
    /// With `--judge`: owners broke the same ground in one week, and threw for it.
    Raced {
        /// Who won.
        winner: Name,
    },
    /// Under `markets=towns`, `labour=scarce` or `leases=auction`.
    #[serde(untagged)]
    Affair(Affair),
}
