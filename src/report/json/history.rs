//! The states that a campaign can return to, and what led to each.

use schemars::JsonSchema;
use serde::Serialize;

use crate::sim::Actor;
use crate::store::{self, Cause, Giver, TypedDice};
use crate::units::{Name, Week};

/// The states that can be returned to.
#[derive(Default, Serialize, JsonSchema)]
pub struct History {
    /// Oldest first.
    steps: Vec<Step>,
    /// The states that have a name.
    checkpoints: Vec<Checkpoint>,
}

#[derive(Serialize, JsonSchema)]
struct Step {
    /// What `rewind` takes to reach it: 0 is the present, and less than 0 has been undone.
    back: i64,
    /// Weeks played by then.
    week: Week,
    /// The orders, or the passing of time, that led to it.
    after: String,
    /// The same as data, oldest first. There are several if the states between were not kept, and
    /// none for a player's earliest step.
    turns: Vec<Turn>,
}

#[derive(Serialize, JsonSchema)]
struct Turn {
    /// What was done.
    kind: TurnKind,
    /// The judge did it.
    judge: bool,
    /// Among several owners, the one who did it, or for whom the judge did.
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<Name>,
    /// Every order, as it was typed.
    orders: Vec<String>,
    /// How many weeks passed.
    weeks: u32,
    /// The faces of real dice, in order; null for one that was left to Adit.
    dice: Vec<Option<u16>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum TurnKind {
    /// The campaign was started.
    Began,
    /// The save was found with no history.
    Opened,
    /// The save was edited by hand.
    Edited,
    /// Orders were given.
    Orders,
    /// Time passed.
    Advance,
    /// Orders came by post, each led here by `as OWNER`, and time passed.
    Post,
    /// The judge changed an earlier step to these orders, and all since was played again.
    Amend,
    /// The judge looked ahead in a scenario.
    Preview,
    /// Play went back to a checkpoint.
    Rewind,
    /// One of several owners took back steps of their own. Only the judge sees this as a step.
    Undo,
    /// The same, for steps that they brought back.
    Redo,
    /// Nothing is known but the words in `after`, as for every step of Adit 0.1.
    Unknown,
}

#[derive(Serialize, JsonSchema)]
struct Checkpoint {
    /// What `rewind` takes to reach it.
    name: Name,
    /// Among several owners, the one who kept it.
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<Name>,
    /// Weeks played by then.
    week: Week,
}

impl History {
    pub fn of(history: &store::History, actor: Actor) -> Self {
        let steps = history.steps_for(actor).into_iter().map(|listed| Step {
            back: listed.back,
            week: listed.week,
            after: listed.told.label(usize::MAX),
            turns: listed.told.turns.iter().map(Turn::of).collect(),
        });
        let checkpoints = history.checkpoints_for(actor).map(|kept| Checkpoint {
            name: kept.name.clone(),
            owner: kept.owner().cloned(),
            week: kept.week,
        });
        Self { steps: steps.collect(), checkpoints: checkpoints.collect() }
    }
}

impl Turn {
    fn of(turn: &store::Turn) -> Self {
        let faces =
            |dice: &Option<TypedDice>| dice.iter().flat_map(|it| it.faces.clone()).collect();
        let plain = |kind| Self {
            kind,
            judge: turn.by == Giver::Judge,
            owner: turn.seat.as_ref().map(|seat| seat.name.clone()),
            orders: Vec::new(),
            weeks: 0,
            dice: Vec::new(),
        };
        match &turn.cause {
            Cause::Began => plain(TurnKind::Began),
            Cause::Opened => plain(TurnKind::Opened),
            Cause::EditedByHand => plain(TurnKind::Edited),
            Cause::Orders { orders, dice } => {
                Self { orders: orders.to_vec(), dice: faces(dice), ..plain(TurnKind::Orders) }
            }
            Cause::Advance { weeks, dice } => {
                Self { weeks: *weeks, dice: faces(dice), ..plain(TurnKind::Advance) }
            }
            Cause::Post { sent, weeks } => {
                let orders = sent.iter().flat_map(|(owner, orders)| {
                    orders.iter().map(move |order| format!("as \"{owner}\" {order}"))
                });
                Self { orders: orders.collect(), weeks: *weeks, ..plain(TurnKind::Post) }
            }
            Cause::Imported { orders, .. } => {
                Self { orders: orders.to_vec(), ..plain(TurnKind::Orders) }
            }
            Cause::Amended(amendment) => {
                Self { orders: amendment.orders.clone(), ..plain(TurnKind::Amend) }
            }
            Cause::Previewed => plain(TurnKind::Preview),
            Cause::Return(_) => plain(TurnKind::Rewind),
            Cause::Retraced { back: ..0 } => plain(TurnKind::Redo),
            Cause::Retraced { .. } => plain(TurnKind::Undo),
            Cause::Unrecorded | Cause::Labelled(_) => plain(TurnKind::Unknown),
        }
    }
}
