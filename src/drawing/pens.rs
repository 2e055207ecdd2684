//! Lines sorted by the pen that a plotter draws them with.

use super::Group;
use crate::scene::PlacedFigure;
use crate::util::list::index_or_push;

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

/// Brings together the groups of each pen. All lines follow each other, so nothing else moves.
pub(super) fn gather(groups: &mut [Group]) {
    for lines in groups.chunk_by_mut(|one, next| one.pen.is_some() && next.pen.is_some()) {
        let mut pens = Vec::new();
        lines.sort_by_cached_key(|group| index_or_push(&mut pens, group.pen.clone()));
    }
}
