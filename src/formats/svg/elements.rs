//! What all parts of the document make their elements with.

use svg::Node;
use svg::node::element::Element;

/// Stands for the start of every id and class. A title cannot hold a control character.
pub(super) const PREFIX: &str = "\u{1}";

pub(super) fn id(definition: usize) -> String {
    format!("{PREFIX}-{definition}")
}

pub(super) fn class(rule: usize) -> String {
    format!("{PREFIX}-c{rule}")
}

pub(super) fn group(children: impl IntoIterator<Item = impl Node>) -> Element {
    let mut group = Element::new("g");
    children.into_iter().for_each(|child| group.append(child));
    group
}
