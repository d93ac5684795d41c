//! All that a judge can do. Wherever a value is an `Option`, `None` means "roll it".
//!
//! An edit to something the players can see goes in their journal, and any other in the judge's.

mod books;
mod country;
mod dispatch;
mod mending;
mod mines;
mod table;
mod towns;
mod tunnels;
mod veins;

use std::fmt::Display;

pub use books::NO_REASON;

use super::{
    Adit, Care, Event, Given, Grid, HexId, MineId, OwnerId, Place, Refusal, Setting, Sim, Stretch,
    SumId, SurveyorId, TownId, TunnelId, luck,
};
use crate::dice::Subject;
use crate::rules::{Element, Omen};
use crate::units::{
    Feet, Key, MinerWeeks, Money, Name, Percent, Quality, Stone, Tenths, Text, Week,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    AddHex {
        label: Name,
        terrain: Option<Key>,
    },
    SetHex {
        hex: HexId,
        edit: HexEdit,
    },
    NameHex {
        hex: HexId,
        name: Option<Name>,
    },
    RelabelHex {
        hex: HexId,
        label: Name,
    },
    RemoveHex {
        hex: HexId,
    },
    /// How many veins the layer at `depth` holds, found or not.
    Veins {
        hex: HexId,
        depth: Feet,
        count: Option<u32>,
    },
    /// `number` counts the layer's unfound veins from 1.
    SetVein {
        hex: HexId,
        depth: Feet,
        number: usize,
        edit: VeinEdit,
    },
    /// Tells the players how many veins a layer holds.
    RevealVeins {
        hex: HexId,
        depth: Feet,
    },
    AddMine(NewMine),
    /// Hides a vein where the next survey of its layer will find it.
    PlantVein(NewMine),
    SetMine {
        mine: MineId,
        edit: MineEdit,
    },
    MoveMine {
        mine: MineId,
        to: HexId,
    },
    RemoveMine {
        mine: MineId,
    },
    Breakthrough {
        mine: MineId,
        face: usize,
    },
    PickUp {
        mine: MineId,
        face: usize,
        barren: Feet,
    },
    Reveal {
        mine: MineId,
        life: bool,
    },
    /// Unless its owner hears it `alone`, every owner learns of the prospect.
    Rumour {
        mine: MineId,
        source: Name,
        alone: bool,
    },
    SetTunnel {
        tunnel: TunnelId,
        edit: TunnelEdit,
    },
    /// The text is secret until that stretch is reached.
    StockTunnel {
        tunnel: TunnelId,
        stretch: Stretch,
        text: Text,
    },
    Encounter {
        place: Place,
        text: Text,
        halts: bool,
    },
    Smelters {
        size: Key,
        change: i64,
    },
    Stock {
        metal: Key,
        amount: Tenths,
    },
    Cash {
        amount: Money,
        reason: Text,
        every_weeks: Option<u32>,
        /// It counts toward net income.
        income: bool,
        /// The reason is for the judge's journal alone.
        secret: bool,
    },
    StopCash {
        sum: SumId,
    },
    SetSurveyor {
        surveyor: SurveyorId,
        edit: SurveyorEdit,
    },
    NameSurveyor {
        surveyor: SurveyorId,
        name: Name,
    },
    Note {
        text: Text,
        public: bool,
        on: Option<Place>,
    },
    /// Takes all the notes off it.
    Erase {
        place: Place,
    },
    /// With no names, they go by number.
    Months {
        names: Vec<Name>,
    },
    Date {
        year: i32,
        month: u32,
        week: u32,
    },
    Setting {
        setting: Setting,
        value: String,
    },
    AddOwner {
        name: Name,
        cash: Option<Money>,
        /// With one, they are a rival.
        style: Option<Key>,
        care: Option<Care>,
    },
    RemoveOwner {
        owner: OwnerId,
    },
    Transfer {
        mine: MineId,
        to: OwnerId,
        price: Money,
    },
    /// A rate of nothing lifts it.
    Tithe {
        hex: HexId,
        rate: Percent,
        to: Option<OwnerId>,
    },
    /// Less than zero writes debt off.
    Loan {
        amount: Money,
        rate: Option<Percent>,
    },
    /// Without a class, it has the campaign's `market-class`.
    AddTown {
        name: Name,
        hex: HexId,
        class: Option<u32>,
    },
    SetTown {
        town: TownId,
        edit: TownEdit,
    },
    /// Without a holder, the hex is free.
    Lease {
        hex: HexId,
        holder: Option<OwnerId>,
    },
    Employ {
        teams: u32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum TownEdit {
    Name(Name),
    Hex(HexId),
    Class(u32),
    Demand(Key, i32),
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HexEdit {
    Terrain(Option<Key>),
    Omen(Option<Omen>),
    /// It bears on tunnels as an omen does, and no owner is told.
    SecretOmen(Option<Omen>),
    Pacified(bool),
    Cooled(bool),
    Halted(bool),
    Access(Feet),
    Road(bool),
    Adit(Option<Adit>),
    At(Grid),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VeinEdit {
    Metal(Option<Key>),
    Quality(Option<Quality>),
    Life(Option<MinerWeeks>),
    Heading(Option<u16>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MineEdit {
    Vein(VeinEdit),
    Depth(Option<Feet>),
    Dug(Feet),
    Believed(Key),
    LeastLife(MinerWeeks),
    Stock(Stone),
    Halted(bool),
    /// Work starts again when this week is over.
    Paused(Week),
    Soundness(u32),
    Fallen(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TunnelEdit {
    Stages(Option<usize>),
    /// `number` counts from 1.
    Stage {
        number: usize,
        element: Option<Element>,
        total: Option<i32>,
    },
    Destination(Option<Key>),
    Banish,
    /// The party has been this far.
    Explored(Stretch),
    /// The party has opened its nearest blocked stage.
    Cleared,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SurveyorEdit {
    SurveyTarget(i32),
    IdentifyTarget(i32),
    Delay(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewMine {
    pub name: Name,
    pub hex: HexId,
    pub given: Given,
    pub depth: Option<Feet>,
    /// The whole approach, if left out.
    pub dug: Option<Feet>,
    pub believed: Option<Key>,
    pub teams: u32,
    pub stock: Stone,
}

type Ruled = Result<(), Refusal>;

/// An edit's new value, when its subject has been removed.
pub const GONE: &str = "removed from the campaign";

/// Whose journal an edit goes in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Readers {
    Players,
    Judge,
}

/// A value before and after an edit, in words.
#[derive(Clone)]
pub(super) struct Change {
    old: Text,
    new: Text,
}

impl Readers {
    fn players_if(public: bool) -> Self {
        if public { Self::Players } else { Self::Judge }
    }
}

impl Change {
    pub fn of(old: impl Display, new: impl Display) -> Self {
        Self { old: Text::made(old), new: Text::made(new) }
    }

    pub fn adding(new: impl Display) -> Self {
        Self::of("", new)
    }

    fn yes_no(old: bool, new: bool) -> Self {
        let word = |fact: bool| if fact { "yes" } else { "no" };
        Self::of(word(old), word(new))
    }
}

impl Ruling {
    /// The hex, mine or tunnel that it names.
    pub fn place(&self) -> Option<Place> {
        match *self {
            Self::SetHex { hex, .. }
            | Self::NameHex { hex, .. }
            | Self::RelabelHex { hex, .. }
            | Self::RemoveHex { hex }
            | Self::Veins { hex, .. }
            | Self::SetVein { hex, .. }
            | Self::RevealVeins { hex, .. }
            | Self::Tithe { hex, .. }
            | Self::AddTown { hex, .. }
            | Self::SetTown { edit: TownEdit::Hex(hex), .. }
            | Self::Lease { hex, .. }
            | Self::PlantVein(NewMine { hex, .. })
            | Self::AddMine(NewMine { hex, .. }) => Some(Place::Hex(hex)),
            Self::SetMine { mine, .. }
            | Self::Breakthrough { mine, .. }
            | Self::MoveMine { mine, .. }
            | Self::RemoveMine { mine }
            | Self::PickUp { mine, .. }
            | Self::Transfer { mine, .. }
            | Self::Rumour { mine, .. }
            | Self::Reveal { mine, .. } => Some(Place::Mine(mine)),
            Self::SetTunnel { tunnel, .. } | Self::StockTunnel { tunnel, .. } => {
                Some(Place::Tunnel(tunnel))
            }
            Self::Encounter { place, .. } | Self::Erase { place } => Some(place),
            Self::Note { on, .. } => on,
            Self::AddHex { .. }
            | Self::Smelters { .. }
            | Self::Stock { .. }
            | Self::Cash { .. }
            | Self::StopCash { .. }
            | Self::SetSurveyor { .. }
            | Self::NameSurveyor { .. }
            | Self::Months { .. }
            | Self::Date { .. }
            | Self::Setting { .. }
            | Self::AddOwner { .. }
            | Self::RemoveOwner { .. }
            | Self::SetTown { .. }
            | Self::Employ { .. }
            | Self::Loan { .. } => None,
        }
    }
}

impl Sim<'_> {
    fn log_for(&mut self, readers: Readers, event: Event) {
        match readers {
            Readers::Players => self.log(event),
            Readers::Judge => self.log_secret(event),
        }
    }

    pub(super) fn log_edit(&mut self, readers: Readers, subject: impl Display, change: Change) {
        let Change { old, new } = change;
        self.log_for(readers, Event::Edited { subject: Text::made(subject), old, new });
    }

    /// Dice that no earlier roll has used. Undoing a reroll and asking again gives the same result.
    fn fresh_luck(&mut self) -> Subject {
        self.world.rerolls = self.world.rerolls.wrapping_add(1);
        luck::reroll(self.world.rerolls)
    }
}
