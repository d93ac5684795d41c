//! A table with one row selected. Only the rows in sight are ever put into words.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::{Surface, Target, clipped};
use crate::report::Tone;
use crate::tui::theme;

#[derive(Clone, Copy, Default)]
pub struct Rows {
    pub count: usize,
    pub selected: usize,
}

impl Rows {
    pub fn new(count: usize, selected: usize) -> Self {
        Self { count, selected: selected.min(count.saturating_sub(1)) }
    }

    /// Those that fit in `height`, with the selection near the middle.
    pub fn in_sight(self, height: usize) -> std::ops::Range<usize> {
        let first = self.selected.saturating_sub(height / 2).min(self.count.saturating_sub(height));
        first..self.count.min(first + height)
    }
}

pub struct List<'a> {
    pub title: &'a str,
    /// One that starts with `>` holds numbers. With no names at all there is no header.
    pub columns: &'a [&'a str],
    pub rows: Rows,
}

impl Surface<'_> {
    pub fn list(&mut self, area: Rect, list: List, row: impl Fn(usize) -> (Vec<String>, Tone)) {
        let inner = self.panel(area, list.title);
        let has_header = list.columns.iter().any(|name| name.len() > 1);
        let in_sight =
            list.rows.in_sight(usize::from(inner.height).saturating_sub(has_header.into()));
        let names =
            list.columns.iter().map(|name| name.trim_start_matches('>').to_owned()).collect();
        let header = has_header.then_some((None, (names, Tone::Faint)));
        let shown: Vec<_> = header
            .into_iter()
            .chain(in_sight.clone().map(|place| (Some(place), row(place))))
            .collect();
        let (widths, gap) = widths(
            list.columns,
            shown.iter().map(|(_, (cells, _))| cells),
            usize::from(inner.width).saturating_sub(1),
        );

        for ((place, (cells, tone)), line) in
            shown.iter().zip(inner.outer(Margin::new(1, 0)).rows())
        {
            let padded =
                cells.iter().zip(list.columns).zip(&widths).map(|((cell, name), width)| {
                    let cell = clipped(cell, *width);
                    let gap = " ".repeat(width.saturating_sub(cell.width()));
                    if name.starts_with('>') { gap + &cell } else { cell + &gap }
                });
            let chosen = *place == Some(list.rows.selected);
            let text = format!(
                "{} {}",
                if chosen { '>' } else { ' ' },
                padded.collect::<Vec<_>>().join(gap)
            );
            self.put(
                Line::styled(text, if chosen { theme::SELECTED } else { theme::tone(*tone) }),
                line,
            );
            self.drawn.targets.extend(place.map(|place| (line, Target::Row(place))));
        }
        if in_sight.len() < list.rows.count {
            self.caption(inner, &format!("{} of {}", list.rows.selected + 1, list.rows.count));
        }
    }
}

/// Spare room is shared among the columns of words, or among all in a table of figures. If there
/// is too little, the widest give way.
fn widths<'a>(
    columns: &[&str],
    rows: impl Iterator<Item = &'a Vec<String>>,
    room: usize,
) -> (Vec<usize>, &'static str) {
    let mut widths = vec![0; columns.len()];
    for cells in rows {
        widths
            .iter_mut()
            .zip(cells)
            .for_each(|(width, cell)| *width = cell.width().min(room).max(*width));
    }
    let gaps = columns.len() - 1;
    let gap = if widths.iter().sum::<usize>() + 2 * gaps <= room || gaps < 3 { "  " } else { " " };
    let room = room.saturating_sub(gap.len() * gaps);
    let wordy: Vec<usize> =
        (0..columns.len()).filter(|column| !columns[*column].starts_with('>')).collect();
    let sharing = if wordy == [0] { (0..columns.len()).collect() } else { wordy.clone() };
    for column in sharing.iter().cycle().take(room.saturating_sub(widths.iter().sum())) {
        widths[*column] += 1;
    }
    for _ in room..widths.iter().sum() {
        if let Some(widest) = wordy.iter().min_by_key(|column| {
            std::cmp::Reverse(widths[**column] + if **column == 0 { 6 } else { 0 })
        }) {
            widths[*widest] = widths[*widest].saturating_sub(1);
        }
    }
    (widths, gap)
}
