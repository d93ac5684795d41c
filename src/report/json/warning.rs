//! What an owner is warned of.

use schemars::JsonSchema;
use serde::Serialize;

use super::site::Site;
use super::values::{Copper, percent_odds};
use crate::advice;
use crate::report;
use crate::sim::View;
use crate::units::{Key, Name, Stone, Week};

#[derive(Serialize, JsonSchema)]
pub struct Warning {
    #[serde(flatten)]
    kind: Kind,
    /// In words.
    pub text: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Kind {
    /// No paying vein is within the purse's means.
    Hopeless,
    /// People stood down last week for want of wages.
    Unpaid {
        /// How many teams and staff.
        count: u32,
    },
    /// People will stand down next week for want of wages.
    WagesShort {
        /// How many teams and staff.
        count: u32,
    },
    /// A due is coming that cannot be met.
    DueShort {
        /// The whole due.
        amount_cp: Copper,
        /// When it must be paid.
        week: Week,
    },
    /// The cash is running out.
    CashOut {
        /// How long it lasts at this rate.
        weeks: u64,
    },
    /// A mine is worked at a loss.
    Losing {
        /// The mine.
        site: Site,
        /// On each team-week.
        loss_cp: Copper,
    },
    /// A mine's timber may let the roof fall.
    Unsound {
        /// The mine.
        site: Site,
        /// The chance, 0 to 1, each week.
        fall_odds: f64,
    },
    /// Ore is waiting for a smelter or its fee.
    Backlog {
        /// How much.
        ore_stone: Stone,
    },
    /// Sites were ordered more teams than are employed.
    TeamsShort {
        /// How many more.
        count: u32,
    },
    /// Teams that are employed have no work.
    IdleTeams {
        /// How many.
        count: u32,
    },
    /// Another team would soon repay its fee.
    TeamWouldPay {
        /// What it would clear in a week.
        profit_cp: Copper,
    },
    /// A lease will lapse unless its hex is worked.
    LeaseLapsing {
        /// The hex's label.
        hex: Name,
        /// When.
        week: Week,
    },
    /// A hex where this owner has finds is at auction, and they have not bid.
    AtAuction {
        /// The hex's label.
        hex: Name,
        /// When it closes.
        week: Week,
    },
    /// A mine's teams stand by for want of its hex's lease.
    LockedOut {
        /// The mine.
        site: Site,
    },
    /// A mine's ore will not pay its haulage.
    Stranded {
        /// The mine.
        site: Site,
    },
    /// This owner's sales have brought a price down.
    Glutted {
        /// Where.
        town: Name,
        /// A metal, or `gemstone`.
        metal: Key,
        /// Of what the price would be with no glut.
        percent: u32,
    },
    /// Another smelter would soon repay its cost.
    SmelterWouldPay {
        /// What `build` calls it.
        size: Key,
        /// At the present rate of digging.
        weeks: u64,
    },
    /// A reported vein in a free hex looks worth its approach.
    WorthBidding {
        /// The mine.
        site: Site,
    },
    /// A vein that would pay has no teams.
    IdleVein {
        /// The mine.
        site: Site,
        /// What its first team would add each week, in cash and stock.
        profit_cp: Copper,
        /// Every team that fits would add as much.
        each: bool,
    },
    /// A reported vein looks worth its approach.
    WorthDigging {
        /// The mine. Its `prospect` has the odds.
        site: Site,
    },
    /// A surveyor is free, and there is ground to survey.
    IdleSurveyor {
        /// Their name.
        who: Name,
    },
}

impl Warning {
    pub fn all(view: View) -> Vec<Self> {
        let of = |warning: &advice::Warning| {
            let (text, _) = report::advice::warning(view, warning);
            Self { kind: Kind::of(view, warning), text }
        };
        advice::warnings(view).iter().map(of).collect()
    }
}

impl Kind {
    fn of(view: View, warning: &advice::Warning) -> Self {
        use advice::Warning;
        let site = |mine| Site::mine(view, mine);
        match *warning {
            Warning::Hopeless => Self::Hopeless,
            Warning::Unpaid(count) => Self::Unpaid { count },
            Warning::WagesShort(count) => Self::WagesShort { count },
            Warning::DueShort { amount, week } => Self::DueShort { amount_cp: amount.0, week },
            Warning::CashOut { weeks } => Self::CashOut { weeks },
            Warning::Losing(mine, loss) => Self::Losing { site: site(mine), loss_cp: loss.0 },
            Warning::Unsound(mine) => {
                let fall_odds = percent_odds(view.fall_percent(&view[mine]));
                Self::Unsound { site: site(mine), fall_odds }
            }
            Warning::Backlog { ore } => Self::Backlog { ore_stone: ore },
            Warning::TeamsShort(count) => Self::TeamsShort { count },
            Warning::IdleTeams(count) => Self::IdleTeams { count },
            Warning::TeamWouldPay(profit) => Self::TeamWouldPay { profit_cp: profit.0 },
            Warning::LeaseLapsing(hex, week) => {
                Self::LeaseLapsing { hex: view.realm[hex].label.clone(), week }
            }
            Warning::AtAuction(hex, week) => {
                Self::AtAuction { hex: view.realm[hex].label.clone(), week }
            }
            Warning::LockedOut(mine) => Self::LockedOut { site: site(mine) },
            Warning::Stranded(mine) => Self::Stranded { site: site(mine) },
            Warning::Glutted { mart, goods, percent } => {
                Self::Glutted { town: view.mart_name(mart), metal: goods, percent }
            }
            Warning::SmelterWouldPay(size, weeks) => Self::SmelterWouldPay { size, weeks },
            Warning::WorthBidding(mine) => Self::WorthBidding { site: site(mine) },
            Warning::IdleVein { mine, first, each } => {
                Self::IdleVein { site: site(mine), profit_cp: first.total().0, each }
            }
            Warning::WorthDigging(mine) => Self::WorthDigging { site: site(mine) },
            Warning::IdleSurveyor(ref who) => Self::IdleSurveyor { who: who.0.clone() },
        }
    }
}
