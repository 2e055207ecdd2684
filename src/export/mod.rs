//! Writing a canvas in each format, to any writer.

mod exporter;
mod format;
mod limits;
mod output;
mod packed;
mod plan;
mod samples;

mod bmp;
mod gif;
mod jpeg;
mod pbm;
mod pdf;
mod png;
mod svg;
mod text;
mod tiff;
mod webp;

pub use exporter::Exporter;
pub use format::Format;
use output::Output;
pub use plan::Plan;
