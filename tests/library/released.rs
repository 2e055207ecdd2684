//! What has been released, and so must keep working. Add to this file and its table; change nothing.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use fractal_export::{
    Bitmap, Color, ColorBy, Destination, Error, ErrorKind, Exporter, Fit, Format, Length, Margin,
    Options, Palette, Pattern, Plan, Rect, Sheet, Size, Window,
};
use image::RgbaImage;
use sha2::{Digest, Sha256};

use crate::support::pixels;

type Result<T> = std::result::Result<T, Error>;

/// Compiles only if each type has all the bounds.
macro_rules! assert_bounds {
    ($($type:ty),+: $($bounds:tt)+) => {{
        fn has_bounds<T: $($bounds)+>() {}
        $(has_bounds::<$type>();)+
    }};
}

// These come after the macro, so that they can use it.
mod signatures;
#[cfg(feature = "fonts")]
mod text;

#[test]
fn every_released_item_keeps_its_signature() {
    released_traits();
    released_values();
    released_geometry();
    released_files();
    released_exporter(&Bitmap::new(&Pattern::carpet(), 1).unwrap());
    released_option_types();
    released_patterns_and_windows(&Bitmap::new(&Pattern::carpet(), 1).unwrap());
    released_sheets_and_buffers(&Bitmap::new(&Pattern::carpet(), 1).unwrap());
}

