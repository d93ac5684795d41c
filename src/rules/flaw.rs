//! What is wrong with a rules file, a scenario or a save that parses, and where in it.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::dice::BadTable;
use crate::units::{Key, Name};

pub type Checked = Result<(), Flaw>;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("{part}: {flaw}")]
    In { part: String, flaw: Box<Self> },
    #[error("{field} is {value}, but must be from {least} to {most}")]
    OutOfRange { field: String, value: String, least: String, most: String },
    #[error("the rules have no {what} '{key}'")]
    NoSuchKey { what: &'static str, key: Key },
    #[error("there is no {what} with the id {id}")]
    NoSuchId { what: &'static str, id: usize },
    #[error("{whole} has no {part} {number}")]
    NoSuchPart { whole: String, part: &'static str, number: usize },
    #[error("'{0}' is listed twice")]
    KeyTwice(Key),
    #[error("two {what} are named {name}")]
    NameTwice { what: &'static str, name: Name },
    #[error("its id is {0}, but ids must count up from 0 with none repeated")]
    IdOutOfPlace(usize),
    #[error("{0} must rise")]
    NotRising(&'static str),
    #[error("sub-table {0} leads back to itself")]
    Loop(Key),
    #[error(transparent)]
    Table(#[from] BadTable),
    /// Parts that are each sound, and do not fit together. It holds the rule that they break.
    #[error("{0}")]
    Misfit(&'static str),
}

impl Flaw {
    pub fn inside(self, part: impl Display) -> Self {
        Self::In { part: part.to_string(), flaw: Box::new(self) }
    }
}

pub fn within<T: PartialOrd + Display>(field: &str, value: T, range: RangeInclusive<T>) -> Checked {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Flaw::OutOfRange {
        field: field.to_owned(),
        value: value.to_string(),
        least: range.start().to_string(),
        most: range.end().to_string(),
    })
}

pub fn fits(sound: bool, rule: &'static str) -> Checked {
    if sound { Ok(()) } else { Err(Flaw::Misfit(rule)) }
}
