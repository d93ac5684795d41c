//! Dividing a screen into panels.

use ratatui::prelude::*;

use crate::report::Doc;

/// Room for a second column of pictures beside the 80 that every screen needs.
pub fn is_wide(area: Rect) -> bool {
    area.width >= 116
}

pub fn columns<const N: usize>(area: Rect, widths: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::horizontal(widths))
}

pub fn stack<const N: usize>(area: Rect, heights: [Constraint; N]) -> [Rect; N] {
    area.layout(&Layout::vertical(heights))
}

/// The width of a column that only a wide window has.
pub fn if_wide(area: Rect, width: u16) -> Constraint {
    Constraint::Length(if is_wide(area) { width } else { 0 })
}

/// The height of a panel of `lines`, up to `most`.
pub fn fitting(lines: usize, most: u16) -> Constraint {
    Constraint::Length((lines + 2).min(most.into()) as u16)
}

/// The same for a report in a panel `width` wide, borders and padding included.
pub fn fitting_doc(doc: &Doc, width: u16, most: u16) -> Constraint {
    let inside = width.saturating_sub(4);
    fitting(doc.lines(inside.into()).len(), most)
}
