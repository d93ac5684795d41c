//! Who is acting or looking.

/// The token for which a campaign lends its secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judge(());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Owner,
    Judge(Judge),
}

impl Judge {
    /// For the few places where a user says that they are the judge, or a file is written.
    /// `tests/layers.rs` lists them.
    pub fn admit() -> Self {
        Self(())
    }
}

impl Actor {
    pub fn token(self) -> Option<Judge> {
        match self {
            Self::Owner => None,
            Self::Judge(judge) => Some(judge),
        }
    }

    pub fn is_judge(self) -> bool {
        self.token().is_some()
    }
}
