//! What each event means to those who read the journal. No match here has a default arm, so a new
//! event does not compile until its meaning is given.

use super::{Affair, Chore, Event, Job, Part, Place, Site, Source, TunnelId};
use crate::units::Key;

/// How much an event matters, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Routine,
    /// Worth a line in a digest, but no reason to stop.
    Notable,
    /// It frees hands or changes what is worth doing, so running weeks stop for it.
    News,
}

/// Which events earn a line when there is not room for all, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Passing,
    Ordinary,
    Stirring,
    Discovery,
    Upset,
    Fortune,
    Ruling,
    Ending,
}

/// How the owner would take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tidings {
    Neutral,
    Good,
    Worrying,
    Bad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meaning {
    pub weight: Weight,
    pub rank: Rank,
    pub tidings: Tidings,
    /// It told the players something that they could not have known before.
    pub reveals: bool,
    /// News is no reason to stop if it calls for chores, and the steward has them all.
    pub chores: &'static [Chore],
}

/// The part of the campaign that an event refers to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mention {
    Nothing,
    Place(Place),
    Job(Job),
    Site(Site),
    /// A tunnel, and its destination.
    End(TunnelId, Key),
}

const ROUTINE: Meaning = Meaning {
    weight: Weight::Routine,
    rank: Rank::Ordinary,
    tidings: Tidings::Neutral,
    reveals: false,
    chores: &[],
};
const NOTABLE: Meaning = Meaning { weight: Weight::Notable, ..ROUTINE };
const NEWS: Meaning = Meaning { weight: Weight::News, rank: Rank::Stirring, ..ROUTINE };

