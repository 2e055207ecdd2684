//! What one cell holds.

/// What a cell is drawn in. 0 is the background.
pub(crate) type Ink = u8;

/// One ink, or two with a diagonal between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    /// The inks along the top and along the bottom.
    pub upper: Ink,
    pub lower: Ink,
    /// How far the diagonal moves right on its way down: 1, -1, or 0 if the inks are the same.
    pub slope: i8,
}

impl Cell {
    pub fn solid(ink: Ink) -> Self {
        Self { upper: ink, lower: ink, slope: 0 }
    }

    pub fn split(upper: Ink, lower: Ink, slope: i8) -> Self {
        Self { upper, lower, slope: if upper == lower { 0 } else { slope } }
    }

    pub fn is_split(self) -> bool {
        self.slope != 0
    }

    pub fn left(self) -> Ink {
        if self.slope < 0 { self.upper } else { self.lower }
    }

    pub fn right(self) -> Ink {
        if self.slope < 0 { self.lower } else { self.upper }
    }
}
