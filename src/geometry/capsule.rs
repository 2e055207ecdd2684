//! All the points within a radius of one straight edge.

use super::{Interval, Point};

/// It is convex, so a level line crosses it in one interval. The ends of that lie on the circles
/// around its own ends, or on its two straight sides.
#[derive(Clone, Copy)]
pub(crate) struct Capsule {
    top: Point,
    bottom: Point,
    /// From the edge to one of those sides.
    normal: Point,
    radius: f64,
}

impl Capsule {
    pub fn new(one: Point, other: Point, radius: f64) -> Self {
        let (top, bottom) = if one.y <= other.y { (one, other) } else { (other, one) };
        let along = bottom - top;
        let normal = Point::new(along.y, -along.x) * (radius / along.x.hypot(along.y));
        Self { top, bottom, normal, radius }
    }

    pub fn left(&self) -> f64 {
        self.top.x.min(self.bottom.x) - self.radius
    }

    /// From its highest point to its lowest.
    pub fn heights(&self) -> Interval {
        Interval::new(self.top.y - self.radius, self.bottom.y + self.radius)
    }

    pub fn is_level(&self) -> bool {
        self.top.y == self.bottom.y
    }

    /// Where the level line at `y` crosses it.
    #[inline]
    pub fn crossing(&self, y: f64) -> Option<Interval> {
        let mut found = Interval::new(f64::INFINITY, f64::NEG_INFINITY);
        for end in [self.top, self.bottom] {
            let square = self.radius * self.radius - (y - end.y) * (y - end.y);
            if square > 0.0 {
                found = found.union(Interval::new(end.x - square.sqrt(), end.x + square.sqrt()));
            }
        }
        let along = self.bottom - self.top;
        for side in [self.top + self.normal, self.top - self.normal] {
            if (0.0..along.y).contains(&(y - side.y)) {
                let x = side.x + (y - side.y) / along.y * along.x;
                found = found.union(Interval::new(x, x));
            }
        }
        (found.start < found.end).then_some(found)
    }
}
