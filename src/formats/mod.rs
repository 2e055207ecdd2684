//! The table of formats. A new format is a file with a [`Spec`], and a row here.

mod shared;

mod bmp;
mod dxf;
mod eps;
mod gif;
mod jpeg;
mod pbm;
mod pdf;
mod png;
mod svg;
mod text;
mod tiff;
mod webp;

use std::{fmt, path::Path, str::FromStr};

pub(crate) use shared::Output;
pub(crate) use shared::spec::{Cost, Encoder, Input, Spec};

use crate::error::phrase::{extension_choices, quoted};
use crate::error::{Error, Result, Words, key, words};
use crate::values::Feature;

fn pixels_per_metre(dpi: u16) -> u32 {
    (f64::from(dpi) / 0.0254).round() as u32
}

macro_rules! formats {
    ($($(#[$doc:meta])* $variant:ident => $module:ident,)*) => {
        /// A kind of file that a picture can be written as.
        ///
        /// ```
        /// use fractal_export::Format;
        ///
        /// assert_eq!(Format::from_path("figures/carpet.SVG")?, Format::Svg);
        /// assert_eq!("jpeg".parse::<Format>()?, Format::Jpeg);
        /// # Ok::<(), fractal_export::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $variant,)*
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$variant => &$module::SPEC,)*
                }
            }
        }
    };
}

formats! {
    /// PNG, with the fewest bits a pixel that hold its colours. Streamed.
    Png => png,
    /// SVG, with repeated blocks drawn by reference.
    Svg => svg,
    /// `*` and space, with every row padded and ended by a line feed. Streamed.
    Text => text,
    /// One page of vectors, built like the SVG.
    Pdf => pdf,
    /// Netpbm's binary bitmap (`P4`). Streamed.
    Pbm => pbm,
    /// GIF. Streamed.
    Gif => gif,
    /// Windows bitmap. Streamed.
    Bmp => bmp,
    /// TIFF, deflated. Streamed, in two passes if it is large.
    Tiff => tiff,
    /// Lossless WebP.
    WebP => webp,
    /// JPEG at high quality: the one format that does not keep the pixels exactly.
    Jpeg => jpeg,
    /// Encapsulated PostScript: the vectors of the PDF, without translucency.
    Eps => eps,
    /// The outline as closed polylines in millimetres, for cutters. Streamed.
    Dxf => dxf,
}

impl Format {
    /// The format that a path's extension names, in any letter case.
    ///
    /// # Errors
    ///
    /// If the extension is missing or unknown.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        extension.parse().map_err(|_| {
            let cause = match &*extension {
                "" => "it has no extension".into(),
                _ => format!("the extension {} is unknown", quoted(&extension)),
            };
            let path = path.display();
            Error::invalid(
                format!("cannot tell the format of {path}: {cause}"),
                Self::way_to_write(&extension),
            )
        })
    }

    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        self.spec().extensions[0]
    }

    /// The media type, as HTTP's `Content-Type` takes it, such as `image/png`.
    pub fn media_type(self) -> &'static str {
        self.spec().media_type
    }

    /// Whether the file is anything but text.
    pub fn is_binary(self) -> bool {
        self.spec().is_binary
    }

    /// Whether it can show a cell at a size that is not whole pixels.
    pub fn has_shades(self) -> bool {
        self.spec().has(Feature::Shades) || self.spec().has(Feature::Vectors)
    }

    /// The hint for an extension that is no format's.
    fn way_to_write(extension: &str) -> Words {
        const VIDEOS: [&str; 6] = ["mp4", "m4v", "mov", "webm", "mkv", "avi"];
        const PLOTS: [&str; 4] = ["hpgl", "plt", "gcode", "nc"];
        let is_extension = |other: &&str| other.eq_ignore_ascii_case(extension);
        if PLOTS.iter().any(is_extension) {
            return words!(
                "write an svg or a dxf with {}, and let the plotter's own program convert it",
                key::LINE
            );
        }
        if VIDEOS.iter().any(is_extension) {
            return words!(
                "write a png with {} or {}, and let ffmpeg convert it, as in the recipe 'A video'",
                key::ZOOM,
                key::ANIMATE
            );
        }
        extension_choices(extension, &Self::extensions()).into()
    }

    fn extensions() -> Vec<&'static str> {
        Self::ALL.iter().flat_map(|format| format.spec().extensions).copied().collect()
    }

    /// The formats that have all of these features.
    pub(crate) fn having(features: &[Feature]) -> Vec<Self> {
        let has_all = |format: &Self| features.iter().all(|&feature| format.spec().has(feature));
        Self::ALL.iter().copied().filter(has_all).collect()
    }
}

impl FromStr for Format {
    type Err = Error;

    /// Reads an extension with or without its dot, or a name such as `text`, in any letter case.
    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim().trim_start_matches('.').to_ascii_lowercase();
        let is_meant = |format: &&Self| {
            format.spec().extensions.contains(&&*word)
                || format.spec().name.eq_ignore_ascii_case(&word)
        };
        Self::ALL.iter().find(is_meant).copied().ok_or_else(|| {
            Error::invalid(format!("unknown format {}", quoted(&word)), Self::way_to_write(&word))
        })
    }
}

impl fmt::Display for Format {
    /// Writes the name, such as `PNG`.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.spec().name)
    }
}
