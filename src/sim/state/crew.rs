//! The teams at a site, and those who could be signed.

use serde::{Deserialize, Serialize};

use crate::units::{Key, Money, Name, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crew {
    /// Those that it has now.
    pub teams: u32,
    pub kind: Key,
    /// Hundredths of a miner-week that a faster or slower crew has in hand.
    pub carry: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wish: Wish,
}

/// What was ordered for a site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    /// Just the teams that it has.
    #[default]
    Met,
    /// More than it has been dealt.
    Count(u32),
    /// Teams for as long as the next one pays best here.
    Auto,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workforce {
    /// Under `labour=scarce`, the most teams that can work.
    pub employed: u32,
    /// Some site's wish is other than met, so the teams must be dealt out each week.
    #[serde(skip)]
    pub has_wishes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(in crate::sim) need: Need,
}

/// What is left over, or wanting, once the teams have been dealt out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Need {
    /// Teams that are employed and have nowhere to go.
    pub idle: u32,
    /// Teams that were ordered to a site with room for them, and are not to be had.
    pub short: u32,
    /// What one more team would clear in a vein on `auto`, if anything.
    pub next: Option<Money>,
}

/// Under `labour=scarce`, who is seeking work. All owners draw on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HiringFair {
    pub teams: u32,
    /// Best first.
    pub surveyors: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Candidate {
    pub name: Name,
    pub survey_target: i32,
    pub identify_target: i32,
}

impl Wish {
    /// The count that was ordered for a site that has `teams`. On `auto`, those that it has.
    pub fn asked(self, teams: u32) -> u32 {
        match self {
            Self::Count(asked) => asked,
            Self::Met | Self::Auto => teams,
        }
    }
}

impl Crew {
    pub fn of(teams: u32, kind: Key) -> Self {
        Self { teams, kind, carry: 0, wish: Wish::Met }
    }

    pub fn asked(self) -> u32 {
        self.wish.asked(self.teams)
    }

    pub fn is_auto(self) -> bool {
        self.wish == Wish::Auto
    }

    /// Teams have been ordered here, whether or not any have come.
    pub fn is_wanted(self) -> bool {
        self.teams > 0 || self.wish != Wish::Met
    }

    pub(in crate::sim) fn set(&mut self, teams: u32) {
        self.teams = teams;
        self.wish = Wish::Met;
    }

    /// What was ordered is kept, for when more can be had.
    pub(in crate::sim) fn deal(&mut self, teams: u32) {
        let asked = self.asked();
        if !self.is_auto() {
            self.wish = if teams == asked { Wish::Met } else { Wish::Count(asked) };
        }
        self.teams = teams;
    }

    /// One team works a week at `pace`. Returns the whole miner-weeks that this completes.
    pub fn put_in(&mut self, pace: u32) -> u32 {
        if pace == 100 {
            return 1;
        }
        let effort = self.carry + pace;
        self.carry = effort % 100;
        effort / 100
    }
}
