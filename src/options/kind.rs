//! The kinds of value that options take.

/// What an option's value is. All that treats some options alike asks this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Only on or off.
    Switch,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// A whole number of things, or the number of one.
    Count,
    /// A time.
    Milliseconds,
    /// Pixels an inch.
    Resolution,
    /// The pixels of a cell.
    Scale,
    /// One side of the page.
    Side,
    /// Both sides of the page.
    Page,
    /// A short length, such as the width of a pen.
    Thickness,
    /// The size of a font.
    TextSize,
    /// A margin or a gap.
    Space,
    /// A way to arrange a sheet.
    Sheet,
    /// Numbers of cells, each a multiple of the one before.
    Steps,
    /// A rectangle of cells.
    Window,
    /// One colour.
    Color,
    /// Several colours, or the name of a scheme.
    Palette,
    /// Words, which may have placeholders.
    Text,
    /// The characters of a text file.
    Characters,
    /// A font file, or for the command a family.
    Font,
    /// The format of a file.
    #[cfg(feature = "cli")]
    Format,
}

impl Kind {
    /// Whether one value is several items with commas between them.
    #[cfg(feature = "cli")]
    pub(crate) fn has_commas(self) -> bool {
        matches!(self, Self::Window | Self::Palette | Self::Steps)
    }
}
