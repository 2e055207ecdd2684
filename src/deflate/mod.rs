//! Compressing bands of rows so that they can be joined into one zlib stream.

#![allow(missing_docs)]

pub(crate) mod bit_writer;
pub(crate) mod huffman;
mod matcher;
mod piece;
mod run_matcher;
mod search;
mod small;
pub(crate) mod symbol;
mod tokens;

pub use matcher::Matcher;
pub(crate) use matcher::byte_distances;
pub use piece::{FINAL_BLOCK, Piece, ZLIB_HEADER};
pub use run_matcher::RunMatcher;
pub(crate) use search::{common_length, for_each_run};
pub(crate) use small::whole_stream;
