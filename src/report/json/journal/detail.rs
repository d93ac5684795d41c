//! The choices within a kind of event: a turn, a standing order, and the steward's motive.

use schemars::JsonSchema;
use serde::Serialize;

use crate::report::json::values::Copper;
use crate::rules;
use crate::sim::{self, Reason, word};
use crate::units::Key;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    SteepDescent,
    ShallowDescent,
    Right,
    Left,
    Straight,
    ShallowAscent,
    SteepAscent,
    Ends,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "order", rename_all = "snake_case")]
pub enum Standing {
    /// Trying a failed survey again.
    Retry {
        /// It is in force.
        on: bool,
    },
    /// Going on to a layer's next approach.
    Next {
        /// It is in force.
        on: bool,
    },
    /// Stopping on a losing strike.
    StopLoss {
        /// It is in force.
        on: bool,
    },
    /// Putting each strike on `auto`.
    Auto {
        /// It is in force.
        on: bool,
    },
    /// Sending each free surveyor on.
    Roam {
        /// It is in force.
        on: bool,
    },
    /// Settling trifles unasked.
    Trifles {
        /// It is in force.
        on: bool,
    },
    /// Leaving cheap and obvious purchases and approaches to the foreman.
    Foreman {
        /// It is in force.
        on: bool,
    },
    /// Racing for a scenario's prize.
    Race {
        /// Of their tally, that veins on `auto` count as profit.
        percent: u32,
    },
    /// Keeping guards.
    Guards {
        /// It is in force.
        on: bool,
    },
    /// The kind of team that new sites get.
    Crew {
        /// One of the rules' crews.
        crew: Key,
    },
    /// Retry, next, auto, roam and trifles were all turned on.
    Usual,
    /// Keeping cash back from digging that does not yet pay.
    Reserve {
        /// How much.
        reserve_cp: Copper,
    },
    /// Renewing worn timber.
    Repairs {
        /// `pay` or `work`; null if it is left.
        repairs: Option<String>,
    },
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "motive", rename_all = "snake_case")]
pub enum Motive {
    /// This ground promises most for the time.
    BestProspect,
    /// There is cash to dig more than is being found.
    NeedsSurveyors,
    /// A vein should repay its approach.
    WorthDigging {
        /// On average, after the approach.
        gain_cp: Copper,
    },
    /// A new layer is wanted.
    DeeperIsRicher,
    /// A team there makes money.
    Pays {
        /// On each team-week.
        profit_cp: Copper,
    },
    /// A team there loses money.
    Loses {
        /// On each team-week.
        loss_cp: Copper,
    },
    /// The cash is needed elsewhere.
    SavingCash,
    /// A smelter will repay its cost.
    Repays {
        /// In about this many.
        weeks: u32,
    },
    /// There are stones to cut.
    StonesWaiting,
    /// There are none.
    NoStones,
    /// Repairs cost less than falls.
    TimberUnsound,
    /// The domain can wait for a fair price.
    GoodPrices,
    /// Ore is lying in a stockpile.
    OreWaiting,
    /// This answer comes out best on average.
    CheapestAnswer,
    /// Another team will repay its fee.
    NeedsTeams {
        /// What it is worth each week.
        profit_cp: Copper,
    },
    /// Teams should go where they pay best.
    TeamsFollowPrices,
    /// A vein's ore counts toward a prize that can still be won.
    PrizeIsOpen,
    /// A hex is worth its lease.
    GroundPromises {
        /// What it should clear in all.
        gain_cp: Copper,
    },
    /// A road will repay its cost.
    RoadPays {
        /// What it should add each week.
        gain_cp: Copper,
    },
    /// The work in hand needs a loan.
    CashIsShort,
    /// There is cash to repay a loan with.
    CashIsIdle,
    /// The standing order `trifles` or `foreman` has dealt with it.
    Trifle,
    /// The standing order `roam` sends a surveyor on.
    Roaming,
}

impl Turn {
    pub fn of(turn: rules::Turn) -> Self {
        match turn {
            rules::Turn::SteepDescent => Self::SteepDescent,
            rules::Turn::ShallowDescent => Self::ShallowDescent,
            rules::Turn::Right => Self::Right,
            rules::Turn::Left => Self::Left,
            rules::Turn::Straight => Self::Straight,
            rules::Turn::ShallowAscent => Self::ShallowAscent,
            rules::Turn::SteepAscent => Self::SteepAscent,
            rules::Turn::Ends => Self::Ends,
        }
    }
}

impl Standing {
    pub fn of(order: sim::Standing) -> Self {
        match order {
            sim::Standing::Retry(on) => Self::Retry { on },
            sim::Standing::NextApproach(on) => Self::Next { on },
            sim::Standing::StopLoss(on) => Self::StopLoss { on },
            sim::Standing::Auto(on) => Self::Auto { on },
            sim::Standing::Roam(on) => Self::Roam { on },
            sim::Standing::Trifles(on) => Self::Trifles { on },
            sim::Standing::Foreman(on) => Self::Foreman { on },
            sim::Standing::Guards(on) => Self::Guards { on },
            sim::Standing::Race(percent) => Self::Race { percent },
            sim::Standing::Crew(crew) => Self::Crew { crew },
            sim::Standing::Usual => Self::Usual,
            sim::Standing::Reserve(cash) => Self::Reserve { reserve_cp: cash.0 },
            sim::Standing::Repairs(how) => Self::Repairs { repairs: how.map(word) },
        }
    }
}

impl Motive {
    pub fn of(reason: Reason) -> Self {
        match reason {
            Reason::BestProspect => Self::BestProspect,
            Reason::NeedsSurveyors => Self::NeedsSurveyors,
            Reason::WorthDigging(gain) => Self::WorthDigging { gain_cp: gain.0 },
            Reason::DeeperIsRicher => Self::DeeperIsRicher,
            Reason::Pays(profit) => Self::Pays { profit_cp: profit.0 },
            Reason::Loses(loss) => Self::Loses { loss_cp: loss.0 },
            Reason::SavingCash => Self::SavingCash,
            Reason::Repays(weeks) => Self::Repays { weeks },
            Reason::StonesWaiting => Self::StonesWaiting,
            Reason::NoStones => Self::NoStones,
            Reason::TimberUnsound => Self::TimberUnsound,
            Reason::GoodPrices => Self::GoodPrices,
            Reason::OreWaiting => Self::OreWaiting,
            Reason::CheapestAnswer => Self::CheapestAnswer,
            Reason::NeedsTeams(profit) => Self::NeedsTeams { profit_cp: profit.0 },
            Reason::PrizeIsOpen => Self::PrizeIsOpen,
            Reason::TeamsFollowPrices => Self::TeamsFollowPrices,
            Reason::GroundPromises(gain) => Self::GroundPromises { gain_cp: gain.0 },
            Reason::RoadPays(gain) => Self::RoadPays { gain_cp: gain.0 },
            Reason::CashIsShort => Self::CashIsShort,
            Reason::CashIsIdle => Self::CashIsIdle,
            Reason::Trifle => Self::Trifle,
            Reason::Roaming => Self::Roaming,
        }
    }
}
