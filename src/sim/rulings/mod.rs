//! All that a judge can do. Wherever a value is an `Option`, `None` means "roll it".
//!
//! An edit to something the players can see goes in their journal, and any other in the judge's.

mod books;
mod country;
mod mines;
mod tunnels;
mod veins;

use std::fmt::Display;

use super::{
    Campaign, Event, Given, HexId, Judge, MineId, Place, Refusal, Setting, Sim, SumId, SurveyorId,
    TunnelId, luck,
};
use crate::dice::{Roller, Subject};
use crate::rules::{Element, Omen};
use crate::units::{Feet, Key, MinerWeeks, Money, Name, Quality, Stone, Tenths, Text};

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
    SetMine {
        mine: MineId,
        edit: MineEdit,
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
    SetTunnel {
        tunnel: TunnelId,
        edit: TunnelEdit,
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
    },
    StopCash {
        sum: SumId,
    },
    SetSurveyor {
        surveyor: SurveyorId,
        edit: SurveyorEdit,
    },
    Note {
        text: Text,
        public: bool,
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HexEdit {
    Terrain(Option<Key>),
    Omen(Option<Omen>),
    Pacified(bool),
    Cooled(bool),
    Halted(bool),
    Access(Feet),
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

/// Whose journal an edit goes in.
#[derive(Clone, Copy, PartialEq)]
enum Readers {
    Players,
    Judge,
}

/// A value before and after an edit, in words.
#[derive(Clone)]
struct Change {
    old: Text,
    new: Text,
}

impl Readers {
    fn players_if(public: bool) -> Self {
        if public { Self::Players } else { Self::Judge }
    }
}

impl Change {
    fn of(old: impl Display, new: impl Display) -> Self {
        Self { old: Text::made(old), new: Text::made(new) }
    }

    fn adding(new: impl Display) -> Self {
        Self::of("", new)
    }

    fn yes_no(old: bool, new: bool) -> Self {
        let word = |fact: bool| if fact { "yes" } else { "no" };
        Self::of(word(old), word(new))
    }
}

impl Ruling {
    /// The hex, mine or tunnel that it names.
    fn place(&self) -> Option<Place> {
        match *self {
            Self::SetHex { hex, .. }
            | Self::Veins { hex, .. }
            | Self::SetVein { hex, .. }
            | Self::RevealVeins { hex, .. }
            | Self::AddMine(NewMine { hex, .. }) => Some(Place::Hex(hex)),
            Self::SetMine { mine, .. }
            | Self::Breakthrough { mine, .. }
            | Self::PickUp { mine, .. }
            | Self::Reveal { mine, .. } => Some(Place::Mine(mine)),
            Self::SetTunnel { tunnel, .. } => Some(Place::Tunnel(tunnel)),
            Self::AddHex { .. }
            | Self::Smelters { .. }
            | Self::Stock { .. }
            | Self::Cash { .. }
            | Self::StopCash { .. }
            | Self::SetSurveyor { .. }
            | Self::Note { .. }
            | Self::Date { .. }
            | Self::Setting { .. } => None,
        }
    }
}

impl Campaign {
    /// The one way in for a judge's ruling. A refused ruling may have rolled secrets on the way to
    /// its refusal, so rule on a copy.
    pub fn rule(&mut self, _: Judge, ruling: &Ruling, dice: &mut Roller) -> Ruled {
        if let Some(place) = ruling.place() {
            self.view().check_place(place)?;
        }
        let mut sim = self.sim(dice);
        match *ruling {
            Ruling::AddHex { ref label, terrain } => sim.add_hex(label, terrain),
            Ruling::SetHex { hex, edit } => sim.set_hex(hex, edit),
            Ruling::Veins { hex, depth, count } => sim.set_veins(hex, depth, count),
            Ruling::SetVein { hex, depth, number, edit } => {
                sim.set_unfound(hex, depth, number, edit)
            }
            Ruling::RevealVeins { hex, depth } => sim.reveal_veins(hex, depth),
            Ruling::AddMine(ref mine) => sim.enter_mine(mine),
            Ruling::SetMine { mine, edit } => sim.set_mine(mine, edit),
            Ruling::Breakthrough { mine, face } => sim.force_breakthrough(mine, face),
            Ruling::PickUp { mine, face, barren } => sim.pick_up(mine, face, barren),
            Ruling::Reveal { mine, life } => sim.reveal(mine, life),
            Ruling::SetTunnel { tunnel, edit } => sim.set_tunnel(tunnel, edit),
            Ruling::Smelters { size, change } => sim.change_smelters(size, change),
            Ruling::Stock { metal, amount } => sim.set_stock(metal, amount),
            Ruling::Cash { amount, ref reason, every_weeks } => {
                sim.grant(amount, reason, every_weeks)
            }
            Ruling::StopCash { sum } => sim.stop_recurring(sum),
            Ruling::SetSurveyor { ref surveyor, edit } => sim.set_surveyor(surveyor, edit),
            Ruling::Note { ref text, public } => {
                sim.log_for(Readers::players_if(public), Event::Note(text.clone()));
                Ok(())
            }
            Ruling::Date { year, month, week } => sim.set_date(year, month, week),
            Ruling::Setting { setting, ref value } => sim.set_setting(setting, value),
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

    fn log_edit(&mut self, readers: Readers, subject: impl Display, change: Change) {
        let Change { old, new } = change;
        self.log_for(readers, Event::Edited { subject: Text::made(subject), old, new });
    }

    /// Dice that no earlier roll has used. Undoing a reroll and asking again gives the same result.
    fn fresh_luck(&mut self) -> Subject {
        self.world.rerolls = self.world.rerolls.wrapping_add(1);
        luck::reroll(self.world.rerolls)
    }
}
