//! Options that contradict each other, the picture or the format.

use super::{Voice, Words, say};
use crate::error::{Content, Key, Overgrowth, Request, Unused};
use crate::phrase::{grouped, listed};

impl Voice {
    pub(super) fn request(self, request: &Request, subject: &str) -> Words {
        let side = |cause: &str| {
            let ways = listed(self.options(["width", "height", "scale"]), "or");
            say(format!("a side of the picture would be {cause}"), format!("use another {ways}"))
        };
        match request {
            Request::Excludes(one, other) => self.excludes(one, other),
            Request::Zero("scale") => say("a scale of 0 leaves no pixels", "use 1 or more"),
            Request::Zero(key) => say(format!("{} cannot be 0", self.option(key)), "use 1 or more"),
            Request::TitleCharacter(character) => say(
                format!(
                    "the title has the control character U+{:04X}, which is not text",
                    u32::from(*character)
                ),
                "remove it; tabs and line breaks are fine",
            ),
            Request::Window([x, y, width, height], (columns, rows)) => {
                let cause = if *width == 0 || *height == 0 {
                    "has no cells"
                } else {
                    "reaches outside the picture"
                };
                let size = format!("{} by {} cells", grouped(*columns), grouped(*rows));
                say(
                    format!("the window {x},{y},{width},{height} {cause}: {subject} is {size}"),
                    format!(
                        "{} in cells, counted from 0,0 at the top left",
                        self.either("--crop takes X,Y,W,H", "a window is x, y, width and height"),
                    ),
                )
            }
            Request::InvisibleForeground => say(
                "a transparent foreground would draw nothing",
                format!(
                    "to make the filled cells transparent, use {}",
                    self.either("--invert --bg none", "invert(true).background(Color::NONE)"),
                ),
            ),
            Request::NoHoles => say(
                format!(
                    "{subject} has no levels to colour: its rules cut no hole that stays empty"
                ),
                format!("use {}", self.either("--color-by copy", "ColorBy::Copy")),
            ),
            Request::AutoWithoutSize => say(
                format!("{} needs a size to fit", self.option("auto")),
                format!("add {}", listed(self.options(["size", "width", "height"]), "or")),
            ),
            Request::FitWithoutSides => {
                let [fit, size, width, height] = self.options(["fit", "size", "width", "height"]);
                say(
                    format!("{fit} needs both sides of the page"),
                    format!("give {size}, or {width} with {height}"),
                )
            }
            Request::NoRoom => say(
                format!("the page has no room left for {subject}"),
                format!(
                    "use a larger size, or a smaller {}",
                    listed(self.options(["margin", "gap"]), "or")
                ),
            ),
            Request::NoWholeCell => say(
                format!("{subject} does not fit the page at one whole pixel a cell"),
                format!(
                    "use a smaller depth, {}, a larger size, or {}",
                    self.option("auto"),
                    self.either("--fit contain", "Fit::Contain"),
                ),
            ),
            Request::EmptySheet => say("the sheet has no pictures", "give it at least one bitmap"),
            Request::SideUnderAPixel => side("less than a pixel"),
            Request::SidePast64Bits => side("too long to count in 64 bits"),
            Request::CannotHold { format, content, instead } => {
                let (what, otherwise) = self.content(content);
                let instead = listed(instead, "or");
                say(
                    format!("{format} cannot hold {what}"),
                    format!("{otherwise}, or write {instead}"),
                )
            }
            Request::Delay { format, delay, tick } => say(
                format!("{format} cannot hold a delay of {delay} ms"),
                format!(
                    "use a multiple of {tick}, such as {}, or write PNG",
                    (delay - delay % tick).max(2 * tick)
                ),
            ),
            Request::Unused(key, reason) => self.unused(key, reason),
            Request::Overgrown { length, fault, largest } => {
                let fault = match fault {
                    Overgrowth::HalfACell => "is not under half a cell of",
                    Overgrowth::ClosesHole => "would close a hole or a notch of",
                };
                say(
                    format!("a growth of {length} {fault} {subject}"),
                    format!(
                        "give {} at most {largest}, or use a larger size or a smaller depth",
                        self.option("grow")
                    ),
                )
            }
            Request::NoRoomToGrow { length, space, least } => {
                // A bare number would be cells there.
                let unit = if least.ends_with(char::is_alphabetic) { "" } else { "px" };
                say(
                    format!("the {space} is too narrow for {subject} to grow by {length}"),
                    format!("give {} at least {least}{unit}", self.option(space)),
                )
            }
            Request::GrowthCutOff => say(
                format!(
                    "{} needs the whole outline, and covering the page cuts it off",
                    self.option("grow")
                ),
                self.without_cover(),
            ),
        }
    }

    fn excludes(self, key: Key, other_key: Key) -> Words {
        let [one, other] = self.options([key, other_key]);
        let hint = match other_key {
            "flat" => format!("use {other} for filled rectangles, or {one} for their boundary"),
            "crop" => "a window belongs to one depth, so drop one of the two".into(),
            "width" | "height" => format!("{one} gives both sides, so drop {other}"),
            _ => "drop one of the two".into(),
        };
        say(format!("{one} excludes {other}"), hint)
    }

    /// What it is, and how to do without it.
    fn content(self, content: &Content) -> (&'static str, String) {
        let opaque = format!("use an opaque {}", self.option("bg"));
        match content {
            Content::CurrentColor => ("currentColor", "name a colour".into()),
            Content::Shades(cells) => {
                let multiple = cells.map(|cells| cells.map(grouped)).map(|[columns, rows]| {
                    format!(", choose a whole multiple of the {columns} by {rows} cells")
                });
                let otherwise =
                    format!("use {}{}", self.option("sharp"), multiple.unwrap_or_default());
                ("the grey pixels that this picture needs", otherwise)
            }
            Content::CutOff => {
                ("a picture that is cut off to cover the page", self.without_cover())
            }
            Content::TinyCells => {
                ("cells under 0.0001mm", "use a larger size or a smaller depth".into())
            }
            Content::Transparency => ("transparency", opaque),
            Content::Translucency => ("partly transparent pixels", opaque),
            Content::TranslucentColors => ("translucent colours", "use opaque colours".into()),
        }
    }

    fn without_cover(self) -> String {
        let contain = self.either("--fit contain", "Fit::Contain");
        format!("use {contain}, with {} for a part of the picture", self.option("crop"))
    }

    fn unused(self, key: Key, reason: &Unused) -> Words {
        let nothing = |when: String, hint: &str| {
            say(format!("{} means nothing {when}", self.option(key)), hint)
        };
        match reason {
            Unused::ByFormats { asked, takers } => {
                let outputs =
                    if asked.is_empty() { "this output".into() } else { listed(asked, "or") };
                nothing(
                    format!("to {outputs}"),
                    &format!("it applies to {}", listed(takers, "and")),
                )
            }
            Unused::NothingToColor => nothing(
                "here: a pattern with one ink has nothing to colour".into(),
                &format!(
                    "add {}, or set the one colour with {}",
                    self.either("--color-by level or --color-by copy", "color_by()"),
                    self.option("fg"),
                ),
            ),
            Unused::With(other) => nothing(format!("with {}", self.option(other)), "leave it out"),
            Unused::Without(other) => {
                nothing(format!("without {}", self.option(other)), "leave it out")
            }
        }
    }
}
