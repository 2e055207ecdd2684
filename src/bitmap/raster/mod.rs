//! A view as pixels.

pub(crate) mod ascii;
mod bands;
mod bits;
mod centres;
mod coverage;
mod rows;
mod ruler;
mod tiers;

pub(crate) use bits::SLACK;
pub(crate) use centres::Centres;
pub(crate) use coverage::{Coverage, Sweep};
pub(crate) use rows::{Packing, RowPainter};
pub(crate) use ruler::Fitting;
