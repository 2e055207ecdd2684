//! What a user has asked of a picture, before any format has had its say.

mod color;
mod contradictions;
mod length;
mod margin;
mod page;
mod palette;
mod table;

pub use color::Color;
pub(crate) use color::color_distance;
pub(crate) use length::CSS_DPI;
pub use length::Length;
pub use margin::Margin;
pub(crate) use margin::{BILLION, Space};
pub use page::{Fit, Sheet, Size};
pub use palette::{ColorBy, Palette};
pub(crate) use table::{setters, with_options};

use crate::bitmap::Rect;
use crate::error::{Key, Result, Value};

/// Something that only some formats can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Colors,
    /// Colours that depend on the page: the dark scheme's, and `currentColor`.
    PageColors,
    /// A pixel that is wholly transparent.
    Transparency,
    /// A pixel that is partly transparent.
    Translucency,
    /// A pixel that is partly filled.
    Shades,
    /// Every format without vectors has these, and need not list them.
    Pixels,
    /// Shapes rather than pixels.
    Vectors,
    /// Vectors that fill or clip an area. A vector format without them always has the outline.
    Fills,
    Title,
    Dpi,
    Animation,
}

impl Feature {
    pub fn is_among(self, features: &[Self]) -> bool {
        if self == Self::Pixels {
            !features.contains(&Self::Vectors)
        } else {
            features.contains(&self)
        }
    }
}

/// Why an option that is set means nothing to a format.
pub(crate) enum Reason {
    FormatLacks(Feature),
    With(Key),
    Without(Key),
}

macro_rules! options {
    ($(
        $(#[$doc:meta])*
        fn $method:ident($($argument:ident: $kind:ty),*) { $field:ident: $stored:ty = $value:expr }
        $key:literal $(needs $feature:ident)?;
    )*) => {
        /// Options to keep, and use for many bitmaps. An [`Exporter`](crate::Exporter) has the same
        /// methods.
        ///
        /// ```
        /// use fractal_export::{Bitmap, Exporter, Format, Length, Options, Pattern};
        ///
        /// let options = Options::new().width(Length::millimetres(80.0)).foreground("teal".parse()?);
        /// for depth in 1..4 {
        ///     let bitmap = Bitmap::new(&Pattern::carpet(), depth)?;
        ///     let svg = Exporter::with_options(&bitmap, &options).to_vec(Format::Svg)?;
        /// }
        /// # Ok::<(), fractal_export::Error>(())
        /// ```
        #[derive(Clone, Debug, Default, PartialEq)]
        #[must_use]
        pub struct Options {
            // An option is `None` until it is set, so that one which no format uses can be reported.
            $(pub(crate) $field: $stored,)*
        }

        impl Options {
            /// Unsets the options that need a feature which is not among these, and lists them.
            fn unset_lacking(&mut self, has: impl Fn(Feature) -> bool) -> Vec<(Key, Reason)> {
                let mut passed = Vec::new();
                $($(if !has(Feature::$feature) && unset(&mut self.$field) {
                    passed.push(($key, Reason::FormatLacks(Feature::$feature)));
                })?)*
                passed
            }
        }
    };
}

with_options!(options);

/// The value that a word names, in any letter case. `what` is the noun for such a value.
fn named<T: Copy>(what: &'static str, text: &str, names: &[(&'static str, T)]) -> Result<T> {
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| {
        Value::Unknown {
            what,
            text: text.into(),
            known: names.iter().map(|(name, _)| *name).collect(),
        }
        .error()
    })
}

/// Returns whether it was set.
fn unset<T: Default + PartialEq>(option: &mut T) -> bool {
    std::mem::take(option) != T::default()
}

impl Options {
    /// Black on white, one pixel a cell.
    pub fn new() -> Self {
        Self::default()
    }

    with_options!(setters);

    fn options_mut(&mut self) -> &mut Self {
        self
    }

    pub(crate) fn is_sized(&self) -> bool {
        self.width.is_some() || self.height.is_some() || self.page.is_some()
    }

    pub(crate) fn is_physical(&self) -> bool {
        self.lengths().any(Length::is_physical)
    }

    /// Every length that is set.
    pub(crate) fn lengths(&self) -> impl Iterator<Item = Length> + use<> {
        let spaces = [self.margin, self.gap].map(|space| space?.as_length());
        let sides = [self.width, self.height].into_iter().chain(spaces).flatten();
        sides.chain(self.page.into_iter().flat_map(|size| size.0))
    }

    /// Unsets the options that mean nothing to a format with these features, and lists them.
    pub(crate) fn restrict(&mut self, features: &[Feature]) -> Vec<(Key, Reason)> {
        // Any format with pixels uses the resolution to count those of a physical length.
        let counts_pixels = self.is_physical() && !features.contains(&Feature::Vectors);
        let mut passed = self.unset_lacking(|feature| {
            feature.is_among(features) || (feature == Feature::Dpi && counts_pixels)
        });
        self.outline |= Feature::Vectors.is_among(features) && !Feature::Fills.is_among(features);
        let mut pass = |key: Key, reason: Reason, was_set: bool| {
            passed.extend(was_set.then_some((key, reason)));
        };
        pass("bg", Reason::With("outline"), self.outline && unset(&mut self.background));
        pass("dark-bg", Reason::With("outline"), self.outline && unset(&mut self.dark_background));
        pass("color-by", Reason::With("outline"), self.outline && unset(&mut self.color_by));
        pass("palette", Reason::With("outline"), self.outline && unset(&mut self.palette));
        pass("grow", Reason::Without("outline"), !self.outline && unset(&mut self.grow));
        pass("gap", Reason::Without("sheet"), self.sheet.is_none() && unset(&mut self.gap));
        pass("delay", Reason::Without("animate"), !self.animate && unset(&mut self.delay));
        passed
    }
}
