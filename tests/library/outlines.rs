//! Outlines with a width, against the distance from each point to the nearest edge.

use fractal_export::{Exporter, Format, Length};

use crate::support::oracle::{Scene, bitmap, options};
use crate::support::{pixels, random};

/// Each side of a pixel is sampled so many times.
const SAMPLES: u32 = 8;

/// The ends of each side of a cell that has ink on only one side, in cells.
fn edges(scene: &Scene) -> Vec<[[f64; 2]; 2]> {
    let [left, top, width, height] = scene.window();
    let is_ink = |x: u64, y: u64| {
        let is_filled = || scene.figure.is_filled(scene.depth, left + x, top + y);
        x < width && y < height && is_filled() != scene.invert
    };
    let mut edges = Vec::new();
    for (x, y) in (0..=height).flat_map(|y| (0..=width).map(move |x| (x, y))) {
        let corner = [x as f64, y as f64];
        if is_ink(x, y) != is_ink(x.wrapping_sub(1), y) {
            edges.push([corner, [corner[0], corner[1] + 1.0]]);
        }
        if is_ink(x, y) != is_ink(x, y.wrapping_sub(1)) {
            edges.push([corner, [corner[0] + 1.0, corner[1]]]);
        }
    }
    edges
}

/// The share of each pixel that is within `radius` of an edge. Edges are in pixels.
fn shares(edges: &[[[f64; 2]; 2]], radius: f64, (width, height): (u32, u32)) -> Vec<f64> {
    let distance = |[from, to]: &[[f64; 2]; 2], [x, y]: [f64; 2]| {
        (x - x.clamp(from[0], to[0])).hypot(y - y.clamp(from[1], to[1]))
    };
    let share = |x: u32, y: u32| {
        let middle = [x, y].map(|at| f64::from(at) + 0.5);
        let near: Vec<_> =
            edges.iter().filter(|edge| distance(edge, middle) < radius + 1.0).collect();
        let within = |pixel: u32, sample: u32| {
            f64::from(pixel) + (f64::from(sample) + 0.5) / f64::from(SAMPLES)
        };
        let points = (0..SAMPLES * SAMPLES)
            .map(|index| [within(x, index % SAMPLES), within(y, index / SAMPLES)]);
        let covered =
            points.filter(|&point| near.iter().any(|edge| distance(edge, point) < radius));
        covered.count() as f64 / f64::from(SAMPLES * SAMPLES)
    };
    (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| share(x, y)).collect()
}

#[test]
fn an_outline_covers_what_is_within_half_its_width_of_an_edge() {
    for mut rng in random::cases(40) {
        let scene = Scene { margin: 0, ..random::scene(&mut rng, 24) };
        let cell = [rng.u32(1..7), rng.u32(1..7)];
        let width = f64::from(rng.u32(1..24)) / 4.0;
        let bitmap = scene.bitmap();
        let exporter = scene.exporter(&bitmap).scale_xy(cell[0], cell[1]).outline(true);
        let picture =
            pixels::picture(&exporter.set("line", &width.to_string()).unwrap(), Format::Png);

        let [.., columns, rows] = scene.window().map(|cells| cells as u32);
        let added = width.ceil() as u32;
        assert_eq!(picture.dimensions(), (columns * cell[0] + added, rows * cell[1] + added));
        let on_page = |[x, y]: [f64; 2]| {
            [x * f64::from(cell[0]), y * f64::from(cell[1])].map(|at| at + width.ceil() / 2.0)
        };
        let edges: Vec<_> = edges(&scene).into_iter().map(|ends| ends.map(on_page)).collect();
        let expected = shares(&edges, width / 2.0, picture.dimensions());
        pixels::assert_shares(&pixels::darkness(&picture), &expected, 0.1, &(scene, cell, width));
    }
}

#[test]
fn an_outline_of_one_pixel_is_crisp() {
    let bitmap = bitmap("carpet", 1);
    let exporter = Exporter::new(&bitmap).scale(10).outline(true).line(Length::pixels(1));
    let picture = pixels::picture(&exporter, Format::Png);
    let dark: Vec<u32> = (0..31).filter(|&x| picture[(x, 15)][0] != 255).collect();
    assert_eq!(dark, [0, 10, 20, 30]);
    assert!(dark.iter().all(|&x| picture[(x, 15)][0] == 0));
}

#[test]
fn a_given_size_holds_the_whole_stroke() {
    let bitmap = bitmap("carpet", 1);
    let exporter = Exporter::with_options(&bitmap, &options("outline line=10 width=100"));
    for format in [Format::Png, Format::Svg] {
        let picture = pixels::picture(&exporter, format);
        assert_eq!(picture.dimensions(), (100, 100));
        let dark: Vec<u32> = (0..100).filter(|&x| picture[(x, 50)][0] < 128).collect();
        assert_eq!(dark, Vec::from_iter([0..10, 30..40, 60..70, 90..100].into_iter().flatten()));
    }
}

#[test]
fn a_dxf_gets_the_plain_outline() {
    let bitmap = bitmap("sierpinski", 2);
    let dxf =
        |line: &str| pixels::bytes(&Exporter::with_options(&bitmap, &options(line)), Format::Dxf);
    assert!(dxf("outline line=3mm width=80mm") == dxf("outline width=80mm"));
}

#[test]
fn a_physical_growth_is_as_many_pixels_in_every_raster() {
    let carpet = bitmap("carpet", 2);
    let options = options("outline line=2px grow=1mm dpi=300 scale=60");
    let width = |format| Exporter::with_options(&carpet, &options).check(format).unwrap().width();
    assert_eq!([Format::Png, Format::Gif].map(width), [566; 2]);
}

#[test]
fn each_outline_of_an_overlay_has_a_layer_in_a_dxf() {
    let stages = [bitmap("carpet", 1), bitmap("carpet", 2)];
    for line in ["outline line=1px", "outline", ""] {
        let options = options(&format!("sheet=overlay width=100mm {line}"));
        let file = Exporter::of_sheet(&stages, &options).to_vec(Format::Dxf).unwrap();
        let dxf = String::from_utf8(file).unwrap().to_uppercase();
        let polylines = |layer: &str| dxf.matches(&format!("POLYLINE\n8\n{layer}\n")).count();
        assert_eq!(["1-CARPET-1", "2-CARPET-2", "0"].map(polylines), [2, 10, 0], "{line}");
    }
}

#[test]
fn a_fill_paints_the_cells_beneath_the_outline() {
    let carpet = bitmap("carpet", 2);
    let draw = |line: &str, format| {
        let options = options(&format!("scale=20 {line}"));
        pixels::picture(&Exporter::with_options(&carpet, &options), format)
    };
    for colors in ["", "color-by=level", "color-by=copy palette=viridis"] {
        for format in [Format::Png, Format::Svg] {
            let filled = draw(&format!("outline line=4px fill=gold fg=navy {colors}"), format);
            let cells = draw(&format!("fg=gold margin=2px {colors}"), format);
            let outline = draw("outline line=4px fg=navy", format);
            for (x, y, pixel) in outline.enumerate_pixels() {
                match pixel.0 {
                    [255, 255, 255, 255] => assert_eq!(filled[(x, y)], cells[(x, y)], "{colors}"),
                    [0, 0, 128, 255] => assert_eq!(filled[(x, y)], *pixel, "{colors}"),
                    _ => {}
                }
            }
        }
    }
}
