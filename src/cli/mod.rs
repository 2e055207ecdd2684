//! The command: arguments or a manifest become jobs, which are all checked and then run.
//!
//! This is in the library so that `main.rs` and the fuzzer share it. It is no part
//! of the library's interface, and may change in any release.

#![allow(missing_docs)]

pub mod args;
mod commands;
mod dispatch;
mod failure;
mod folders;
pub mod input;
pub mod job;
pub mod manifest;
mod mistakes;
mod names;
pub mod plan;
mod run;
mod terminal;

/// What the fuzzer needs of the encoder.
pub mod deflate {
    pub use crate::deflate::{FINAL_BLOCK, Matcher, Piece, RunMatcher, ZLIB_HEADER};
}

pub use dispatch::main;
