//! All that can wake the dashboard.

use crossterm::event::Event;

use crate::store;

pub enum Message {
    Input(Event),
    Saved(Result<(), store::Error>),
    /// Some work in the background has finished, or died.
    JobEnded,
    /// On a thread other than the one that draws.
    Panicked,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal brings it"))]
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal brings it"))]
    Resume,
    End,
}
