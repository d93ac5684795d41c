//! The forecast, as far as it has got.

use crate::advice::Forecast;
use crate::sim::{Act, View};

#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub plan: &'a [Planned],
    /// One imagined run, just after the plan's orders. There is none without a plan.
    pub rehearsal: Option<View<'a>>,
    pub figures: Figures<'a>,
}

/// An order of a plan.
#[derive(Clone)]
pub struct Planned {
    pub act: Act,
    pub words: String,
}

#[derive(Clone, Copy)]
pub enum Figures<'a> {
    Coming {
        trials_done: u64,
        trials: u64,
    },
    Ready {
        usual: &'a Forecast,
        tried: Option<&'a Forecast>,
        /// More trials are on their way.
        is_rough: bool,
    },
    /// The run died.
    Lost,
}
