//! What is to be drawn in one format, with nothing left to choose.

mod page;

pub(crate) use page::{Arrangement, Measure, PageRequest, Sizing};
