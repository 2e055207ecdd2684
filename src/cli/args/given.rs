//! The table of flags as arguments for clap.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::flags::{Flag, FlagValues};
use crate::Format;
use crate::error::Result;
use crate::error::phrase::listed;
use crate::options::{Kind, Section};

/// The flags on a command line, with their text. `batch` takes only some.
#[derive(Debug)]
pub struct Given<const IS_BATCH: bool>(Vec<(Flag, Vec<String>)>);

impl<const IS_BATCH: bool> Given<IS_BATCH> {
    pub fn apply(&self, settings: &mut FlagValues) -> Result<()> {
        self.0.iter().try_for_each(|(flag, texts)| {
            flag.apply(settings, &texts.iter().map(String::as_str).collect::<Vec<_>>())
        })
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(flag, _)| flag.key == key)
    }

    /// The flags that may be given.
    fn flags() -> impl Iterator<Item = Flag> {
        Flag::all().filter(|flag| !IS_BATCH || flag.usage.section == Section::Run)
    }
}

fn argument(flag: Flag) -> Arg {
    let Flag { key, usage } = flag;
    let formats = || listed(Format::ALL.iter().map(|format| format.extension()), "or");
    let help = usage
        .help
        .strip_suffix("{formats}")
        .map_or(usage.help.into(), |start| start.to_owned() + &formats());
    let heading = match usage.section {
        Section::Size => Some("Size"),
        Section::Color => Some("Colour"),
        Section::Marks => Some("Marks and lines"),
        Section::Animation => Some("Animation, in GIF and PNG"),
        Section::SomeFormats => Some("Some formats"),
        Section::Output | Section::Run | Section::Hidden => None,
    };
    let argument = Arg::new(key)
        .long(key)
        .short(usage.short)
        .visible_aliases(flag.aliases())
        .help(help)
        .help_heading(heading);
    if usage.kind == Kind::Switch {
        return argument.action(ArgAction::SetTrue);
    }
    let action = if usage.repeats { ArgAction::Append } else { ArgAction::Set };
    // A negative number gets a better message from its own parser.
    argument.action(action).value_name(usage.value_name).allow_hyphen_values(true)
}

/// Shells have no common way to type a line break, so in text `\n` is one, and `\\n` is those two
/// characters. Other backslashes stay, since captions hold formulas and paths.
fn meant(flag: Flag, typed: &str) -> String {
    if flag.kind() != Kind::Text {
        return typed.into();
    }
    let pieces: Vec<String> = typed.split(r"\\n").map(|piece| piece.replace(r"\n", "\n")).collect();
    pieces.join(r"\n")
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
        let given = Self::flags().filter_map(|flag| match flag.is_switch() {
            true => matches.get_flag(flag.key).then(|| (flag, Vec::new())),
            false => {
                let texts = matches.get_many::<String>(flag.key)?;
                Some((flag, texts.map(|text| meant(flag, text)).collect()))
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
