//! How a raster's pixels stand for colours.

use super::blends::Blends;
use super::census::ColorTable;
use crate::bitmap::raster::Packing;
use crate::bitmap::{FOREGROUND, Inks};
use crate::scene::colors::Colors;

/// The number of colours between no ink and all ink in a shaded picture.
const SHADES: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct Pixels {
    /// How the panels are painted.
    pub(super) encoding: Encoding,
    /// What an index stands for or, where pixels are blends, the colours that they mix.
    pub palette: Vec<[u8; 4]>,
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

/// The fewest channels that hold a picture's colours. The value is their number.
#[derive(Clone, Copy, PartialEq)]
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

    fn of_inks(colors: &Colors, inks: Inks, is_shaded: bool) -> Self {
        let (mut palette, mut values) = (Vec::new(), [0; 256]);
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
            return Self { encoding, palette: (0..count).map(shade).collect(), table: None };
        }
        if is_shaded {
            let has_alpha = palette.iter().any(|pixel| pixel[3] != u8::MAX);
            return Self {
                encoding: Encoding::Blends(Blends::new(colors, inks, has_alpha)),
                palette,
                table: None,
            };
        }
        let bits = fewest_bits(palette.len());
        Self { encoding: Encoding::Inks(Packing { bits, values }.into()), palette, table: None }
    }

    pub fn bits(&self) -> u8 {
        self.table.as_ref().map_or_else(|| self.painted_bits(), |_| fewest_bits(self.palette.len()))
    }

    /// The bits of a pixel before any table.
    pub(super) fn painted_bits(&self) -> u8 {
        match &self.encoding {
            Encoding::Inks(packing) => packing.bits,
            Encoding::Shades => 8,
            Encoding::Blends(blends) => 8 * blends.channels() as u8,
        }
    }

    pub fn is_shaded(&self) -> bool {
        !matches!(self.encoding, Encoding::Inks(_))
    }

    pub fn is_indexed(&self) -> bool {
        self.bits() <= 8
    }

    pub fn has_translucency(&self) -> bool {
        self.bits() == 32 || self.palette.iter().any(|color| (1..u8::MAX).contains(&color[3]))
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
        fn append(
            colors: impl Iterator<Item = [u8; 4]>,
            channels: Channels,
            samples: &mut Vec<u8>,
        ) {
            match channels {
                Channels::Grey => samples.extend(colors.map(|[grey, ..]| grey)),
                Channels::Rgb => samples.extend(colors.flat_map(|[r, g, b, _]| [r, g, b])),
                Channels::Rgba => samples.extend(colors.flatten()),
            }
        }
        match self.bits() {
            ..=8 => {
                append(row.iter().map(|&index| self.palette[usize::from(index)]), channels, samples)
            }
            bits if bits == 8 * channels as u8 => samples.extend(row),
            _ => append(
                row.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, u8::MAX]),
                channels,
                samples,
            ),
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
