//! Taking the terminal, giving it back, and hearing from it and from the system.

mod input;
pub mod panics;
pub mod screen;
#[cfg_attr(windows, path = "signals_windows.rs")]
pub mod signals;

use std::io;
use std::sync::mpsc::Sender;

use super::message::Message;

/// From now on, keys, signals and panics all reach the dashboard as messages.
pub fn listen(dashboard: &Sender<Message>) -> io::Result<()> {
    panics::watch(dashboard.clone());
    input::watch(dashboard.clone());
    #[cfg(unix)]
    signals::watch(dashboard)?;
    Ok(())
}
