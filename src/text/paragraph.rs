//! Lines that are centred under each other, and their copies on a page.

use std::sync::Arc;

use super::{Cluster, Glyph, ShapedLine};
use crate::geometry::{Interval, Point, hull};

/// The height of digits and capitals, and how far a g reaches down, in most fonts.
pub(crate) const CAP_HEIGHT: f64 = 0.74;
const DESCENT: f64 = 0.22;
const LINE_PITCH: f64 = 1.25;

/// Its origin is the middle of the first baseline. Clones share their glyphs.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    lines: Arc<[ShapedLine]>,
    pub width: f64,
    /// How far it reaches up from its origin, and down.
    pub ascent: f64,
    pub descent: f64,
    /// How far below its origin its middle seems to lie. Texts with letters or digits agree in
    /// this, so that they share a baseline, and a symbol has the middle of its ink.
    pub middle: f64,
}

/// A text in its place. Lengths are those of the page.
#[derive(Clone, Debug)]
pub(crate) struct TextCopy {
    lines: Arc<[ShapedLine]>,
    pub origin: Point,
    /// The length of an em.
    pub size: f64,
}

impl Text {
    pub(super) fn new(mut lines: Vec<ShapedLine>) -> Self {
        let mut baseline = -LINE_PITCH;
        for line in &mut lines {
            baseline += LINE_PITCH;
            line.start = Point::new(-line.width / 2.0, baseline);
        }

        let widest_line = lines.iter().map(|line| line.width).fold(0.0, f64::max);
        let glyphs = lines.iter().flat_map(|line| line.place(&line.glyphs, Point::default(), 1.0));
        let reach = hull(glyphs.map(|glyph| glyph.reach())).unwrap_or_default();
        let has_letters = lines.iter().any(|line| line.characters.contains(char::is_alphanumeric));
        let body = if has_letters { Interval::new(-CAP_HEIGHT, baseline) } else { reach.y };
        Self {
            lines: lines.into(),
            middle: body.sum() / 2.0,
            width: widest_line.max(2.0 * reach.x.end.max(-reach.x.start)),
            ascent: CAP_HEIGHT.max(-reach.y.start),
            descent: reach.y.end.max(baseline + DESCENT),
        }
    }

    /// A copy with its origin at a point, in a font of this size.
    pub fn placed(&self, origin: Point, size: f64) -> TextCopy {
        TextCopy { lines: Arc::clone(&self.lines), origin, size }
    }
}

impl TextCopy {
    pub fn lines(&self) -> &[ShapedLine] {
        &self.lines
    }

    /// Those that are no spaces.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        self.lines.iter().flat_map(|line| line.place(&line.glyphs, self.origin, self.size))
    }

    /// The same, of the clusters that pass a test.
    pub fn glyphs_where(&self, test: impl Fn(&Cluster<'_>) -> bool) -> impl Iterator<Item = Glyph> {
        let with_line = |line| ShapedLine::clusters(line).map(move |cluster| (line, cluster));
        (self.lines.iter().flat_map(with_line))
            .filter(move |(_, cluster)| test(cluster))
            .flat_map(|(line, cluster)| line.place(cluster.glyphs, self.origin, self.size))
    }
}
