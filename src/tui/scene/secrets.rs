//! The secrets that the judge's view shows, already put into words.

use crate::report::journal::Pages;
use crate::report::map::Unexplored;
use crate::report::{Doc, truth};
use crate::sim::{HexId, Mine, MineId, Truth, TunnelId};

/// The truth is private, so a screen can show these panels and learn nothing else.
#[derive(Clone, Copy)]
pub struct Secrets<'a> {
    truth: Truth<'a>,
}

/// A mine's cells in the judge's list.
pub struct Lode {
    pub ore: String,
    pub life: String,
}

impl<'a> Secrets<'a> {
    pub fn new(truth: Truth<'a>) -> Self {
        Self { truth }
    }

    pub fn lode(self, mine: MineId) -> Lode {
        let [ore, life] = truth::lode(self.truth, mine);
        Lode { ore, life }
    }

    pub fn mine(self, mine: MineId) -> Doc {
        truth::mine(self.truth, mine)
    }

    pub fn hex(self, hex: HexId) -> Doc {
        truth::hex(self.truth, hex)
    }

    pub fn tunnel(self, tunnel: TunnelId) -> Doc {
        truth::tunnel(self.truth, tunnel)
    }

    pub fn unexplored(self, mine: &Mine) -> Unexplored {
        Unexplored::off(Some(self.truth), mine)
    }

    pub fn journal(self) -> Pages<'a> {
        Pages::of(self.truth.view(), Some(self.truth))
    }
}
