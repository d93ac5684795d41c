//! The one palette. Each colour is a mid-tone that can be read on black and on white alike.
//! Body text has none, and so takes the terminal's own.

use ratatui::style::Color;

pub const AMBER: Color = Color::Indexed(136);
pub const GREEN: Color = Color::Indexed(64);
pub const RED: Color = Color::Indexed(167);
pub const BLUE: Color = Color::Indexed(32);
pub const PURPLE: Color = Color::Indexed(133);
pub const GREY: Color = Color::Indexed(244);

/// For telling owners, or towns, apart. Each goes with a name or a letter.
pub fn nth(place: usize) -> Color {
    const IN_TURN: [Color; 6] = [BLUE, RED, AMBER, GREEN, PURPLE, Color::Indexed(37)];
    IN_TURN[place % IN_TURN.len()]
}
