//! Exactly where a camera stands. A [`Shot`](crate::shot::Shot) has only the whole cells around
//! that.

use std::fmt;

/// A camera's centre and zoom, which suit a stage of any size. It is written as three numbers
/// with commas between them.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    /// The centre, in ticks.
    pub centre: [i128; 2],
    pub zoom: f64,
}

impl Pose {
    pub fn read(text: &str) -> Option<Self> {
        let [x, y, zoom] = text.split(',').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self { centre: [x.parse().ok()?, y.parse().ok()?], zoom: zoom.parse().ok()? })
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { centre: [x, y], zoom } = self;
        write!(formatter, "{x},{y},{zoom}")
    }
}
