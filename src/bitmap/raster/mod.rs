//! A view as pixels.

pub(crate) mod ascii;
mod bands;
mod bits;
mod centres;
mod coverage;
mod packing;
mod rows;
mod ruler;
mod stamps;
mod tiers;

pub(crate) use bits::SLACK;
pub(crate) use centres::Centres;
pub(crate) use coverage::{Coverage, Sweep};
pub(crate) use packing::Packing;
pub(crate) use rows::RowPainter;
pub(crate) use ruler::Viewport;
