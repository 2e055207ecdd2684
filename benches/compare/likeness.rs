//! Checks that two programs drew the same picture. Files are streamed, since some hold gigabytes.

use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use png::{BitDepth, ColorType};
use resvg::{tiny_skia, usvg};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;
type Rgba = [u8; 4];

/// How a rival's picture relates to ours.
#[derive(Clone, Copy)]
pub enum Likeness {
    /// Every pixel is equal, and every byte of text.
    Same,
    /// The same, but a blend of several colours may be rounded the other way.
    Rounded,
    /// Ours is theirs with the options [`STYLE`], pixel for pixel.
    Styled,
    /// Pixels differ, but each patch of ours has this multiple of the ink in theirs.
    Patches(f64),
    /// Only the sizes are equal: of the pictures, or as other files state them.
    SameSize,
    /// The rival is our own command on related work, so there is nothing to compare.
    Related,
}

pub const STYLE: &str = " -m 5 -i --fg navy --bg ivory";
const MARGIN: usize = 5;
const NAVY: Rgba = [0, 0, 128, 255];
const IVORY: Rgba = [255, 255, 240, 255];

/// Large enough that the choice of a resampling filter hardly matters.
const PATCH_SIDE: usize = 100;
/// As a share of the darkest patch. One more depth of the carpet changes that by a ninth.
const PATCH_TOLERANCE: f64 = 0.02;

impl Likeness {
    /// The word that [`check`] takes.
    pub fn argument(self) -> String {
        match self {
            Self::Same => "same".into(),
            Self::Rounded => "rounded".into(),
            Self::Styled => "styled".into(),
            Self::Patches(ink_ratio) => ink_ratio.to_string(),
            Self::SameSize => "size".into(),
            Self::Related => "related".into(),
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Same | Self::Rounded => "same",
            Self::Styled => "same, unstyled",
            Self::Patches(1.0) => "same in patches",
            Self::Patches(_) => "darker, in patches",
            Self::SameSize => "same size",
            Self::Related => "related",
        }
    }
}

/// Compares the files of two folders.
pub fn check(likeness: &str, ours: &Path, theirs: &Path) -> Result {
    if likeness == "related" {
        return Ok(());
    }
    let names = file_names(ours)?;
    require(!names.is_empty() && names == file_names(theirs)?, "the files have other names")?;
    for name in names {
        let ours = &ours.join(&name);
        let theirs = &theirs.join(&name);
        let outcome = match likeness {
            "same" => check_same(ours, theirs, 0),
            "rounded" => check_same(ours, theirs, 1),
            "styled" => check_styled(ours, theirs),
            "size" => check_size(ours, theirs),
            ink_ratio => check_patches(ours, theirs, ink_ratio.parse()?),
        };
        outcome.map_err(|error| format!("{}: {error}", name.display()))?;
    }
    Ok(())
}

