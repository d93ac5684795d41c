//! What an ink comes to, on terminals with many colours, few or none.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Style};
use serde::Deserialize;

/// The letters of the background, faintest first. Any other is stronger than all of them.
const SHADES: &str = " .,^░▒▓█";

/// The colours that a terminal has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hues {
    Full,
    /// The Linux console's sixteen, of which only eight can be backgrounds.
    Console,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(from = "(u8, u8, char)")]
pub struct Ink {
    full: u8,
    console: u8,
    letter: char,
}

const CONSOLE: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

impl From<(u8, u8, char)> for Ink {
    fn from((full, console, letter): (u8, u8, char)) -> Self {
        Self { full, console, letter }
    }
}

impl Ink {
    pub fn colour(self) -> Color {
        Color::Indexed(self.full)
    }

    fn strength(self) -> usize {
        SHADES.chars().position(|shade| shade == self.letter).unwrap_or(usize::MAX)
    }

    /// A label that covers it hides nothing.
    pub fn is_backdrop(self) -> bool {
        matches!(self.letter, ' ' | '.' | ',')
    }
}

impl Hues {
    pub fn foreground(self, ink: Ink) -> Color {
        match self {
            Self::Full => ink.colour(),
            Self::Console => CONSOLE[usize::from(ink.console % 16)],
            Self::None => Color::Reset,
        }
    }

    pub fn background(self, ink: Ink) -> Color {
        self.foreground(Ink { console: ink.console % 8, ..ink })
    }

    /// A half with no ink shows the terminal's own background.
    pub fn fill(self, cell: &mut Cell, top: Option<Ink>, bottom: Option<Ink>) {
        cell.reset();
        if self == Self::None {
            cell.set_char(letter(top, bottom));
            return;
        }
        let (block, front, behind) = match (top, bottom) {
            (None, None) => return,
            (Some(top), None) => ('▀', top, None),
            (None, Some(bottom)) => ('▄', bottom, None),
            (Some(top), Some(bottom)) if self.foreground(top) == self.foreground(bottom) => {
                let is_background = self.background(top) == self.foreground(top);
                (if is_background { ' ' } else { '█' }, top, Some(top))
            }
            (Some(top), Some(bottom)) if bottom.console > top.console => ('▄', bottom, Some(top)),
            (Some(top), Some(bottom)) => ('▀', top, Some(bottom)),
        };
        cell.set_char(block).set_fg(self.foreground(front));
        cell.set_bg(behind.map_or(Color::Reset, |ink| self.background(ink)));
    }

    /// Makes a whole frame one that the terminal can show.
    pub fn fit(self, buffer: &mut Buffer) {
        match self {
            Self::Full => {}
            Self::Console => buffer.content.iter_mut().for_each(fit_console),
            // Under `NO_COLOR`, crossterm drops bold and reverse along with each colour.
            Self::None => {
                buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset))
            }
        }
    }
}

fn letter(top: Option<Ink>, bottom: Option<Ink>) -> char {
    let strongest = top.into_iter().chain(bottom).max_by_key(|ink| ink.strength());
    let is_solid = |half: Option<Ink>| half.is_some_and(|ink| ink.letter == '█');
    match strongest.map_or(' ', |ink| ink.letter) {
        '█' if !is_solid(top) => '▄',
        '█' if !is_solid(bottom) => '▀',
        letter => letter,
    }
}

/// The console finds its own nearest colours for text, but its usual font lacks these signs.
fn fit_console(cell: &mut Cell) {
    let stand_in = match cell.symbol().chars().next().unwrap_or(' ') {
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '▁' | '▂' => '_',
        '▃' | '▅' => '▄',
        '▆' | '▇' => '█',
        '★' => '*',
        '◇' => 'o',
        '\u{2801}'..='\u{28ff}' => '•',
        _ => return,
    };
    cell.set_char(stand_in);
}
