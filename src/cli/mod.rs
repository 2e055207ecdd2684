//! The command: arguments or a manifest become jobs, which are all checked and then run.
//!
//! This is in the library so that `main.rs`, the playground and the fuzzer share it. It is no part
//! of the library's interface, and may change in any release.

#![allow(missing_docs)]
// The feature `parser` leaves out what runs the jobs, and so reads much of a plan.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

pub mod args;
#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod dispatch;
pub mod embedded;
pub mod failure;
pub mod input;
pub mod job;
#[cfg(feature = "cli")]
pub mod manifest;
pub mod plan;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod terminal;

/// What the fuzzer needs of the encoder.
pub mod deflate {
    pub use crate::deflate::{FINAL_BLOCK, Matcher, Piece, ZLIB_HEADER};
}

#[cfg(feature = "cli")]
pub use dispatch::main;
