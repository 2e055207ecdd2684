//! Points, boxes, paths and lengths. Coordinates run to the right and down.

mod axes;
mod capsule;
mod length;
mod path;
mod rect;
mod span;
mod transform;

pub(crate) use axes::{Axes, Axis, Point};
pub(crate) use capsule::Capsule;
pub use length::Length;
pub(crate) use length::{CSS_DPI, has_comma};
pub(crate) use path::Segment;
pub use rect::Rect;
pub(crate) use span::{Bounds, Ends, Insets, Interval, Sides, Span, hull};
pub(crate) use transform::Transform;
