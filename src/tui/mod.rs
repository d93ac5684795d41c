//! The dashboard.
//!
//! A key becomes an [`action::Action`]. The screen or dialog in front answers it with an
//! [`offer::Deed`], `perform` does that, and the whole frame is drawn again from the state.
//! Imports run one way, down this list, and `tests/layers.rs` keeps them so:
//!
//! | Part | Job |
//! |---|---|
//! | `app`, `terminal`, `config` | where each message goes; the world outside |
//! | `perform` | the state, the open campaign, and every change to them |
//! | `chrome` | a whole frame |
//! | `screens`, `dialogs` | draw a `Scene`, and offer deeds |
//! | `scene`, `widgets` | what may be seen; what it is drawn with |
//! | `action`, `offer`, `key`, `keymap`, `tab`, `theme`, `message` | plain data |

mod action;
mod app;
mod chrome;
mod config;
mod dialogs;
mod key;
mod keymap;
mod message;
mod offer;
mod perform;
mod scene;
mod screens;
mod tab;
mod terminal;
mod theme;
mod widgets;

#[cfg(test)]
pub mod tests;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::game::{self, Session};
use crate::sim::Actor;
use crate::store;
use app::App;
use message::Message;
use offer::Request;
use perform::{Failure, files};
pub use terminal::signals::interruption;
use terminal::{panics, screen, signals};

/// How often a progress bar is redrawn. With nothing running, nothing wakes the program.
const PULSE: Duration = Duration::from_millis(100);
const FRAME: Duration = Duration::from_millis(40);
/// A held key must not keep the screen from being drawn.
const MOST_MESSAGES_A_FRAME: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the dashboard needs a terminal; `adit --help` lists the commands that do not")]
    NoTerminal,
    #[error(transparent)]
    Config(config::Error),
    #[error(transparent)]
    Opening(game::Error),
    #[error("the latest play is not saved: {0}")]
    Unsaved(store::Error),
    #[error("cannot write: {0}")]
    Terminal(#[from] io::Error),
    #[error("there was a fault in Adit, which is worth reporting: a thread {panic}")]
    Fault { panic: &'static str },
}

pub fn run(campaign: Option<&Path>, actor: Actor) -> Result<(), Error> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Error::NoTerminal);
    }
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(config::keymap().map_err(Error::Config)?, sender.clone());
    app.dashboard.mouse = config::mouse();
    app.dashboard.look = config::look().map_err(Error::Config)?;
    if let Some(path) = campaign {
        let session = Session::open(path).map_err(Error::Opening)?;
        files::begin(&mut app.dashboard, session, actor);
    }
    terminal::listen(&sender)?;
    let played = event_loop(&mut app, &messages);
    // The screen goes back last, since keys are read for as long as the program runs.
    let saved = files::finish(&mut app.dashboard);
    screen::leave();
    saved.map_err(Error::Unsaved)?;
    played?;
    match panics::first() {
        Some(panic) => Err(Error::Fault { panic }),
        None => Ok(()),
    }
}

fn event_loop(app: &mut App, messages: &Receiver<Message>) -> io::Result<()> {
    // Dropping a terminal prints to stderr if it has gone away, and that would panic.
    let mut terminal = ManuallyDrop::new(screen::enter(app.dashboard.mouse)?);
    loop {
        app.move_to(Some(Instant::now()));
        app.show(&mut terminal)?;
        let patience = match (app.is_moving(), app.is_busy()) {
            (true, _) => FRAME,
            (false, true) => PULSE,
            (false, false) => Duration::MAX,
        };
        let first = match messages.recv_timeout(patience) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
        let waiting = messages.try_iter().take(MOST_MESSAGES_A_FRAME);
        for message in std::iter::once(first).chain(waiting) {
            match app.receive(message) {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Repaint) => *terminal = screen::enter(app.dashboard.mouse)?,
                Some(Request::Suspend) if signals::can_suspend() => {
                    signals::suspend();
                    *terminal = screen::enter(app.dashboard.mouse)?;
                }
                Some(Request::Suspend) => app.refuse(Failure::NoShell),
                None => {}
            }
        }
    }
}
