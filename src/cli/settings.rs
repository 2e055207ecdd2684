//! The one definition of each option, for the command line and for manifests alike.

use clap::Args;
use fractal_export::{Bitmap, Color, Exporter, Format, Length, Margin};

use super::values::{self, Scale, Window};

#[derive(Clone, Debug, Default, Args)]
#[command(about = None, long_about = None)]
pub(crate) struct Settings {
    #[arg(short, long, help = values::format_help())]
    pub format: Option<Format>,

    /// Draw the picture in the terminal, fitted to the window
    #[arg(long)]
    pub preview: bool,

    #[command(flatten)]
    pub manner: Manner,

    /// Pixels a cell: N, or NxM for N wide and M high [default: 1]
    #[arg(short, long, value_name = "N", allow_hyphen_values = true, help_heading = "Size")]
    scale: Option<Scale>,

    /// The whole picture's width: 800, 120mm, 12cm, 5in or 300pt. Pixels are shaded to fit
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "Size")]
    pub width: Option<Length>,

    /// The whole picture's height. One of the two keeps the proportions; both stretch
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true, help_heading = "Size")]
    pub height: Option<Length>,

    /// Pixels an inch, for physical lengths and stored in the file [default: 96]
    #[arg(long, value_name = "N", value_parser = values::positive_u16)]
    #[arg(allow_negative_numbers = true, help_heading = "Size")]
    dpi: Option<u16>,

    /// Background on every side: N cells, or N% of the width [default: 0]
    #[arg(short, long, value_name = "N", allow_hyphen_values = true, help_heading = "Size")]
    margin: Option<Margin>,

    /// Draw only this window of cells, counted from the top left
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true, help_heading = "Size")]
    crop: Option<Window>,

    /// Any CSS colour; in SVG also currentColor [default: black]
    #[arg(long, visible_alias = "foreground", value_name = "COLOR", help_heading = "Colour")]
    pub fg: Option<Color>,

    /// Any CSS colour, or none [default: white]
    #[arg(long, visible_alias = "background", value_name = "COLOR", help_heading = "Colour")]
    pub bg: Option<Color>,

    /// SVG: the foreground in a dark colour scheme
    #[arg(long, value_name = "COLOR", help_heading = "Colour")]
    dark_fg: Option<Color>,

    /// SVG: the background in a dark colour scheme
    #[arg(long, value_name = "COLOR", help_heading = "Colour")]
    dark_bg: Option<Color>,

    /// Draw the empty cells instead of the filled ones
    #[arg(short, long, help_heading = "Colour")]
    invert: bool,

    /// SVG, PDF, PNG: the title, which is also an SVG's accessible name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Some formats")]
    title: Option<String>,

    /// SVG, PDF: write out every rectangle, with no references
    #[arg(long, help_heading = "Some formats")]
    flat: bool,

    /// SVG, PDF: draw only the boundary, as closed hairlines for cutters and plotters
    #[arg(long, help_heading = "Some formats")]
    outline: bool,

    /// GIF, PNG: loop through the depths from 0 to DEPTH
    #[arg(long, help_heading = "Some formats")]
    animate: bool,

    /// GIF, PNG: milliseconds that the animation shows each depth [default: 700]
    #[arg(long, value_name = "MS", value_parser = values::positive_u16)]
    #[arg(allow_negative_numbers = true, help_heading = "Some formats")]
    delay: Option<u16>,
}

/// The options that change how a job runs and not what it draws, which `batch` takes too.
#[derive(Clone, Copy, Debug, Default, Args)]
#[command(about = None, long_about = None)]
pub(crate) struct Manner {
    /// Check everything and list each file with its size; write nothing
    #[arg(short = 'n', long)]
    pub dry_run: bool,

    /// Lift the guards against huge output, up to the format's own limit
    #[arg(long)]
    pub allow_huge: bool,

    /// Show no progress and no summary
    #[arg(short, long)]
    pub quiet: bool,
}

impl Manner {
    pub fn add(&mut self, other: Self) {
        self.dry_run |= other.dry_run;
        self.allow_huge |= other.allow_huge;
        self.quiet |= other.quiet;
    }
}

impl Settings {
    pub fn exporter<'a>(&self, bitmap: &'a Bitmap) -> Exporter<'a> {
        Exporter::new(bitmap)
            .allow_huge(self.manner.allow_huge)
            .invert(self.invert)
            .flat(self.flat)
            .outline(self.outline)
            .animate(self.animate)
            .given(self.scale, |exporter, Scale(x, y)| exporter.scale_xy(x, y))
            .given(self.crop, |exporter, Window([x, y, w, h])| exporter.crop(x, y, w, h))
            .given(self.width, Exporter::width)
            .given(self.height, Exporter::height)
            .given(self.dpi, Exporter::dpi)
            .given(self.margin, Exporter::margin)
            .given(self.fg, Exporter::foreground)
            .given(self.bg, Exporter::background)
            .given(self.dark_fg, Exporter::dark_foreground)
            .given(self.dark_bg, Exporter::dark_background)
            .given(self.title.as_deref(), Exporter::title)
            .given(self.delay, Exporter::delay)
    }
}

/// Lets a chain of builder calls skip the options that were left out.
trait Given: Sized {
    fn given<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl Given for Exporter<'_> {}
