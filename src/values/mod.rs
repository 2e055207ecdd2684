//! The types of the options' values. Each is read from text, and cannot be malformed after that.

mod caption;
mod characters;
mod depths;
mod feature;
mod margin;
mod names;
mod number;
mod orientation;
mod page;
mod palette;

pub(crate) use caption::{Caption, Placeholder};
pub(crate) use characters::Characters;
pub use depths::Depths;
pub(crate) use feature::Feature;
pub use margin::Margin;
pub(crate) use margin::{BILLION, Space};
pub(crate) use names::position;
pub(crate) use number::whole;
pub(crate) use orientation::turn;
pub use orientation::{Flip, Rotation};
pub use page::{Fit, Sheet, Size};
pub use palette::{ColorBy, Palette};
