//! A report as text, Markdown or one HTML page. Users' words stay words in each.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::doc::{Block, Doc, Tone};

const TEXT_WIDTH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// For chat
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
        let title = (!self.title.is_empty()).then(|| format!("{}\n\n", self.title));
        let lines = self.lines(TEXT_WIDTH).into_iter().map(|line| match line.tone {
            Tone::Heading => format!("== {} ==\n", line.text),
            _ => format!("{}{}\n", line.lead, line.text),
        });
        title.into_iter().chain(lines).collect()
    }

    fn markdown(&self) -> String {
        let runs = self.runs().map(|run| run.iter().map(markdown_of).collect::<String>());
        let parts = [format!("# {}\n", escape(&self.title))].into_iter().chain(runs);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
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
                    h1 { (self.title) }
                    @for run in self.runs() {
                        @match run {
                            [Block::Fact(..), ..] => dl { @for block in run { (html_of(block)) } },
                            [Block::Item(..), ..] => ul { @for block in run { (html_of(block)) } },
                            _ => @for block in run { (html_of(block)) },
                        }
                    }
                }
            }
        }
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for (place, letter) in text.char_indices() {
        let starts_list = (place == 0
            && "+-=".contains(letter)
            && !text[1..].starts_with(|next: char| next.is_ascii_digit()))
            || (".)".contains(letter)
                && place > 0
                && text[..place].parse::<u32>().is_ok()
                && text[place + 1..].starts_with(' '));
        match letter {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            _ if starts_list || "\\`*_[]|#~$".contains(letter) => escaped.extend(['\\', letter]),
            _ => escaped.push(letter),
        }
    }
    escaped
}

fn markdown_of(block: &Block) -> String {
    let row = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    match block {
        Block::Heading(text) => format!("## {}\n", escape(text)),
        Block::Paragraph(text, _) => format!("{}\n", escape(text)),
        Block::Item(text, _) => format!("- {}\n", escape(text)),
        Block::Fact(label, value, _) if label.is_empty() => format!("  - {}\n", escape(value)),
        Block::Fact(label, value, _) => format!("- **{}:** {}\n", escape(label), escape(value)),
        Block::Picture(lines, _) => lines.iter().map(|line| format!("    {line}\n")).collect(),
        Block::Table(columns, rows) => {
            let names = columns.iter().map(|column| escape(&column.name)).collect();
            let rules = columns
                .iter()
                .map(|column| if column.numeric { "--:" } else { "---" }.into())
                .collect();
            let body = rows.iter().map(|cells| cells.iter().map(|cell| escape(cell)).collect());
            [names, rules].into_iter().chain(body).map(row).collect()
        }
    }
}

fn html_of(block: &Block) -> Markup {
    let class = |tone: &Tone| (*tone != Tone::Plain).then(|| format!("{tone:?}").to_lowercase());
    html! {
        @match block {
            Block::Heading(text) => h2 { (text) },
            Block::Paragraph(text, tone) => p class=[class(tone)] { (text) },
            Block::Item(text, tone) => li class=[class(tone)] { (text) },
            Block::Fact(label, value, tone) => { dt { (label) } dd class=[class(tone)] { (value) } },
            Block::Picture(_, svg) => figure { (PreEscaped(svg)) },
            Block::Table(columns, rows) => table {
                tr { @for column in columns { th .number[column.numeric] { (column.name) } } }
                @for cells in rows {
                    tr { @for (cell, column) in cells.iter().zip(columns) { td .number[column.numeric] { (cell) } } }
                }
            },
        }
    }
}