impl Meaning {
    fn ranked(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    fn good(self) -> Self {
        Self { tidings: Tidings::Good, ..self }
    }

    fn worrying(self) -> Self {
        Self { tidings: Tidings::Worrying, ..self }
    }

    fn bad(self) -> Self {
        Self { tidings: Tidings::Bad, ..self }
    }

    fn revealing(self) -> Self {
        Self { reveals: true, ..self }
    }

    fn calling_for(self, chores: &'static [Chore]) -> Self {
        Self { chores, ..self }
    }
}

impl Event {
    pub fn meaning(&self) -> Meaning {
        use Chore::{Dig, Inbox, Sell, Staff, Survey};
        use Rank::{Discovery, Ending, Fortune, Passing, Ruling, Upset};
        match *self {
            Self::FoundNothing { retrying: true, .. } => ROUTINE.ranked(Passing),
            Self::FoundNothing { retrying: false, .. } => {
                NEWS.ranked(Passing).calling_for(&[Survey])
            }
            Self::Counted { .. } => NEWS.revealing().calling_for(&[Survey]),
            Self::Found { .. } => {
                NEWS.ranked(Discovery).good().revealing().calling_for(&[Survey, Dig])
            }
            Self::Opinion { .. } => NEWS.revealing(),

            Self::DigFinished { .. } => NEWS.calling_for(&[Survey, Dig]),
            Self::Unpaid { again: true, .. } => ROUTINE.ranked(Upset).bad(),
            Self::Unpaid { again: false, .. } => NEWS.ranked(Upset).bad(),
            Self::Struck { .. } => NEWS.ranked(Fortune).good().revealing(),
            Self::StoppedAtLoss { .. } => NEWS.ranked(Fortune).calling_for(&[Staff]),
            Self::FaceClosed { .. } => {
                NEWS.ranked(Discovery).worrying().revealing().calling_for(&[Staff])
            }
            Self::PlayedOut { .. } => NEWS.ranked(Fortune).bad().revealing(),
            Self::LayerReached { .. } => NEWS.good().calling_for(&[Survey]),
            Self::TooHot { .. } => NEWS.ranked(Upset).worrying(),
            Self::Rotting { .. } => NEWS.worrying().calling_for(&[Inbox]),
            Self::Fell { .. } => NEWS.ranked(Fortune).bad().revealing(),

            Self::BrokeThrough { .. } => NEWS.ranked(Discovery).worrying().calling_for(&[Inbox]),
            Self::Explored { stage, .. } if stage.condition.is_blocked() => NEWS.revealing(),
            Self::Explored { .. } => NOTABLE.revealing(),
            Self::Arrived { .. } => NEWS.ranked(Upset).revealing(),
            Self::Treasure { .. } | Self::Delivered(_) => NOTABLE.good(),
            Self::CaveIn { .. } => NEWS.bad(),
            Self::Champions { won: true, .. } => NOTABLE.good().revealing(),
            Self::Champions { won: false, .. } => NOTABLE.bad().revealing(),
            Self::Met(ref meeting) if meeting.source != Source::Dice => {
                NEWS.ranked(Ruling).worrying()
            }
            Self::Met(_) => NEWS.worrying().calling_for(&[Inbox]),
            Self::Gambled { won: true, .. } => NOTABLE.ranked(Passing).good().revealing(),
            Self::Gambled { won: false, .. } => NOTABLE.ranked(Passing).bad().revealing(),

            Self::StoryBegan(_) => NEWS.ranked(Discovery).revealing().calling_for(&[Inbox]),
            Self::StoryEnded { won: true, .. } => NOTABLE.ranked(Discovery).revealing(),
            Self::StoryEnded { won: false, .. } => NOTABLE.ranked(Discovery).bad().revealing(),
            Self::PriceSet { held: true, .. } => {
                NEWS.ranked(Passing).revealing().calling_for(&[Sell])
            }
            Self::PriceSet { held: false, .. } => ROUTINE.ranked(Passing).revealing(),
            Self::Offered(_) => NEWS.calling_for(&[Inbox]),
            Self::Undelivered(_) => NEWS.ranked(Upset).bad(),
            Self::DuePaid { .. } => NEWS,
            Self::Ended(_) => NEWS.ranked(Ending).revealing(),

            Self::Taken { .. } => NEWS.ranked(Upset).bad().revealing().calling_for(&[Dig]),
            Self::Freed { .. } => NEWS.good().revealing().calling_for(&[Dig, Staff]),
            Self::Lapsed { .. } => NEWS.worrying().calling_for(&[Dig, Staff]),
            Self::Heard { .. } => NOTABLE.ranked(Discovery).good().revealing(),
            Self::Received { .. } | Self::WrittenOff { .. } => NOTABLE.ranked(Ruling).good(),
            Self::MineGiven { .. } | Self::MineGained { .. } => NOTABLE.ranked(Ruling),
            Self::InterestUnpaid { .. } => NEWS.ranked(Upset).bad(),
            Self::Paid { .. }
            | Self::Told { .. }
            | Self::Partnered { .. }
            | Self::Dividend { .. }
            | Self::Borrowed { .. }
            | Self::Repaid { .. } => NOTABLE,

            Self::Affair(ref affair) => affair.meaning(),

            Self::Cash { .. } | Self::Note(_) | Self::NoteOn { .. } | Self::Stocked { .. } => {
                NOTABLE.ranked(Ruling)
            }
            Self::Revealed { .. } => NOTABLE.ranked(Ruling).revealing(),

            Self::VeinRegained { .. }
            | Self::Cooled { .. }
            | Self::DugOut { .. }
            | Self::Built { .. }
            | Self::Edited { .. } => NOTABLE,

            Self::Sent { .. }
            | Self::Recalled { .. }
            | Self::Hired { .. }
            | Self::Dismissed { .. }
            | Self::Staffed { .. }
            | Self::DigStaffed { .. }
            | Self::Section { .. }
            | Self::RepairOrdered { .. }
            | Self::Repaired { .. }
            | Self::DigOutOrdered { .. }
            | Self::RoofHeld { .. }
            | Self::Walled { .. }
            | Self::Quiet { .. }
            | Self::Answered { .. }
            | Self::Planned { .. }
            | Self::MetalOrder { .. }
            | Self::Sold { .. }
            | Self::Cutters { .. }
            | Self::Contracted { .. }
            | Self::Standing(_)
            | Self::StewardGiven { .. }
            | Self::Steward(_)
            | Self::Renamed { .. }
            | Self::VeinsRolled { .. }
            | Self::VeinRolled { .. }
            | Self::Identified { .. }
            | Self::Raced { .. }
            | Self::TunnelRolled { .. } => ROUTINE,
        }
    }

