//! The columns and the rows of panels, and how long each is before the pictures are enlarged.

use super::PictureShape;
use super::linear::Linear;
use crate::geometry::{Axes, Axis};
use crate::request::{Arrangement, PageRequest, Sizing};
use crate::util::rounding::{ceil, exceeds};

pub(super) struct Panels {
    pub counts: Axes<usize>,
    /// What just holds the widest and the highest picture.
    pub largest: Axes<f64>,
    /// Of each column and each row.
    lengths: Axes<Vec<TrackLength>>,
}

#[derive(Clone, Copy)]
enum TrackLength {
    /// It grows with the pictures.
    Natural(f64),
    /// It has been held at the least that its text needs, in pixels.
    Held(f64),
}

impl Panels {
    /// They are equal, unless the pictures have one scale.
    pub fn new(pictures: &[PictureShape], request: &PageRequest) -> Self {
        let counts = match request.arrangement {
            Arrangement::One | Arrangement::Overlay => Axes::splat(1),
            Arrangement::Grid { columns, .. } => {
                let columns = columns.min(pictures.len());
                Axes::new(columns, pictures.len().div_ceil(columns))
            }
        };
        let mut longest = counts.map(|count| vec![0.0_f64; count]);
        let mut largest = Axes::<f64>::default();
        for (index, picture) in pictures.iter().enumerate() {
            let size = picture.size(request.scale);
            largest = largest.zip_with(size, f64::max);
            for axis in Axis::BOTH {
                let length = &mut longest[axis][position(index, counts)[axis]];
                *length = length.max(size[axis]);
            }
        }

        let lengths = longest.zip_with(largest, |lengths, largest| {
            let natural =
                |own| TrackLength::Natural(if request.is_same_scale { own } else { largest });
            lengths.into_iter().map(natural).collect()
        });
        Self { counts, largest, lengths }
    }

    /// The column and the row of a picture.
    pub fn position(&self, picture: usize) -> Axes<usize> {
        position(picture, self.counts)
    }

    pub fn lengths(&self, axis: Axis) -> impl Iterator<Item = Linear> {
        self.lengths[axis].iter().map(move |&length| match length {
            TrackLength::Natural(length) => Linear::along(axis, length),
            TrackLength::Held(pixels) => Linear::fixed(pixels),
        })
    }

    pub fn are_any_held(&self) -> bool {
        self.lengths
            .x
            .iter()
            .chain(&self.lengths.y)
            .any(|length| matches!(length, TrackLength::Held(_)))
    }

    /// Holds those that these factors would make under the `least`, and says whether there are any.
    pub fn hold_small(&mut self, factors: Axes<f64>, least: Axes<f64>, sizing: Sizing) -> bool {
        let mut has_changed = false;
        for axis in Axis::BOTH {
            for length in &mut self.lengths[axis] {
                if let TrackLength::Natural(natural) = *length
                    && exceeds(least[axis], natural * factors[axis])
                {
                    *length = TrackLength::Held(match sizing {
                        Sizing::Given { .. } => least[axis],
                        // With whole pixels on both sides, a picture of whole pixels stays crisp.
                        _ => natural + 2.0 * ceil((least[axis] - natural) / 2.0),
                    });
                    has_changed = true;
                }
            }
        }
        has_changed
    }
}

/// Pictures past the last panel begin again in the first, as those of an overlay do.
fn position(picture: usize, counts: Axes<usize>) -> Axes<usize> {
    Axes::new(picture % counts.x, picture / counts.x % counts.y)
}
