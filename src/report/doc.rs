//! A report as plain blocks, which become text, Markdown, HTML or a dashboard panel.

use std::fmt::Display;

use comfy_table::{CellAlignment, ContentArrangement, presets};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Heading,
    Faint,
    Good,
    Warning,
    Bad,
    Secret,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Block {
    Heading(String),
    Paragraph(String, Tone),
    Item(String, Tone),
    Fact(String, String, Tone),
    Table(Vec<Column>, Vec<Vec<String>>),
    /// As characters, and as an SVG element.
    Picture(Vec<String>, String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Column {
    pub name: String,
    pub numeric: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doc {
    pub title: String,
    pub(super) blocks: Vec<Block>,
}

/// One line of a report laid out for a terminal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DocLine {
    /// A fact's label or an item's bullet, padded.
    pub lead: String,
    pub text: String,
    pub tone: Tone,
}

impl Doc {
    pub fn new(title: impl Display) -> Self {
        Self { title: title.to_string(), blocks: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn heading(&mut self, text: impl Display) {
        self.blocks.push(Block::Heading(text.to_string()));
    }

    pub fn say(&mut self, text: impl Display) {
        self.say_in(Tone::Plain, text);
    }

    pub fn say_in(&mut self, tone: Tone, text: impl Display) {
        self.blocks.push(Block::Paragraph(text.to_string(), tone));
    }

    pub fn item(&mut self, tone: Tone, text: impl Display) {
        self.blocks.push(Block::Item(text.to_string(), tone));
    }

    pub fn fact(&mut self, label: impl Display, value: impl Display) {
        self.fact_in(Tone::Plain, label, value);
    }

    pub fn fact_in(&mut self, tone: Tone, label: impl Display, value: impl Display) {
        self.blocks.push(Block::Fact(label.to_string(), value.to_string(), tone));
    }

    /// A column whose name starts with `>` holds numbers. A table with no rows is left out.
    pub fn table<const N: usize>(
        &mut self,
        names: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let column = |name: &str| Column {
            name: name.trim_start_matches('>').into(),
            numeric: name.starts_with('>'),
        };
        let rows: Vec<Vec<String>> = rows.into_iter().map(Vec::from).collect();
        if !rows.is_empty() {
            self.blocks.push(Block::Table(names.map(column).into(), rows));
        }
    }

    pub fn picture(&mut self, lines: Vec<String>, svg: String) {
        self.blocks.push(Block::Picture(lines, svg));
    }

    /// Adds another report's blocks, without its title.
    pub fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }

    /// Adds another report under its title, unless it is empty.
    pub fn section(&mut self, other: Self) {
        if !other.is_empty() {
            self.heading(&other.title);
            self.append(other);
        }
    }

    /// The blocks in runs: neighbouring facts share a column, and neighbouring items a list.
    pub(super) fn runs(&self) -> impl Iterator<Item = &[Block]> {
        self.blocks.chunk_by(|a, b| {
            matches!(
                (a, b),
                (Block::Fact(..), Block::Fact(..)) | (Block::Item(..), Block::Item(..))
            )
        })
    }

    /// Without the title.
    pub fn lines(&self, width: usize) -> Vec<DocLine> {
        let (mut lines, mut last) = (Vec::new(), None::<&Block>);
        for run in self.runs() {
            let follows_on =
                matches!((last, run), (Some(Block::Paragraph(..)), [Block::Item(..), ..]));
            if last.is_some_and(|last| !matches!(last, Block::Heading(_))) && !follows_on {
                lines.push(DocLine::default());
            }
            last = run.last();
            let labels = run
                .iter()
                .map(|block| if let Block::Fact(label, ..) = block { label.width() } else { 0 });
            let column = labels.max().unwrap_or(0) + 2;
            lines.extend(run.iter().flat_map(|block| lay_out(block, column, width)));
        }
        lines
    }
}

fn lay_out(block: &Block, column: usize, width: usize) -> Vec<DocLine> {
    let bare = |text: String, tone| DocLine { lead: String::new(), text, tone };
    let wrap = |lead: &str, indent: usize, text: &str, tone: Tone| {
        let parts = textwrap::wrap(text, width.saturating_sub(indent).max(8));
        let leads = [lead].into_iter().chain(std::iter::repeat(""));
        let line = |(text, lead): (&std::borrow::Cow<str>, &str)| DocLine {
            lead: format!("{lead}{}", " ".repeat(indent - lead.width())),
            text: text.to_string(),
            tone,
        };
        parts.iter().zip(leads).map(line).collect()
    };
    match block {
        Block::Heading(text) => wrap("", 0, text, Tone::Heading),
        Block::Paragraph(text, tone) => wrap("", 0, text, *tone),
        Block::Item(text, tone) => wrap("-", 2, text, *tone),
        Block::Fact(label, value, tone) => wrap(label, column, value, *tone),
        Block::Picture(lines, _) => {
            lines.iter().map(|line| bare(line.clone(), Tone::Plain)).collect()
        }
        Block::Table(columns, rows) => {
            let mut table = comfy_table::Table::new();
            table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic);
            table.set_width(u16::try_from(width + 2).unwrap_or(u16::MAX));
            table.set_header(columns.iter().map(|column| &column.name)).add_rows(rows);
            for (column, about) in table.column_iter_mut().zip(columns) {
                column.set_padding((0, 2));
                column.set_cell_alignment(if about.numeric {
                    CellAlignment::Right
                } else {
                    CellAlignment::Left
                });
            }
            let tones = [Tone::Faint].into_iter().chain(std::iter::repeat(Tone::Plain));
            table
                .lines()
                .zip(tones)
                .map(|(line, tone)| bare(line.trim_end().into(), tone))
                .collect()
        }
    }
}
