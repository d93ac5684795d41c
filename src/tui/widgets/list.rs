//! A table with one row selected. Only the rows in sight are ever put into words.

use std::cmp::Reverse;
use std::ops::Range;

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::surface::{Surface, Target};
use super::text::{clipped, marker, padding};
use crate::report::Tone;
use crate::tui::theme;

/// When room is short, the first column gives way as if it were this much wider.
const FIRST_COLUMN_HANDICAP: usize = 6;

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
    pub fn in_sight(self, height: usize) -> Range<usize> {
        let centred = self.selected.saturating_sub(height / 2);
        let first = centred.min(self.count.saturating_sub(height));
        first..self.count.min(first + height)
    }
}

#[derive(Default)]
pub struct Row {
    pub cells: Vec<String>,
    pub tone: Tone,
}

pub struct List<'a> {
    pub title: &'a str,
    /// One that starts with `>` holds numbers. With no names at all there is no header.
    pub columns: &'a [&'a str],
    pub rows: Rows,
}

impl List<'_> {
    pub fn draw(&self, surface: &mut Surface, area: Rect, row_at: impl Fn(usize) -> Row) {
        let inner = surface.panel(area, self.title);
        let header = self.header();
        let height = usize::from(inner.height).saturating_sub(header.iter().count());
        let in_sight = self.rows.in_sight(height);
        let rows: Vec<Row> = in_sight.clone().map(row_at).collect();
        let room = usize::from(inner.width).saturating_sub(1);
        let grid = Grid::fitting(self.columns, header.iter().chain(&rows), room);

        // The marker stands in the panel's padding.
        let mut lines = inner.outer(Margin::new(1, 0)).rows();
        if let Some(header) = header
            && let Some(line) = lines.next()
        {
            surface.put(grid.line(&header, false), line);
        }
        for ((place, row), line) in in_sight.zip(&rows).zip(lines) {
            let is_selected = place == self.rows.selected;
            surface.put(grid.line(row, is_selected), line);
            surface.on_click(line, Target::Row(place));
            if is_selected {
                surface.rest_cursor(line);
            }
        }
        if rows.len() < self.rows.count {
            surface.caption(inner, &format!("{} of {}", self.rows.selected + 1, self.rows.count));
        }
    }

    fn header(&self) -> Option<Row> {
        let names = self.columns.iter().map(|name| name.trim_start_matches('>').to_owned());
        let cells: Vec<String> = names.collect();
        let is_named = cells.iter().any(|name| !name.is_empty());
        is_named.then_some(Row { cells, tone: Tone::Faint })
    }
}

struct Column {
    width: usize,
    numeric: bool,
}

struct Grid {
    columns: Vec<Column>,
    gap: &'static str,
}

impl Grid {
    fn fitting<'a>(names: &[&str], rows: impl Iterator<Item = &'a Row>, room: usize) -> Self {
        let column = |name: &&str| Column { width: 0, numeric: name.starts_with('>') };
        let mut grid = Self { columns: names.iter().map(column).collect(), gap: "  " };
        for row in rows {
            for (column, cell) in grid.columns.iter_mut().zip(&row.cells) {
                column.width = column.width.max(cell.width().min(room));
            }
        }
        let gaps = names.len() - 1;
        let wanted: usize = grid.columns.iter().map(|column| column.width).sum();
        if gaps >= 3 && wanted + grid.gap.len() * gaps > room {
            grid.gap = " ";
        }
        let room = room.saturating_sub(grid.gap.len() * gaps);
        grid.widen(room.saturating_sub(wanted));
        grid.narrow(wanted.saturating_sub(room));
        grid
    }

    fn wordy(&self) -> Vec<usize> {
        (0..self.columns.len()).filter(|place| !self.columns[*place].numeric).collect()
    }

    /// Spare room is shared among the columns of words, or among all in a table of figures.
    fn widen(&mut self, spare: usize) {
        let mut sharing = self.wordy();
        if sharing == [0] {
            sharing = (0..self.columns.len()).collect();
        }
        for place in sharing.into_iter().cycle().take(spare) {
            self.columns[place].width += 1;
        }
    }

    /// The widest columns of words give way.
    fn narrow(&mut self, excess: usize) {
        let wordy = self.wordy();
        for _ in 0..excess {
            let bulk = |place: usize| match place {
                0 => self.columns[place].width + FIRST_COLUMN_HANDICAP,
                _ => self.columns[place].width,
            };
            if let Some(&widest) = wordy.iter().min_by_key(|place| Reverse(bulk(**place))) {
                let column = &mut self.columns[widest];
                column.width = column.width.saturating_sub(1);
            }
        }
    }

    fn line(&self, row: &Row, selected: bool) -> Line<'static> {
        let mut cells = Vec::new();
        for (cell, column) in row.cells.iter().zip(&self.columns) {
            let cell = clipped(cell, column.width);
            let padding = padding(&cell, column.width);
            cells.push(if column.numeric { padding + &cell } else { cell + &padding });
        }
        let style = if selected { theme::SELECTED } else { theme::tone(row.tone) };
        Line::styled(format!("{} {}", marker(selected), cells.join(self.gap)), style)
    }
}
