//! What a row of the [table](super::table) says of an option, and the macros that read the table.

use super::{Kind, Options};
use crate::error::Result;
use crate::error::key::Key;
use crate::values::Feature;

/// The part of the command's help that an option is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Section {
    #[cfg(feature = "cli")]
    Output,
    /// These change how a job runs and not what it draws, so `batch` takes them too.
    Run,
    Size,
    Color,
    Marks,
    Animation,
    SomeFormats,
    /// The option has a method, but neither a flag nor a key.
    Hidden,
}

/// The kinds of outline that leave some options without effect.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OutlineKind {
    /// One without a width, which is for a machine.
    Hairline,
    /// One of any width. It has one colour, unless it is filled or lies in an overlay.
    Any,
}

/// How an option is offered, and how it goes with formats and with other options.
#[derive(Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) struct Usage {
    pub section: Section,
    pub kind: Kind,
    /// Whether it takes several values, each with a flag of its own or as a list in a manifest.
    pub repeats: bool,
    /// What the help calls the value.
    pub value_name: &'static str,
    pub help: &'static str,
    pub alias: Option<&'static str>,
    pub short: Option<char>,
    /// A format without this passes the option over.
    pub needs: Option<Feature>,
    /// Options that are an error together with this one, each with the way out.
    pub excludes: &'static [(Key, &'static str)],
    /// A way of drawing that takes away this option's effect.
    pub idle_with: Option<OutlineKind>,
    /// Options of which this one needs any to have an effect.
    pub idle_without: &'static [Key],
}

impl Section {
    pub const fn switch(self, help: &'static str) -> Usage {
        Usage {
            section: self,
            kind: Kind::Switch,
            repeats: false,
            value_name: "",
            help,
            alias: None,
            short: None,
            needs: None,
            excludes: &[],
            idle_with: None,
            idle_without: &[],
        }
    }

    pub const fn value(self, kind: Kind, value_name: &'static str, help: &'static str) -> Usage {
        Usage { kind, value_name, ..self.switch(help) }
    }
}

impl Usage {
    pub const fn alias(self, name: &'static str) -> Self {
        Self { alias: Some(name), ..self }
    }

    pub const fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    pub const fn repeats(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub const fn needs(self, feature: Feature) -> Self {
        Self { needs: Some(feature), ..self }
    }

    /// A hairline has no marks, so that no cutter follows a label.
    pub const fn mark(self) -> Self {
        self.needs(Feature::Marks).idle_with(OutlineKind::Hairline)
    }

    pub const fn excludes(self, others: &'static [(Key, &'static str)]) -> Self {
        Self { excludes: others, ..self }
    }

    pub const fn idle_with(self, outline: OutlineKind) -> Self {
        Self { idle_with: Some(outline), ..self }
    }

    pub const fn idle_without(self, others: &'static [Key]) -> Self {
        Self { idle_without: others, ..self }
    }
}

#[derive(Debug)]
pub(crate) struct Row {
    pub key: Key,
    pub usage: Usage,
    /// Sets the option from the text of each value.
    pub(super) read: fn(&mut Options, &[&str]) -> Result<()>,
    pub is_set: fn(&Options) -> bool,
    pub unset: fn(&mut Options),
}

/// How a field of the options holds the values that were read for it.
pub(super) trait Stored<T> {
    fn of(values: Vec<T>) -> Self;
}

impl Stored<bool> for bool {
    fn of(mut values: Vec<bool>) -> Self {
        values.pop().unwrap_or_default()
    }
}

impl<T> Stored<T> for Option<T> {
    fn of(mut values: Vec<T>) -> Self {
        values.pop()
    }
}

impl<T> Stored<T> for Vec<T> {
    fn of(values: Vec<T>) -> Self {
        values
    }
}

/// For text that may hold several values by itself.
impl<T> Stored<Vec<T>> for Vec<T> {
    fn of(values: Vec<Vec<T>>) -> Self {
        values.into_iter().flatten().collect()
    }
}

