//! The written situations of `encounters=play`, and the guards that bear on them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalog::named;
use super::validate::{MOST_ENTRIES, UNIT_PRICES, catalog};
use super::{Catalog, Checked, Consequence, Flaw, Mood, Rules, fits, within};
use crate::units::{Key, Money, Name, Text, is_default, stored_as_tuple};

named!(Story);

/// A choice with these chances in six throws no die.
pub const CERTAIN: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stories {
    /// An owner hears no new story for this many weeks after the last.
    pub weeks_between: u32,
    /// Nor the same one for this many.
    pub weeks_to_forget: u32,
    /// The gold at stake, for each team at work.
    pub stake_a_team: Money,
    pub least_stake: Money,
    /// A stake is at least so many weeks of its own mine's net.
    #[serde(default)]
    pub site_weeks: u32,
    /// No mine's earnings make a stake of more than this share of net worth.
    #[serde(default)]
    pub most_percent: u32,
    /// Against a deadline, no story is told whose stake is under this share of net worth.
    #[serde(default)]
    pub least_percent: u32,
    /// The stake of a `Turn`, in weeks of its mine's net.
    #[serde(default)]
    pub turn_weeks: u32,

    /// The stake of a `Race`, as a share of the prize.
    #[serde(default)]
    pub race_percent: u32,
    /// A story is preferred if its best two choices are within this share of its stake.
    #[serde(default)]
    pub close_percent: u32,
    /// What standing guards cost, as a share of the teams' wages.
    pub guards_percent: u32,
    pub brush: Brush,
    /// The metals that a vein out of a story may hold.
    pub rich_veins: Vec<Key>,
    /// Each of the skills of a surveyor out of a story.
    pub skilled_target: i32,
    /// The length of a road out of a story.
    pub road_hexes: u32,
    pub tales: Catalog<Story>,
    /// What is first noticed of a tunnel.
    pub sights: Vec<Text>,
    /// Other texts for each of the tunnels' destinations.
    pub ends: Vec<(Key, Vec<Text>)>,
    /// First words for mines, once the country's are used up.
    pub names: Vec<Name>,
}

/// An encounter that is no story, and is settled on the spot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Brush {
    /// Creatures in any other mood pass by.
    pub moods: Vec<Mood>,
    /// Chances in six of seeing them off.
    pub odds: u32,
    /// The same, with standing guards.
    pub guarded: u32,
    pub lose: Consequence,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub name: Key,
    pub at: Scene,
    pub title: Text,
    pub text: Text,
    /// For a sequel: what the choice that leads to it says is coming.
    #[serde(default, skip_serializing_if = "is_default")]
    pub omen: Text,
    /// Work at its site waits for the answer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub halts: bool,
    /// The last is taken if nobody answers.
    pub choices: Vec<Course>,
}

/// Where a story can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Scene {
    Survey,
    Mine,
    /// A mine below the surface layer.
    Deep,
    /// The far end of a tunnel.
    End,
    /// The far end of a tunnel that could be made a road.
    Way,
    /// The mine that earns most, for a stake of weeks of its earnings.
    Turn,
    /// The same mine, while a scenario's prize is being raced for.
    Race,
    /// In its week of a scenario's plot, for a stake of weeks of all the mines' earnings.
    Chapter,
    /// A commission that is failing, for a stake of its deposit.
    Promise,
    /// A hex where sinkers have woken something, for a stake of what giving it up would cost.
    Waking,
    /// Only where another story leads to it.
    Sequel,
}

/// One of a story's choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub word: Key,
    pub text: Text,
    /// Paid first, however it goes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: Vec<Twist>,
    /// Chances in six of `win`.
    #[serde(default = "certain", skip_serializing_if = "is_certain")]
    pub odds: u32,
    /// The same with standing guards, if that is more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guarded: u32,
    pub win: Sequence,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lose: Sequence,
}

/// How a choice turns out.
#[derive(Clone, Debug, Default, PartialEq, Eq, JsonSchema)]
#[schemars(with = "(Text, Vec<Twist>)")]
pub struct Sequence {
    pub text: Text,
    pub twists: Vec<Twist>,
}

stored_as_tuple!(Sequence { text, twists });

