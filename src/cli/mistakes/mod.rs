//! The mistakes that people make on a command line, each with its cause and what to type.

mod options;
mod positionals;
mod quotes;

pub(super) use options::explain_clap;
pub(super) use positionals::explain_positionals;
pub(super) use quotes::check_quotes;
