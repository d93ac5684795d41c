//! Taking the terminal, giving it back, and hearing from it and from signals.

use std::io::{self, stdout};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event, MouseEventKind,
};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::DefaultTerminal;
use ratatui::prelude::CrosstermBackend;
use signal_hook::consts::signal;

use super::message::Message;

/// Those after which the campaign is saved and the program ends.
pub const ENDING_SIGNALS: &[i32] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
];

/// Also serves to repaint, since a new terminal knows nothing of what is on the screen.
pub fn enter() -> io::Result<DefaultTerminal> {
    enable_raw_mode()?;
    execute!(
        stdout(),
        EnterAlternateScreen,
        Clear(ClearType::All),
        EnableMouseCapture,
        EnableBracketedPaste
    )?;
    DefaultTerminal::new(CrosstermBackend::new(stdout()))
}

/// The terminal may be gone by now, and then there is nobody to tell.
pub fn leave() {
    execute!(stdout(), DisableBracketedPaste, DisableMouseCapture, cursor::Show).ok();
    ratatui::try_restore().ok();
}

/// Continuing brings a message to repaint.
pub fn suspend() {
    #[cfg(unix)]
    {
        leave();
        signal_hook::low_level::raise(signal::SIGSTOP).ok();
    }
}

/// The first panic on a thread other than the one that draws, kept for when the shell is back.
pub static FAULT: std::sync::OnceLock<String> = std::sync::OnceLock::new();

fn watch_panics(dashboard: Sender<Message>) {
    let drawing = thread::current().id();
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == drawing {
            leave();
            report(panic);
        } else if FAULT.set(panic.to_string()).is_ok() {
            dashboard.send(Message::Panicked).ok();
        }
    }));
}

/// Input has a thread of its own, because crossterm never returns from reading a dead terminal.
pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    watch_panics(sender.clone());
    let input = sender.clone();
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let idle = matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved);
            if !idle && input.send(Message::Input(event)).is_err() {
                return;
            }
        }
        input.send(Message::End).ok();
    });
    #[cfg(unix)]
    listen_to_system(sender)?;
    Ok(())
}

#[cfg(unix)]
fn listen_to_system(sender: &Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    let mut signals = signal_hook::iterator::Signals::new(
        ENDING_SIGNALS.iter().chain(&[signal::SIGTSTP, signal::SIGCONT]),
    )?;
    let (signalled, hung_up) = (sender.clone(), sender.clone());
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            let message = match signal {
                signal::SIGTSTP => Message::Suspend,
                signal::SIGCONT => Message::Resume,
                _ => Message::End,
            };
            signalled.send(message).ok()
        })
    });
    // Under a shell that ignores SIGHUP, none is sent on when the terminal closes.
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            hung_up.send(Message::End).ok();
        }
    });
    Ok(())
}
