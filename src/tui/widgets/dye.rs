//! Giving each metal and each owner its colour, wherever plain text names it, and bars theirs.

use ratatui::buffer::Cell;
use ratatui::prelude::*;

use crate::paint::{metal_colour, owner_colour};
use crate::report::palette::{AMBER, GREY};
use crate::sim::View;

/// A shorter name is more likely to be some other word.
const SHORTEST_NAME: usize = 3;

pub fn dye(buffer: &mut Buffer, view: View) {
    let mut names: Vec<(String, Color)> =
        view.goods().map(|goods| (goods.to_string(), metal_colour(goods))).collect();
    let owners = view.realm.present().filter(|_| view.realm.has_several_owners());
    names.extend(owners.map(|(id, owner)| (owner.name.to_string(), owner_colour(id))));
    names.retain(|(name, _)| name.len() >= SHORTEST_NAME);
    let width = usize::from(buffer.area.width).max(1);
    for row in buffer.content.chunks_mut(width) {
        let mut text = String::new();
        // The column of each byte.
        let mut columns = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            let is_plain = cell.fg == Color::Reset && !cell.modifier.contains(Modifier::REVERSED);
            text += if is_plain { cell.symbol() } else { " " };
            columns.resize(text.len(), column);
        }

        for (name, colour) in &names {
            for (start, _) in text.match_indices(name) {
                let Some(end) = word_end(&text, start, start + name.len()) else { continue };
                for cell in &mut row[columns[start]..=columns[end - 1]] {
                    cell.fg = *colour;
                }
            }
        }
    }
}

/// A bar is made a little lower, or those of neighbouring rows would run together.
pub fn tint_bars(buffer: &mut Buffer) {
    buffer.content.iter_mut().filter(|cell| cell.fg == Color::Reset).for_each(tint_bar);
}

fn tint_bar(cell: &mut Cell) {
    let (sign, colour) = match cell.symbol() {
        "█" => ('▆', AMBER),
        "░" => ('▁', GREY),
        "▁" | "▂" | "▃" | "▄" | "▅" => {
            (cell.symbol().chars().next().unwrap_or(' '), AMBER)
        }
        _ => return,
    };
    cell.set_char(sign);
    if !cell.modifier.contains(Modifier::REVERSED) {
        cell.fg = colour;
    }
}

/// None, if it is only part of a word. A report's question mark, a quality and a star go with it.
fn word_end(text: &str, start: usize, end: usize) -> Option<usize> {
    if text[..start].ends_with(char::is_alphanumeric)
        || text[end..].starts_with(char::is_alphanumeric)
    {
        return None;
    }
    // As in "may lead to" and "in the lead".
    if text[end..].starts_with(" to ") || text[..start].ends_with("n the ") {
        return None;
    }
    let mut rest = &text[end..];
    if let Some(quality) = rest.strip_prefix(" Q").filter(|it| it.starts_with(char::is_numeric)) {
        rest = quality.trim_start_matches(char::is_numeric);
    }
    let rest = rest.strip_prefix('?').or(rest.strip_prefix(" ★")).unwrap_or(rest);
    Some(text.len() - rest.len())
}