/// Makes [`Options`] and `ROWS`.
macro_rules! definitions {
    ($(
        $(#[$doc:meta])*
        fn $method:ident($($argument:ident: $kind:ty),*) { $field:ident: $stored:ty = $value:expr }
        $constant:ident, $read:expr, $usage:expr;
    )*) => {
        /// Options to keep, and use for many bitmaps. An [`Exporter`](crate::Exporter) has the same
        /// methods.
        ///
        /// ```
        /// use fractal_export::{Bitmap, Exporter, Format, Length, Options, Pattern};
        ///
        /// let options = Options::new().width(Length::millimetres(80.0)).set("fg", "teal")?;
        /// for depth in 1..4 {
        ///     let bitmap = Bitmap::new(&Pattern::carpet(), depth)?;
        ///     let svg = Exporter::with_options(&bitmap, &options).to_vec(Format::Svg)?;
        /// }
        /// # Ok::<(), fractal_export::Error>(())
        /// ```
        #[derive(Clone, Debug, Default, PartialEq)]
        #[must_use]
        pub struct Options {
            // An option is `None` until it is set, so that one which no format uses can be
            // reported.
            $(pub(crate) $field: $stored,)*
            /// Warnings about text that was read, but hardly as it was meant.
            pub(crate) warnings: Vec<Message>,
            /// Text that was read, but surely not as it was meant.
            pub(crate) mistakes: Vec<Message>,
            /// Whether they come from a stored file, which must open even with mistakes.
            pub(crate) is_stored: bool,
        }

        $(const _: () = assert!(key::$constant.method.eq_ignore_ascii_case(stringify!($method)));)*

        pub(crate) static ROWS: &[Row] = &[$(Row {
            key: key::$constant,
            usage: $usage,
            read: |options, texts| {
                let values = texts.iter().map(|text| $read(text)).collect::<Result<Vec<_>>>()?;
                options.$field = Stored::of(values);
                Ok(())
            },
            is_set: |options| options.$field != <$stored>::default(),
            unset: |options| {
                options.$field = <$stored>::default();
                options.forget_remarks(key::$constant);
            },
        },)*];
    };
}

/// Makes the methods, for a type whose `options_mut` gives the options to change.
macro_rules! setters {
    ($(
        $(#[$doc:meta])*
        fn $method:ident($($argument:ident: $kind:ty),*) { $field:ident: $stored:ty = $value:expr }
        $constant:ident, $read:expr, $usage:expr;
    )*) => {
        /// Sets an option from text, as a manifest does. The key is the command's flag without its
        /// dashes, and a switch takes `true` or `false`.
        ///
        /// # Errors
        ///
        /// If the key is unknown, or the value is not one that the option takes.
        pub fn set(mut self, key: &str, value: &str) -> Result<Self> {
            self.options_mut().read(key, &[value]).map(|()| self)
        }

        /// Makes each cell `width` pixels wide and `height` high.
        pub fn scale_xy(mut self, width: u32, height: u32) -> Self {
            self.options_mut().scale = Some(Axes::new(width, height));
            self
        }

        /// Sets a [`label`](Self::label) for each panel or frame in turn, repeated as needed. As many
        /// as a sheet has patterns go one to each pattern.
        pub fn labels(mut self, texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
            self.options_mut().labels = texts.into_iter().map(Caption::new).collect();
            self
        }

        /// Sets the text of each entry of the [`legend`](Self::legend) in turn, repeated as needed.
        pub fn legends(mut self, texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
            self.options_mut().legends = texts.into_iter().map(Caption::new).collect();
            self
        }

        /// Sets a colour for each window of [`highlight`](Self::highlight) in turn, repeated as
        /// needed.
        pub fn highlight_colors(mut self, colors: impl IntoIterator<Item = Color>) -> Self {
            self.options_mut().highlight_colors = Vec::from_iter(colors);
            self
        }

        $(
            $(#[$doc])*
            pub fn $method(mut self, $($argument: $kind),*) -> Self {
                self.options_mut().$field = <$stored>::from($value);
                self.options_mut().forget_remarks($crate::error::key::$constant);
                self
            }
        )*
    };
}

pub(crate) use {definitions, setters};