/// One thing that a story does. A number is gained, or lost if it is less than zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Twist {
    /// A percentage of the stake.
    Cash(i32),
    /// A percentage of the stake.
    PayRival(u32),
    Teams(i32),
    /// Weeks that the site stops for.
    Idle(u32),
    /// Weeks that the whole hex stops for.
    Overrun(u32),
    Pacify,
    /// Miner-weeks of the mine's vein.
    Life(i32),
    /// The quality of the mine's ore.
    Grade(i32),
    /// The life of the mine's vein is told.
    Foresee,
    /// The truth of the newest prospects is told.
    Assay,
    /// A rich vein lies open in the hex.
    Vein,
    /// The hex's next layer is opened.
    Deeper,
    Surveyor(i32),
    /// Comes off both of the owner's own targets.
    Skill(u32),
    /// Of the smallest size.
    Smelter(i32),
    Road(i32),
    Lease(i32),
    /// The nearest town's, for the mine's metal.
    Demand(i32),
    /// A percentage of all that the hex sells.
    Tithe(u32),
    /// The tunnel is made good, and becomes a road.
    Underway,
    /// A lost adit is found, under the owner's hex that has most need of it.
    Adit,
    /// The mine is lost.
    Close,
    /// A percentage of the stake, added to the owner's count for the prize.
    Tally(i32),
    /// The same, added to the rival's.
    Rival(i32),
    /// The same, added to the prize.
    Prize(u32),
    /// This town is cut off for so many weeks, from all that has another market.
    Shut(Key, u32),
    /// This town comes in reach of every hex.
    Open(Key),
    /// This town grows by so many classes.
    Grow(Key, i32),
    /// One of the plot's bargains begins.
    Grant(Key),
    /// One ends.
    Revoke(Key),
    /// Weeks more to keep the promise in.
    Grace(u32),
    /// A percentage of the promise's bonus.
    Bonus(i32),
    /// A percentage of what the promise still lacks is made up.
    Supply(u32),
    /// The promise is off, for this percentage of its deposit.
    Release(u32),
    /// Another story, after so many weeks.
    Later(Key, u32),
}

fn certain() -> u32 {
    CERTAIN
}

fn is_certain(odds: &u32) -> bool {
    *odds == CERTAIN
}

impl Story {
    pub const HEX: &str = "{hex}";
    pub const METAL: &str = "{metal}";
    pub const MINE: &str = "{mine}";
    pub const RIVAL: &str = "{rival}";
    pub const TOWN: &str = "{town}";

    pub fn twists(&self) -> impl Iterator<Item = Twist> {
        self.choices.iter().flat_map(Course::twists)
    }

    /// Whether any of its texts has this blank in it.
    pub fn mentions(&self, blank: &str) -> bool {
        let told = self.choices.iter().flat_map(|it| [&it.text, &it.win.text, &it.lose.text]);
        told.chain([&self.text]).any(|text| text.contains(blank))
    }

    pub(super) fn validate(&self, all: &Catalog<Self>) -> Checked {
        within("the number of choices", self.choices.len(), 2..=9)?;
        let is_free = self.choices.last().is_some_and(|last| last.cost.is_empty());
        fits(is_free, "the last choice is taken unasked, so it cannot have a cost")?;
        for (place, course) in self.choices.iter().enumerate() {
            if self.choices[..place].iter().any(|earlier| earlier.word == course.word) {
                return Err(Flaw::KeyTwice(course.word));
            }
            within("odds", course.odds, 0..=CERTAIN)?;
            within("guarded", course.guarded, 0..=CERTAIN)?;
            within("the number of effects", course.twists().count(), 0..=20)?;
        }
        self.twists().try_for_each(|twist| twist.validate(all))
    }
}

impl Course {
    pub fn does_nothing(&self) -> bool {
        self.cost.is_empty() && self.win.twists.is_empty() && self.lose.twists.is_empty()
    }

    pub fn odds(&self, is_guarded: bool) -> u32 {
        if is_guarded { self.odds.max(self.guarded) } else { self.odds }
    }

    pub fn sequence(&self, won: bool) -> &Sequence {
        if won { &self.win } else { &self.lose }
    }

    pub fn twists(&self) -> impl Iterator<Item = Twist> {
        self.cost.iter().chain(&self.win.twists).chain(&self.lose.twists).copied()
    }
}

impl Twist {
    /// It changes what all of an owner's mines earn.
    pub fn is_upheaval(self) -> bool {
        matches!(
            self,
            Self::Shut(..)
                | Self::Open(_)
                | Self::Adit
                | Self::Grow(..)
                | Self::Grant(_)
                | Self::Revoke(_)
        )
    }

    /// What it puts in the purse, or takes out.
    pub fn cash(self, stake: Money) -> Money {
        match self {
            Self::Cash(percent) => {
                Consequence { cash: percent, ..Default::default() }.cash_of(stake)
            }
            Self::PayRival(percent) => -stake.share(percent.into(), 100),
            _ => Money::ZERO,
        }
    }