fn released_traits() {
    assert_bounds!(Bitmap, Color, Destination, ErrorKind, Format, Length, Margin, Pattern, Plan:
        Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
    assert_bounds!(Color, ErrorKind, Format, Length, Margin, Plan: Copy);
    assert_bounds!(Color, ErrorKind, Format, Margin, Pattern: Eq + Hash);
    assert_bounds!(Color, Format, Length, Margin, Pattern: PartialEq + FromStr<Err = Error>);
    assert_bounds!(Color, Format, Length: Display);
    assert_bounds!(Margin: Default);
    assert_bounds!(Error: std::error::Error + From<io::Error> + Send + Sync + Unpin + 'static);
    assert_bounds!(Exporter<'_>: Clone + Debug + Send + Sync + Unpin);
}

fn released_values() {
    // Constants that can be matched on, and functions that can make constants.
    const NAVY: Option<[u8; 4]> = Color::rgb(0, 0, 128).to_rgba();
    const CLEAR: Color = Color::rgba(0, 0, 0, 0);
    assert_eq!(NAVY, Some([0, 0, 128, 255]));
    assert!(matches!(CLEAR, Color::NONE));
    assert_eq!(
        [Color::BLACK, Color::WHITE, Color::CURRENT].map(Color::to_rgba),
        [Some([0, 0, 0, 255]), Some([255; 4]), None]
    );
    let _: fn(u8, u8, u8) -> Color = Color::rgb;
    let _: fn(u8, u8, u8, u8) -> Color = Color::rgba;
    let _: fn(Color) -> Option<[u8; 4]> = Color::to_rgba;
    let _: fn(u32) -> Length = Length::pixels;
    let _: fn(u64) -> Margin = Margin::cells;

    let _ = [ErrorKind::Invalid, ErrorKind::TooLarge, ErrorKind::Io, ErrorKind::Cancelled];
    let _: fn(&Error) -> ErrorKind = Error::kind;
    let _: fn(&Error) -> Option<&io::Error> = Error::io_error;
}

fn released_geometry() {
    fn takes_patterns(_: impl Iterator<Item = Pattern> + Send + Sync + Unpin + 'static) {}
    takes_patterns(Pattern::builtins());
    let _: [fn() -> Pattern; 2] = [Pattern::carpet, Pattern::triangle];
    let _: fn(&str) -> Result<Pattern> = Pattern::from_mask;
    let _: fn(Pattern, &str) -> Pattern = Pattern::named;
    let _: fn(&Pattern) -> &str = Pattern::name;

    let _: fn(&Pattern, u32) -> Result<Bitmap> = Bitmap::new;
    let _: fn(&Bitmap) -> &Pattern = Bitmap::pattern;
    let _: fn(&Bitmap) -> u32 = Bitmap::depth;
    let _: [fn(&Bitmap) -> u64; 2] = [Bitmap::width, Bitmap::height];
    let _: fn(&Bitmap) -> u128 = Bitmap::filled_cells;
    let _: fn(&Bitmap, u64, u64) -> bool = Bitmap::is_filled;
}

fn released_files() {
    use Format::{Bmp, Gif, Jpeg, Pbm, Pdf, Png, Svg, Text, Tiff, WebP};
    const ALL: &[Format] = Format::ALL;
    let formats = [Png, Svg, Text, Pdf, Pbm, Gif, Bmp, Tiff, WebP, Jpeg];
    assert!(formats.iter().all(|format| ALL.contains(format)));
    assert_eq!(
        formats.map(Format::extension).join(" "),
        "png svg txt pdf pbm gif bmp tif webp jpg"
    );
    let _: fn(Format) -> &'static str = Format::extension;
    let _: fn(Format) -> bool = Format::is_binary;

    let _: [fn(&Plan) -> u64; 3] = [Plan::width, Plan::height, Plan::estimated_memory];
    let _: fn(&Plan) -> Option<u64> = Plan::estimated_bytes;

    let _: fn(&Destination) -> Result<Option<PathBuf>> = Destination::check;
}

fn released_exporter<'a>(bitmap: &'a Bitmap) {
    type Setter<'a, T> = fn(Exporter<'a>, T) -> Exporter<'a>;
    type Unused = Vec<(&'static str, Error)>;
    let new: fn(&'a Bitmap) -> Exporter<'a> = Exporter::new;
    let _: Setter<'a, u32> = Exporter::scale;
    let _: fn(Exporter<'a>, u32, u32) -> Exporter<'a> = Exporter::scale_xy;
    let _: fn(Exporter<'a>, u64, u64, u64, u64) -> Exporter<'a> = Exporter::crop;
    let _: Setter<'a, Margin> = Exporter::margin;
    let _: [Setter<'a, Length>; 2] = [Exporter::width, Exporter::height];
    let _: [Setter<'a, u16>; 2] = [Exporter::dpi, Exporter::delay];
    let _: [Setter<'a, Color>; 2] = [Exporter::foreground, Exporter::background];
    let _: [Setter<'a, Color>; 2] = [Exporter::dark_foreground, Exporter::dark_background];
    let _: [Setter<'a, bool>; 3] = [Exporter::invert, Exporter::flat, Exporter::outline];
    let _: [Setter<'a, bool>; 2] = [Exporter::animate, Exporter::allow_huge];
    let _: fn(&Exporter<'a>, Format) -> Result<Plan> = Exporter::check;
    let _: fn(&Exporter<'a>, &[Format]) -> Unused = Exporter::unused_options;
    let _: fn(&Exporter<'a>) -> Result<(u128, u128)> = Exporter::size;
    let _: fn(&Exporter<'a>) -> Result<Vec<f32>> = Exporter::coverage;

    let unused = new(bitmap).dark_foreground(Color::WHITE).unused_options(&[Format::Png]);
    assert_eq!(unused[0].0, "dark-fg");
}

fn released_option_types() {
    assert_bounds!(ColorBy, Fit, Options, Palette, Rect, Sheet, Size:
        Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
    assert_bounds!(ColorBy, Fit, Rect, Sheet, Size: Copy);
    assert_bounds!(ColorBy, Fit, Palette, Rect, Sheet: Eq + Hash);
    assert_bounds!(ColorBy, Fit, Palette, Sheet, Size: FromStr<Err = Error>);
    assert_bounds!(Options, Palette: Default);
    let _ = [ColorBy::Symbol, ColorBy::Level, ColorBy::Copy];
    let _ = [Fit::Contain, Fit::Cover, Fit::Stretch, Fit::Whole];
    let _ = [Sheet::Row, Sheet::Column, Sheet::Columns(2_u32)];
    let _: [fn(f64) -> Length; 3] = [Length::millimetres, Length::inches, Length::points];
    let _: fn(f64) -> Margin = Margin::percent;
    let _: fn(Length) -> Margin = Margin::length;
    let _: fn(Length, Length) -> Size = Size::new;
    let _: fn() -> Options = Options::new;
    let _: fn(&Error) -> bool = Error::is_guard;
    let _: fn(Error) -> io::Error = io::Error::from;
    let _: fn(Format) -> &'static str = Format::media_type;
    assert_eq!([Format::Eps, Format::Dxf].map(Format::extension), ["eps", "dxf"]);
}

fn released_patterns_and_windows(bitmap: &Bitmap) {
    fn yields<T>(_: impl Iterator<Item = Result<T>> + Send + Sync + Unpin) {}
    assert_bounds!(Bitmap, Pattern, Window<'_>: Display);
    assert_bounds!(Window<'_>: Copy + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    let _: fn(&str) -> Result<Pattern> = Pattern::from_rules;
    let _: fn(&Pattern) -> Option<f64> = Pattern::dimension;
    let _: for<'a> fn(&'a Bitmap, u64, u64, u64, u64) -> Result<Window<'a>> = Bitmap::window;
    let Rect { x, y, width, height } = Rect { x: 0, y: 0, width: 2_u64, height: 2 };
    let window = bitmap.window(x, y, width, height).unwrap();
    yields::<Vec<u8>>(bitmap.rows());
    yields::<Vec<u8>>(window.rows());
    yields::<Rect>(bitmap.rectangles());
    yields::<Rect>(window.rectangles());
    yields::<Vec<(u64, u64)>>(bitmap.contours());
    yields::<Vec<(u64, u64)>>(window.contours());
}

/// Compiles only if the type has every option's method.
macro_rules! assert_setters {
    ($type:ty) => {{
        let _: fn($type, u32) -> $type = <$type>::scale;
        let _: fn($type, u32, u32) -> $type = <$type>::scale_xy;
        let _: fn($type, u64, u64, u64, u64) -> $type = <$type>::crop;
        let _: [fn($type, Margin) -> $type; 2] = [<$type>::margin, <$type>::gap];
        let _: [fn($type, Length) -> $type; 3] = [<$type>::width, <$type>::height, <$type>::grow];
        let _: fn($type, Size) -> $type = <$type>::page;
        let _: fn($type, Fit) -> $type = <$type>::fit;
        let _: fn($type, Sheet) -> $type = <$type>::sheet;
        let _: fn($type, ColorBy) -> $type = <$type>::color_by;
        let _: fn($type, Palette) -> $type = <$type>::palette;
        let _: [fn($type, u16) -> $type; 2] = [<$type>::dpi, <$type>::delay];
        let _: [fn($type, Color) -> $type; 4] = [
            <$type>::foreground,
            <$type>::background,
            <$type>::dark_foreground,
            <$type>::dark_background,
        ];
        let _: [fn($type, bool) -> $type; 7] = [
            <$type>::invert,
            <$type>::auto_depth,
            <$type>::sharp,
            <$type>::flat,
            <$type>::outline,
            <$type>::animate,
            <$type>::allow_huge,
        ];
    }};
}

fn released_sheets_and_buffers<'a>(bitmap: &'a Bitmap) {
    assert_setters!(Options);
    assert_setters!(Exporter<'a>);
    let _: fn(&'a [Bitmap], &Options) -> Exporter<'a> = Exporter::of_sheet;
    let with_options: fn(&'a Bitmap, &Options) -> Exporter<'a> = Exporter::with_options;
    let _: fn(&Exporter<'a>) -> Result<u32> = Exporter::depth;
    let _: fn(&Exporter<'a>) -> Result<Vec<u8>> = Exporter::to_rgba;
    let _: fn(&Exporter<'a>, Format) -> Result<Vec<u8>> = Exporter::to_vec;

    // A program's title has no placeholders.
    let titled = with_options(bitmap, &Options::new().title("{depth}"));
    assert!(pixels::string(&titled, Format::Svg).contains("<title>{depth}</title>"));
}

/// Callers that know no more than the released bounds, so that a tighter one does not compile.
#[expect(dead_code)]
mod generic_callers {
    use super::*;

    fn name_a_path<P: AsRef<Path>>() {
        let _: fn(P) -> Result<Format> = Format::from_path;
        let _: fn(P) -> Destination = Destination::new;
        let _: fn(&Exporter<'static>, P) -> Result<u64> = Exporter::save;
    }

    fn write(exporter: &Exporter<'_>, writer: impl Write) -> Result<u64> {
        exporter.write(Format::Png, writer)
    }

    fn fill<T>(path: &Destination, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        path.write::<T>(fill)
    }

    fn set<'a>(
        exporter: Exporter<'a>,
        title: impl Into<String>,
        callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'a,
    ) -> Exporter<'a> {
        exporter.title(title).on_progress(callback)
    }

    fn report(
        exporter: &Exporter<'_>,
        writer: impl Write,
        callback: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<u64> {
        exporter.write_with_progress(Format::Png, writer, callback)
    }

    fn make_values(
        rows: impl IntoIterator<Item = impl AsRef<[bool]>>,
        colors: impl IntoIterator<Item = Color>,
        title: impl Into<String>,
    ) -> (Result<Pattern>, Result<Palette>, Options) {
        (Pattern::from_cells(rows), Palette::new(colors), Options::new().title(title))
    }

    fn shorten<'short, 'long: 'short>(exporter: Exporter<'long>) -> Exporter<'short> {
        exporter
    }
}

/// Sets one of the table's options, such as `scale=2,3`.
fn with_option<'a>(exporter: Exporter<'a>, option: &str) -> Exporter<'a> {
    let (name, value) = option.split_once('=').unwrap_or((option, ""));
    let number = |index| value.split(',').nth(index).unwrap().parse::<u64>().unwrap();
    match name {
        "scale" => exporter.scale_xy(number(0) as u32, number(1) as u32),
        "crop" => exporter.crop(number(0), number(1), number(2), number(3)),
        "margin" => exporter.margin(value.parse().unwrap()),
        "width" => exporter.width(value.parse().unwrap()),
        "height" => exporter.height(value.parse().unwrap()),
        "dpi" => exporter.dpi(value.parse().unwrap()),
        "fg" => exporter.foreground(value.parse().unwrap()),
        "bg" => exporter.background(value.parse().unwrap()),
        "invert" => exporter.invert(true),
        "flat" => exporter.flat(true),
        "animate" => exporter.animate(true),
        "size" => exporter.page(value.parse().unwrap()),
        "fit" => exporter.fit(value.parse().unwrap()),
        "sheet" => exporter.sheet(value.parse().unwrap()),
        "gap" => exporter.gap(value.parse().unwrap()),
        "color-by" => exporter.color_by(value.parse().unwrap()),
        "palette" => exporter.palette(value.parse().unwrap()),
        "grow" => exporter.grow(value.parse().unwrap()),
        "auto" => exporter.auto_depth(true),
        "sharp" => exporter.sharp(true),
        "grid" => exporter.grid(true),
        "grid-color" => exporter.grid_color(value.parse().unwrap()),
        "highlight" => exporter.set(name, value).unwrap(),
        "highlight-color" => exporter.highlight_color(value.parse().unwrap()),
        "line" => exporter.line(value.parse().unwrap()),
        "flip" => exporter.flip(value.parse().unwrap()),
        "rotate" => exporter.rotate(value.parse().unwrap()),
        "chars" => exporter.chars(value),
        "zoom" => exporter.zoom(true),
        "toward" => exporter.toward(value.parse().unwrap()),
        "frames" => exporter.frames(value.parse().unwrap()),
        "delay" => exporter.delay(value.parse().unwrap()),
        "hold" => exporter.hold(value.parse().unwrap()),
        _ => panic!("no such option: {option}"),
    }
}

/// Hashes only what is promised: the bytes of text, the corners in a DXF, and the size and pixels
/// of each frame.
fn fingerprint(exporter: &Exporter<'_>, format: Format, is_animated: bool) -> String {
    let mut hasher = Sha256::new();
    let mut add = |mut frame: RgbaImage| {
        // The colour of an invisible pixel is not promised.
        frame.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel.0 = [0; 4]);
        hasher.update(format!("{}x{}", frame.width(), frame.height()));
        hasher.update(frame.as_raw());
    };
    if format == Format::Text {
        hasher.update(pixels::bytes(exporter, format));
    } else if format == Format::Dxf {
        let text = pixels::string(exporter, format);
        let lines: Vec<&str> = text.lines().collect();
        let is_geometry = |pair: &&[&str]| matches!(pair[0], "10" | "20") || pair[1] == "POLYLINE";
        lines.chunks(2).filter(is_geometry).for_each(|pair| hasher.update(pair.join(" ")));
    } else if is_animated {
        let frames = pixels::frames(&pixels::bytes(exporter, format), format);
        frames.into_iter().for_each(|frame| add(frame.into_buffer()));
    } else {
        add(pixels::picture(exporter, format));
    }
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The formats in a row share its hash. SVG is listed only where cells are whole pixels and nothing
/// is translucent, since elsewhere its pixels depend on its structure.
#[test]
fn released_requests_keep_their_pixels() {
    let mut changed = Vec::new();
    for row in include_str!("released_pixels.tsv").lines().skip(1) {
        let [hash, formats, pattern, depth, options @ ..] =
            &row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("too few columns in {row}");
        };
        let depths = || depth.split(',').map(|depth| depth.parse().unwrap());
        let patterns = pattern.split(',').map(|text| text.parse::<Pattern>().unwrap());
        let bitmaps: Vec<Bitmap> = patterns
            .flat_map(|pattern| depths().map(move |depth| Bitmap::new(&pattern, depth).unwrap()))
            .collect();
        let exporter = match &bitmaps[..] {
            [bitmap] => Exporter::new(bitmap),
            bitmaps => Exporter::of_sheet(bitmaps, &Options::new()),
        };
        let options = options.iter().flat_map(|column| column.split(' '));
        let is_animated = options.clone().any(|option| matches!(option, "animate" | "zoom"));
        let exporter = options.fold(exporter, with_option);
        for format in formats.split(',') {
            let actual = fingerprint(&exporter, format.parse().unwrap(), is_animated);
            if actual != *hash {
                changed.push(format!("{format} gives {actual}: {row}"));
            }
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}

#[test]
fn released_animations_keep_their_timing() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 2).unwrap();
    for (options, expected) in [
        ("animate hold=2000", [700, 700, 2000]),
        ("animate delay=250 hold=900", [250, 250, 900]),
        ("zoom frames=3", [40, 40, 40]),
        ("zoom frames=3 delay=120", [120, 120, 120]),
    ] {
        let exporter = options.split(' ').fold(Exporter::new(&bitmap), with_option);
        for format in [Format::Png, Format::Gif] {
            let frames = pixels::frames(&pixels::bytes(&exporter, format), format);
            let delays = frames.iter().map(|frame| Duration::from(frame.delay()).as_millis());
            assert_eq!(delays.collect::<Vec<_>>(), expected, "{format} {options}");
        }
    }
}
