//! The dashboard, driven by keys on a pretend terminal. `tests/binary` uses a real one.

mod country;
mod judging;
mod keyboards;
mod keys;
mod looks;
mod offers;
mod owners;
mod pictures;
mod plans;
mod random;
mod secrets;

use std::sync::mpsc::{self, Receiver};

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;

use super::app::App;
use super::key;
use super::keymap::Keymap;
use super::message::Message;
use super::offer::Request;
use super::perform::files;
use super::scene::Scene;
use crate::game::Session;
use crate::sim::{Actor, Campaign};

pub struct Desk {
    app: App,
    messages: Receiver<Message>,
    size: (u16, u16),
    _folder: tempfile::TempDir,
}

impl Desk {
    pub fn with(campaign: Campaign) -> Self {
        Self::of(campaign, Actor::Player)
    }

    pub fn of(campaign: Campaign, actor: Actor) -> Self {
        let (sender, messages) = mpsc::channel();
        let folder = tempfile::tempdir().unwrap();
        let session = Session::create(&folder.path().join("crow.ron"), campaign, false).unwrap();
        let mut app = App::new(Keymap::default(), sender);
        // So that a screen's text shows its pictures.
        app.dashboard.look.hues = crate::paint::Hues::None;
        files::begin(&mut app.dashboard, session, actor);
        let mut desk = Self { app, messages, size: (80, 24), _folder: folder };
        desk.buffer();
        desk
    }

    pub fn in_colour(mut self) -> Self {
        self.app.dashboard.look.hues = crate::paint::Hues::Full;
        self
    }

    pub fn send(&mut self, event: Event) -> Option<Request> {
        let request = self.app.receive(Message::Input(event));
        self.buffer();
        request
    }

    /// Keys by name, parted by spaces.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.send(Event::Key(key::named(key).unwrap()));
        }
        self
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.app.receive(Message::Input(Event::Key(KeyEvent::from(KeyCode::Char(letter)))));
        }
        self
    }

    pub fn order(&mut self, line: &str) -> &mut Self {
        self.press(":").write(line).press("Enter")
    }

    /// Waits for whatever is running in the background.
    pub fn settle(&mut self) -> &mut Self {
        while self.app.is_busy() {
            let message = self.messages.recv().unwrap();
            self.app.receive(message);
        }
        self
    }

    pub fn buffer(&mut self) -> Buffer {
        self.terminal().backend().buffer().clone()
    }

    fn terminal(&mut self) -> Terminal<TestBackend> {
        let (columns, rows) = self.size;
        let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
        self.app.show(&mut terminal).unwrap();
        terminal
    }

    /// The rest of the line, as a screen reader would find it.
    pub fn at_cursor(&mut self) -> String {
        let mut terminal = self.terminal();
        let at = terminal.get_cursor_position().unwrap();
        let buffer = terminal.backend().buffer();
        (at.x..buffer.area.width).map(|x| buffer[(x, at.y)].symbol()).collect()
    }

    pub fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let mut screen = String::new();
        for row in buffer.area.rows() {
            let line: String = row.positions().map(|at| buffer[at].symbol()).collect();
            screen += line.trim_end();
            screen.push('\n');
        }
        screen
    }

    pub fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "'{text}' is not on the screen:\n{screen}");
        self
    }

    pub fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "'{text}' is on the screen:\n{screen}");
        self
    }

    /// Picks from the menu in front.
    pub fn choose(&mut self, label: &str) -> &mut Self {
        for _ in 0..80 {
            if self.at_cursor().contains(label) {
                return self.press("Enter");
            }
            self.press("Down");
        }
        panic!("'{label}' is not offered:\n{}", self.screen());
    }

    pub fn scene(&self) -> Scene<'_> {
        self.app.dashboard.scene().unwrap()
    }

    pub fn campaign(&self) -> &Campaign {
        self.app.dashboard.play.as_ref().unwrap().session.campaign()
    }
}
