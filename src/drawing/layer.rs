//! Shapes in one colour.

use super::{Path, Trace};
use crate::bitmap::vector::Block;
use crate::color::Themed;
use crate::error::Result;
use crate::scene::PlacedText;

/// Its parts may overlap, so opacity belongs on the whole.
#[derive(Debug)]
pub(crate) struct Layer {
    pub color: Themed,
    pub tool: Tool,
    pub content: Content,
}

/// What is done with a layer's shapes. Widths are in the units of its group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    /// Fills wherever a path winds round.
    Fill,
    /// Fills at the opacity [`TINT`](crate::scene::TINT), beside that of the colour.
    Tint,
    /// The thinnest stroke that a device can draw. A format that has no such stroke uses this
    /// width.
    Hairline(f64),
    /// A stroke with square ends.
    Stroke(f64, Join),
}

/// The shape of a stroke's corners. The values are those of PostScript.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Join {
    Mitre = 0,
    Round = 1,
}

#[derive(Debug)]
pub(crate) enum Content {
    Block(Block),
    Path(Path),
    Text(PlacedText),
}

impl From<Trace> for Content {
    fn from(trace: Trace) -> Self {
        Self::Path(Path::Traced(trace))
    }
}

impl Tool {
    pub fn is_stroke(self) -> bool {
        matches!(self, Self::Hairline(_) | Self::Stroke(..))
    }
}

impl Layer {
    pub(super) fn filled(color: Themed, content: Content) -> Self {
        Self { color, tool: Tool::Fill, content }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Content::Path(path) = &self.content { Some(path) } else { None }
    }

    /// What it says to a reader.
    pub fn words(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { text.words.as_deref() } else { None }
    }

    pub(super) fn estimate_shapes(&self, shares_glyphs: bool) -> Result<u128> {
        // By the bytes that they take in a file.
        const FOR_A_REFERENCE: usize = 5;
        const FOR_A_CURVE: usize = 3;
        match &self.content {
            Content::Block(block) => Ok(block.shapes.len() as u128),
            Content::Path(path) => path.estimate_shapes(),
            Content::Text(text) => {
                let shapes = text.glyphs().map(|glyph| match shares_glyphs {
                    true => FOR_A_REFERENCE,
                    false => FOR_A_CURVE * glyph.segment_count(),
                });
                Ok(shapes.sum::<usize>() as u128)
            }
        }
    }
}
