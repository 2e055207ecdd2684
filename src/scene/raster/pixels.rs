//! How a raster's pixels stand for colours.

use super::blends::Blends;
use super::census::ColorTable;
use crate::bitmap::sampling::Packing;
use crate::bitmap::{FOREGROUND, Inks};
use crate::color::Color;
use crate::pattern::palette_ink;
use crate::scene::{Scene, colors::Colors};

/// The number of colours between no ink and all ink in a shaded picture.
const SHADES: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct Pixels {
    /// How the panels are painted.
    pub(super) encoding: Encoding,
    /// What an index stands for or, where pixels are blends, the colours that they mix.
    pub palette: Vec<[u8; 4]>,
    /// If marks or lines are painted over the cells, which makes every pixel a blend.
    pub(super) marked: Option<Marked>,
    /// Turns painted pixels into indices, once their colours have been counted.
    pub(super) table: Option<ColorTable>,
}

#[derive(Clone, Debug)]
pub(crate) enum Encoding {
    /// Every pixel is one ink, as an index of the fewest bits.
    Inks(Box<Packing>),
    /// There is one colour, and a pixel is its share of that, as an index of 8 bits.
    Shades,
    /// A pixel is red, green, blue and perhaps alpha.
    Blends(Blends),
}

#[derive(Clone, Debug)]
pub(super) struct Marked {
    /// What the indices of the cells stand for.
    pub cell_colors: Vec<[u8; 4]>,
    pub channels: Channels,
    has_shades: bool,
    has_translucency: bool,
}

/// The fewest channels that hold a picture's colours. The value is their number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Channels {
    Grey = 1,
    Rgb = 3,
    Rgba = 4,
}

impl Pixels {
    /// `inks` are those that show, the background's included.
    pub(super) fn new(colors: &Colors, inks: Inks, is_shaded: bool) -> Self {
        let mut pixels = Self::of_inks(colors, inks, is_shaded);
        let hidden = contrasting(&pixels.palette);
        pixels.palette.iter_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| *pixel = hidden);
        if let Encoding::Blends(blends) = &mut pixels.encoding {
            blends.hidden = hidden;
        }
        pixels
    }

    /// For text, in which each ink is the index of its character, among so many.
    pub(super) fn of_characters(count: usize) -> Self {
        let mut values = std::array::from_fn(|ink| {
            (1 + ink.saturating_sub(palette_ink(0).into()) % (count - 1)) as u8
        });
        values[0] = 0;
        Self {
            encoding: Encoding::Inks(Packing { bits: 8, values }.into()),
            palette: Vec::new(),
            marked: None,
            table: None,
        }
    }

    /// The same with the marks and lines of a scene over them. Lines may be in any of `inks`.
    pub(super) fn with_marks(mut self, scene: &Scene, inks: Inks) -> Self {
        let Scene { options, colors, .. } = scene;
        let has_shades = !options.sharp && (options.has_text() || options.line.is_some());
        let has_alpha = self.channels() == Channels::Rgba;
        let has_translucency = self.has_translucency()
            || (has_alpha
                && (has_shades
                    || !options.highlight.is_empty()
                    || !colors.are_opaque_or_invisible()));
        let cell_colors = self.palette.clone();
        let channels = if has_alpha { Channels::Rgba } else { Channels::Rgb };
        self.marked = Some(Marked { cell_colors, channels, has_shades, has_translucency });
        if colors.is_monochrome {
            self.palette = [Color::WHITE, Color::BLACK].map(Color::channels).into();
            self.table = Some(ColorTable::of(&self.palette));
        } else {
            let lines = inks
                .iter()
                .filter(|&ink| ink != 0 && options.line.is_some())
                .map(|ink| colors.pixel(ink));
            let marks = colors.of_marks().iter().map(|color| color.over(colors.background[0], 1.0));
            // A few of the shades stand for all.
            let step = if self.has_shaded_cells() && self.palette.len() == SHADES { 17 } else { 1 };
            self.palette =
                self.palette.iter().copied().step_by(step).chain(lines).chain(marks).collect();
        }
        self
    }

    fn of_inks(colors: &Colors, inks: Inks, is_shaded: bool) -> Self {
        let mut palette = Vec::new();
        let mut values = [0; 256];
        for ink in inks.iter() {
            let pixel = colors.pixel(ink);
            let index = palette.iter().position(|&known| known == pixel).unwrap_or(palette.len());
            palette.extend((index == palette.len()).then_some(pixel));
            values[usize::from(ink)] = index as u8;
        }
        let mut painted = inks.iter().filter(|&ink| ink != 0).map(|ink| colors.of(ink)[0]);
        let first = painted.next().unwrap_or(colors.of(FOREGROUND)[0]);
        if painted.all(|color| color == first) {
            let (encoding, count) = if is_shaded {
                (Encoding::Shades, SHADES)
            } else {
                (Encoding::Inks(Packing::filled(1).into()), 2)
            };
            let shade =
                |level: usize| first.over(colors.background[0], level as f32 / (count - 1) as f32);
            return Self {
                encoding,
                palette: (0..count).map(shade).collect(),
                marked: None,
                table: None,
            };
        }
        if is_shaded {
            let has_alpha = palette.iter().any(|pixel| pixel[3] != u8::MAX);
            return Self {
                encoding: Encoding::Blends(Blends::new(colors, inks, has_alpha)),
                palette,
                marked: None,
                table: None,
            };
        }
        let bits = fewest_bits(palette.len());
        Self {
            encoding: Encoding::Inks(Packing { bits, values }.into()),
            palette,
            marked: None,
            table: None,
        }
    }

    pub fn bits(&self) -> u8 {
        self.table.as_ref().map_or_else(|| self.painted_bits(), |_| fewest_bits(self.palette.len()))
    }

    /// The bits of a pixel before any table.
    pub(super) fn painted_bits(&self) -> u8 {
        self.marked.as_ref().map_or(self.cell_bits(), |marked| 8 * marked.channels as u8)
    }

    /// The bits of a pixel before any mark.
    pub(super) fn cell_bits(&self) -> u8 {
        match &self.encoding {
            Encoding::Inks(packing) => packing.bits,
            Encoding::Shades => 8,
            Encoding::Blends(blends) => 8 * blends.channels() as u8,
        }
    }

    pub fn has_shaded_cells(&self) -> bool {
        !matches!(self.encoding, Encoding::Inks(_))
    }

    /// Whether any pixel may be partly one thing and partly another.
    pub fn has_shades(&self) -> bool {
        self.has_shaded_cells() || self.marked.as_ref().is_some_and(|marked| marked.has_shades)
    }

    pub fn has_marks(&self) -> bool {
        self.marked.is_some()
    }

    pub fn is_indexed(&self) -> bool {
        self.bits() <= 8
    }

    pub fn has_translucency(&self) -> bool {
        self.marked.as_ref().map_or(self.bits() == 32, |marked| marked.has_translucency)
            || self.palette.iter().any(|color| (1..u8::MAX).contains(&color[3]))
    }

    pub fn channels(&self) -> Channels {
        if self.palette.iter().any(|color| color[3] != u8::MAX) {
            Channels::Rgba
        } else if self.palette.iter().all(|[red, green, blue, _]| red == green && green == blue) {
            Channels::Grey
        } else {
            Channels::Rgb
        }
    }

    /// Appends a row, whose indices are a byte each, as colour samples.
    pub fn expand(&self, row: &[u8], channels: Channels, samples: &mut Vec<u8>) {
        expand(row, self.bits(), &self.palette, channels, samples);
    }
}

