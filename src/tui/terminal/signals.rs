//! Signals. The first that asks for the end is met in good order, and a second by force.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level;

use super::screen;
use crate::tui::message::Message;

/// To finish a save after a second signal, since `timeout` and its like send two at once.
const GRACE: Duration = Duration::from_secs(2);
/// To give back a screen that may be the very thing that is stuck.
const LAST_WORD: Duration = Duration::from_millis(200);

/// A flag that is raised when a long command is asked to stop.
pub fn interruption() -> io::Result<Arc<AtomicBool>> {
    let mut signals = vec![SIGINT, SIGTERM];
    // `nohup` takes the terminal away and has hang-ups ignored, which a handler would undo.
    if io::stderr().is_terminal() {
        signals.push(SIGHUP);
    }
    let asked = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&asked);
    on_ending(&signals, move || flag.store(true, Relaxed))?;
    Ok(asked)
}

pub(super) fn watch(dashboard: &Sender<Message>) -> io::Result<()> {
    let ending = dashboard.clone();
    on_ending(&[SIGINT, SIGTERM, SIGHUP, SIGQUIT], move || {
        ending.send(Message::End).ok();
    })?;
    watch_job_control(dashboard.clone())?;
    watch_hang_up(dashboard.clone());
    Ok(())
}

fn on_ending(signals: &[i32], end: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::spawn(move || {
        let mut heard = signals.forever();
        heard.next();
        end();
        // A terminal that closes hangs up more than once, and nobody is insisting.
        if let Some(signal) = heard.find(|signal| *signal != SIGHUP) {
            thread::sleep(GRACE);
            die_of(signal);
        }
    });
    Ok(())
}

fn die_of(signal: i32) {
    thread::spawn(screen::leave);
    thread::sleep(LAST_WORD);
    crossterm::terminal::disable_raw_mode().ok();
    low_level::emulate_default_handler(signal).ok();
}

fn watch_job_control(dashboard: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let message = if signal == SIGTSTP { Message::Suspend } else { Message::Resume };
            dashboard.send(message).ok();
        }
    });
    Ok(())
}

/// Under a shell that ignores SIGHUP, none is sent on when the terminal closes.
fn watch_hang_up(dashboard: Sender<Message>) {
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            dashboard.send(Message::End).ok();
        }
    });
}

/// Whether a shell started this as a job, and so could bring it back. A terminal that runs a
/// program itself, as `xterm -e` does, puts it in the session's own group.
pub fn can_suspend() -> bool {
    getsid(None) != Ok(getpgrp())
}

/// Returns once the shell has brought it back. The whole job stops, since the shell would go on
/// waiting for a wrapper script.
pub fn suspend() {
    screen::leave();
    kill_current_process_group(Signal::STOP).ok();
}
