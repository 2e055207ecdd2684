//! Pictures past a limit or a guard.

use std::fmt;

use super::{Voice, Words, say};
use crate::error::{Guard, Limit, Measure, Shrink, Side};
use crate::phrase::{byte_size, grouped};

impl fmt::Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let over = if self.length == u128::MAX { "over " } else { "" };
        let unit = if self.is_in_cells { "cells" } else { "pixels" };
        let direction = if self.is_width { "wide" } else { "high" };
        write!(formatter, "{over}{} {unit} {direction}", grouped(self.length))
    }
}

impl Voice {
    pub(super) fn limit(self, limit: &Limit, subject: &str) -> Words {
        let [crop, width, margin] = self.options(["crop", "width", "margin"]);
        match limit {
            Limit::Depth { pattern, depth, deepest } => say(
                format!("{pattern} at depth {depth} has sides too long to count in 64 bits"),
                format!("the deepest {pattern} is {deepest}"),
            ),
            Limit::Side { side, format, longest, png_would_do, shrink } => say(
                format!("{subject} is {side}; {format} holds at most {}", grouped(*longest)),
                format!(
                    "{}{}",
                    if *png_would_do { "PNG would hold it; or " } else { "" },
                    self.shrink(*shrink)
                ),
            ),
            Limit::Margin => say(
                "the margin has too many cells to count in 64 bits",
                format!("use a smaller {margin}"),
            ),
            Limit::Cover => say(
                format!("{subject} is too long and thin to cover the page"),
                format!("use a smaller depth, or {crop}"),
            ),
            Limit::Offsets { format, bytes } => say(
                format!(
                    "{subject} has {} of pixels; {format} holds at most 4 GiB",
                    byte_size(*bytes)
                ),
                "write PNG, or make the picture smaller",
            ),
            Limit::Paper { format, points, longest } => say(
                format!(
                    "the page is {} pt long; {format} holds at most {}",
                    grouped(*points),
                    grouped(*longest)
                ),
                format!("keep both sides within {}in, or write SVG", longest / 72),
            ),
            Limit::Shapes => say(
                format!("{subject} is too intricate for shapes"),
                format!("use a smaller depth, {crop}, or PNG"),
            ),
            Limit::Colors => say(
                format!(
                    "{subject} has too many symbols and cells in its rules for so many colours"
                ),
                "use a shorter palette, or a smaller depth",
            ),
            Limit::Contour => say(
                "the outline has a contour too long for 1 GiB of memory",
                format!("use a smaller depth, or {crop}"),
            ),
            Limit::Window => say("the bitmap is too large to read whole", "take a window() of it"),
            Limit::RowLength => {
                say("the rows are too long to compress", format!("use a smaller {width}"))
            }
            Limit::Memory { bytes } => say(
                format!("there is not enough memory for a buffer of {}", byte_size(*bytes)),
                "make the picture smaller, or use PNG, which streams",
            ),
        }
    }

    pub(super) fn guard(self, guard: &Guard, shrink: Shrink, subject: &str) -> Words {
        let message = match guard {
            Guard::Side { side, guard } => {
                format!("{subject} is {side}; the guard is {}", grouped(*guard))
            }
            Guard::Bytes { format, measure, bytes, guard } => {
                let what = match measure {
                    Measure::Output => "output",
                    Measure::CompressedInput => "rows before compression",
                    Measure::Memory => "memory",
                };
                let [bytes, guard] = [*bytes, *guard].map(byte_size);
                format!("{subject} as {format} would take {bytes} of {what}; the guard is {guard}")
            }
            Guard::References { count, guard } => {
                let [count, guard] = [*count, *guard].map(grouped);
                format!("{subject} as SVG needs {count} references; renderers follow about {guard}")
            }
            Guard::Panels { count, guard } => {
                format!(
                    "the sheet has {} panels; the guard is {}",
                    grouped(*count as u64),
                    grouped(*guard as u64)
                )
            }
            Guard::Time { format } => {
                format!(
                    "{subject} as {format} would take minutes: it has too many pixels to work \
                     out one by one"
                )
            }
            Guard::JpegSide { guard } => {
                format!(
                    "{subject} has a side over {} pixels, which libjpeg does not open",
                    grouped(*guard)
                )
            }
            Guard::Buffer { what, guard } => {
                format!("the {what} of {subject} would take over {}", byte_size(*guard))
            }
        };
        let way = match guard {
            Guard::JpegSide { .. } => "write PNG".into(),
            Guard::Panels { .. } => "use fewer patterns or depths".into(),
            _ => self.shrink(shrink),
        };
        say(message, format!("{way}; {} lifts the guard", self.option("allow-huge")))
    }

    fn shrink(self, shrink: Shrink) -> String {
        let [crop, width, height] = self.options(["crop", "width", "height"]);
        match shrink {
            Shrink::Vectors => format!("use a smaller depth, {crop}, or a PNG with {width}"),
            Shrink::Size => {
                format!("give a smaller {}, or {width} and {height}", self.option("size"))
            }
            Shrink::Unsized => {
                let size = self.either("--width 2000", "width(Length::pixels(2000))");
                format!("use a smaller depth or scale, {crop}, or a size such as {size}")
            }
            Shrink::Cells => format!("use a smaller depth or scale, or {crop}"),
        }
    }
}
