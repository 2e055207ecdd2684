//! A layer's path. One that is too long to hold is found while it is written.

use super::line_ends::LineEnds;
use crate::bitmap::Figure;
use crate::bitmap::vector::{Merger, Offset, Scan, Trapezoid, polygon};
use crate::error::Result;
use crate::geometry::{Axes, Segment, Transform};

#[derive(Debug)]
pub(crate) enum Path {
    Held(Vec<Segment>),
    Traced(Trace),
}

#[derive(Debug)]
pub(crate) struct Trace {
    pub(super) figure: Figure,
    pub(super) kind: TraceKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum TraceKind {
    /// Shapes that cover the ink.
    Shapes,
    /// Its boundary, which may be moved outward. A cell is so many units `across`.
    Contours {
        growth: Option<Offset>,
        across: f64,
    },
    CentreLines(LineEnds),
}

impl Path {
    /// Gives `emit` each segment, and `progress` the share of them that is done.
    pub fn stream(
        &self,
        mut progress: impl FnMut(f64) -> Result<()>,
        mut emit: impl FnMut(Segment) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Held(segments) => segments.iter().copied().try_for_each(emit),
            Self::Traced(trace) => trace.stream(&mut progress, &mut emit),
        }
    }

    /// Whether each subpath may be painted alone. A hole, as in a letter, would then be filled.
    pub fn is_divisible(&self) -> bool {
        match self {
            Self::Held(segments) => {
                segments.iter().all(|part| matches!(part, Segment::Rectangle(_)))
            }
            Self::Traced(_) => true,
        }
    }

    pub(super) fn is_offset(&self) -> bool {
        matches!(
            self,
            Self::Traced(Trace { kind: TraceKind::Contours { growth: Some(_), .. }, .. })
        )
    }

    pub(super) fn footprint(&self) -> usize {
        match self {
            Self::Held(segments) => size_of_val(&segments[..]),
            Self::Traced(trace) => trace.figure.stack.footprint(),
        }
    }

    /// A shape stands for four corners that are whole numbers.
    pub(super) fn estimate_shapes(&self) -> Result<u128> {
        match self {
            Self::Held(segments) => Ok(3 * segments.len() as u128),
            Self::Traced(Trace { figure, kind: TraceKind::CentreLines(_) }) => {
                Ok(figure.view().estimate_line_corners()?.div_ceil(3))
            }
            Self::Traced(trace) => trace.figure.view().estimate_shapes(),
        }
    }
}

impl Trace {
    /// Not generic, so that the tracers are compiled once for all formats.
    fn stream(
        &self,
        progress: &mut dyn FnMut(f64) -> Result<()>,
        mut emit: &mut dyn FnMut(Segment) -> Result<()>,
    ) -> Result<()> {
        let view = self.figure.view();
        let mut reach = |y: u64| progress(y as f64 / view.window.height as f64);
        match self.kind {
            TraceKind::Shapes => {
                let mut merger = Merger::default();
                let mut shapes = Vec::new();
                Scan::new(view).for_each(|y, sides| {
                    merger.push_row(y, sides, &mut shapes);
                    shapes.drain(..).try_for_each(|shape| shape_segments(shape, &mut emit))?;
                    reach(y)
                })
            }
            TraceKind::Contours { growth, across } => {
                let stretch = Transform { unit: Axes::new(across, 1.0), ..Transform::IDENTITY };
                view.outline(growth, reach, |segment| emit(segment.transformed(stretch)))
            }
            TraceKind::CentreLines(ends) => view.centre_lines(reach, |corners, is_closed| {
                Segment::polyline(ends.points(corners), is_closed).try_for_each(&mut emit)
            }),
        }
    }
}

/// Gives `emit` a shape as the simplest subpath that it is.
pub(crate) fn shape_segments(
    shape: Trapezoid,
    mut emit: impl FnMut(Segment) -> Result<()>,
) -> Result<()> {
    match shape.is_rectangle() {
        true => emit(Segment::Rectangle(shape.bounds().to_bounds())),
        false => polygon(&shape.corners()).try_for_each(emit),
    }
}
