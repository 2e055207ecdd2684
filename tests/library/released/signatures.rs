//! The items that were released with marks, lines, turns and the zoom. Add; change nothing.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Write;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use fractal_export::{
    Bitmap, CellShape, Color, ColorBy, Depths, Error, Exporter, Fit, Flip, Format, Length, Margin,
    Message, Naming, Options, Palette, Pattern, Pixmap, Plan, Prepared, Rect, Rotation, Sheet,
    Size,
};

use super::Result;

#[test]
fn every_item_released_with_marks_keeps_its_signature() {
    let bitmap = Bitmap::new(&Pattern::carpet(), 1).unwrap();
    released_traits();
    released_values();
    released_depths();
    released_geometry();
    released_messages();
    released_results(&bitmap);
    released_setters(&bitmap);
}

fn released_traits() {
    assert_bounds!(CellShape, Depths, Flip, Message, Naming, Pixmap, Rotation:
        Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
    assert_bounds!(CellShape, Flip, Naming, Rotation: Copy + Eq + Hash);
    assert_bounds!(Message, Pixmap: Eq);
    assert_bounds!(Depths, Flip, Rotation: FromStr<Err = Error>);
    assert_bounds!(ColorBy, Fit, Flip, Margin, Message, Palette, Rotation, Sheet, Size: Display);
    assert_bounds!(Depths: Default + From<u32>);
    assert_bounds!(Prepared: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
}

fn released_values() {
    fn takes_names(_: impl Iterator<Item = &'static str> + Send + Sync + Unpin + 'static) {}
    takes_names(Palette::names());
    let _: fn(Format) -> bool = Format::has_shades;
    let _: fn(&str) -> bool = Options::is_switch;

    let rotations = [Rotation::Quarter, Rotation::Half, Rotation::ThreeQuarters];
    assert_eq!(rotations.map(|rotation| rotation.to_string()), ["90", "180", "270"]);
    assert_eq!(rotations.map(|rotation| rotation as u8), [1, 2, 3]);
    let flips = [Flip::Horizontal, Flip::Vertical];
    assert_eq!(flips.map(|flip| flip.to_string()), ["horizontal", "vertical"]);
    assert_eq!(Sheet::Overlay.to_string(), "overlay");
}

fn released_depths() {
    fn takes_depths(_: impl Iterator<Item = u32> + Send + Sync + Unpin) {}
    takes_depths(Depths::from(1).iter());
    let _: fn(&Depths) -> bool = Depths::is_auto;
    let _: fn(&Depths) -> u64 = Depths::count;
    let _: fn(&Depths) -> u32 = Depths::deepest;
}

fn released_geometry() {
    type Sides = Option<(u64, u64)>;
    let _: [fn(&Pattern, u32) -> Sides; 2] = [Pattern::size, Pattern::grid_size];
    let _: fn(&Pattern) -> u32 = Pattern::deepest;
    let _: fn(&Pattern) -> CellShape = Pattern::cell_shape;
    let _: fn(&Bitmap, u64, u64) -> u8 = Bitmap::ink;

    let _ = [CellShape::Square, CellShape::HalfTriangle];
    let _: fn(CellShape) -> [f64; 2] = CellShape::size;
    let _: fn(CellShape) -> [u64; 2] = CellShape::least_pixels;
}

fn released_messages() {
    let _ = [Naming::Methods, Naming::Flags];
    let _: fn(&Error) -> Option<&'static str> = Error::key;
    let _: fn(&Error) -> &Message = Error::message;
    let _: [fn(&Message, Naming) -> String; 2] = [Message::text, Message::line];
    let _: fn(&Message, Naming) -> Option<String> = Message::hint;
    let _: fn(&Message) -> Option<&'static str> = Message::key;
}

fn released_results<'a>(_: &'a Bitmap) {
    let _: fn(&Exporter<'a>, Format) -> Result<Prepared> = Exporter::prepare;
    let _: fn(&Prepared) -> Plan = Prepared::plan;
    let _: fn(&Prepared) -> Vec<Message> = Prepared::warnings;

    let _: fn(&Exporter<'a>) -> Result<Pixmap> = Exporter::pixmap;
    let _: [fn(&Pixmap) -> u32; 2] = [Pixmap::width, Pixmap::height];
    let _: fn(&Pixmap) -> &[u8] = Pixmap::rgba;
    let _: fn(Pixmap) -> Vec<u8> = Pixmap::into_rgba;
}

/// Compiles only if the type has the methods of these options.
macro_rules! assert_later_setters {
    ($type:ty) => {{
        let _: fn($type, &str, &str) -> Result<$type> = <$type>::set;
        let _: fn($type, Flip) -> $type = <$type>::flip;
        let _: fn($type, Rotation) -> $type = <$type>::rotate;
        let _: fn($type, u32) -> $type = <$type>::frames;
        let _: [fn($type, u16) -> $type; 2] = [<$type>::toward, <$type>::hold];
        let _: [fn($type, Length) -> $type; 2] = [<$type>::font_size, <$type>::line];
        let _: [fn($type, bool) -> $type; 3] = [<$type>::numbers, <$type>::grid, <$type>::zoom];
        let _: [fn($type, Color) -> $type; 3] =
            [<$type>::label_color, <$type>::grid_color, <$type>::highlight_color];
    }};
}

fn released_setters<'a>(_: &'a Bitmap) {
    assert_later_setters!(Options);
    assert_later_setters!(Exporter<'a>);
}

/// Callers that know no more than the released bounds, so that a tighter one does not compile.
#[expect(dead_code)]
mod generic_callers {
    use super::*;

    fn set_options(
        label: impl Into<String>,
        chars: impl Into<String>,
        font: impl AsRef<[u8]>,
        windows: impl IntoIterator<Item = Rect>,
    ) -> Options {
        Options::new().label(label).chars(chars).font(font).highlight(windows)
    }

    fn set_exporter<'a>(
        exporter: Exporter<'a>,
        label: impl Into<String>,
        chars: impl Into<String>,
        font: impl AsRef<[u8]>,
        windows: impl IntoIterator<Item = Rect>,
    ) -> Exporter<'a> {
        exporter.label(label).chars(chars).font(font).highlight(windows)
    }

    fn write(prepared: &Prepared, writer: impl Write) -> Result<u64> {
        prepared.write(writer)
    }

    fn report(
        prepared: &Prepared,
        writer: impl Write,
        callback: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<u64> {
        prepared.write_with_progress(writer, callback)
    }

    fn rename(message: &Message, name: impl Fn(&str, Option<&str>) -> String) -> Message {
        message.with_names(name)
    }
}
