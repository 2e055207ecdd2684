//! What the formats have in common.

pub(super) mod bands;
pub(super) mod decimal;
mod output;
pub(super) mod packed;
pub(super) mod paper;
pub(super) mod spec;
pub(super) mod streamer;

pub(crate) use output::Output;
