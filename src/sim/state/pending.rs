//! The inbox: whatever is waiting for a decision.

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{Delivery, HexId, MineId, SaleLot, Tale, TunnelId};
use crate::rules::Mood;
use crate::units::{Money, Name, Text, Week, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inbox {
    /// The number of the latest item.
    pub numbered: u32,
    pub items: Vector<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub number: u32,
    pub week: Week,
    /// The week in which its last answer is taken, if nobody has chosen by then.
    pub due: Option<Week>,
    pub matter: Matter,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Matter {
    Encounter(Box<Meeting>),
    Breakthrough(TunnelId),
    Horror(TunnelId),
    Heat(HexId),
    Rot(MineId),
    Fall(MineId),
    Offer(Delivery),
    Story(Tale),
    Charters(Vec<SaleLot>),
    /// The likeliest to be met is first.
    Commissions(Vec<Delivery>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Hex(HexId),
    Mine(MineId),
    Tunnel(TunnelId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meeting {
    pub place: Place,
    pub who: Name,
    pub number: u32,
    pub mood: Mood,
    pub doing: Text,
    /// Prices the choices under `encounters=play`.
    pub stake: Money,
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: Source,
}

/// Where an encounter came from. One that the judge placed is only its text, and is played at the
/// table under any setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Source {
    #[default]
    Dice,
    Judge {
        halts: bool,
    },
}

impl Place {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Hex(_) => "hex",
            Self::Mine(_) => "mine",
            Self::Tunnel(_) => "tunnel",
        }
    }
}

impl Matter {
    pub fn place(&self) -> Option<Place> {
        match *self {
            Self::Encounter(ref meeting) => Some(meeting.place),
            Self::Breakthrough(tunnel) | Self::Horror(tunnel) => Some(Place::Tunnel(tunnel)),
            Self::Heat(hex) => Some(Place::Hex(hex)),
            Self::Rot(mine) | Self::Fall(mine) => Some(Place::Mine(mine)),
            Self::Story(tale) => Some(tale.place),
            Self::Offer(_) | Self::Charters(_) | Self::Commissions(_) => None,
        }
    }
}

impl Inbox {
    /// Where an item is, or else where it would be.
    pub fn place_of(&self, number: u32) -> Result<usize, usize> {
        self.items.binary_search_by_key(&number, |item| item.number)
    }

    pub fn item(&self, number: u32) -> Option<&Item> {
        self.items.get(self.place_of(number).ok()?)
    }
}
