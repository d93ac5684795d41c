//! Why something typed, or read from a file, is not the number or the word that was wanted.

use super::{grouped, limits};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misread {
    #[error("'{0}' is not a number; write it like 1500, 1,500 or 12.5")]
    NotAnAmount(String),
    #[error("'{0}' is not a number")]
    NotANumber(String),
    #[error(
        "'{0}' is ambiguous: a comma only separates thousands (1,500), and a point starts the \
         decimals (12.5)"
    )]
    StrayComma(String),
    #[error("'{0}' is ambiguous: give at most two decimals, and separate thousands with a comma")]
    ManyDecimals(String),
    #[error("'{0}' is past the limit of {most}", most = limits::MONEY.figure())]
    PastAnyAmount(String),
    #[error("'{0}' is past the limit for this number")]
    PastLimit(String),
    #[error("the limit is 1 to {}", grouped(*most))]
    NotInRange { most: u32 },
    #[error("'{0}' must be a whole number")]
    NotWhole(String),
    #[error("'{0}' cannot be less than zero")]
    Negative(String),
    #[error("'{0}' is too fine: metal is weighed in tenths of a stone")]
    FinerThanTenths(String),
    #[error("'{0}' is not a percentage from 0 to 100")]
    NotAPercentage(String),
    #[error("quality {0} is not from 1 to 10")]
    NotAQuality(i64),
    #[error("a face is 1 or 2, not '{0}'")]
    NotAFace(String),
    #[error("'{0}' is not a direction; give N, NE, E... or 0 to 359 degrees")]
    NotADirection(String),
    #[error("'{0}' must be yes or no")]
    NotYesOrNo(String),
    #[error("'{typed}' must be one of {}", choices.join(", "))]
    NotAChoice { typed: String, choices: Vec<String> },

    #[error("{what} cannot hold the control character {}", letter.escape_unicode())]
    ControlCharacter { what: &'static str, letter: char },
    #[error("{what} can have at most {most} letters")]
    TooLong { what: &'static str, most: usize },
    #[error("a name cannot be empty")]
    EmptyName,
    #[error("'{0}' must be one word of at most 24 letters, digits and hyphens")]
    NotAKey(String),
}
