//! Plain enums whose values are written as words.

use crate::error::{Error, Result};

/// The place among `names` of a word in any letter case. `what` is the noun for such a value.
pub(crate) fn position(names: &[&str], what: &str, text: &str) -> Result<usize> {
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| Error::unknown(what, text, names.iter().copied()))
}

/// Gives an enum its `NAMES`, `from_name` and [`Display`](std::fmt::Display). With a noun for its
/// values, it also gets [`FromStr`](std::str::FromStr).
macro_rules! names {
    ($enum:ident { $($variant:ident: $name:literal),* }) => {
        impl $enum {
            pub(crate) const NAMES: &[&str] = &[$($name),*];

            fn from_name(what: &str, text: &str) -> $crate::error::Result<Self> {
                let index = $crate::values::names::position(Self::NAMES, what, text)?;
                Ok([$(Self::$variant),*][index])
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(match self {
                    $(Self::$variant => $name,)*
                })
            }
        }
    };
    ($enum:ident, $what:literal $variants:tt) => {
        names!($enum $variants);

        impl std::str::FromStr for $enum {
            type Err = $crate::error::Error;

            /// Reads a variant's name, in any letter case.
            fn from_str(text: &str) -> $crate::error::Result<Self> {
                Self::from_name($what, text)
            }
        }
    };
}

pub(super) use names;
