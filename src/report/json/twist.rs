//! One thing that a story's choice does.

use schemars::JsonSchema;
use serde::Serialize;

use super::values::Copper;
use crate::report::stories;
use crate::rules;
use crate::sim::{Tale, View};
use crate::units::Money;

#[derive(Serialize, JsonSchema)]
pub struct Twist {
    /// `cash`, `teams`, `idle`, `overrun`, `pacify`, `life`, `grade`, `foresee`, `assay`, `vein`,
    /// `deeper`, `surveyor`, `skill`, `smelter`, `road`, `lease`, `demand`, `tithe`, `underway`,
    /// `adit`, `close`, `tally`, `rival-tally`, `prize`, `shut`, `open`, `grow`, `grant`, `revoke`,
    /// `grace`, `bonus`, `supply`, `release` or `later`.
    effect: &'static str,
    /// Copper pieces, weeks, a percentage or a count. Less than zero if it is taken away.
    amount: i64,
    /// For `adit`, `shut`, `open`, `grow`, `grant` and `revoke`: its change to what today's veins
    /// clear in a week. Otherwise 0.
    weekly_cp: Copper,
    /// In words.
    text: String,
}

impl Twist {
    /// Those that have anything to fall on.
    pub fn all(view: View, tale: Tale, twists: &[rules::Twist]) -> Vec<Self> {
        let borne = twists.iter().filter(|twist| view.can_bear(**twist, tale));
        borne.map(|twist| Self::of(view, tale, *twist)).collect()
    }

    fn of(view: View, tale: Tale, twist: rules::Twist) -> Self {
        use rules::Twist as T;
        let (effect, amount) = match twist {
            T::Cash(_) | T::PayRival(_) => ("cash", twist.cash(tale.stake).0),
            T::Teams(teams) => ("teams", teams.into()),
            T::Idle(weeks) => ("idle", weeks.into()),
            T::Overrun(weeks) => ("overrun", weeks.into()),
            T::Adit => ("adit", 1),
            T::Pacify => ("pacify", 1),
            T::Life(work) => ("life", work.into()),
            T::Grade(steps) => ("grade", steps.into()),
            T::Foresee => ("foresee", 1),
            T::Assay => ("assay", 1),
            T::Vein => ("vein", 1),
            T::Deeper => ("deeper", 1),
            T::Surveyor(one) => ("surveyor", one.into()),
            T::Skill(points) => ("skill", points.into()),
            T::Smelter(one) => ("smelter", one.into()),
            T::Road(one) => ("road", one.into()),
            T::Lease(one) => ("lease", one.into()),
            T::Demand(points) => ("demand", points.into()),
            T::Tithe(percent) => ("tithe", percent.into()),
            T::Close => ("close", 1),
            T::Tally(_) => ("tally", twist.of_stake(tale.stake).0),
            T::Rival(_) => ("rival-tally", twist.of_stake(tale.stake).0),
            T::Prize(_) => ("prize", twist.of_stake(tale.stake).0),
            T::Underway => ("underway", 1),
            T::Shut(_, weeks) => ("shut", weeks.into()),
            T::Open(_) => ("open", 1),
            T::Grow(_, classes) => ("grow", classes.into()),
            T::Grant(_) => ("grant", 1),
            T::Revoke(_) => ("revoke", 1),
            T::Grace(weeks) => ("grace", weeks.into()),
            T::Bonus(percent) => ("bonus", percent.into()),
            T::Supply(percent) => ("supply", percent.into()),
            T::Release(_) => ("release", -twist.of_stake(tale.stake).0),
            T::Later(_, weeks) => ("later", weeks.into()),
        };
        let weekly = if twist.is_upheaval() { view.weekly_change_by(twist) } else { Money::ZERO };
        Self { effect, amount, weekly_cp: weekly.0, text: stories::foretold(view, tale, twist) }
    }
}
