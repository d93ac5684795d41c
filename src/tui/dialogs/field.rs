//! One field of a form.

use std::fmt::Display;

use clap::Arg;

use crate::game::language::{self, Choice};
use crate::report::words::capital;
use crate::tui::scene::Scene;
use crate::tui::widgets::TextField;

pub struct Field {
    pub label: String,
    pub help: String,
    pub value: TextField,
    source: Source,
}

/// Where a field's choices come from.
pub enum Source {
    Typed,
    Listed(Vec<Choice>),
    Order(Box<Arg>),
}

pub fn choice(value: &str, note: &str) -> Choice {
    Choice { value: value.into(), note: note.into() }
}

pub fn is_yes(value: &str) -> bool {
    value.starts_with(['y', 'Y'])
}

impl Field {
    pub fn new(label: &str, help: impl Display, value: impl Display, source: Source) -> Self {
        let value = TextField::holding(&value.to_string());
        Self { label: capital(label), help: help.to_string(), value, source }
    }

    pub fn typed(label: &str, help: impl Display, value: impl Display) -> Self {
        Self::new(label, help, value, Source::Typed)
    }

    /// It starts with the first choice.
    pub fn listed(label: &str, choices: Vec<Choice>) -> Self {
        let first = choices[0].value.clone();
        Self::new(label, "", first, Source::Listed(choices))
    }

    pub fn no_or_yes(label: &str, if_no: &str, if_yes: &str) -> Self {
        Self::listed(label, vec![choice("no", if_no), choice("yes", if_yes)])
    }

    pub fn text(&self) -> &str {
        self.value.text()
    }

    /// They may hang on `before`, the value of the field above.
    pub fn choices(&self, before: &str, scene: Option<Scene>) -> Vec<Choice> {
        match (&self.source, scene) {
            (Source::Listed(choices), _) => choices.clone(),
            (Source::Order(argument), Some(scene)) => {
                let mut choices =
                    language::choices(scene.view, argument, before).unwrap_or_default();
                let may_be_blank =
                    !argument.is_required_set() && argument.get_default_values().is_empty();
                if may_be_blank && !choices.is_empty() {
                    choices.insert(0, choice("", ""));
                }
                choices
            }
            (Source::Typed, _) | (Source::Order(_), None) => Vec::new(),
        }
    }

    /// About the value chosen, or else about the field.
    pub fn note<'a>(&'a self, choices: &'a [Choice]) -> &'a str {
        let chosen = choices.iter().find(|it| it.value == self.text() && !it.note.is_empty());
        chosen.map_or(&self.help, |choice| &choice.note)
    }
}
