//! A plan's estimates against what is really written. The guards rest on them.

use fastrand::Rng;
use fractal_export::{Bitmap, Exporter, Format, Length, Pattern};

use crate::support::random;

/// Any file may have this much beyond its estimate, for its header.
const HEADER_BYTES: u64 = 2_000;

fn bitmap(rng: &mut Rng) -> Bitmap {
    let builtins: Vec<Pattern> = Pattern::builtins().collect();
    let pattern = match rng.bool() {
        true => rng.choice(builtins).unwrap(),
        false => random::figure(rng).pattern(),
    };
    let side = rng.choice([30, 100, 400]).unwrap();
    let depths = (0..).map(|depth| Bitmap::new(&pattern, depth).unwrap());
    depths.take_while(|bitmap| bitmap.width().max(bitmap.height()) <= side).last().unwrap()
}

#[test]
fn an_uncompressed_raster_has_the_length_that_was_planned() {
    for mut rng in random::cases(200) {
        let bitmap = bitmap(&mut rng);
        let exporter = Exporter::new(&bitmap).width(Length::pixels(rng.u32(1..300))).sharp(true);
        let exporter = exporter.height(Length::pixels(rng.u32(1..300)));
        for format in [Format::Text, Format::Pbm, Format::Bmp] {
            let planned = exporter.check(format).unwrap().estimated_bytes().unwrap();
            let written = exporter.write(format, std::io::sink()).unwrap();
            assert!((planned..planned + 16).contains(&written), "{format} {exporter:?}");
        }
    }
}

#[test]
fn a_streamed_vector_file_is_near_its_estimate() {
    let mut misses = Vec::new();
    for mut rng in random::cases(600) {
        let bitmap = bitmap(&mut rng);
        let format = rng.choice([Format::Svg, Format::Pdf, Format::Eps, Format::Dxf]).unwrap();
        let exporter = Exporter::new(&bitmap).invert(rng.u8(..4) == 0);
        let exporter = match rng.u8(..3) {
            0 => exporter.flat(true),
            1 => exporter.outline(true),
            _ => exporter.outline(true).grow("0.0123".parse().unwrap()),
        };
        let planned = exporter.check(format).unwrap().estimated_bytes().unwrap_or(0);
        let written = exporter.write(format, std::io::sink()).unwrap();
        if written > 2 * planned + HEADER_BYTES || planned > 3 * written {
            misses.push(format!("{planned} for {written}: {format} {}", bitmap.pattern()));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn a_drawing_that_is_far_too_intricate_is_refused_and_a_smaller_depth_is_not() {
    let (mut rng, symbols) = (Rng::with_seed(1), ('a'..='z').chain('A'..='Z').collect::<Vec<_>>());
    let mut row = || [(); 2].map(|()| *rng.choice(&symbols).unwrap()).iter().collect::<String>();
    let rules: Vec<String> =
        symbols.iter().map(|symbol| format!("{symbol}->{}/{}", row(), row())).collect();
    let pattern = Pattern::from_rules(&rules.join(";")).unwrap();
    let check = |depth| Exporter::new(&Bitmap::new(&pattern, depth).unwrap()).check(Format::Pdf);
    assert!(check(19).unwrap_err().to_string().contains("million shapes"));
    assert!(check(10).is_ok());
}
