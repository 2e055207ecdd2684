//! The subcommands that do more than run jobs.

pub(super) mod help;
pub(super) mod info;
pub(super) mod judge;
pub(super) mod patterns;
