//! The whole of the dashboard's state.

use std::fmt::Display;
use std::sync::mpsc::Sender;

use super::failure::Failure;
use super::play::Play;
use crate::paint::Hues;
use crate::report::Tone;
use crate::store;
use crate::tui::chrome::Notice;
use crate::tui::dialogs::{Dialog, Menu, file_menus};
use crate::tui::key::Mouse;
use crate::tui::keymap::Keymap;
use crate::tui::message::Message;
use crate::tui::offer::Request;
use crate::tui::scene::Scene;
use crate::tui::theme::Look;
use crate::tui::widgets::{Drawn, OfferList};

pub struct Dashboard {
    pub keymap: Keymap,
    pub mouse: Mouse,
    pub look: Look,
    pub sender: Sender<Message>,
    /// Without one, the title screen shows.
    pub play: Option<Play>,
    pub title: OfferList,
    /// The last is in front.
    pub dialogs: Vec<Dialog>,
    pub notice: Option<Notice>,
    pub request: Option<Request>,
    pub drawn: Drawn,
}

fn title_offers() -> OfferList {
    let saves = store::campaigns().unwrap_or_default();
    file_menus::title(saves.into_iter().next())
}

impl Dashboard {
    pub fn new(keymap: Keymap, sender: Sender<Message>) -> Self {
        Self {
            keymap,
            mouse: Mouse::Points,
            look: Look { hues: Hues::Full, has_motion: false },
            sender,
            play: None,
            title: title_offers(),
            dialogs: Vec::new(),
            notice: None,
            request: None,
            drawn: Drawn::default(),
        }
    }

    pub fn play(&mut self) -> Result<&mut Play, Failure> {
        self.play.as_mut().ok_or(Failure::NoCampaign)
    }

    pub fn scene(&self) -> Option<Scene<'_>> {
        self.play.as_ref().map(|play| play.scene(&self.keymap))
    }

    pub fn say(&mut self, tone: Tone, text: impl Display) {
        self.notice = Some(Notice::new(tone, text));
    }

    /// Adds to whatever is being said.
    pub fn remark(&mut self, text: impl Display) {
        match &mut self.notice {
            Some(notice) => notice.add(text),
            None => self.say(Tone::Warning, text),
        }
    }

    /// Opens a dialog about the campaign.
    pub fn open(&mut self, build: impl FnOnce(&Scene) -> Dialog) {
        if let Some(scene) = self.scene() {
            let dialog = build(&scene);
            self.dialogs.push(dialog);
        }
    }

    pub fn offer(&mut self, menu: Menu) {
        self.dialogs.push(Dialog::Menu(menu));
    }

    pub fn go_to_title(&mut self) {
        self.play = None;
        self.title = title_offers();
    }
}
