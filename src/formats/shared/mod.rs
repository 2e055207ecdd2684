//! What the formats have in common.

pub(super) mod bands;
pub(super) mod decimal;
pub(super) mod follower;
mod output;
pub(super) mod packed;
pub(super) mod paper;
pub(super) mod spec;

pub(crate) use output::Output;
