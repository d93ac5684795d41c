//! The quantities, words and limits that every other module speaks in.

pub mod limits;
mod money;
mod quantity;
mod text;

pub use money::{Money, parse_hundredths};
pub use quantity::{Feet, MinerWeeks, Quality, Stone, Tenths, Week, grouped, plural};
pub use text::{Key, Name, Text, nearest, printable};

/// Stores a type as the string its `Display` writes and its `FromStr` reads.
macro_rules! stored_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use stored_as_text;

/// Lets serde leave out a field that holds nothing of interest.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
