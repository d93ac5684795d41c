//! The dashboard's state, and where each message goes.

use std::fmt::Display;
use std::sync::mpsc::Sender;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::action::Action;
use super::dialogs::{Dialog, Menu, Reply};
use super::keymap::{Keymap, typed_letter};
use super::offer::Deed;
use super::play::Play;
use super::screens::Tab;
use super::time::Passage;
use super::widgets::{Drawn, Target};
use crate::advice::Forecast;
use crate::dice::Wanted;
use crate::game::Stopped;
use crate::report::Tone;
use crate::store;
use crate::units::printable;

pub enum Message {
    Input(Event),
    Saved(Result<(), store::Error>),
    Passed(Box<Passage>, Result<Stopped, Wanted>),
    /// With the number of the run.
    Forecast(u64, Box<(Forecast, Option<Forecast>)>),
    Suspend,
    Resume,
    End,
}

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Quit,
    Repaint,
    Suspend,
}

pub struct App {
    pub keymap: Keymap,
    pub sender: Sender<Message>,
    /// Without one, the title screen shows.
    pub play: Option<Play>,
    pub title: Menu,
    /// The last is in front.
    pub dialogs: Vec<Dialog>,
    pub notice: Option<(String, Tone)>,
    pub request: Option<Request>,
    pub drawn: Drawn,
}

impl App {
    pub fn new(keymap: Keymap, sender: Sender<Message>) -> Self {
        let title = super::files::title_menu();
        Self {
            keymap,
            sender,
            play: None,
            title,
            dialogs: Vec::new(),
            notice: None,
            request: None,
            drawn: Drawn::default(),
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.dialogs.last(), Some(Dialog::Waiting(_)))
            || self.play.as_ref().is_some_and(|play| play.outlook.is_running())
    }

    pub fn say(&mut self, tone: Tone, text: impl Display) {
        self.notice = Some((printable(&text.to_string()), tone));
    }

    pub fn receive(&mut self, message: Message) -> Option<Request> {
        match message {
            Message::Input(Event::Key(key)) if key.kind != KeyEventKind::Release => {
                self.on_key(key)
            }
            Message::Input(Event::Mouse(mouse)) => self.on_mouse(mouse),
            Message::Input(Event::Paste(text)) => {
                self.dialogs.last_mut().into_iter().for_each(|dialog| dialog.paste(&text))
            }
            Message::Input(_) => {}
            Message::Saved(result) => self.on_saved(result),
            Message::Passed(passage, result) => {
                self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Waiting(_)));
                if let Err(why) = self.arrive(*passage, result) {
                    self.say(Tone::Bad, why);
                }
            }
            Message::Forecast(run, result) => {
                self.play.iter_mut().for_each(|play| play.outlook.receive(run, &result))
            }
            Message::Suspend => self.request = Some(Request::Suspend),
            Message::Resume => self.request = Some(Request::Repaint),
            Message::End => self.request = Some(Request::Quit),
        }
        if let Some(play) = &mut self.play {
            let (campaign, truth) = (play.session.campaign(), play.actor);
            play.outlook.keep_up(campaign, truth, play.focus.tab == Tab::Forecast, &self.sender);
            play.search.keep_up(campaign, truth, &play.focus);
        }
        self.request.take()
    }

    fn on_key(&mut self, key: KeyEvent) {
        let action = self.keymap.action(key);
        let typing =
            self.dialogs.last().is_some_and(Dialog::takes_text) && typed_letter(key).is_some();
        // While the window is too small to show a field, its text is kept as it is.
        let unseen = self.drawn.too_small;
        match action {
            Some(always @ (Action::Hide | Action::Quit | Action::Repaint | Action::Suspend))
                if !typing || unseen =>
            {
                self.attempt(Deed::Press(always))
            }
            _ if unseen => {}
            _ if !self.dialogs.is_empty() => {
                self.ask_dialog(|dialog, app| dialog.on_key(key, action, app))
            }
            Some(action) => self.attempt(Deed::Press(action)),
            None => {
                let digit = typed_letter(key)
                    .and_then(|letter| letter.to_digit(10))
                    .filter(|_| self.play.is_some());
                digit
                    .into_iter()
                    .for_each(|digit| self.attempt(Deed::Go(Tab::ALL[(digit as usize + 9) % 10])));
            }
        }
    }

    fn on_mouse(&mut self, mouse: MouseEvent) {
        let target = self.drawn.target_at(Position::new(mouse.column, mouse.row));
        let wheel = match mouse.kind {
            MouseEventKind::ScrollUp => Some((KeyCode::Up, Action::Up, Action::PageUp)),
            MouseEventKind::ScrollDown => Some((KeyCode::Down, Action::Down, Action::PageDown)),
            MouseEventKind::Down(MouseButton::Left) => None,
            _ => return,
        };
        match (wheel, target, self.dialogs.is_empty()) {
            (Some((code, action, _)), _, false) => {
                self.ask_dialog(|dialog, app| dialog.on_key(code.into(), Some(action), app))
            }
            (Some((_, _, page)), Some(Target::Details), true) => self.attempt(Deed::Press(page)),
            (Some((_, action, _)), _, true) => self.attempt(Deed::Press(action)),
            (None, Some(Target::Row(row)), false) => {
                self.ask_dialog(|dialog, app| dialog.on_click(row, app))
            }
            (None, Some(Target::Row(row)), true) => self.click_row(row),
            (None, Some(Target::Tab(tab)), true) => self.attempt(Deed::Go(tab)),
            (None, Some(Target::Action(action)), true) => self.attempt(Deed::Press(action)),
            (None, Some(Target::Key(code)), _) => self.on_key(code.into()),
            _ => {}
        }
    }

    /// A dialog whose deed is refused stays open, so that nothing typed is lost.
    fn ask_dialog(&mut self, ask: impl FnOnce(&mut Dialog, &Self) -> Reply) {
        let Some(mut dialog) = self.dialogs.pop() else { return };
        let depth = self.dialogs.len();
        self.notice = None;
        let outcome = match ask(&mut dialog, self) {
            Reply::Stay => return self.dialogs.push(dialog),
            Reply::Refuse(why) => Err(why),
            Reply::Do(deed) => self.perform(deed),
            Reply::Typed(line) => self.run_line(&line),
            Reply::Face(face) => return self.answer_dice(dialog, Some(face)),
            Reply::Close => return self.answer_dice(dialog, None),
        };
        if let Err(why) = outcome {
            self.dialogs.insert(depth.min(self.dialogs.len()), dialog);
            self.say(Tone::Bad, crate::report::words::capital(why));
        }
    }

    pub fn attempt(&mut self, deed: Deed) {
        self.notice = None;
        if let Err(why) = self.perform(deed) {
            self.say(Tone::Bad, crate::report::words::capital(why));
        }
    }
}
