//! A list of rules entries that saves and orders refer to by name.

use std::ops::{Deref, Index};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Checked, Flaw};
use crate::units::Key;

pub trait Named {
    fn key(&self) -> &Key;
}

macro_rules! named {
    ($($type:ty),*) => {$(
        impl $crate::rules::Named for $type {
            fn key(&self) -> &$crate::units::Key {
                &self.name
            }
        }
    )*};
}
pub(super) use named;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Catalog<T>(Vec<T>);

impl<T: Named> Catalog<T> {
    pub fn find(&self, key: Key) -> Option<&T> {
        self.0.iter().find(|entry| *entry.key() == key)
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.0.iter().map(Named::key).copied()
    }

    pub fn add(&mut self, entry: T) {
        self.0.push(entry);
    }

    /// The entry used when an order names none.
    pub fn usual(&self) -> &T {
        &self.0[0]
    }

    pub fn require(&self, key: Key, what: &'static str) -> Checked {
        self.find(key).map(drop).ok_or(Flaw::NoSuchKey { what, key })
    }
}

impl<T: Named> Index<Key> for Catalog<T> {
    type Output = T;
    fn index(&self, key: Key) -> &T {
        self.find(key).expect("keys are checked when a file is loaded or an order is read")
    }
}

impl<T> Deref for Catalog<T> {
    type Target = Vec<T>;
    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}
