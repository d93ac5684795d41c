//! Taking the screen, and giving it back as it was.

use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::DefaultTerminal;
use ratatui::prelude::CrosstermBackend;

use crate::tui::key::Mouse;

/// Whether what is on the screen is the dashboard's, and not the shell's.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Also serves to repaint, since a new terminal knows nothing of what is on the screen.
pub fn enter(mouse: Mouse) -> io::Result<DefaultTerminal> {
    if TAKEN.swap(true, SeqCst) {
        wipe()?;
    }
    terminal::enable_raw_mode()?;
    execute!(
        stdout(),
        EnterAlternateScreen,
        Clear(ClearType::All),
        EnableMouseCapture,
        EnableBracketedPaste
    )?;
    if mouse == Mouse::SelectsText {
        execute!(stdout(), DisableMouseCapture)?;
    }
    DefaultTerminal::new(CrosstermBackend::new(stdout()))
}

/// The terminal may be gone by now, and then there is nobody to tell.
pub fn leave() {
    if TAKEN.swap(false, SeqCst) {
        wipe().ok();
        execute!(stdout(), DisableBracketedPaste, DisableMouseCapture, cursor::Show).ok();
        ratatui::try_restore().ok();
    }
}

/// A terminal with no alternate screen would keep the last frame, secrets and all. It is wiped row
/// by row, since many terminals answer a whole clearing by copying the screen to their scrollback.
fn wipe() -> io::Result<()> {
    let mut out = stdout();
    let (_, rows) = terminal::size()?;
    for row in (0..rows).rev() {
        queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
    }
    out.flush()
}
