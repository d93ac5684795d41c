//! An open campaign in the dashboard, and the part of it that screens may see.

use super::keymap::Keymap;
use super::screens::{Outlook, Search, Sort, Tab};
use crate::game::Session;
use crate::report::map::Camera;
use crate::sim::Actor;
use crate::sim::{Hex, HexId, Mine, MineId, Place, TunnelId, View};

pub struct Play {
    pub session: Session,
    pub actor: Actor,
    pub focus: Focus,
    pub outlook: Outlook,
    pub search: Search,
    /// Why the latest play is not on disk.
    pub unsaved: Option<String>,
    /// What has been typed at the order line, oldest first.
    pub typed: Vec<String>,
}

/// Where the user is looking. Undo can shorten any list, so each place is clamped when it is read.
#[derive(Clone, Default)]
pub struct Focus {
    pub tab: Tab,
    pub mine: Option<MineId>,
    pub hex: Option<HexId>,
    pub tunnel: Option<TunnelId>,
    /// For each screen whose rows are not mines, hexes or tunnels.
    pub rows: [usize; Tab::ALL.len()],
    pub filters: [String; Tab::ALL.len()],
    /// Of the panel of details.
    pub scroll: usize,
    pub sort: Sort,
    pub camera: Camera,
}

/// All that a screen is drawn from. Outside the judge's view it holds no secret.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub view: View<'a>,
    pub truth: Option<crate::sim::Truth<'a>>,
    pub actor: Actor,
    pub focus: &'a Focus,
    pub outlook: &'a Outlook,
    pub search: &'a Search,
    pub history: &'a crate::store::History,
    pub keymap: &'a Keymap,
}

impl Play {
    pub fn new(session: Session, actor: Actor) -> Self {
        let (focus, outlook, search) = Default::default();
        Self { session, actor, focus, outlook, search, unsaved: None, typed: Vec::new() }
    }

    pub fn scene<'a>(&'a self, keymap: &'a Keymap) -> Scene<'a> {
        let (campaign, Self { focus, outlook, search, .. }) = (self.session.campaign(), self);
        Scene {
            view: campaign.view(),
            truth: campaign.truth_for(self.actor),
            actor: self.actor,
            focus,
            outlook,
            search,
            history: self.session.history(),
            keymap,
        }
    }
}

impl Focus {
    pub fn go(&mut self, tab: Tab) {
        (self.tab, self.scroll) = (tab, 0);
    }

    pub fn select(&mut self, place: Place) {
        match place {
            Place::Hex(hex) => self.hex = Some(hex),
            Place::Mine(mine) => (self.mine, self.camera) = (Some(mine), Camera::default()),
            Place::Tunnel(tunnel) => self.tunnel = Some(tunnel),
        }
    }

    pub fn row(&self) -> usize {
        self.rows[self.tab as usize]
    }

    pub fn filter(&self, tab: Tab) -> &str {
        &self.filters[tab as usize]
    }
}

impl<'a> Scene<'a> {
    pub fn is_judge(&self) -> bool {
        self.truth.is_some()
    }

    pub fn mine(&self) -> Option<&'a Mine> {
        let listed = super::screens::listed_mines(self);
        listed.iter().find(|mine| Some(mine.id) == self.focus.mine).or(listed.first()).copied()
    }

    pub fn hex(&self) -> Option<&'a Hex> {
        let hexes = &self.view.domain.hexes;
        self.focus
            .hex
            .or_else(|| Some(self.mine()?.hex))
            .and_then(|hex| hexes.get(hex.0))
            .or(hexes.first())
    }
}
