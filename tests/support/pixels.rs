//! Turning files into pixels with other people's decoders, and comparing those with the oracle.

use std::io::Cursor;

use fractal_export::{Exporter, Format};
use image::codecs::{gif::GifDecoder, png::PngDecoder};
use image::{AnimationDecoder, RgbaImage, metadata::LoopCount};
use resvg::{tiny_skia, usvg};

use super::oracle::Scene;

pub fn bytes(exporter: &Exporter<'_>, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    let length = exporter.write(format, &mut bytes).unwrap();
    assert_eq!(length, bytes.len() as u64);
    bytes
}

pub fn string(exporter: &Exporter<'_>, format: Format) -> String {
    String::from_utf8(bytes(exporter, format)).unwrap()
}

pub fn decode(file: &[u8]) -> RgbaImage {
    decode_tiff_with_palette(file)
        .unwrap_or_else(|| image::load_from_memory(file).unwrap().into_rgba8())
}

/// The `tiff` crate reads no palette, so it is told that the indices are greys.
fn decode_tiff_with_palette(file: &[u8]) -> Option<RgbaImage> {
    use tiff::{decoder::Decoder, decoder::DecodingResult, tags::Tag};
    let has_palette = [6, 1, 3, 0, 1, 0, 0, 0, 3, 0];
    let field = file
        .strip_prefix(b"II*\0")?
        .windows(10)
        .take(200)
        .position(|bytes| bytes == has_palette)?;
    let mut file = file.to_vec();
    file[4 + field + 8] = 1;
    let mut decoder = Decoder::new(std::io::Cursor::new(file)).unwrap();
    let (map, (width, height)) =
        (decoder.get_tag_u16_vec(Tag::ColorMap).unwrap(), decoder.dimensions().unwrap());
    let DecodingResult::U8(rows) = decoder.read_image().unwrap() else { panic!("not bytes") };
    let (colors, stride) = (map.len() / 3, rows.len() / height as usize);
    let bits = colors.ilog2() as usize;
    Some(RgbaImage::from_fn(width, height, |x, y| {
        let bit = x as usize * bits;
        let index =
            usize::from(rows[y as usize * stride + bit / 8] >> (8 - bits - bit % 8)) % colors;
        let [red, green, blue] =
            [0, 1, 2].map(|channel| (map[channel * colors + index] / 257) as u8);
        image::Rgba([red, green, blue, 255])
    }))
}

/// The frames of a GIF or an animated PNG, which must loop for ever.
pub fn frames(file: &[u8], format: Format) -> Vec<image::Frame> {
    fn looping<'a>(decoder: impl AnimationDecoder<'a>) -> Vec<image::Frame> {
        assert!(matches!(decoder.loop_count(), LoopCount::Infinite));
        decoder.into_frames().collect_frames().unwrap()
    }
    match format {
        Format::Gif => looping(GifDecoder::new(Cursor::new(file)).unwrap()),
        _ => looping(PngDecoder::new(Cursor::new(file)).unwrap().apng().unwrap()),
    }
}

/// Draws an SVG with resvg, at its own size unless one is given.
pub fn draw_svg(file: &[u8], size: Option<(u32, u32)>) -> RgbaImage {
    let tree = usvg::Tree::from_data(file, &usvg::Options::default(), &usvg::Resolvers::default())
        .unwrap();
    let own = tree.size();
    let (width, height) = size.unwrap_or(own.to_int_size().dimensions());
    let mut pixmap = tiny_skia::Pixmap::new(width, height).unwrap();
    let stretch =
        usvg::Transform::from_scale(width as f32 / own.width(), height as f32 / own.height());
    resvg::render(&tree, stretch, &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).unwrap()
}

/// Any format but text and PDF as pixels.
pub fn picture(exporter: &Exporter<'_>, format: Format) -> RgbaImage {
    let file = bytes(exporter, format);
    if format == Format::Svg { draw_svg(&file, None) } else { decode(&file) }
}

