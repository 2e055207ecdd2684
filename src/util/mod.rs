//! What the standard library lacks, and what knows nothing of pictures.

pub(crate) mod list;
pub(crate) mod math;
pub(crate) mod memory;
pub(crate) mod pool;
pub(crate) mod rounding;
