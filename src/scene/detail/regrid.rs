//! Putting a figure of larger cells in the place of another.

use crate::bitmap::Figure;
use crate::geometry::{Axes, Bounds, Interval, Transform};
use crate::scene::{PlacedFigure, Placement};

/// In pixels. A figure that reaches no farther out of its box needs no clip.
const UNSEEN_OVERHANG: f64 = 0.1;

/// An item with another `figure`, each of whose cells is a `block` of the old ones. Where the old
/// window cuts through blocks, the new one has them whole, and is cut down to the same box.
pub(super) fn with_figure(item: &PlacedFigure, figure: Figure, block: Axes<u64>) -> PlacedFigure {
    let Placement { transform: Transform { origin, unit }, mut clip, mut pixels } = item.place;
    let old = item.figure.window;
    let before = old.corner().zip_with(block, |start, side| start % side);
    let transform =
        Transform { origin: origin - before.to_f64() * unit, unit: unit * block.to_f64() };

    let whole = figure.window.size() * block;
    if whole != old.size() {
        let part =
            Bounds::at(before.to_f64() / whole.to_f64(), old.size().to_f64() / whole.to_f64());
        pixels = pixels.map(|pixels| pixels.magnified(part));
    }
    if ((whole - old.size()).to_f64() * unit).larger() > UNSEEN_OVERHANG {
        let stroke = item.style.width().unwrap_or(0.0);
        let own = Bounds::at(origin - stroke / 2.0, old.size().to_f64() * unit + stroke);
        let within = |outer: Bounds| {
            own.zip_with(outer, |own, outer| Interval::clamped(own.ends(), outer.ends()).into())
        };
        clip = Some(clip.map_or(own, within));
    }
    PlacedFigure { figure, place: Placement { transform, clip, pixels }, ..item.clone() }
}
