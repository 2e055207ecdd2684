//! Compressing bands of rows so that they can be joined into one zlib stream.

#![allow(missing_docs)]

mod huffman;
mod matcher;
mod piece;
mod tokens;

pub use matcher::Matcher;
pub(crate) use piece::whole_stream;
pub use piece::{FINAL_BLOCK, Piece, ZLIB_HEADER};
