//! Charters, and what each does.

use std::slice;

use schemars::JsonSchema;
use serde::Serialize;

use crate::report::charters;
use crate::rules;
use crate::sim::View;
use crate::units::{Key, Name, Week};

/// A charter in force.
#[derive(Serialize, JsonSchema)]
pub struct Grant {
    /// Its name in the rules.
    charter: Key,
    /// The owner who has it.
    holder: Name,
    /// The last week that it holds in.
    last_week: Week,
    /// What it does.
    privileges: Vec<Privilege>,
}

#[derive(Serialize, JsonSchema)]
pub struct Privilege {
    /// `prices`, `appetite`, `haulage`, `signing`, `teams`, `furnaces`, `assay`, `foresight`,
    /// `blasting`, `shafts`, `preference`, `toll`, `interest`, `tally`, `bounty` or `valuer`.
    effect: &'static str,
    /// A percentage, a count of teams or weeks, stone or copper pieces; 1 where there is no amount.
    amount: i64,
    /// For `prices`, the goods that the amount is for.
    goods: Vec<Key>,
    /// For `prices`, the percentage for all other goods.
    others: i32,
    /// In words.
    text: String,
}

impl Grant {
    pub fn all(view: View) -> Vec<Self> {
        let grants = view.realm.grants.iter().map(|grant| Self {
            charter: grant.charter,
            holder: view.realm[grant.holder].name.clone(),
            last_week: grant.until,
            privileges: Privilege::all(view, &grant.privileges),
        });
        grants.collect()
    }
}

impl Privilege {
    pub fn all(view: View, privileges: &[rules::Privilege]) -> Vec<Self> {
        privileges.iter().map(|privilege| Self::of(view, privilege)).collect()
    }

    fn of(view: View, privilege: &rules::Privilege) -> Self {
        use rules::Privilege as P;
        let text = charters::terms(view.rules, slice::from_ref(privilege));
        let (effect, amount) = match *privilege {
            P::Prices { ref goods, percent, others } => {
                let goods = goods.clone();
                return Self { effect: "prices", amount: percent.into(), goods, others, text };
            }
            P::Appetite(percent) => ("appetite", percent.into()),
            P::Haulage(percent) => ("haulage", percent.into()),
            P::Signing(percent) => ("signing", percent.into()),
            P::Teams(teams) => ("teams", teams.into()),
            P::Furnaces(ore) => ("furnaces", ore.0 as i64),
            P::Assay => ("assay", 1),
            P::Foresight => ("foresight", 1),
            P::Blasting(percent) => ("blasting", percent.into()),
            P::Shafts => ("shafts", 1),
            P::Preference(percent) => ("preference", percent.into()),
            P::Toll(percent) => ("toll", percent.into()),
            P::Interest(percent) => ("interest", percent.into()),
            P::Tally(percent) => ("tally", percent.into()),
            P::Bounty(sum) => ("bounty", sum.0),
            P::Valuer(weeks) => ("valuer", weeks.into()),
        };
        Self { effect, amount, goods: Vec::new(), others: 0, text }
    }
}
