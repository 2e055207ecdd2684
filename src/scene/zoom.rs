//! An endless zoom: the view shrinks by one factor each frame, from the whole to a copy of it.
//!
//! Plain windows would not loop, since the copy is one level coarser than the whole, and its
//! colours are one level on. So the picture fades into one that is a depth deeper, and whose copy
//! is the whole.

use crate::bitmap::Bitmap;
use crate::error::phrase::listed;
use crate::error::{Error, Result, key, words};
use crate::geometry::{Axes, Bounds, Ends, Point, Span};
use crate::pattern::{DEEPEST_SEARCH, OwnCopy};

#[derive(Debug)]
pub(super) struct Zoom {
    pub frames: usize,
    pub copy: OwnCopy,
    /// In shares of the figure's sides: the point that stays still, and the first view.
    fixed_point: Point,
    first: Bounds,
    magnification: Axes<f64>,
}

/// The picture that a zoom starts from, at the same depth.
pub(super) fn zoom_start(bitmap: &Bitmap) -> Result<Bitmap> {
    let name = bitmap.pattern().name();
    let block = bitmap.pattern().first_block_that_holds_itself().ok_or_else(|| {
        let cause = format!(
            "{name} has no block within {DEEPEST_SEARCH} steps that holds an unturned copy of itself"
        );
        let hint = words!("use {} in place of {}, or another pattern", key::ANIMATE, key::ZOOM);
        Error::invalid(cause, hint).clashing(key::ZOOM)
    })?;
    if bitmap.depth() >= block.deepest() {
        let cause = format!(
            "a zoom needs one depth to spare, and the deepest {name} is {}",
            block.deepest()
        );
        return Err(Error::limit(cause, format!("use depth {} or less", block.deepest() - 1))
            .for_option(key::DEPTH));
    }
    Bitmap::new(&block, bitmap.depth())
}

impl Zoom {
    /// The bitmap must be one that [`zoom_start`] gave.
    pub fn new(bitmap: &Bitmap, frames: usize, toward: Option<usize>) -> Result<Self> {
        let pattern = bitmap.pattern();
        let turn = bitmap.turn();
        let copy = chosen_copy(bitmap, toward)?;
        let grid = pattern.grid_size(bitmap.depth()).unwrap_or_default();
        let shown = pattern.size(bitmap.depth()).unwrap_or_default();
        let at_the_right = Ends::new(0.0, (grid.0 - shown.0) as f64 / grid.0 as f64);
        let trimmed = turn.sides(Axes::new(at_the_right, Ends::default()));
        Ok(Self {
            frames,
            copy,
            fixed_point: turn.point(copy.fixed_point, Axes::splat(1.0)),
            first: trimmed.map(|Ends { start, end }| Span { start, length: 1.0 - start - end }),
            magnification: turn.size(pattern.magnification()).map(|factor| factor as f64),
        })
    }

    /// From 0 at the first frame. At 1, the view would be the copy.
    pub fn time(&self, frame: usize) -> f64 {
        frame as f64 / self.frames as f64
    }

    /// The part of the figure that a frame shows, in shares of its sides.
    pub fn view(&self, frame: usize) -> Bounds {
        let shrunk = self.magnification.map(|factor| factor.powf(-self.time(frame)));
        let corner = self.fixed_point + (self.first.corner() - self.fixed_point) * shrunk;
        Bounds::at(corner, self.first.size() * shrunk)
    }
}

fn chosen_copy(bitmap: &Bitmap, asked: Option<usize>) -> Result<OwnCopy> {
    const MOST_LISTED: usize = 40;
    let pattern = bitmap.pattern();
    let copies = bitmap.pattern().own_copies();
    // In whole millionths, so that equal distances are not told apart by noise.
    let distance = |copy: &&OwnCopy| {
        let squares = copy.fixed_point.map(|share| (share - 0.5).powi(2));
        ((squares.x + squares.y) * 1e6).round() as u32
    };
    let chosen = copies
        .iter()
        .filter(|copy| asked.is_none_or(|number| number == copy.number + 1))
        .min_by_key(distance);
    chosen.copied().ok_or_else(|| {
        let name = pattern.name();
        let number = asked.unwrap_or(0);
        let cause = match (1..=pattern.copy_count()).contains(&number) {
            true => format!("copy {number} of {name} is turned, or is not the whole again"),
            false => format!("{name} has no copy {number}"),
        };
        let numbers = copies.iter().take(MOST_LISTED).map(|copy| (copy.number + 1).to_string());
        let more = (copies.len() > MOST_LISTED).then(|| "a later one".into());
        Error::invalid(cause, words!("give {} {}", key::TOWARD, listed(numbers.chain(more), "or")))
            .clashing(key::TOWARD)
    })
}
