//! What somebody did to a campaign, in full, so that it could be done again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::dice::Audience;
use crate::sim::Actor;
use crate::units::{Name, Text, grouped, plural, printable};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub by: Giver,
    pub cause: Cause,
}

/// An [`Actor`] as a file records one. It is no token, so reading it admits nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Giver {
    /// By their place among the campaign's owners.
    Owner(usize),
    Judge,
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
    /// The judge looked ahead, which marks a scenario.
    Previewed,
    /// To the checkpoint of this name.
    Return(Name),
    /// The first release kept only a label.
    Labelled(Text),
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

impl From<Actor> for Giver {
    fn from(actor: Actor) -> Self {
        match actor {
            Actor::Player => Self::FIRST_OWNER,
            Actor::Owner(owner) => Self::Owner(owner.0),
            Actor::Judge(..) => Self::Judge,
        }
    }
}

impl Cause {
    pub fn orders<'a>(orders: impl IntoIterator<Item = &'a str>, dice: Option<TypedDice>) -> Self {
        Self::Orders { orders: orders.into_iter().map(str::to_owned).collect(), dice }
    }

    /// The orders that it consists of, if any.
    pub fn given(&self) -> &[String] {
        if let Self::Orders { orders, .. } = self { orders } else { &[] }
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
            Self::Previewed => "preview".into(),
            Self::Return(checkpoint) => format!("back to {checkpoint}"),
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
