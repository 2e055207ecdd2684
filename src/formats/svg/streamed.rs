//! The elements that are written as they are found: those of paths and of text.

use std::fmt::Write;

use super::document::Skeleton;
use super::path::{PathWriter, SHORT_PATH, parser_padding};
use crate::drawing::{Path, SharedGlyphs, glyph_segments};
use crate::error::Result;
use crate::formats::Output;
use crate::formats::shared::decimal::Decimal;
use crate::formats::shared::streamer::PathStreamer;
use crate::geometry::Axes;
use crate::scene::PlacedText;

const BYTES_BETWEEN_PADDINGS: usize = 1 << 20;

/// Writes the elements of one layer.
pub(super) struct Elements<'a, 'o> {
    output: &'a Output<'o>,
    since_padding: usize,
}

impl<'a, 'o> Elements<'a, 'o> {
    pub fn new(output: &'a Output<'o>) -> Self {
        Self { output, since_padding: 0 }
    }

    pub fn path(&mut self, path: &Path, streamer: &mut PathStreamer<'_, '_>) -> Result<()> {
        let most = if path.is_divisible() { SHORT_PATH } else { usize::MAX };
        let mut writer = PathWriter::new(most, |data| self.put_path(data));
        streamer.stream(path, |segment| writer.add(segment))?;
        writer.finish()
    }

    /// A path for each copy of a text.
    pub fn outlines(&mut self, text: &PlacedText) -> Result<()> {
        text.copies.iter().try_for_each(|copy| {
            let mut writer = PathWriter::new(usize::MAX, |data| self.put_path(data));
            copy.glyphs().flat_map(glyph_segments).try_for_each(|segment| writer.add(segment))?;
            writer.finish()
        })
    }

    pub fn references(
        &mut self,
        text: &PlacedText,
        shared: &SharedGlyphs,
        skeleton: &Skeleton,
    ) -> Result<()> {
        let mut attributes = String::new();
        text.glyphs().try_for_each(|glyph| {
            let (index, origin) = shared.reference(&glyph);
            let id = &skeleton.glyph_ids[index];
            let Axes { x, y } = origin.map(Decimal);
            attributes.clear();
            // Writing to a string cannot fail.
            let _ = write!(attributes, "xlink:href=\"#{id}\" x=\"{x}\" y=\"{y}\"");
            self.put("<use ", &attributes, "/>")
        })
    }

    fn put_path(&mut self, data: &str) -> Result<()> {
        self.put("<path d=\"", data, "\"/>")
    }

    fn put(&mut self, start: &str, data: &str, end: &str) -> Result<()> {
        ["\n", start, data, end].iter().try_for_each(|text| self.output.put(text.as_bytes()))?;
        self.since_padding += data.len();
        if self.since_padding > BYTES_BETWEEN_PADDINGS {
            self.output.put(parser_padding().as_bytes())?;
            self.since_padding = 0;
        }
        Ok(())
    }
}