    /// What it adds to a tally, a prize or a bonus, or takes of a deposit.
    pub fn of_stake(self, stake: Money) -> Money {
        match self {
            Self::Tally(percent) | Self::Rival(percent) | Self::Bonus(percent) => {
                Self::Cash(percent).cash(stake)
            }
            Self::Prize(percent) | Self::Release(percent) => stake.share(percent.into(), 100),
            _ => Money::ZERO,
        }
    }

    /// What it adds to the owner's lead over the rival.
    pub fn lead(self, stake: Money) -> Money {
        match self {
            Self::Tally(_) => self.of_stake(stake),
            Self::Rival(_) => -self.of_stake(stake),
            _ => Money::ZERO,
        }
    }

    fn validate(self, all: &Catalog<Story>) -> Checked {
        match self {
            Self::Tally(percent) | Self::Rival(percent) => {
                within("Tally or Rival", percent, -10_000..=10_000)
            }
            Self::Prize(percent) => within("Prize", percent, 1..=10_000),
            Self::Cash(percent) => within("Cash", percent, -10_000..=10_000),
            Self::PayRival(percent) => within("PayRival", percent, 1..=10_000),
            Self::Teams(teams) => within("Teams", teams, -100..=100),
            Self::Idle(weeks) => within("Idle", weeks, 1..=1_000),
            Self::Overrun(weeks) => within("Overrun", weeks, 1..=1_000),
            Self::Life(work) => within("Life", work, -10_000..=10_000),
            Self::Grade(steps) => within("Grade", steps, -9..=9),
            Self::Demand(points) => within("Demand", points, -10..=10),
            Self::Skill(points) => within("Skill", points, 1..=20),
            Self::Tithe(percent) => within("Tithe", percent, 1..=100),
            Self::Surveyor(one) | Self::Smelter(one) | Self::Road(one) | Self::Lease(one) => {
                fits(matches!(one, -1 | 1), "Surveyor, Smelter, Road and Lease take 1 or -1")
            }
            Self::Shut(_, weeks) => within("the weeks of Shut", weeks, 1..=1_000),
            Self::Grow(_, classes) => within("the classes of Grow", classes, -5..=5),
            Self::Grace(weeks) => within("Grace", weeks, 1..=1_000),
            Self::Bonus(percent) => within("Bonus", percent, -100..=1_000),
            Self::Supply(percent) => within("Supply", percent, 1..=100),
            Self::Release(percent) => within("Release", percent, 0..=100),
            Self::Later(sequel, weeks) => {
                all.require(sequel, "story")?;
                within("the weeks of Later", weeks, 1..=1_000)
            }
            Self::Pacify
            | Self::Foresee
            | Self::Assay
            | Self::Vein
            | Self::Deeper
            | Self::Underway
            | Self::Adit
            | Self::Open(_)
            | Self::Grant(_)
            | Self::Revoke(_)
            | Self::Close => Ok(()),
        }
    }
}

impl Stories {
    pub(super) fn validate(&self, rules: &Rules) -> Checked {
        within("weeks_between", self.weeks_between, 0..=1_000)?;
        within("weeks_to_forget", self.weeks_to_forget, 0..=100_000)?;
        within("stake_a_team", self.stake_a_team, UNIT_PRICES)?;
        within("least_stake", self.least_stake, UNIT_PRICES)?;
        within("site_weeks", self.site_weeks, 0..=1_000)?;
        within("most_percent", self.most_percent, 0..=1_000)?;
        within("least_percent", self.least_percent, 0..=100)?;
        within("turn_weeks", self.turn_weeks, 0..=1_000)?;

        within("race_percent", self.race_percent, 0..=1_000)?;
        within("close_percent", self.close_percent, 0..=10_000)?;
        within("guards_percent", self.guards_percent, 0..=1_000)?;
        within("brush.odds", self.brush.odds, 0..=CERTAIN)?;
        within("brush.guarded", self.brush.guarded, 0..=CERTAIN)?;
        within("brush.lose.cash", self.brush.lose.cash, -10_000..=10_000)?;
        within("brush.lose.idle_weeks", self.brush.lose.idle_weeks, 0..=1_000)?;
        within("the number of rich_veins", self.rich_veins.len(), 1..=MOST_ENTRIES)?;
        for metal in &self.rich_veins {
            rules.metals.require(*metal, "metal").map_err(|flaw| flaw.inside("rich_veins"))?;
        }
        within("skilled_target", self.skilled_target, 1..=100)?;
        within("road_hexes", self.road_hexes, 1..=100)?;
        within("the number of names", self.names.len(), 0..=MOST_ENTRIES)?;
        catalog("tales", &self.tales, |story| story.validate(&self.tales))
    }
}
