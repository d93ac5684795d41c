//! Who is acting or looking.

use super::{OwnerId, Realm};

/// The token for which a campaign lends its secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judge(());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Owner(OwnerId),
    /// Who may be acting for one owner.
    Judge(Judge, Option<OwnerId>),
    /// One who has not said which owner they are. If it could be more than one, they see only what
    /// all owners know.
    Player,
}

impl Judge {
    /// For the few places where a user says that they are the judge, or a file is written.
    /// `tests/layers.rs` lists them.
    pub fn admit() -> Self {
        Self(())
    }
}

impl Actor {
    pub fn new(judge: Option<Judge>, owner: Option<OwnerId>) -> Self {
        match (judge, owner) {
            (Some(judge), owner) => Self::Judge(judge, owner),
            (None, Some(owner)) => Self::Owner(owner),
            (None, None) => Self::Player,
        }
    }

    pub fn token(self) -> Option<Judge> {
        match self {
            Self::Owner(_) | Self::Player => None,
            Self::Judge(judge, _) => Some(judge),
        }
    }

    pub fn is_judge(self) -> bool {
        self.token().is_some()
    }

    /// The owner whom they have named.
    pub fn owner(self) -> Option<OwnerId> {
        match self {
            Self::Owner(owner) => Some(owner),
            Self::Judge(_, owner) => owner,
            Self::Player => None,
        }
    }

    /// The owner whose domain they see: the one named, or else the only one that could be meant.
    pub fn seat(self, realm: &Realm) -> Option<OwnerId> {
        match self.owner() {
            Some(owner) => realm.has(owner).then_some(owner),
            None => realm.lone_player(),
        }
    }

    /// For the same owner, with no judge's powers.
    pub fn without_secrets(self) -> Self {
        Self::new(None, self.owner())
    }

    /// With the same powers, for another owner.
    pub fn seated(self, owner: Option<OwnerId>) -> Self {
        Self::new(self.token(), owner)
    }
}

impl From<OwnerId> for Actor {
    fn from(owner: OwnerId) -> Self {
        Self::Owner(owner)
    }
}
