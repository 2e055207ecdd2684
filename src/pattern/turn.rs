//! The eight ways to turn and mirror a square.

/// Left and right are swapped first, if at all, and then it is turned clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    is_mirrored: bool,
    quarters: u8,
}

/// Something for the left and the right side, and then for the top and the bottom.
type Sides<T> = [[T; 2]; 2];

impl Turn {
    pub const NONE: Self = Self::by(0);
    pub const MIRROR: Self = Self { is_mirrored: true, quarters: 0 };

    pub const fn by(quarters: u8) -> Self {
        Self { is_mirrored: false, quarters: quarters % 4 }
    }

    /// This one, and then the next.
    pub fn then(self, next: Self) -> Self {
        let quarters = if next.is_mirrored { 4 - self.quarters } else { self.quarters };
        Self {
            is_mirrored: self.is_mirrored != next.is_mirrored,
            quarters: (quarters + next.quarters) % 4,
        }
    }

    /// Whether rows become columns.
    pub fn is_sideways(self) -> bool {
        self.quarters % 2 == 1
    }

    /// What belongs to the width and to the height, afterward.
    pub fn size<T>(self, [width, height]: [T; 2]) -> [T; 2] {
        if self.is_sideways() { [height, width] } else { [width, height] }
    }

    /// What belongs to each side, afterward.
    pub fn sides<T: Copy>(self, [[left, right], ends]: Sides<T>) -> Sides<T> {
        let sides = [if self.is_mirrored { [right, left] } else { [left, right] }, ends];
        (0..self.quarters)
            .fold(sides, |[[left, right], [top, bottom]], _| [[bottom, top], [left, right]])
    }

    /// For each position of the turned grid in reading order, the position that it comes from.
    pub(super) fn sources(self, (columns, rows): (usize, usize)) -> impl Iterator<Item = usize> {
        // Moving toward a side adds so much to a position. Its corner has the rest.
        let (across, down) = (1, columns as isize);
        let [[_, right], [_, downward]] = self.sides([[-across, across], [-down, down]]);
        let [[left, _], [top, _]] = self.sides([[0, columns - 1], [0, columns * (rows - 1)]]);
        let [width, height] = self.size([columns, rows]).map(|side| side as isize);
        (0..height).flat_map(move |y| {
            (0..width).map(move |x| (left + top).wrapping_add_signed(x * right + y * downward))
        })
    }

    /// Whether a diagonal that falls to the right comes to rise.
    pub(super) fn swaps_diagonals(self) -> bool {
        self.is_mirrored != self.is_sideways()
    }
}
