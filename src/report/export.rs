//! A report as text, Markdown or one HTML page. Users' words stay words in each.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::doc::{Block, Column, Doc, SECRET_MARK, Tone};
use super::words;

pub(super) const TEXT_WIDTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Plain text
    Text,
    /// Markdown
    Md,
    /// One printable page, with maps and a chart
    Html,
}

impl Doc {
    pub fn export(&self, format: Format) -> String {
        match format {
            Format::Text => self.text(),
            Format::Md => self.markdown(),
            Format::Html => self.html().into_string() + "\n",
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        if self.is_secret() {
            text += &format!("{SECRET_MARK}\n\n");
        }
        if !self.title.is_empty() {
            text += &format!("{}\n\n", self.title);
        }
        for line in self.lines(TEXT_WIDTH) {
            if line.tone == Tone::Heading {
                text += &format!("== {} ==\n", line.text);
            } else {
                text += &format!("{}{}\n", line.lead, line.text);
            }
        }
        text
    }

    fn markdown(&self) -> String {
        let mut parts = Vec::new();
        if self.is_secret() {
            parts.push(format!("**{SECRET_MARK}**\n"));
        }
        if !self.title.is_empty() {
            parts.push(format!("# {}\n", escape(&self.title)));
        }
        for run in self.runs() {
            let part: String = run.iter().map(markdown_of).collect();
            if !part.is_empty() {
                parts.push(part);
            }
        }
        parts.join("\n")
    }

    fn html(&self) -> Markup {
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("../../assets/handout.css"))) }
                }
                body {
                    @if self.is_secret() { p.secret { strong { (SECRET_MARK) } } }
                    h1 { (self.title) }
                    @for run in self.runs() { (html_of_run(run)) }
                }
            }
        }
    }
}

pub(super) fn escape(text: &str) -> String {
    let marker = list_marker(text);
    let mut escaped = String::new();
    for (place, letter) in text.char_indices() {
        match letter {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            _ if marker == Some(place) || "\\`*_[]|#~$".contains(letter) => {
                escaped.push('\\');
                escaped.push(letter);
            }
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// The place of the character that would make a list of this text, as in `- a` or `1. a`.
fn list_marker(text: &str) -> Option<usize> {
    if let Some(rest) = text.strip_prefix(['+', '-', '='])
        && !rest.starts_with(|next: char| next.is_ascii_digit())
    {
        return Some(0);
    }
    let (number, rest) = text.split_once(['.', ')'])?;
    (number.parse::<u32>().is_ok() && rest.starts_with(' ')).then_some(number.len())
}

fn markdown_of(block: &Block) -> String {
    match block {
        Block::Heading(text) => format!("## {}\n", escape(text)),
        Block::Paragraph { text, .. } => format!("{}\n", escape(text)),
        Block::Item { text, .. } => format!("- {}\n", escape(text)),
        Block::Fact { label, value, .. } if label.is_empty() => format!("  - {}\n", escape(value)),
        Block::Fact { label, value, .. } => format!("- **{}:** {}\n", escape(label), escape(value)),
        Block::Table { columns, rows } => markdown_table(columns, rows),
        Block::Picture { lines, .. } => lines.iter().map(|line| format!("    {line}\n")).collect(),
    }
}

fn markdown_table(columns: &[Column], rows: &[Vec<String>]) -> String {
    let rule = |column: &Column| if column.numeric { "--:" } else { "---" };
    let mut table = markdown_row(columns.iter().map(|column| escape(&column.name)));
    table += &markdown_row(columns.iter().map(rule));
    for cells in rows {
        table += &markdown_row(cells.iter().map(|cell| escape(cell)));
    }
    table
}

fn markdown_row(cells: impl Iterator<Item = impl std::fmt::Display>) -> String {
    format!("| {} |\n", words::joined(cells, " | "))
}

fn html_of_run(run: &[Block]) -> Markup {
    let blocks = html! { @for block in run { (html_of(block)) } };
    match run.first() {
        Some(Block::Fact { .. }) => html! { dl { (blocks) } },
        Some(Block::Item { .. }) => html! { ul { (blocks) } },
        _ => blocks,
    }
}

fn html_of(block: &Block) -> Markup {
    match block {
        Block::Heading(text) => html! { h2 { (text) } },
        Block::Paragraph { text, tone } => html! { p class=[class(*tone)] { (text) } },
        Block::Item { text, tone } => html! { li class=[class(*tone)] { (text) } },
        Block::Fact { label, value, tone } => html! {
            dt { (label) }
            dd class=[class(*tone)] { (value) }
        },
        Block::Table { columns, rows } => html_table(columns, rows),
        Block::Picture { svg, .. } => html! { figure { (PreEscaped(svg)) } },
    }
}

fn html_table(columns: &[Column], rows: &[Vec<String>]) -> Markup {
    html! {
        table {
            tr {
                @for column in columns { th .number[column.numeric] { (column.name) } }
            }
            @for cells in rows {
                tr {
                    @for (cell, column) in cells.iter().zip(columns) {
                        td .number[column.numeric] { (cell) }
                    }
                }
            }
        }
    }
}

/// In `assets/handout.css`.
fn class(tone: Tone) -> Option<&'static str> {
    match tone {
        Tone::Plain => None,
        Tone::Heading => Some("heading"),
        Tone::Faint => Some("faint"),
        Tone::Good => Some("good"),
        Tone::Warning => Some("warning"),
        Tone::Bad => Some("bad"),
        Tone::Secret => Some("secret"),
    }
}
