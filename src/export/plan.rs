//! What a checked picture would be.

use crate::formats::Cost;

/// What [`Exporter::check`](crate::Exporter::check) found that writing would give.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub(super) width: u64,
    pub(super) height: u64,
    pub(super) is_simplified: bool,
    pub(crate) cost: Cost,
}

impl Plan {
    /// The width in pixels: characters in text, and CSS pixels in a vector format.
    pub fn width(&self) -> u64 {
        self.width
    }

    /// The height, in the same unit.
    pub fn height(&self) -> u64 {
        self.height
    }

    /// Whether a vector file leaves out levels that are too fine to see at its size.
    /// [`exact`](crate::Exporter::exact) keeps them.
    pub fn is_simplified(&self) -> bool {
        self.is_simplified
    }

    /// About how long the file would be, where that is known without compressing it.
    pub fn estimated_bytes(&self) -> Option<u64> {
        (self.cost.bytes > 0).then(|| self.cost.bytes.try_into().unwrap_or(u64::MAX))
    }

    /// About how many bytes of memory writing would take, beyond the few tens of megabytes that
    /// any picture may.
    pub fn estimated_memory(&self) -> u64 {
        (self.cost.memory + self.cost.kept as u128).try_into().unwrap_or(u64::MAX)
    }
}
