//! What waits for a decision, and the answers that it allows.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::Copper;
use crate::report::inbox;
use crate::sim::{self, Order, View};
use crate::units::{Key, Week};

/// Something in the inbox. The order `answer NUMBER WORD` settles it.
#[derive(Serialize, JsonSchema)]
pub struct Item {
    /// What orders call it.
    number: u32,
    /// When it came.
    week: Week,
    /// The week in which its last answer is taken, if nobody has chosen; null if it can wait.
    due: Option<Week>,
    /// Its headline.
    text: String,
    /// Work somewhere is waiting on it.
    halts: bool,
    /// The last is always free.
    answers: Vec<Answer>,
}

#[derive(Serialize, JsonSchema)]
struct Answer {
    /// What orders call it.
    word: Key,
    /// What it does, in words.
    text: String,
    /// What is paid at once; null if it could not be given now at any price.
    cost_cp: Option<Copper>,
}

impl Item {
    pub fn all(view: View) -> Vec<Self> {
        view.inbox.items.iter().map(|item| Self::of(view, item)).collect()
    }

    fn of(view: View, item: &sim::Item) -> Self {
        let answers = view.answers(item);
        Self {
            number: item.number,
            week: item.week,
            due: item.due,
            text: inbox::headline(view, item),
            halts: view.is_halting(item),
            answers: answers.iter().map(|answer| Answer::of(view, item, answer)).collect(),
        }
    }
}

impl Answer {
    fn of(view: View, item: &sim::Item, answer: &sim::Answer) -> Self {
        let order = Order::Answer { item: item.number, word: answer.word };
        let quote = view.price_of(&order).ok();
        Self {
            word: answer.word,
            text: inbox::choice(view, answer),
            cost_cp: quote.map(|quote| quote.cost.0),
        }
    }
}
