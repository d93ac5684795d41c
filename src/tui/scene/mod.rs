//! All that screens and dialogs may see of an open campaign.

mod focus;
mod mines;
mod outlook;
mod past;
mod ranking;
mod secrets;
mod table;

pub use focus::{Filter, Focus};
pub use outlook::{Figures, Outlook, Planned};
pub use past::{Past, When};
pub use ranking::Sort;
pub use secrets::Secrets;
pub use table::Table;

use super::keymap::Keymap;
use super::offer::Aim;
use crate::paint::Motion;
use crate::report::journal::Pages;
use crate::sim::{Actor, Hex, Mine, OwnerId, View};

/// Nothing in it can change the campaign. Outside the judge's view it holds no secret.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub view: View<'a>,
    pub actor: Actor,
    pub secrets: Option<Secrets<'a>>,
    pub table: Table<'a>,
    pub past: Past<'a>,
    pub focus: &'a Focus,
    pub outlook: Outlook<'a>,
    /// The places of the journal's entries that match its filter, if it has one.
    pub found: Option<&'a [usize]>,
    /// What has been typed at the order line, oldest first.
    pub typed: &'a [String],
    /// Just after time has passed.
    pub motion: Option<Motion<'a>>,
    pub keymap: &'a Keymap,
}

impl<'a> Scene<'a> {
    pub fn is_judge(&self) -> bool {
        self.actor.is_judge()
    }

    /// Whether some owner's domain is in front.
    pub fn is_seated(&self) -> bool {
        self.view.seat().is_some()
    }

    pub fn has_several_owners(&self) -> bool {
        self.view.realm.has_several_owners()
    }

    /// The judge can look into a rival's domain. A player has only another player to give way to.
    pub fn can_change_seats(&self) -> bool {
        if self.is_judge() {
            self.has_several_owners()
        } else {
            self.view.realm.has_several_players()
        }
    }

    /// The one that is selected, where no domain is in front.
    pub fn owner(&self) -> Option<OwnerId> {
        let seats = self.table.seats();
        seats.get(self.focus.row()).or(seats.last()).copied()
    }

    pub fn journal(&self) -> Pages<'a> {
        match self.secrets {
            Some(secrets) => secrets.journal(),
            None => Pages::of(self.view, None),
        }
    }

    /// Filtered and sorted as on the overview.
    pub fn mines(&self) -> Vec<&'a Mine> {
        mines::listed(self.view, self.focus)
    }

    pub fn mine(&self) -> Option<&'a Mine> {
        let listed = self.mines();
        let chosen = listed.iter().find(|mine| Some(mine.id) == self.focus.mine);
        chosen.or(listed.first()).copied()
    }

    pub fn hex(&self) -> Option<&'a Hex> {
        let hexes = &self.view.realm.hexes;
        let chosen = self.focus.hex.or_else(|| Some(self.mine()?.hex));
        chosen.and_then(|hex| hexes.get(hex)).or_else(|| hexes.iter().next())
    }

    /// As an order would find it. One that is tried comes after the forecast's plan.
    pub fn aimed(&self, aim: Aim) -> Self {
        let view = match aim {
            Aim::Give => return *self,
            Aim::GiveFor(owner) => self.table.domain(owner),
            Aim::Try => self.outlook.rehearsal.unwrap_or(self.view),
        };
        Self { view, secrets: None, ..*self }
    }
}
