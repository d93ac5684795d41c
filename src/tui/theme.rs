//! The style of each part of the dashboard.

use ratatui::prelude::*;

use crate::paint::Hues;
use crate::report::Tone;
use crate::report::palette::{AMBER, BLUE, GREEN, GREY, PURPLE, RED};

pub const KEY: Style = Style::new().fg(BLUE).bold();
pub const FAINT: Style = Style::new().fg(GREY);
/// It has no colour, and always comes with a `>`.
pub const SELECTED: Style = Style::new().fg(Color::Reset).reversed();
pub const JUDGE: Style = Style::new().fg(PURPLE);
pub const CHART: Style = Style::new().fg(AMBER);

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Heading => Style::new().bold(),
        Tone::Faint => FAINT,
        Tone::Good => Style::new().fg(GREEN),
        Tone::Warning => Style::new().fg(AMBER),
        Tone::Bad => Style::new().fg(RED),
        Tone::Secret => JUDGE,
    }
}

/// What the terminal can show, and what the user wants of it.
#[derive(Clone, Copy)]
pub struct Look {
    pub hues: Hues,
    pub has_motion: bool,
}
