//! Lines sorted by the pen that a plotter draws them with.

use super::Group;
use crate::geometry::{Axes, Bounds, Interval, Transform};
use crate::scene::{PlacedFigure, Style};
use crate::util::list::index_or_push;
use crate::util::rounding::exceeds;

/// Each picture of an overlay has one, and otherwise each colour does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pen {
    /// The picture's or the colour's. It needs no escaping.
    pub name: String,
    /// The picture that it draws, in an overlay.
    pub picture: Option<usize>,
}

/// An item's line as one group for each of its colours.
pub(super) fn split(line: Group, item: &PlacedFigure) -> Vec<Group> {
    let Group { transform, size, clip, layers, .. } = line;
    let groups = layers.into_iter().map(|layer| {
        let pen = match &item.name {
            Some(name) => Pen { name: name.clone(), picture: Some(item.picture) },
            None => Pen { name: layer.color.light.to_string(), picture: None },
        };
        Group { transform, size, clip, pen: Some(pen), layers: vec![layer] }
    });
    groups.collect()
}

/// The box that an item's line may paint in, if the item is a line.
pub(super) fn reach(item: &PlacedFigure) -> Option<Axes<Interval>> {
    let Style::Line { width } = item.style else { return None };
    let Transform { origin, unit } = item.place.transform;
    let centres =
        Bounds::at(origin + unit / 2.0, (item.figure.window.size().to_f64() - 1.0) * unit);
    Some(centres.map(|span| Interval::new(span.start - width / 2.0, span.end() + width / 2.0)))
}

/// Brings together the groups of each pen, unless that would change the picture: a raster paints
/// panel after panel, and that shows where their lines overlap. `reaches` has one for each panel.
pub(super) fn gather(groups: &mut [Group], reaches: &[Axes<Interval>]) {
    let overlap = |one: Axes<Interval>, other: Axes<Interval>| {
        one.zip_with(other, Interval::clamped).all(|shared| exceeds(shared.length(), 0.0))
    };
    let overlaps_a_later = |(index, &one): (usize, &Axes<Interval>)| {
        reaches[index + 1..].iter().any(|&other| overlap(one, other))
    };
    if reaches.iter().enumerate().any(overlaps_a_later) {
        return;
    }
    // All lines follow each other, so nothing else moves.
    for lines in groups.chunk_by_mut(|one, next| one.pen.is_some() && next.pen.is_some()) {
        let mut pens = Vec::new();
        lines.sort_by_cached_key(|group| index_or_push(&mut pens, group.pen.clone()));
    }
}
