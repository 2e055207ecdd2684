//! The table of flags as arguments for clap.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::flags::{Action, Flag, GROUPS, RUN, Settings};
use crate::Format;
use crate::cli::failure::Result;
use crate::phrase::listed;

/// The flags on a command line, with their text. `batch` takes only some.
#[derive(Debug)]
pub struct Given<const IS_BATCH: bool>(Vec<(&'static Flag, String)>);

impl<const IS_BATCH: bool> Given<IS_BATCH> {
    pub fn apply(&self, settings: &mut Settings) -> Result<()> {
        self.0.iter().try_for_each(|(flag, text)| flag.apply(settings, text))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Flag, &str)> {
        self.0.iter().map(|(flag, text)| (*flag, text.as_str()))
    }

    /// Each flag that may be given, and its heading.
    fn flags() -> impl Iterator<Item = (Option<&'static str>, &'static Flag)> {
        let groups = GROUPS.iter().filter(|(_, flags)| !IS_BATCH || flags[0].key == RUN[0].key);
        groups.flat_map(|&(heading, flags)| flags.iter().map(move |flag| (heading, flag)))
    }
}

fn argument((heading, flag): (Option<&'static str>, &Flag)) -> Arg {
    let formats = || listed(Format::ALL.iter().map(|format| format.extension()), "or");
    let help = flag
        .help
        .strip_suffix("{formats}")
        .map_or(flag.help.into(), |start| start.to_owned() + &formats());
    let argument = (Arg::new(flag.key).long(flag.key).short(flag.short))
        .visible_aliases(flag.alias)
        .help(help)
        .help_heading(heading);
    match flag.action {
        Action::Switch(_) => argument.action(ArgAction::SetTrue),
        // A negative number gets a better message from its own parser.
        Action::Value(name, _) => argument.value_name(name).allow_hyphen_values(true),
    }
}

impl<const IS_BATCH: bool> Args for Given<IS_BATCH> {
    fn augment_args(command: Command) -> Command {
        command.args(Self::flags().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const IS_BATCH: bool> FromArgMatches for Given<IS_BATCH> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given = Self::flags().filter_map(|(_, flag)| match flag.action {
            Action::Switch(_) => matches.get_flag(flag.key).then(|| (flag, String::new())),
            Action::Value(..) => {
                matches.get_one::<String>(flag.key).map(|text| (flag, text.clone()))
            }
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}
