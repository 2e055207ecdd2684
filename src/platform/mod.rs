//! All that differs between systems.

pub(crate) mod access;
#[cfg(unix)]
mod acl;
pub(crate) mod closing;
pub(crate) mod files;
#[cfg(feature = "cli")]
pub(crate) mod process;
#[cfg(feature = "cli")]
pub(crate) mod signals;
