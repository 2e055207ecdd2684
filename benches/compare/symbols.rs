//! The streaming baseline for pictures of several colours or symbols. It shares no code with the
//! product.

use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};

use png::BitDepth;

type Result = std::result::Result<(), Box<dyn Error>>;

/// The colours of the carpet's holes, largest first.
const LEVELS: [u32; 9] =
    [0x332288, 0x88ccee, 0x44aa99, 0x117733, 0x999933, 0xddcc77, 0xcc6677, 0x882255, 0xaa4499];
const WHITE_AND_BLACK: [u32; 2] = [0xffffff, 0];

/// Those colours, as `--palette` takes them.
pub fn palette() -> String {
    LEVELS.map(|color| format!("#{color:06x}")).join(",")
}

pub fn run(picture: &str, depth: u32, path: &str) -> Result {
    match picture {
        "carpet-by-level" => carpet_by_level(depth, path),
        "hadamard" => hadamard(depth, path),
        "hilbert" => hilbert(depth, path),
        _ => Err(format!("no such baseline: {picture}").into()),
    }
}

/// A square PNG from the `png` crate on zlib-rs, with a palette and no filter.
fn stream(
    side: usize,
    bits: BitDepth,
    colors: &[u32],
    path: &str,
    mut fill: impl FnMut(usize, &mut [u8]),
) -> Result {
    let file = BufWriter::new(File::create(path)?);
    let mut encoder = png::Encoder::new(file, side as u32, side as u32);
    let rgb = |color: &u32| color.to_be_bytes().into_iter().skip(1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(bits);
    encoder.set_palette(colors.iter().flat_map(rgb).collect::<Vec<u8>>());
    encoder.set_deflate_compression(png::DeflateCompression::Level(6));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let mut row = vec![0; (side * bits as usize).div_ceil(8)];
    for y in 0..side {
        fill(y, &mut row);
        stream.write_all(&row)?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// Four bits a pixel. Each depth of a row is copied from the one before, and then packed.
fn carpet_by_level(depth: u32, path: &str) -> Result {
    let side = 3_usize.pow(depth);
    let colors = [&[0][..], &LEVELS].concat();
    let mut cells = vec![0_u8; side + 1];
    stream(side, BitDepth::Four, &colors, path, |y, row| {
        for level in 0..depth {
            let width = 3_usize.pow(level);
            match y / width % 3 {
                1 => cells[width..2 * width].fill((depth - level) as u8),
                _ => cells.copy_within(..width, width),
            }
            cells.copy_within(..width, 2 * width);
        }
        for (byte, &pair) in row.iter_mut().zip(cells.as_chunks().0) {
            let pair = u16::from_le_bytes(pair);
            *byte = (pair << 4 | pair >> 8) as u8;
        }
    })
}

/// From depth 3. Each further bit of `y` appends the row so far, or its opposite.
fn hadamard(depth: u32, path: &str) -> Result {
    stream(1 << depth, BitDepth::One, &WHITE_AND_BLACK, path, |y, row| {
        row[0] = (0..8).fold(0, |byte, x| byte << 1 | u8::from((x & y).count_ones() % 2 == 0));
        for level in 3..depth {
            let (done, rest) = row.split_at_mut(1 << (level - 3));
            let flip = if y >> level & 1 == 1 { u8::MAX } else { 0 };
            rest.iter_mut().zip(done).for_each(|(byte, earlier)| *byte = *earlier ^ flip);
        }
    })
}

/// The points on a side of a tile of the Hilbert curve, and the cells and bytes that they take.
const TILE_POINTS: i64 = 64;
const TILE_CELLS: usize = 3 * TILE_POINTS as usize;
const TILE_BYTES: usize = TILE_CELLS / 8;

/// From depth 6. Tiles that the curve enters and leaves alike are drawn once, and then copied.
fn hilbert(depth: u32, path: &str) -> Result {
    let across = (1 << depth) / TILE_POINTS as usize;
    let last = (1 << (2 * depth)) - 1;
    let mut known = HashMap::new();
    let mut tiles = Vec::new();
    let mut layout = vec![0; across * across];
    for first in (0..last).step_by(TILE_POINTS.pow(2) as usize) {
        let end = first + TILE_POINTS.pow(2);
        let [column, row] = hilbert_point(depth, first).map(|at| at / TILE_POINTS);
        let point = |index: i64| {
            let [x, y] = hilbert_point(depth, index.clamp(0, last));
            [x - column * TILE_POINTS, y - row * TILE_POINTS]
        };
        let kind = known.entry([first - 1, first, end - 1, end].map(point)).or_insert_with(|| {
            let mut tile = vec![[0_u8; TILE_BYTES]; TILE_CELLS];
            for index in first..end {
                let here = point(index);
                for toward in [point(index - 1), here, point(index + 1)] {
                    let [x, y] = [0, 1].map(|axis| (2 * here[axis] + toward[axis] + 1) as usize);
                    tile[y][x / 8] |= 0x80 >> (x % 8);
                }
            }
            tiles.push(tile);
            tiles.len() - 1
        });
        layout[row as usize * across + column as usize] = *kind;
    }
    stream(3 << depth, BitDepth::One, &WHITE_AND_BLACK, path, |y, row| {
        let kinds = &layout[y / TILE_CELLS * across..];
        for (bytes, &kind) in row.as_chunks_mut().0.iter_mut().zip(kinds) {
            *bytes = tiles[kind][y % TILE_CELLS];
        }
    })
}

/// The curve runs from the bottom left to the bottom right.
fn hilbert_point(depth: u32, index: i64) -> [i64; 2] {
    let [x, y] = (0..depth).fold([0, 0], |[x, y], level| {
        let side = 1 << level;
        match index >> (2 * level) & 3 {
            0 => [y, x],
            1 => [x, y + side],
            2 => [x + side, y + side],
            _ => [2 * side - 1 - y, side - 1 - x],
        }
    });
    [x, (1 << depth) - 1 - y]
}
