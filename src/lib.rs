//! Draws recursive patterns, such as the Sierpinski carpet and triangle, as PNG, SVG, PDF, text and
//! other formats.
//!
//! A [`Pattern`] at some depth is a [`Bitmap`]. An [`Exporter`] draws it in any [`Format`]:
//!
//! ```
//! use fractal_export::{Bitmap, Exporter, Pattern};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("carpet.png");
//! let bitmap = Bitmap::new(&Pattern::carpet(), 5)?;
//! Exporter::new(&bitmap).scale(2).foreground("navy".parse()?).save(path)?;
//! # Ok::<(), fractal_export::Error>(())
//! ```
//!
//! The cells are never all in memory, so [a window](Exporter::crop) or [a reduced
//! picture](Exporter::width) of a bitmap 3<sup>40</sup> cells wide costs no more than its pixels.
//!
//! To draw it some other way, a bitmap gives its [rows](Bitmap::rows),
//! [rectangles](Bitmap::rectangles) and [contours](Bitmap::contours), and an exporter its
//! [pixels](Exporter::to_rgba).
//!
//! The default `cli` feature builds the `fractal-export` command. A program that uses only the
//! library can turn it off with `default-features = false`.

mod bitmap;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod color;
mod deflate;
mod drawing;
mod error;
mod export;
mod formats;
mod geometry;
mod options;
mod pattern;
mod platform;
mod raster;
mod request;
mod scene;
mod text;
mod util;
mod values;

pub use bitmap::{Bitmap, Window};
pub use color::Color;
pub use error::{Error, ErrorKind, Message, MessagePart, Naming};
pub use export::{Destination, Exporter, Pixmap, Plan, Prepared};
pub use formats::Format;
pub use geometry::{Length, Rect};
pub use options::Options;
pub use pattern::{CellShape, Pattern};
pub use values::{ColorBy, Depths, Fit, Flip, Margin, Palette, Rotation, Sheet, Size};

/// Runs the manual's Rust snippets with the other documentation tests.
#[cfg(doctest)]
#[doc = include_str!("../PACKAGE.md")]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/3-reference/library.md")]
struct Manual;
