//! The numbers that stand for the distances of copies. The nearest pixels have the lowest.

const NEIGHBOURS: usize = 120;
pub(super) const FARTHEST_COPY: usize = (1 << 20) - NEIGHBOURS;

pub(super) struct Distances {
    /// For each short distance, the number of the neighbour that lies there.
    neighbours: Vec<Option<u8>>,
}

impl Distances {
    pub fn new(width: usize) -> Self {
        let mut offsets: Vec<(isize, isize)> = (0..=7)
            .flat_map(|up| (-7..=8).map(move |left| (left, up)))
            .filter(|&(left, up)| up > 0 || left > 0)
            .collect();
        // This gives the order of the format's table.
        offsets.sort_by_key(|&(left, up)| (left * left + up * up, left.abs(), left < 0));
        let mut neighbours = vec![None; 7 * width + 9];
        for ((left, up), number) in offsets.into_iter().zip(0..) {
            neighbours[(up * width as isize + left).max(1) as usize].get_or_insert(number);
        }
        Self { neighbours }
    }

    /// Counted from 0.
    pub fn number(&self, distance: usize) -> usize {
        let neighbour = self.neighbours.get(distance).copied().flatten();
        neighbour.map_or(NEIGHBOURS + distance - 1, usize::from)
    }
}
