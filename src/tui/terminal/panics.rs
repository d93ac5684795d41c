//! A panic's message must neither be lost nor be printed over the dashboard.

use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::{panic, thread};

use super::screen;
use crate::tui::message::Message;

static FIRST: OnceLock<String> = OnceLock::new();

/// Only a panic in the thread that draws gives the screen back. Any other is kept for later.
pub(super) fn watch(dashboard: Sender<Message>) {
    let drawing = thread::current().id();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == drawing {
            screen::leave();
            report(panic);
        } else {
            FIRST.get_or_init(|| panic.to_string());
            dashboard.send(Message::Panicked).ok();
        }
    }));
}

/// The first panic on a thread other than the one that draws.
pub fn first() -> Option<&'static str> {
    FIRST.get().map(String::as_str)
}
