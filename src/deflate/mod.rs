//! Compressing bands of rows so that they can be joined into one zlib stream.

mod huffman;
mod matcher;
mod piece;
mod tokens;

pub(crate) use matcher::Matcher;
pub(crate) use piece::{FINAL_BLOCK, Piece, ZLIB_HEADER, whole_stream};