/// How much of each pixel is black ink, on white or on nothing.
pub fn darkness(image: &RgbaImage) -> Vec<f64> {
    image
        .pixels()
        .map(|pixel| f64::from(255 - pixel[1]) * f64::from(pixel[3]) / 255.0 / 255.0)
        .collect()
}

#[track_caller]
pub fn assert_shares(actual: &[f64], expected: &[f64], tolerance: f64, case: &dyn std::fmt::Debug) {
    assert_eq!(actual.len(), expected.len(), "{case:?}");
    if let Some(at) = (0..actual.len()).find(|&at| (actual[at] - expected[at]).abs() > tolerance) {
        panic!("pixel {at} is {} ink, not {}, in {case:?}", actual[at], expected[at]);
    }
}

/// The image is the scene in black, pixel for pixel.
#[track_caller]
pub fn assert_exact(image: &RgbaImage, scene: &Scene) {
    assert_eq!(image.dimensions(), scene.pixels(), "{scene:?}");
    let expected: Vec<f64> = scene.ink().into_iter().map(f64::from).collect();
    assert_shares(&darkness(image), &expected, 0.0, scene);
}

/// Of the pixels wholly inside the ink, fewer than 1 in 1,000 are more than 6% light.
#[track_caller]
pub fn assert_seamless(image: &RgbaImage, scene: &Scene) {
    let shares = scene.shares(image.width(), image.height());
    let solid: Vec<f64> = darkness(image)
        .into_iter()
        .zip(shares)
        .filter(|(_, share)| *share == 1.0)
        .map(|(ink, _)| ink)
        .collect();
    let light = solid.iter().filter(|&&ink| ink < 0.94).count();
    assert!(!solid.is_empty(), "nothing to check in {scene:?}");
    assert!(
        light * 1000 < solid.len(),
        "{light} of {} are light, {} wide, in {scene:?}",
        solid.len(),
        image.width()
    );
}

/// Scenes, whether their background is transparent, and widths at which cells are not whole pixels.
pub fn seam_cases() -> Vec<(Scene, bool, u32)> {
    use super::oracle::Figure::{Carpet, Mask, Triangle};
    let inverted = |scene: Scene| Scene { invert: true, ..scene };
    let one_hole = format!("{0}11111011111{1}", "11111111111/".repeat(5), "/11111111111".repeat(5));
    let mut cases = Vec::new();
    for is_transparent in [false, true] {
        cases.extend([
            (Scene::new(Carpet, 5), is_transparent, 333),
            (Scene::new(Carpet, 6), is_transparent, 1000),
            (
                Scene { crop: Some([70, 50, 400, 400]), ..Scene::new(Carpet, 30) },
                is_transparent,
                555,
            ),
            (Scene::new(Triangle, 6), is_transparent, 1001),
            (Scene::new(Mask("101/111/101".into()), 6), is_transparent, 1100),
            (Scene::new(Mask("11/11".into()), 11), is_transparent, 75),
            (Scene::new(Mask(one_hole.clone()), 3), is_transparent, 500),
            (inverted(Scene::new(Carpet, 6)), is_transparent, 800),
            (inverted(Scene::new(Triangle, 7)), is_transparent, 901),
        ]);
    }
    cases.extend([
        (inverted(Scene::new(Triangle, 9)), false, 700),
        (inverted(Scene::new(Carpet, 7)), false, 500),
        (inverted(Scene::new(Triangle, 9)), true, 700),
        (inverted(Scene::new(Mask("010/111/010".into()), 7)), true, 400),
    ]);
    cases
}

/// The scene as an SVG that is this wide.
pub fn svg_at_width(scene: &Scene, is_transparent: bool, width: u32) -> Vec<u8> {
    let bitmap = scene.bitmap();
    let background = if is_transparent { "none" } else { "white" };
    let exporter = scene.exporter(&bitmap).width(fractal_export::Length::pixels(width));
    bytes(&exporter.background(background.parse().unwrap()), Format::Svg)
}

pub fn is_vector(format: Format) -> bool {
    matches!(format, Format::Svg | Format::Pdf | Format::Eps | Format::Dxf)
}
