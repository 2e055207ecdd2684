//! Blocks as elements: by reference, or written out where the picture is small.

use svg::Node;
use svg::node::Text;
use svg::node::element::{Element, Path, Use};

use super::elements::{group, id};
use super::path::{LONG_PATH, PathWriter, SHORT_PATH, parser_padding};
use crate::bitmap::vector::Block;
use crate::drawing::{Drawing, shape_segments};
use crate::error::Result;

/// So many shapes take about 100 KB. Up to here they are written out, since sanitisers and CAD
/// programs drop references.
const MOST_WRITTEN_OUT: u64 = 8_500;

/// A file has too few paths for shorter ones to add up to libxml2's limit.
const LONG_DATA: usize = 50_000;

const MANY_REFERENCES: u64 = 5_000;

pub(super) fn are_written_out(drawing: &Drawing) -> bool {
    drawing.blocks().map(|block| block.drawn.shapes).sum::<u64>() <= MOST_WRITTEN_OUT
}

pub(super) struct BlockDefinitions<'a> {
    shared: &'a [Block],
    are_written_out: bool,
    /// The definition of the first shared block.
    first: usize,
    /// The most moves and lines of a path.
    longest_path: usize,
}

impl<'a> BlockDefinitions<'a> {
    pub fn new(drawing: &'a Drawing) -> Self {
        // In a picture too deep for Qt to draw, short paths would pass resvg's limit on elements.
        let is_deep = drawing.block_references() > MANY_REFERENCES;
        Self {
            shared: &drawing.shared_blocks,
            are_written_out: are_written_out(drawing),
            first: 0,
            longest_path: if is_deep { LONG_PATH } else { SHORT_PATH },
        }
    }

    /// Adds the blocks that layers will refer to.
    pub fn define(&mut self, definitions: &mut Vec<Element>) -> Result<()> {
        if self.are_written_out {
            return Ok(());
        }
        self.first = definitions.len();
        for block in self.shared {
            let mut parts = self.parts(block)?;
            let is_one_path = parts.len() == 1 && block.copies.is_empty();
            let mut element = if is_one_path { parts.remove(0) } else { group(parts) };
            element.assign("id", id(definitions.len()));
            definitions.push(element);
        }
        Ok(())
    }

    pub fn layer(&self, block: &Block) -> Result<Element> {
        Ok(group(self.parts(block)?))
    }

    fn parts(&self, block: &Block) -> Result<Vec<Element>> {
        let mut parts = Vec::new();
        for copy in &block.copies {
            match self.are_written_out {
                true => parts.extend(self.parts(&self.shared[copy.block].moved(copy.x, copy.y))?),
                false => parts.push(reference(self.first + copy.block, copy.x, copy.y)),
            }
        }

        let mut writer = PathWriter::new(self.longest_path, |data| {
            let padding = (data.len() > LONG_DATA).then(|| Text::new(parser_padding()));
            parts.push(padding.into_iter().fold(Path::new().set("d", data), Path::add).into());
            Ok(())
        });
        for &shape in &block.shapes {
            shape_segments(shape, |segment| writer.add(segment))?;
        }
        writer.finish()?;
        Ok(parts)
    }
}

fn reference(definition: usize, x: u64, y: u64) -> Element {
    // Plain `href` is SVG 2, which some editors and converters still do not read.
    let mut element = Use::new().set("xlink:href", format!("#{}", id(definition)));
    for (name, offset) in [("x", x), ("y", y)] {
        if offset != 0 {
            element.assign(name, offset);
        }
    }
    element.into()
}
