//! A report as plain blocks, which become text, Markdown, HTML or a dashboard panel.

use std::fmt::Display;

/// The first line of any output that holds secrets.
pub const SECRET_MARK: &str = "JUDGE'S COPY: this holds secrets. Do not show it to the players.";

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
    Paragraph { text: String, tone: Tone },
    Item { text: String, tone: Tone },
    Fact { label: String, value: String, tone: Tone },
    Table { columns: Vec<Column>, rows: Vec<Vec<String>> },
    Picture { lines: Vec<String>, svg: String },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Column {
    pub name: String,
    pub numeric: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doc {
    pub title: String,
    blocks: Vec<Block>,
    /// It is secret, though no block is in that tone.
    marked: bool,
}

impl Doc {
    pub fn new(title: impl Display) -> Self {
        Self { title: title.to_string(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// For a report that is secret as a whole, such as a look at the future.
    pub fn marked_if(self, secret: bool) -> Self {
        Self { marked: self.marked || secret, ..self }
    }

    /// Every export of such a report starts with [`SECRET_MARK`].
    pub(super) fn is_secret(&self) -> bool {
        self.marked || self.blocks.iter().any(|block| block.tone() == Tone::Secret)
    }

    pub fn heading(&mut self, text: impl Display) {
        self.blocks.push(Block::Heading(text.to_string()));
    }

    pub fn say(&mut self, text: impl Display) {
        self.say_in(Tone::Plain, text);
    }

    pub fn say_in(&mut self, tone: Tone, text: impl Display) {
        self.blocks.push(Block::Paragraph { text: text.to_string(), tone });
    }

    pub fn item(&mut self, tone: Tone, text: impl Display) {
        self.blocks.push(Block::Item { text: text.to_string(), tone });
    }

    pub fn fact(&mut self, label: impl Display, value: impl Display) {
        self.fact_in(Tone::Plain, label, value);
    }

    pub fn fact_in(&mut self, tone: Tone, label: impl Display, value: impl Display) {
        self.blocks.push(Block::Fact { label: label.to_string(), value: value.to_string(), tone });
    }

    /// A column whose name starts with `>` holds numbers. A table with no rows is left out.
    pub fn table<const N: usize>(
        &mut self,
        names: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let rows: Vec<Vec<String>> = rows.into_iter().map(Vec::from).collect();
        if !rows.is_empty() {
            self.blocks.push(Block::Table { columns: names.map(Column::named).into(), rows });
        }
    }

    /// The same, where the columns are not known beforehand. Each row must have a cell for each.
    pub fn wide_table(&mut self, names: &[String], rows: Vec<Vec<String>>) {
        if !rows.is_empty() {
            let columns = names.iter().map(|name| Column::named(name)).collect();
            self.blocks.push(Block::Table { columns, rows });
        }
    }

    /// Takes a column out of the table that was added last.
    pub fn omit_column(&mut self, name: &str) {
        if let Some(Block::Table { columns, rows }) = self.blocks.last_mut()
            && let Some(place) = columns.iter().position(|column| column.name == name)
        {
            columns.remove(place);
            for row in rows {
                row.remove(place);
            }
        }
    }

    /// As characters, and as an SVG element. Each format shows the one that it can.
    pub fn picture(&mut self, lines: Vec<String>, svg: String) {
        self.blocks.push(Block::Picture { lines, svg });
    }

    /// Adds another report's blocks, without its title.
    pub fn append(&mut self, other: Self) {
        self.marked |= other.marked;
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
        self.blocks.chunk_by(|above, below| {
            matches!(
                (above, below),
                (Block::Fact { .. }, Block::Fact { .. }) | (Block::Item { .. }, Block::Item { .. })
            )
        })
    }
}

impl Block {
    fn tone(&self) -> Tone {
        match *self {
            Self::Paragraph { tone, .. } | Self::Item { tone, .. } | Self::Fact { tone, .. } => {
                tone
            }
            Self::Heading(_) => Tone::Heading,
            Self::Table { .. } | Self::Picture { .. } => Tone::Plain,
        }
    }
}

impl Column {
    fn named(name: &str) -> Self {
        Self { name: name.strip_prefix('>').unwrap_or(name).into(), numeric: name.starts_with('>') }
    }
}
