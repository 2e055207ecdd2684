//! Paths that are too long to hold, and are found while they are written.

use super::Point;
use super::offset::Offset;
use super::stroke::Stroke;
use crate::bitmap::vector::{Corner, Merger, Scan, Shape, Tracer};
use crate::bitmap::{Figure, Rect};
use crate::error::Result;

#[derive(Debug)]
pub(crate) struct Trace {
    pub(super) figure: Figure,
    pub(super) kind: TraceKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum TraceKind {
    /// Shapes that cover the ink.
    Shapes,
    /// Its boundary, which may be moved outward.
    Contours(Option<Offset>),
    CentreLines(Stroke),
}

/// One part of a path.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Subpath<'a> {
    Rectangle(Rect),
    Polygon(&'a [Corner]),
    /// A polygon that is moved outward, so that its corners are not whole cells.
    Offset(&'a [Corner], Offset),
    /// The only kind that may be open.
    Line {
        corners: &'a [Corner],
        is_closed: bool,
        stroke: Stroke,
    },
}

impl Subpath<'_> {
    /// Gives `visit` a shape as the simplest subpath that it is.
    pub fn with_shape<T>(shape: Shape, visit: impl FnOnce(Subpath<'_>) -> T) -> T {
        if shape.is_rectangle() {
            visit(Subpath::Rectangle(shape.bounds()))
        } else {
            visit(Subpath::Polygon(&shape.corners()))
        }
    }

    pub fn is_closed(self) -> bool {
        !matches!(self, Self::Line { is_closed: false, .. })
    }

    /// Gives `visit` each corner, and whether it is the first.
    pub fn each_corner(self, mut visit: impl FnMut(Point, bool) -> Result<()>) -> Result<()> {
        let mut is_first = true;
        let visit = |point: Point| visit(point, std::mem::take(&mut is_first));
        let exact = |&(x, y): &Corner| [x, y].map(f64::from);
        match self {
            Self::Rectangle(rect) => {
                Shape::from(rect).corners().iter().map(exact).try_for_each(visit)
            }
            Self::Polygon(corners) => corners.iter().map(exact).try_for_each(visit),
            Self::Line { corners, stroke, .. } => stroke.points(corners).try_for_each(visit),
            Self::Offset(corners, offset) => offset.corners(corners).try_for_each(visit),
        }
    }
}

impl Trace {
    /// Streams the path, and the share of it that is done.
    pub fn stream(
        &self,
        mut progress: impl FnMut(f64) -> Result<()>,
        mut emit: impl FnMut(Subpath<'_>) -> Result<()>,
    ) -> Result<()> {
        let view = self.figure.view();
        let mut reach = |y: u64| progress(y as f64 / view.window.height as f64);
        match self.kind {
            TraceKind::Shapes => {
                let mut merger = Merger::default();
                let mut shapes = Vec::new();
                Scan::new(view).for_each(|y, sides| {
                    merger.push_row(y, sides, &mut shapes);
                    shapes.drain(..).try_for_each(|shape| Subpath::with_shape(shape, &mut emit))?;
                    reach(y)
                })
            }
            TraceKind::Contours(offset) => {
                let mut tracer = offset.map_or_else(Tracer::default, |_| Tracer::joining_corners());
                Scan::new(view).for_each(|y, sides| {
                    tracer.push_row(y, sides, |corners| {
                        emit(
                            offset.map_or(Subpath::Polygon(corners), |by| {
                                Subpath::Offset(corners, by)
                            }),
                        )
                    })?;
                    reach(y)
                })
            }
            TraceKind::CentreLines(stroke) => view.centre_lines(reach, |corners, is_closed| {
                emit(Subpath::Line { corners, is_closed, stroke })
            }),
        }
    }

    /// A shape stands for four corners.
    pub(super) fn estimate_shapes(&self) -> Result<u128> {
        match self.kind {
            TraceKind::CentreLines(_) => {
                Ok(self.figure.view().estimate_line_corners()?.div_ceil(3))
            }
            _ => self.figure.view().estimate_shapes(),
        }
    }
}
