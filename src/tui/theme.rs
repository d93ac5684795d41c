//! The style of each part of the dashboard.

use ratatui::prelude::*;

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

/// Under `NO_COLOR`, crossterm drops bold and reverse along with each colour, so it is given none.
pub fn honour_no_color(buffer: &mut Buffer) {
    if crossterm::style::Colored::ansi_color_disabled_memoized() {
        buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset));
    }
}
