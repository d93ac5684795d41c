//! The quantities, words and limits that every other module speaks in.

pub mod limits;
mod misread;
mod money;
mod percent;
mod quantity;
mod text;

pub use misread::Misread;
pub use money::{MINUS_SIGNS, Money, parse_hundredths};
pub use percent::Percent;
pub use quantity::{Feet, MinerWeeks, Quality, Stone, Tenths, Week, grouped, plural};
pub use text::{Key, Name, Text, fold_loosely, is_invisible, natural_order, nearest, printable};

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

        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                String::json_schema(generator)
            }
        }
    };
}
pub(crate) use stored_as_text;

/// Stores a struct as a tuple of its fields, where a save holds too many of it to name them.
macro_rules! stored_as_tuple {
    ($name:ident { $($field:ident),* }) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                ($(&self.$field),*).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                let ($($field),*) = serde::Deserialize::deserialize(source)?;
                Ok(Self { $($field),* })
            }
        }
    };
}
pub(crate) use stored_as_tuple;

/// Lets serde leave out a field that holds nothing of interest.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
