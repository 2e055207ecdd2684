//! Short lists of distinct things, in the order in which they first occur.

/// The place of an item in the list, to whose end it is added if it is new.
pub(crate) fn index_or_push<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
