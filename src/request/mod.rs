//! What is to be drawn in one format, with nothing left to choose. The options end here.
//!
//! [`Options`] are what was typed: nearly all may be missing, and they overlap. [`Request::new`]
//! passes over those that are [`idle`], refuses [`clashes`], and fills in every default. So two
//! formats cannot read one option in two ways, and nothing later has to validate.

mod clashes;
mod colors;
mod fineness;
mod idle;
mod machine;
mod marks;
mod motion;
mod page;
mod ranges;
mod settings;
mod style;

pub(crate) use colors::{ColorRequest, Coloring};
pub(crate) use fineness::{Fineness, Screen};
pub(crate) use idle::{Unused, pass_over};
#[cfg(feature = "cli")]
pub(crate) use machine::is_for_a_machine;
pub(crate) use marks::{MarksRequest, Squares, TextStyle};
pub(crate) use motion::Motion;
pub(crate) use page::{Arrangement, Measure, PageRequest, Sizing};
pub(crate) use settings::Settings;
pub(crate) use style::Style;

use crate::bitmap::Bitmap;
use crate::error::{Message, Result};
use crate::geometry::Rect;
use crate::options::Options;
use crate::pattern::Turn;
use crate::values::{Caption, Feature, turn};

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub turn: Turn,
    /// The cells to draw, of the turned picture, if not all.
    pub window: Option<Rect>,
    /// Whether the empty cells are drawn, in place of the filled ones.
    pub is_inverted: bool,
    pub style: Style,
    pub page: PageRequest,
    pub fineness: Fineness,
    pub colors: ColorRequest,
    pub marks: MarksRequest,
    pub title: Option<Caption>,
    pub settings: Settings,
    /// About options that were read, but hardly as they were meant.
    pub warnings: Vec<Message>,
}

impl Request {
    /// For these bitmaps in a format with these features.
    pub fn new(options: &Options, features: &[Feature], bitmaps: &[Bitmap]) -> Result<Self> {
        let (options, _) = pass_over(options, features, bitmaps);
        Self::check(&options)?;
        colors::check_visible(&options)?;

        let mut request = Self::resolve(&options, features);
        let of_the_fit = machine::mistaken_fit(&options, features);
        for mistake in options.mistakes.iter().cloned().chain(of_the_fit) {
            request.warnings.push(options.tolerate(mistake)?);
        }
        Ok(request)
    }

    /// For measuring on behalf of every format. It lets options clash, since the format that is
    /// written may pass one of them over.
    pub fn lenient(options: &Options, features: &[Feature], bitmaps: &[Bitmap]) -> Result<Self> {
        let (options, _) = pass_over(options, features, bitmaps);
        ranges::check(&options)?;
        Ok(Self::resolve(&options, features))
    }

    /// Refuses options that are wrong whatever the picture.
    pub fn check(options: &Options) -> Result<()> {
        clashes::check(options)?;
        ranges::check(options)
    }

    fn resolve(options: &Options, features: &[Feature]) -> Self {
        let style = Style::new(options, features);
        let colors = ColorRequest::new(options, features);
        let marks = MarksRequest::new(options, features, &colors);
        Self {
            turn: turn(options.flip, options.rotate),
            window: options.crop,
            is_inverted: options.invert,
            style,
            page: PageRequest::new(options, features, style),
            fineness: Fineness::new(options, features),
            colors,
            marks,
            title: options.title.clone(),
            settings: Settings::new(options, features),
            warnings: options.warnings.clone(),
        }
    }
}
