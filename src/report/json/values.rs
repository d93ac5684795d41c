//! The shapes of value that many answers share.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use crate::units::Tenths;

/// Money, in whole copper pieces. The name of such a field ends in `_cp`.
pub type Copper = i64;

/// Metal is weighed to a tenth of a stone.
pub fn in_stone(metal: Tenths) -> f64 {
    metal.0 as f64 / 10.0
}

pub fn percent_odds(percent: u32) -> f64 {
    f64::from(percent.min(100)) / 100.0
}

pub fn odds_in_six(chances: u32) -> f64 {
    f64::from(chances.min(6)) / 6.0
}

type Items<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// A list whose items are made as they are written, so that a long one is never held whole.
pub struct Streamed<'a, T>(Box<dyn Fn() -> Items<'a, T> + 'a>);

impl<'a, T> Streamed<'a, T> {
    pub fn new<I: Iterator<Item = T> + 'a>(items: impl Fn() -> I + 'a) -> Self {
        Self(Box::new(move || Box::new(items())))
    }
}

impl<T: Serialize> Serialize for Streamed<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((self.0)())
    }
}

impl<T: JsonSchema> JsonSchema for Streamed<'_, T> {
    fn schema_name() -> Cow<'static, str> {
        Vec::<T>::schema_name()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<T>::json_schema(generator)
    }
}