    pub fn weight(&self) -> Weight {
        self.meaning().weight
    }

    pub fn is_a_ruling(&self) -> bool {
        self.meaning().rank == Rank::Ruling || matches!(self, Self::Edited { .. })
    }

    pub fn mention(&self) -> Mention {
        match *self {
            Self::Sent { job, .. } => Mention::Job(job),
            Self::DigStaffed { site, .. } | Self::DigFinished { site } => Mention::Site(site),
            Self::Arrived { tunnel, destination } => Mention::End(tunnel, destination),
            Self::Quiet { place } | Self::Gambled { place, .. } | Self::NoteOn { place, .. } => {
                Mention::Place(place)
            }
            Self::Met(ref meeting) => Mention::Place(meeting.place),
            Self::StoryBegan(ref tale) | Self::StoryEnded { ref tale, .. } => {
                Mention::Place(tale.place)
            }
            Self::Affair(ref affair) => affair.place().map_or(Mention::Nothing, Mention::Place),

            Self::FoundNothing { hex, .. }
            | Self::Counted { hex, .. }
            | Self::LayerReached { hex, .. }
            | Self::TooHot { hex }
            | Self::Cooled { hex }
            | Self::Told { hex, .. }
            | Self::Heard { hex, .. }
            | Self::VeinsRolled { hex, .. }
            | Self::VeinRolled { hex, .. } => Mention::Place(Place::Hex(hex)),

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
            | Self::Taken { mine, .. }
            | Self::Raced { mine, .. }
            | Self::Freed { mine }
            | Self::Lapsed { mine }
            | Self::MineGiven { mine, .. }
            | Self::MineGained { mine, .. }
            | Self::Identified { mine, .. } => Mention::Place(Place::Mine(mine)),

            Self::BrokeThrough { tunnel, .. }
            | Self::Explored { tunnel, .. }
            | Self::Stocked { tunnel, .. }
            | Self::Treasure { tunnel, .. }
            | Self::CaveIn { tunnel, .. }
            | Self::RoofHeld { tunnel, .. }
            | Self::Walled { tunnel }
            | Self::Champions { tunnel, .. }
            | Self::TunnelRolled { tunnel } => Mention::Place(Place::Tunnel(tunnel)),

            Self::Recalled { .. }
            | Self::Hired { .. }
            | Self::Dismissed { .. }
            | Self::Unpaid { .. }
            | Self::Answered { .. }
            | Self::MetalOrder { .. }
            | Self::Sold { .. }
            | Self::Built { .. }
            | Self::Cutters { .. }
            | Self::Contracted { .. }
            | Self::PriceSet { .. }
            | Self::Offered(_)
            | Self::Delivered(_)
            | Self::Undelivered(_)
            | Self::Standing(_)
            | Self::StewardGiven { .. }
            | Self::Steward(_)
            | Self::DuePaid { .. }
            | Self::Ended(_)
            | Self::Paid { .. }
            | Self::Received { .. }
            | Self::Partnered { .. }
            | Self::Dividend { .. }
            | Self::Borrowed { .. }
            | Self::Repaid { .. }
            | Self::WrittenOff { .. }
            | Self::InterestUnpaid { .. }
            | Self::Cash { .. }
            | Self::Edited { .. }
            | Self::Note(_) => Mention::Nothing,
        }
    }