fn require(holds: bool, otherwise: &str) -> Result {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn file_names(folder: &Path) -> Result<Vec<OsString>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let mut names = names.collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

/// The channels of a blend may differ by `levels`.
fn check_same(ours: &Path, theirs: &Path, levels: u8) -> Result {
    if have_same_bytes(ours, theirs)? {
        return Ok(());
    }
    match ours.extension().and_then(|extension| extension.to_str()) {
        Some("png") => check_same_png(Png::open(ours)?, Png::open(theirs)?, levels),
        Some("svg") => check_same_svg(ours, theirs),
        Some("webp" | "tif" | "bmp" | "gif") => {
            let decode = |path| -> Result<image::RgbaImage> {
                let mut reader = image::ImageReader::open(path)?;
                reader.no_limits();
                Ok(reader.decode()?.into_rgba8())
            };
            let ours = decode(ours)?;
            let theirs = decode(theirs)?;
            require(
                ours.dimensions() == theirs.dimensions() && are_within(levels, &ours, &theirs),
                "the pixels differ",
            )
        }
        _ => Err("the bytes differ".into()),
    }
}

fn are_within(levels: u8, ours: &[u8], theirs: &[u8]) -> bool {
    ours.iter().zip(theirs).all(|(ours, theirs)| ours.abs_diff(*theirs) <= levels)
}

fn check_size(ours: &Path, theirs: &Path) -> Result {
    let is_same = match ours.extension().is_some_and(|extension| extension == "png") {
        true => Png::open(ours)?.size == Png::open(theirs)?.size,
        false => have_same_bytes(ours, theirs)?,
    };
    require(is_same, "the sizes differ")
}

fn have_same_bytes(ours: &Path, theirs: &Path) -> Result<bool> {
    let open = |path| File::open(path).map(|file| BufReader::with_capacity(1 << 18, file));
    let mut ours = open(ours)?;
    let mut theirs = open(theirs)?;
    loop {
        let our_bytes = ours.fill_buf()?;
        let their_bytes = theirs.fill_buf()?;
        let count = our_bytes.len().min(their_bytes.len());
        if count == 0 || our_bytes[..count] != their_bytes[..count] {
            return Ok(our_bytes.is_empty() && their_bytes.is_empty());
        }
        ours.consume(count);
        theirs.consume(count);
    }
}

fn check_same_svg(ours: &Path, theirs: &Path) -> Result {
    const MOST_PIXELS: f32 = 1e8;
    let parse = |path| -> Result<usvg::Tree> {
        Ok(usvg::Tree::from_data(&fs::read(path)?, &Default::default(), &Default::default())?)
    };
    let ours = parse(ours)?;
    let theirs = parse(theirs)?;
    require(ours.size() == theirs.size(), "the sizes differ")?;
    if ours.size().width() * ours.size().height() > MOST_PIXELS {
        return require(segments(ours.root()) == segments(theirs.root()), "the shapes differ");
    }
    require(draw_svg(&ours)? == draw_svg(&theirs)?, "the pixels differ")
}

/// The moves and lines of every path in turn, however they are shared out among paths.
fn segments(group: &usvg::Group) -> Vec<(usvg::Transform, tiny_skia::PathSegment)> {
    let of_node = |node: &usvg::Node| match node {
        usvg::Node::Group(group) => segments(group),
        usvg::Node::Path(path) => {
            path.data().segments().map(|segment| (path.abs_transform(), segment)).collect()
        }
        _ => Vec::new(),
    };
    group.children().iter().flat_map(of_node).collect()
}

fn draw_svg(tree: &usvg::Tree) -> Result<tiny_skia::Pixmap> {
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or("the picture is too large")?;
    resvg::render(tree, usvg::Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn check_same_png(mut ours: Png, mut theirs: Png, levels: u8) -> Result {
    require(ours.size == theirs.size, "the sizes differ")?;
    // Billions of pixels are too many to unpack.
    let has_blends = theirs.palette.is_empty();
    let are_packed_alike =
        !has_blends && ours.bits == theirs.bits && ours.palette == theirs.palette;
    for y in 0..ours.size.1 {
        let is_same = match are_packed_alike {
            true => ours.packed_row()? == theirs.packed_row()?,
            false => are_within(
                if has_blends { levels } else { 0 },
                ours.colored_row()?.as_flattened(),
                theirs.colored_row()?.as_flattened(),
            ),
        };
        require(is_same, &format!("row {y} differs"))?;
    }
    Ok(())
}

fn check_styled(ours: &Path, theirs: &Path) -> Result {
    let mut ours = Png::open(ours)?;
    let mut theirs = Png::open(theirs)?;
    let (width, height) = theirs.size;
    require(ours.size == (width + 2 * MARGIN, height + 2 * MARGIN), "the sizes differ")?;
    require(ours.bits == 1 && ours.palette == [IVORY, NAVY], "ours is not navy on ivory")?;
    let is_plain = theirs.bits == 1 && theirs.palette == [[255; 4], [0, 0, 0, 255]];
    require(is_plain, "theirs is not black on white")?;
    let mut expected = vec![0; width.div_ceil(8) + 2];
    for y in 0..ours.size.1 {
        expected.fill(0);
        if (MARGIN..MARGIN + height).contains(&y) {
            let mut inverted: Vec<u8> = theirs.packed_row()?.iter().map(|byte| !byte).collect();
            clear_padding(&mut inverted, width);
            for (at, byte) in inverted.into_iter().enumerate() {
                expected[at] |= byte >> MARGIN;
                expected[at + 1] = byte << (8 - MARGIN);
            }
        }
        require(expected.starts_with(ours.packed_row()?), &format!("row {y} differs"))?;
    }
    Ok(())
}

fn check_patches(ours: &Path, theirs: &Path, ink_ratio: f64) -> Result {
    let ours = Png::open(ours)?;
    let theirs = Png::open(theirs)?;
    require(ours.size == theirs.size, "the sizes differ")?;
    let ours = ink_in_patches(ours)?;
    let theirs = ink_in_patches(theirs)?;
    let darkest = ours.iter().copied().fold(0.0, f64::max);
    let gaps = ours.iter().zip(theirs).map(|(ours, theirs)| (ours - theirs * ink_ratio).abs());
    let widest = gaps.fold(0.0, f64::max) / darkest;
    require(widest <= PATCH_TOLERANCE, &format!("a patch differs by {:.1}%", widest * 100.0))
}

fn ink_in_patches(mut picture: Png) -> Result<Vec<f64>> {
    let (width, height) = picture.size;
    let across = width.div_ceil(PATCH_SIDE);
    let mut patches = vec![0.0; across * height.div_ceil(PATCH_SIDE)];
    for y in 0..height {
        for (x, [_, green, ..]) in picture.colored_row()?.into_iter().enumerate() {
            patches[y / PATCH_SIDE * across + x / PATCH_SIDE] += f64::from(255 - green);
        }
    }
    Ok(patches)
}

/// PNG leaves the bits after a row's last pixel unspecified.
fn clear_padding(row: &mut [u8], bits: usize) {
    if !bits.is_multiple_of(8) {
        row[bits / 8] &= !(u8::MAX >> (bits % 8));
    }
}

/// A PNG that is read one row at a time.
struct Png {
    reader: png::Reader<BufReader<File>>,
    size: (usize, usize),
    /// Of a pixel.
    bits: usize,
    /// The colour of each index or grey level. Empty where pixels hold their own.
    palette: Vec<Rgba>,
    row: Vec<u8>,
}

impl Png {
    fn open(path: &Path) -> Result<Self> {
        let reader = png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?;
        let info = reader.info();
        let alpha = |index| info.trns.as_ref().and_then(|all| all.get(index)).map_or(255, |&a| a);
        let palette = match (info.color_type, info.bit_depth) {
            (ColorType::Indexed, _) => {
                let colors = info.palette.as_ref().ok_or("the palette is missing")?.chunks(3);
                colors.enumerate().map(|(at, rgb)| [rgb[0], rgb[1], rgb[2], alpha(at)]).collect()
            }
            (ColorType::Grayscale, depth) if depth != BitDepth::Sixteen => {
                let step = 255 / ((1 << depth as usize) - 1);
                (0..=255).step_by(step).map(|grey| [grey, grey, grey, 255]).collect()
            }
            (ColorType::Rgb | ColorType::Rgba, BitDepth::Eight) => Vec::new(),
            other => return Err(format!("cannot compare a PNG of type {other:?}").into()),
        };
        let size = (info.width as usize, info.height as usize);
        let bits = info.bits_per_pixel();
        let row = vec![0; info.raw_row_length() - 1];
        Ok(Self { reader, size, bits, palette, row })
    }

    fn packed_row(&mut self) -> Result<&[u8]> {
        self.reader.read_row(&mut self.row)?.ok_or("a row is missing")?;
        clear_padding(&mut self.row, self.size.0 * self.bits);
        Ok(&self.row)
    }

    fn colored_row(&mut self) -> Result<Vec<Rgba>> {
        self.packed_row()?;
        let row = &self.row;
        let color = |index: u8| self.palette[usize::from(index)];
        Ok(if self.bits < 8 {
            let starts = (0..self.size.0).map(|x| x * self.bits);
            starts.map(|bit| color(row[bit / 8] << (bit % 8) >> (8 - self.bits))).collect()
        } else if self.palette.is_empty() {
            row.chunks(self.bits / 8)
                .map(|rgb| [rgb[0], rgb[1], rgb[2], *rgb.get(3).unwrap_or(&255)])
                .collect()
        } else {
            row.iter().copied().map(color).collect()
        })
    }
}
