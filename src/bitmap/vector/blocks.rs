//! Ink as blocks that refer to each other, which keeps vector files small.
//!
//! A *leaf* is a block written out as merged shapes. The blocks above it place copies, and lay
//! stitches over the seams between them. All the layers of a page take their copies from one
//! [`Library`](super::Library).

use super::Trapezoid;
use crate::geometry::Rect;

/// A copy of the shared block at index `block`, with its top left corner at `x`, `y`.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Instance {
    pub block: usize,
    pub x: u64,
    pub y: u64,
}

impl Instance {
    pub(super) fn moved(self, x: u64, y: u64) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }
}

#[derive(Debug)]
pub(crate) struct Block {
    pub width: u64,
    pub height: u64,
    pub shapes: Vec<Trapezoid>,
    pub copies: Vec<Instance>,
    pub drawn: Drawn,
}

/// What a renderer does to draw a block, with every reference followed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Drawn {
    pub shapes: u64,
    pub references: u64,
    /// About how many elements resvg makes.
    pub(super) elements: u64,
}

impl Block {
    /// A block as large as `window`. The `copies` are of the `shared` blocks.
    pub(super) fn new(
        window: Rect,
        shapes: Vec<Trapezoid>,
        copies: Vec<Instance>,
        shared: &[Self],
    ) -> Self {
        let groups = u64::from(!shapes.is_empty()) + u64::from(!copies.is_empty());
        let mut drawn = Drawn { shapes: shapes.len() as u64, references: 0, elements: groups };
        for Instance { block, .. } in &copies {
            drawn.shapes += shared[*block].drawn.shapes;
            drawn.references += 1 + shared[*block].drawn.references;
            drawn.elements += 1 + shared[*block].drawn.elements;
        }
        Self { width: window.width, height: window.height, shapes, copies, drawn }
    }

    pub fn of_rectangle(rect: Rect) -> Self {
        Self::new(Rect::at_origin(rect.right(), rect.bottom()), vec![rect.into()], Vec::new(), &[])
    }

    /// The same block, with its contents so many cells to the right and down.
    pub fn moved(&self, x: u64, y: u64) -> Self {
        Self {
            shapes: self.shapes.iter().map(|shape| shape.moved(x, y)).collect(),
            copies: self.copies.iter().map(|copy| copy.moved(x, y)).collect(),
            ..*self
        }
    }
}
