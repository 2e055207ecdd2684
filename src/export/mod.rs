//! From a request to a file: the builder, the checks, and saving.

mod checked;
mod destination;
mod exporter;
mod limits;
mod plan;

pub use destination::Destination;
pub use exporter::Exporter;
pub use plan::Plan;