    /// Where it happened, if in one place.
    pub fn place(&self) -> Option<Place> {
        match self.mention() {
            Mention::Place(place) => Some(place),
            Mention::End(tunnel, _) => Some(Place::Tunnel(tunnel)),
            Mention::Nothing | Mention::Job(_) | Mention::Site(_) => None,
        }
    }
}

impl Affair {
    fn meaning(&self) -> Meaning {
        use Chore::{Dig, Inbox, Staff, Survey};
        use Rank::{Discovery, Fortune, Passing, Stirring, Upset};
        match *self {
            Self::WayOut { .. } => NEWS.ranked(Fortune).good().revealing(),
            Self::AditFound { .. } => NOTABLE.ranked(Fortune).revealing(),
            Self::Overrun { .. } => NEWS.ranked(Fortune).bad().revealing(),
            Self::News { .. } => NOTABLE.ranked(Discovery).revealing(),
            Self::RoadOpened { .. } => NOTABLE.ranked(Stirring).good(),
            Self::ContestOpened { .. } => NEWS.ranked(Fortune),
            Self::Rush { .. } => NEWS.ranked(Fortune).revealing().calling_for(&[Dig]),
            Self::CharterSale { .. } => NEWS.ranked(Discovery).revealing().calling_for(&[Inbox]),
            // Some lay a mine's secrets bare as they are bought.
            Self::Chartered { .. } => NOTABLE.ranked(Fortune).revealing(),
            Self::CharterLapsed { .. } => NOTABLE.ranked(Fortune),
            Self::ContestWon { .. } | Self::Valued { .. } => NOTABLE.ranked(Fortune).revealing(),
            Self::TownPrice { .. } => ROUTINE.ranked(Passing).revealing(),

            // Rivals may have signed them all by next week.
            Self::Candidates { .. } => NEWS.revealing().calling_for(&[Survey]),
            Self::AuctionOpened { part: Part::Neighbour, .. } => NEWS.calling_for(&[Dig]),
            Self::AuctionOpened { part: Part::Interested, .. } => {
                NEWS.ranked(Upset).worrying().calling_for(&[Dig])
            }
            Self::LeaseSold { part: Part::Principal, .. } => {
                NEWS.ranked(Fortune).good().revealing().calling_for(&[Dig])
            }
            Self::LeaseSold { part: Part::Outbid(_), .. } => {
                NEWS.ranked(Fortune).bad().revealing().calling_for(&[Dig])
            }
            Self::LeaseLapsed { part: Part::Principal, .. } => {
                NEWS.ranked(Upset).worrying().calling_for(&[Dig, Staff])
            }
            Self::AuctionOpened { part: Part::Principal, .. } => ROUTINE,
            Self::AuctionOpened { .. }
            | Self::LeaseSold { .. }
            | Self::LeaseLapsed { .. }
            | Self::Paved { .. }
            | Self::Deeded { .. }
            | Self::RoadBegun { .. }
            | Self::Recruited { .. }
            | Self::SinkersHired { .. }
            | Self::Commissioned { .. }
            | Self::Bid { .. } => NOTABLE,

            Self::Automated { .. }
            | Self::SellingTo { .. }
            | Self::Selling { .. }
            | Self::Seen { .. }
            | Self::Standings { .. }
            | Self::AuctionVoid { .. } => ROUTINE.ranked(Passing),
        }
    }

    fn place(&self) -> Option<Place> {
        match *self {
            Self::Automated { mine, .. } => Some(Place::Mine(mine)),
            Self::WayOut { tunnel, .. } => Some(Place::Tunnel(tunnel)),
            Self::Bid { hex, .. }
            | Self::SinkersHired { hex, .. }
            | Self::AditFound { hex, .. }
            | Self::Overrun { hex, .. }
            | Self::RoadBegun { hex, .. }
            | Self::RoadOpened { hex, .. }
            | Self::Paved { hex, .. }
            | Self::Deeded { hex, .. }
            | Self::Rush { hex, .. }
            | Self::Seen { hex, .. }
            | Self::AuctionOpened { hex, .. }
            | Self::AuctionVoid { hex }
            | Self::LeaseSold { hex, .. }
            | Self::LeaseLapsed { hex, .. } => Some(Place::Hex(hex)),
            Self::Recruited { .. }
            | Self::SellingTo { .. }
            | Self::TownPrice { .. }
            | Self::News { .. }
            | Self::Selling { .. }
            | Self::Candidates { .. }
            | Self::CharterSale { .. }
            | Self::Chartered { .. }
            | Self::CharterLapsed { .. }
            | Self::ContestOpened { .. }
            | Self::Commissioned { .. }
            | Self::Valued { .. }
            | Self::ContestWon { .. }
            | Self::Standings { .. } => None,
        }
    }
}
