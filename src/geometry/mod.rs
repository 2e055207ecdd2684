//! Points, boxes and paths. Coordinates run to the right and down.

mod axes;
mod path;
mod rect;
mod span;
mod transform;

pub(crate) use axes::{Axes, Axis, Point};
pub(crate) use path::Segment;
pub use rect::Rect;
pub(crate) use span::{Bounds, Ends, Insets, Interval, Sides, Span, hull};
pub(crate) use transform::Transform;
