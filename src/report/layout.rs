//! A report laid out in lines, for a terminal of some width.

use comfy_table::{CellAlignment, ContentArrangement, Table, presets};
use unicode_width::UnicodeWidthStr;

use super::doc::{Block, Column, Doc, Tone};

/// Between a label and its value, and between columns.
const GAP: u16 = 2;
const NARROWEST_TEXT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DocLine {
    /// A fact's label or an item's bullet, padded.
    pub lead: String,
    pub text: String,
    pub tone: Tone,
}

impl Doc {
    /// Without the title.
    pub fn lines(&self, width: usize) -> Vec<DocLine> {
        let mut lines = Vec::new();
        let mut above = None;
        for run in self.runs() {
            if is_parted(above, run.first()) {
                lines.push(DocLine::default());
            }
            let widest_label = run.iter().map(label_width).max().unwrap_or(0);
            for block in run {
                lines.extend(lay_out(block, widest_label, width));
            }
            above = run.last();
        }
        lines
    }
}

/// Whether a blank line goes between two blocks.
fn is_parted(above: Option<&Block>, below: Option<&Block>) -> bool {
    match above {
        None | Some(Block::Heading(_)) => false,
        Some(Block::Paragraph { .. }) => !matches!(below, Some(Block::Item { .. })),
        Some(_) => true,
    }
}

fn label_width(block: &Block) -> usize {
    if let Block::Fact { label, .. } = block { label.width() } else { 0 }
}

fn lay_out(block: &Block, widest_label: usize, width: usize) -> Vec<DocLine> {
    match block {
        Block::Heading(text) => wrap("", text, Tone::Heading, width),
        Block::Paragraph { text, tone } => wrap("", text, *tone, width),
        Block::Item { text, tone } => wrap("- ", text, *tone, width),
        Block::Fact { label, value, tone } => {
            let padding = " ".repeat(widest_label - label.width() + usize::from(GAP));
            wrap(&format!("{label}{padding}"), value, *tone, width)
        }
        Block::Table { columns, rows } => table(columns, rows, width),
        Block::Picture { lines, .. } => lines.iter().map(|line| bare(line, Tone::Plain)).collect(),
    }
}

fn bare(text: &str, tone: Tone) -> DocLine {
    DocLine { lead: String::new(), text: text.into(), tone }
}

/// Later lines are indented as far as the first is by `lead`.
fn wrap(lead: &str, text: &str, tone: Tone, width: usize) -> Vec<DocLine> {
    let indent = lead.width();
    let room = width.saturating_sub(indent).max(NARROWEST_TEXT);
    let mut lines = Vec::new();
    for part in textwrap::wrap(text, room) {
        let lead = if lines.is_empty() { lead.into() } else { " ".repeat(indent) };
        lines.push(DocLine { lead, text: part.into_owned(), tone });
    }
    lines
}

fn table(columns: &[Column], rows: &[Vec<String>], width: usize) -> Vec<DocLine> {
    // The last column's gap is trimmed off, so it may overhang.
    let width = u16::try_from(width).unwrap_or(u16::MAX).saturating_add(GAP);
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_content_arrangement(ContentArrangement::Dynamic);
    table.set_width(width);
    table.set_header(columns.iter().map(|column| &column.name));
    table.add_rows(rows);
    for (drawn, column) in table.column_iter_mut().zip(columns) {
        let alignment = if column.numeric { CellAlignment::Right } else { CellAlignment::Left };
        drawn.set_padding((0, GAP));
        drawn.set_cell_alignment(alignment);
    }
    let mut lines = Vec::new();
    for line in table.lines() {
        let tone = if lines.is_empty() { Tone::Faint } else { Tone::Plain };
        lines.push(bare(line.trim_end(), tone));
    }
    lines
}
