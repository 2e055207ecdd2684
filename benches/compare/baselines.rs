//! The programs that the product is measured against. They share no code with it.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Read, Write};

type Result = std::result::Result<(), Box<dyn Error>>;

/// Runs the baseline that the arguments name.
pub fn run(arguments: &[&str]) -> Result {
    match *arguments {
        ["streaming", pattern, depth, scale, level, path] => {
            streaming(Figure::new(pattern, depth)?, scale.parse()?, level.parse()?, path)
        }
        ["symbols", picture, depth, path] => crate::symbols::run(picture, depth.parse()?, path),
        ["gray-image", pattern, depth, path] => gray_image(Figure::new(pattern, depth)?, path),
        ["contest", pattern, depth, path] => contest(Figure::new(pattern, depth)?, path),
        ["copy", from, to] => copy(from, to),
        _ => Err(format!("no such baseline: {arguments:?}").into()),
    }
}

#[derive(Clone, Copy)]
enum Figure {
    Carpet(u32),
    Triangle(u32),
}

const GLYPH: [&[u8; 5]; 3] = [b"  *  ", b" * * ", b"*****"];

impl Figure {
    fn new(pattern: &str, depth: &str) -> std::result::Result<Self, Box<dyn Error>> {
        Ok(if pattern == "carpet" { Self::Carpet } else { Self::Triangle }(depth.parse()?))
    }

    fn size(self) -> (usize, usize) {
        match self {
            Self::Carpet(depth) => (3_usize.pow(depth), 3_usize.pow(depth)),
            Self::Triangle(depth) => ((6 << depth) - 1, 3 << depth),
        }
    }

    fn is_filled(self, mut x: usize, mut y: usize) -> bool {
        let Self::Triangle(depth) = self else {
            while x > 0 && y > 0 && (x % 3, y % 3) != (1, 1) {
                (x, y) = (x / 3, y / 3);
            }
            return x == 0 || y == 0;
        };
        for n in (0..depth).rev().map(|level| 3 << level) {
            match y < n {
                true if (n..3 * n).contains(&x) => x -= n,
                true => return false,
                false => (x, y) = (x % (2 * n), y - n),
            }
        }
        GLYPH[y].get(x) == Some(&b'*')
    }

    /// Builds row `y` a word at a time, each depth from the one before.
    fn row(self, y: usize, scale: usize, row: &mut Vec<u64>, below: &mut Vec<u64>) {
        let (depth, motif): (u32, &[u8]) = match self {
            Self::Carpet(depth) => (depth, b"*"),
            Self::Triangle(depth) => (depth, GLYPH[y % 3]),
        };
        let mut width = motif.len() * scale;
        row.clear();
        row.resize(width.div_ceil(64), 0);
        for bit in (0..width).filter(|bit| motif[bit / scale] == b'*') {
            row[bit / 64] |= 1 << (63 - bit % 64);
        }
        for level in 0..depth {
            let (step, copies): (usize, &[usize]) = match self {
                Self::Carpet(_) if y / 3_usize.pow(level) % 3 == 1 => (width, &[0, 2]),
                Self::Carpet(_) => (width, &[0, 1, 2]),
                Self::Triangle(_) if (y / (3 << level)).is_multiple_of(2) => {
                    ((3 << level) * scale, &[1])
                }
                Self::Triangle(_) => ((3 << level) * scale, &[0, 2]),
            };
            std::mem::swap(row, below);
            width += 2 * step;
            row.clear();
            row.resize(width / 64 + 2, 0);
            for at in copies.iter().map(|copy| copy * step) {
                let target = &mut row[at / 64..];
                let shift = at % 64;
                target.iter_mut().zip(&*below).for_each(|(word, bits)| *word |= bits >> shift);
                target[1..]
                    .iter_mut()
                    .zip(&*below)
                    .for_each(|(word, bits)| *word |= bits << 1 << (63 - shift));
            }
            row.truncate(width.div_ceil(64));
        }
    }
}

/// The `png` crate on zlib-rs, with a 1-bit palette and no filter.
fn streaming(figure: Figure, scale: usize, level: u8, path: &str) -> Result {
    let (width, height) = figure.size();
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = png::Encoder::new(file, (width * scale) as u32, (height * scale) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette(&[255, 255, 255, 0, 0, 0][..]);
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut row = Vec::new();
    let mut spare = Vec::new();
    let mut bytes = Vec::new();
    for y in 0..height {
        figure.row(y, scale, &mut row, &mut spare);
        bytes.clear();
        bytes.extend(row.iter().flat_map(|word| word.to_be_bytes()));
        for _ in 0..scale {
            stream.write_all(&bytes[..(width * scale).div_ceil(8)])?;
        }
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// The usual way with the `image` crate.
fn gray_image(figure: Figure, path: &str) -> Result {
    let (width, height) = figure.size();
    let pixel = |x: u32, y: u32| {
        image::Luma([if figure.is_filled(x as usize, y as usize) { 0 } else { 255 }])
    };
    Ok(image::GrayImage::from_fn(width as u32, height as u32, pixel).save(path)?)
}

/// A contest answer: each cell decided alone, into a buffered writer.
fn contest(figure: Figure, path: &str) -> Result {
    let (width, height) = figure.size();
    let mut file = BufWriter::new(File::create(path)?);
    for y in 0..height {
        let cells = (0..width).map(|x| if figure.is_filled(x, y) { b'*' } else { b' ' });
        file.write_all(&cells.chain([b'\n']).collect::<Vec<u8>>())?;
    }
    Ok(file.flush()?)
}

/// Reads and writes, since a file system may answer `fs::copy` by sharing the blocks.
fn copy(from: &str, to: &str) -> Result {
    let mut from = File::open(from)?;
    let mut to = File::create(to)?;
    let mut buffer = vec![0; 1 << 18];
    loop {
        match from.read(&mut buffer)? {
            0 => return Ok(()),
            count => to.write_all(&buffer[..count])?,
        }
    }
}
