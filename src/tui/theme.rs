//! The one palette. It names only the terminal's own colours, so it suits dark and light alike.

use ratatui::prelude::*;

use crate::report::Tone;

pub const KEY: Style = Style::new().cyan().bold();
pub const FAINT: Style = Style::new().dim();
/// It has no colour, and always comes with a `>`.
pub const SELECTED: Style = Style::new().fg(Color::Reset).reversed();
pub const JUDGE: Style = Style::new().magenta();
pub const CHART: Style = Style::new().yellow();

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Heading => Style::new().bold(),
        Tone::Faint => FAINT,
        Tone::Good => Style::new().green(),
        Tone::Warning => Style::new().yellow(),
        Tone::Bad => Style::new().red(),
        Tone::Secret => JUDGE,
    }
}

/// Under `NO_COLOR`, crossterm drops bold and reverse along with each colour, so it is given none.
pub fn honour_no_color(buffer: &mut Buffer) {
    if crossterm::style::Colored::ansi_color_disabled_memoized() {
        buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset));
    }
}
