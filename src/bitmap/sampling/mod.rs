//! A view as pixels.

mod alignment;
pub(crate) mod ascii;
mod bands;
mod bits;
mod centres;
mod coverage;
mod dilation;
mod edges;
mod fullest;
mod packing;
pub(crate) mod resample;
mod rows;
mod ruler;
mod stamps;
mod tiers;

pub(crate) use alignment::Alignment;
pub(crate) use bits::SLACK;
pub(crate) use centres::Centres;
pub(crate) use coverage::{Coverage, TintedBlocks};
pub(crate) use dilation::{Dilation, Nib};
pub(crate) use edges::EdgeRow;
pub(crate) use packing::Packing;
pub(crate) use resample::Resampler;
pub(crate) use rows::RowPainter;
pub(crate) use ruler::Viewport;
