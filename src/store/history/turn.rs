//! What somebody did to a campaign, in full, so that it could be done again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::dice::Audience;
use crate::sim::{Actor, OwnerId, Reach, Realm};
use crate::units::{Name, Text, grouped, is_default, plural, printable};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub by: Giver,
    /// Among several owners, the one who took it, or for whom the judge did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    pub cause: Cause,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: Reach,
    /// Of the snapshot that it first led to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: u64,
    /// The snapshot that a return, or one owner's undo, brought back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recalled: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    pub owner: OwnerId,
    /// As it was then.
    pub name: Name,
}

/// An [`Actor`] as a file records one. It is no token, so reading it admits nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Giver {
    /// By their place among the campaign's owners.
    Owner(usize),
    Judge,
    /// A player who is none of the owners, and can only pass time.
    Onlooker,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Cause {
    Began,
    /// The save was found with no record of how it came to be.
    Opened,
    EditedByHand,
    /// Play went on while the history could not be read.
    Unrecorded,
    Orders {
        /// As they were typed.
        orders: Arc<[String]>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        dice: Option<TypedDice>,
    },
    Advance {
        /// Those that passed, which may be fewer than were asked for.
        weeks: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        dice: Option<TypedDice>,
    },
    /// A turn by post.
    Post {
        /// Each owner's orders, in the order that they were given.
        sent: Arc<[(Name, Vec<String>)]>,
        weeks: u32,
    },
    /// A map was brought in, by these orders.
    Imported {
        orders: Arc<[String]>,
        summary: Text,
    },
    /// An earlier turn was changed, and all since was played again.
    Amended(Amendment),
    /// The judge looked ahead, which marks a scenario.
    Previewed,
    /// To the checkpoint of this name.
    Return(Name),
    /// One of several owners put their own part back by this many of their own turns, or forward
    /// if it is negative.
    Retraced {
        back: isize,
    },
    /// The first release kept only a label.
    Labelled(Text),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    /// The number of the turn that it changes.
    pub turn: u64,
    /// That turn's label.
    pub was: Text,
    /// They take the place of the turn's own.
    pub orders: Vec<String>,
    /// They are given ahead of the turn instead, and it stands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ahead: bool,
    /// For whom they are given, if the judge said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<OwnerId>,
}

/// Real dice, as `Roller::typed` takes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TypedDice {
    pub audience: Audience,
    /// `None` left that die to the program.
    pub faces: Vec<Option<u16>>,
}

impl Giver {
    pub const FIRST_OWNER: Self = Self::Owner(0);
}

impl Turn {
    /// One that every owner is taken to have felt.
    pub fn new(by: Giver, cause: Cause) -> Self {
        Self { by, seat: None, cause, reach: Reach::Everyone, number: 0, recalled: None }
    }

    /// Whose it was, to lead a label. A lone owner is not named.
    pub(super) fn byline(&self) -> String {
        match (self.by, &self.seat) {
            (Giver::Judge, Some(seat)) => format!("the judge, as {}: ", seat.name),
            (Giver::Owner(_), Some(seat)) => format!("{}: ", seat.name),
            (Giver::Onlooker, _) => "a player: ".into(),
            (Giver::Judge | Giver::Owner(_), None) => String::new(),
        }
    }
}

impl Seat {
    /// None, unless there are several owners to tell apart.
    pub fn of(actor: Actor, realm: &Realm) -> Option<Self> {
        let owner = actor.seat(realm).filter(|_| realm.has_several_owners())?;
        Some(Self { owner, name: realm[owner].name.clone() })
    }
}

impl Cause {
    pub fn orders<'a>(orders: impl IntoIterator<Item = &'a str>, dice: Option<TypedDice>) -> Self {
        Self::Orders { orders: orders.into_iter().map(str::to_owned).collect(), dice }
    }

    /// The orders that it consists of, if any.
    pub fn given(&self) -> &[String] {
        if let Self::Orders { orders, .. } | Self::Imported { orders, .. } = self {
            orders
        } else {
            &[]
        }
    }

    /// On one line, and safe for a terminal.
    pub fn label(&self, most_orders: usize) -> String {
        match self {
            Self::Began => "began".into(),
            Self::Opened => "opened".into(),
            Self::EditedByHand => "edited by hand".into(),
            Self::Unrecorded => "play that was not recorded".into(),
            Self::Orders { orders, .. } => first_orders(orders, most_orders),
            Self::Advance { weeks, .. } => format!("advance {}", plural(*weeks, "week")),
            Self::Post { sent, weeks } => {
                let orders: usize = sent.iter().map(|(_, orders)| orders.len()).sum();
                format!("post: {}, then {}", plural(orders, "order"), plural(*weeks, "week"))
            }
            Self::Imported { summary, .. } => format!("import: {summary}"),
            Self::Amended(Amendment { was, orders, ahead, .. }) => {
                match first_orders(orders, most_orders) {
                    new if *ahead => format!("amend: {new}, ahead of {was}"),
                    new if new.is_empty() => format!("amend: drop {was}"),
                    new => format!("amend: {new}, in place of {was}"),
                }
            }
            Self::Previewed => "preview".into(),
            Self::Return(checkpoint) => format!("back to {checkpoint}"),
            Self::Retraced { back } => {
                let verb = if *back < 0 { "redo" } else { "undo" };
                format!("{verb} {}", plural(back.unsigned_abs(), "step"))
            }
            Self::Labelled(label) => label.to_string(),
        }
    }
}

fn first_orders(orders: &[String], most: usize) -> String {
    let (first, others) = orders.split_at(orders.len().min(most));
    let first = printable(&first.join(", ").replace(['\n', '\t'], " "));
    match others.len() {
        0 => first,
        more => format!("{first}, and {} more", grouped(more as u64)),
    }
}

impl TypedDice {
    /// None, if there are no faces.
    pub fn of(audience: Audience, faces: Vec<Option<u16>>) -> Option<Self> {
        (!faces.is_empty()).then_some(Self { audience, faces })
    }
}
