//! The order that the list of mines is held in.

use std::sync::Arc;

use crate::sim::MineId;
use crate::units::Week;

#[derive(Clone, Default)]
pub struct Ranking {
    pub settled_for: Option<(Week, Sort)>,
    pub rows: Arc<Vec<Ranked>>,
}

#[derive(Clone, Copy)]
pub struct Ranked {
    pub mine: MineId,
    /// Otherwise it is folded away.
    pub matters: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sort {
    #[default]
    Activity,
    Name,
    Net,
    Ore,
}

impl Sort {
    pub fn next(self) -> Self {
        match self {
            Self::Activity => Self::Name,
            Self::Name => Self::Net,
            Self::Net => Self::Ore,
            Self::Ore => Self::Activity,
        }
    }
}
