//! Short lists of distinct things, in the order in which they first occur.

/// The place of an item in the list, to whose end it is added if it is new.
pub(crate) fn index_or_push<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// The values of each key, in the order in which the keys first occur. It is for a few keys.
pub(crate) fn group_in_order<K: PartialEq, V>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> impl Iterator<Item = (K, Vec<V>)> {
    let mut keys = Vec::new();
    let mut groups = Vec::new();
    for (key, value) in pairs {
        let index = index_or_push(&mut keys, key);
        groups.resize_with(keys.len(), Vec::new);
        groups[index].push(value);
    }
    keys.into_iter().zip(groups)
}
