//! House rules. None applies until a setting turns it on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Mood;
use crate::dice::Dice;
use crate::units::{Feet, Key, Money, Text, is_default};

/// `encounters=play`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Play {
    pub weeks_to_answer: u32,
    pub situations: Vec<Situation>,
    pub champions: Money,
    pub champions_win: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Situation {
    pub moods: Vec<Mood>,
    pub halts: bool,
    /// The last is taken if nobody answers.
    pub choices: Vec<Choice>,
}

/// Costs, losses and gains are percentages of the gold at stake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub word: Key,
    pub text: Text,
    pub cost: u32,
    /// Chances in six of `win`.
    pub odds: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub win: Consequence,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lose: Consequence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Consequence {
    pub cash: i32,
    pub idle_weeks: u32,
    pub pacifies: bool,
}

impl Consequence {
    pub fn cash_of(self, stake: Money) -> Money {
        let stake = if self.cash < 0 { -stake } else { stake };
        stake.share(self.cash.unsigned_abs().into(), 100)
    }
}

impl Play {
    pub fn situation(&self, mood: Mood) -> &Situation {
        let found = self.situations.iter().find(|situation| situation.moods.contains(&mood));
        found.expect("validation gives every mood a situation")
    }
}

/// `timber=rots`. Wear is counted in tenths of a percent of soundness.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Timber {
    pub wear: u32,
    pub wet_wear: u32,
    pub deep_wear: u32,
    pub depth_step: Feet,
    pub warn_at: u32,
    /// At this soundness or less, this percent chance of a fall each week.
    pub falls: Vec<(u32, u32)>,
    pub new_brace: Money,
    pub braces_a_miner_week: u32,
    pub rubble: Dice,
}

impl Timber {
    pub fn fall_percent(&self, soundness: u32) -> u32 {
        let reached = self.falls.iter().filter(|(at, _)| soundness <= *at);
        reached.map(|(_, percent)| *percent).max().unwrap_or(0)
    }
}

/// `deliveries=on`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Deliveries {
    pub buyer_in_six: u32,
    pub miner_weeks: Dice,
    pub weeks: u32,
    pub bonus_percent: u32,
    pub deposit_percent: u32,
}
