//! From a request to a file: the builder, the checks, and saving.

mod destination;
mod exporter;
mod in_memory;
mod limits;
mod plan;
mod prepared;
mod unused;
mod warnings;

pub use destination::Destination;
pub use exporter::Exporter;
pub use in_memory::Pixmap;
pub use plan::Plan;
pub use prepared::Prepared;