/// Appends a row as colour samples. Its pixels have so many `bits`, or are indices of a byte each.
pub(super) fn expand(
    row: &[u8],
    bits: u8,
    palette: &[[u8; 4]],
    channels: Channels,
    samples: &mut Vec<u8>,
) {
    fn append(colors: impl Iterator<Item = [u8; 4]>, channels: Channels, samples: &mut Vec<u8>) {
        match channels {
            Channels::Grey => samples.extend(colors.map(|[grey, ..]| grey)),
            Channels::Rgb => samples.extend(colors.flat_map(|[r, g, b, _]| [r, g, b])),
            Channels::Rgba => samples.extend(colors.flatten()),
        }
    }
    match bits {
        ..=8 => append(row.iter().map(|&index| palette[usize::from(index)]), channels, samples),
        _ if bits == 8 * channels as u8 => samples.extend(row),
        _ => {
            append(row.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, u8::MAX]), channels, samples)
        }
    }
}

/// The bits of an index into so many colours.
fn fewest_bits(colors: usize) -> u8 {
    [1, 2, 4].into_iter().find(|bits| colors <= 1 << bits).unwrap_or(8)
}

/// Transparent white or black, whichever sets every ink off better in a program that drops alpha.
fn contrasting(palette: &[[u8; 4]]) -> [u8; 4] {
    let lightness = |&[red, green, blue, _]: &[u8; 4]| {
        3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)
    };
    let inks = palette.iter().filter(|pixel| pixel[3] != 0).map(lightness);
    let is_light = inks.clone().min().unwrap_or(0) + inks.max().unwrap_or(0) > 10 * 255;
    if is_light { [0; 4] } else { [255, 255, 255, 0] }
}
