//! The dashboard.
//!
//! A key becomes an [`action::Action`]. The screen or dialog in front answers it with a
//! [`offer::Deed`], `perform` does that, and the whole frame is drawn again from the state.

mod action;
mod app;
mod chrome;
mod dialogs;
mod files;
mod help;
mod keymap;
mod menus;
mod offer;
mod perform;
mod play;
mod screens;
mod terminal;
mod theme;
mod time;
mod widgets;

#[cfg(test)]
pub mod tests;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use ratatui::DefaultTerminal;

use crate::game::{Error, Session};
use app::{App, Message, Request};
use keymap::Keymap;
pub use terminal::ENDING_SIGNALS;

/// How often a progress bar is redrawn. With nothing running, nothing wakes the program.
const PULSE: Duration = Duration::from_millis(100);

pub fn run(campaign: Option<&Path>, actor: crate::sim::Actor) -> Result<(), Error> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err("the dashboard needs a terminal; `adit --help` lists the commands that do not"
            .to_owned()
            .into());
    }
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(Keymap::load()?, sender.clone());
    if let Some(path) = campaign {
        app.begin(Session::open(path)?, actor);
    }
    terminal::listen(&sender).map_err(Error::Output)?;
    let played = terminal::enter().and_then(|screen| event_loop(&mut app, screen, &messages));
    let saved = app.finish();
    terminal::leave();
    saved.map_err(|why| format!("the latest play is not saved: {why}"))?;
    played.map_err(Error::Output)
}

fn event_loop(
    app: &mut App,
    screen: DefaultTerminal,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    // Dropping a terminal prints to stderr if it has gone away, and that would panic.
    let mut screen = std::mem::ManuallyDrop::new(screen);
    loop {
        screen.draw(|frame| app.draw(frame))?;
        let first = match messages.recv_timeout(if app.is_busy() { PULSE } else { Duration::MAX }) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            first => first.ok(),
        };
        for message in first.into_iter().chain(messages.try_iter().take(64)) {
            match app.receive(message) {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Repaint) => *screen = terminal::enter()?,
                Some(Request::Suspend) => terminal::suspend(),
                None => {}
            }
        }
    }
}
