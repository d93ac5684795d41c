//! Places on the hex map, and the labels that give one.

use std::fmt;

use crate::units::stored_as_tuple;

/// Hexes with no place of their own are laid out in rows of this many.
const SPARE_ROW: usize = 8;
const SEPARATORS: [char; 10] = ['.', ',', '-', '–', '/', ':', '_', 'x', 'X', ' '];

/// A place on the map. Even columns sit half a hex lower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid {
    pub column: u16,
    pub row: u16,
}

stored_as_tuple!(Grid { column, row });

impl Grid {
    /// The column comes first: `0412`, `412`, `004012`, `4.12`, `(4, 12)` and `D12` are one place.
    pub fn of_label(label: &str) -> Option<Self> {
        let label = label.trim_start_matches(['(', '[', '#']).trim_end_matches([')', ']', '.']);
        Self::run_together(label).or_else(|| Self::parted(label)).or_else(|| Self::lettered(label))
    }

    /// A spreadsheet drops the first zero of `0412`.
    fn run_together(label: &str) -> Option<Self> {
        let column_digits = match label.len() {
            3 => 1,
            4 => 2,
            6 => 3,
            _ => return None,
        };
        let (column, row) = label.split_at_checked(column_digits)?;
        Some(Self { column: number(column)?, row: number(row)? })
    }

    fn parted(label: &str) -> Option<Self> {
        let (column, row) = label.split_once(SEPARATORS)?;
        Some(Self { column: number(column)?, row: number(row.trim_start())? })
    }

    /// Columns run from A to Z, and on from AA.
    fn lettered(label: &str) -> Option<Self> {
        let row = label.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let letters = label.strip_suffix(row)?.to_ascii_uppercase();
        let place = |letter: u8| u16::from(letter - b'A') + 1;
        let column = match *letters.as_bytes() {
            [only] => place(only),
            [first, second] => place(first) * 26 + place(second),
            _ => return None,
        };
        Some(Self { column, row: number(row.strip_prefix(['-', '.']).unwrap_or(row))? })
    }

    /// In halves of a hex, southward.
    pub fn latitude(self) -> i32 {
        2 * i32::from(self.row) + 1 - i32::from(self.column % 2)
    }

    /// In steps from hex to hex.
    pub fn distance_to(self, other: Self) -> u32 {
        let across = u32::from(self.column.abs_diff(other.column));
        let down = self.latitude().abs_diff(other.latitude());
        across + down.saturating_sub(across) / 2
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let aside = if self.column.is_multiple_of(2) { 1 } else { -1 };
        let steps = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, aside), (1, aside)];
        steps.into_iter().filter_map(move |(east, south)| {
            let column = self.column.checked_add_signed(east)?;
            Some(Self { column, row: self.row.checked_add_signed(south)? })
        })
    }

    /// One of the places for hexes that have none of their own, counting from 0.
    pub(super) fn spare(number: usize) -> Self {
        Self { column: 1 + (number % SPARE_ROW) as u16, row: 1 + (number / SPARE_ROW) as u16 }
    }
}

/// One to three digits, and nothing else.
fn number(digits: &str) -> Option<u16> {
    let is_plain = digits.len() <= 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_plain)
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {}", self.column, self.row)
    }
}
