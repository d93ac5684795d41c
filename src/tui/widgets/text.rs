//! Fitting words to a width.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Cut to `width` columns, with an ellipsis if anything is lost.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut kept = String::new();
    let mut used = 0;
    for letter in text.graphemes(true) {
        used += letter.width();
        if used >= width {
            break;
        }
        kept += letter;
    }
    kept + "…"
}

/// The spaces that would make `text` fill `width` columns.
pub fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// What leads a row, so that the selection shows without colour.
pub fn marker(selected: bool) -> char {
    if selected { '>' } else { ' ' }
}
