//! What a user has asked of a picture, before any format has had its say.

mod color;
mod length;
mod margin;

pub use color::Color;
pub(crate) use length::CSS_DPI;
pub use length::Length;
pub use margin::Margin;

use crate::bitmap::Rect;

/// An option is `None` until it is set, so that one which no format uses can be reported.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub scale: Option<(u32, u32)>,
    pub margin: Margin,
    pub crop: Option<Rect>,
    pub invert: bool,
    pub width: Option<Length>,
    pub height: Option<Length>,
    pub allow_huge: bool,
    pub foreground: Option<Color>,
    pub background: Option<Color>,
    pub dark_foreground: Option<Color>,
    pub dark_background: Option<Color>,
    pub title: Option<String>,
    pub dpi: Option<u16>,
    pub flat: bool,
    pub outline: bool,
    pub animate: bool,
    pub delay: Option<u16>,
}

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
    /// Shapes rather than pixels.
    Vectors,
    Title,
    Dpi,
    Animation,
}

/// An option that is set, but means nothing to a format.
pub(crate) struct PassedOver {
    pub name: &'static str,
    pub reason: Reason,
}

pub(crate) enum Reason {
    FormatLacks(Feature),
    /// Says with or without which other option.
    Pointless(&'static str),
}

impl Options {
    pub fn is_sized(&self) -> bool {
        self.width.is_some() || self.height.is_some()
    }

    /// Unsets the options that mean nothing to a format with these features, and lists them.
    pub fn restrict(&mut self, features: &[Feature]) -> Vec<PassedOver> {
        fn unset<T: Default + PartialEq>(option: &mut T) -> bool {
            std::mem::take(option) != T::default()
        }
        let mut passed = Vec::new();
        let mut needs = |feature: Feature, name: &'static str, unset: &mut dyn FnMut() -> bool| {
            if !features.contains(&feature) && unset() {
                passed.push(PassedOver { name, reason: Reason::FormatLacks(feature) });
            }
        };
        needs(Feature::Colors, "fg", &mut || unset(&mut self.foreground));
        needs(Feature::Colors, "bg", &mut || unset(&mut self.background));
        needs(Feature::PageColors, "dark-fg", &mut || unset(&mut self.dark_foreground));
        needs(Feature::PageColors, "dark-bg", &mut || unset(&mut self.dark_background));
        needs(Feature::Title, "title", &mut || unset(&mut self.title));
        needs(Feature::Vectors, "flat", &mut || unset(&mut self.flat));
        needs(Feature::Vectors, "outline", &mut || unset(&mut self.outline));
        needs(Feature::Animation, "animate", &mut || unset(&mut self.animate));
        needs(Feature::Animation, "delay", &mut || unset(&mut self.delay));
        // Any format with pixels uses the resolution to count those of a physical length.
        let is_physical = [self.width, self.height].into_iter().flatten().any(Length::is_physical);
        if !is_physical || features.contains(&Feature::Vectors) {
            needs(Feature::Dpi, "dpi", &mut || unset(&mut self.dpi));
        }

        let mut pointless = |name: &'static str, why: &'static str, was_set: bool| {
            passed.extend(was_set.then_some(PassedOver { name, reason: Reason::Pointless(why) }));
        };
        pointless("bg", "with --outline", self.outline && unset(&mut self.background));
        pointless("dark-bg", "with --outline", self.outline && unset(&mut self.dark_background));
        pointless("delay", "without --animate", !self.animate && unset(&mut self.delay));
        passed
    }
}
