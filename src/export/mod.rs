//! From a request to a file: the builder, the checks, and saving.

mod checked;
mod destination;
mod exporter;
mod in_memory;
mod limits;
mod plan;

#[cfg(feature = "parser")]
pub(crate) use checked::Checked;
pub use destination::Destination;
pub use exporter::Exporter;
pub use plan::Plan;
