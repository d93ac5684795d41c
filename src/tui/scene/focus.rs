//! Where the user is looking. Undo can shorten any list, so each place is clamped when it is read.

use std::collections::BTreeMap;

use super::ranking::{Ranking, Sort};
use crate::report::map::Camera;
use crate::sim::{HexId, MineId, Place, TunnelId};
use crate::tui::tab::Tab;
use crate::units::fold_loosely;

#[derive(Clone, Default)]
pub struct Focus {
    pub tab: Tab,
    pub mine: Option<MineId>,
    pub hex: Option<HexId>,
    pub tunnel: Option<TunnelId>,
    /// Of the panel of details.
    pub scroll: usize,
    pub sort: Sort,
    pub(super) ranking: Ranking,
    /// The mines that do not matter are listed too.
    pub is_unfolded: bool,
    pub camera: Camera,
    /// Of the map, in steps from the size that suits the window.
    pub map_zoom: i32,
    /// For each screen whose rows are not mines, hexes or tunnels.
    rows: BTreeMap<Tab, usize>,
    filters: BTreeMap<Tab, Filter>,
}

/// Words that a row must hold to be shown, whatever their case and accents.
#[derive(Clone, PartialEq)]
pub struct Filter {
    pub words: String,
    folded: String,
}

impl Focus {
    pub fn go(&mut self, tab: Tab) {
        self.tab = tab;
        self.scroll = 0;
    }

    pub fn select(&mut self, place: Place) {
        match place {
            Place::Hex(hex) => self.hex = Some(hex),
            Place::Mine(mine) => {
                self.mine = Some(mine);
                self.camera = Camera::default();
            }
            Place::Tunnel(tunnel) => self.tunnel = Some(tunnel),
        }
    }

    /// Selects a place, and goes to its screen.
    pub fn show(&mut self, place: Place) {
        self.select(place);
        self.go(match place {
            Place::Hex(_) => Tab::Map,
            Place::Mine(_) => Tab::Mine,
            Place::Tunnel(_) => Tab::Tunnels,
        });
    }

    pub fn row(&self) -> usize {
        self.chosen_row().unwrap_or(0)
    }

    /// None, until the selection has been moved on this screen.
    pub fn chosen_row(&self) -> Option<usize> {
        self.rows.get(&self.tab).copied()
    }

    pub fn set_row(&mut self, row: usize) {
        self.rows.insert(self.tab, row);
    }

    pub fn filter(&self, tab: Tab) -> Option<&Filter> {
        self.filters.get(&tab)
    }

    /// No words show every row.
    pub fn set_filter(&mut self, words: &str) {
        if words.is_empty() {
            self.filters.remove(&self.tab);
        } else {
            self.filters.insert(self.tab, Filter::new(words));
        }
        self.set_row(0);
    }

    /// What the judge searched for, and how far down it was, could give a secret away.
    pub fn forget_searches(&mut self) {
        self.filters.clear();
        self.rows.clear();
        self.scroll = 0;
    }
}

impl Filter {
    fn new(words: &str) -> Self {
        Self { words: words.to_lowercase(), folded: fold_loosely(words) }
    }

    pub fn admits(&self, text: &str) -> bool {
        fold_loosely(text).contains(&self.folded)
    }
}
