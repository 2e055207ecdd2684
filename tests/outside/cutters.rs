//! Files for cutters: DXF as ezdxf reads it and Shapely measures it, and grown outlines.

use crate::support::folder::Folder;
use crate::support::{pixels, random};

/// Defines `read`, which gives the valid shape in a file. Contours run clockwise around the ink.
const READER: &str = "
import ezdxf
from shapely.geometry import MultiPolygon, Polygon, box
from shapely.ops import unary_union
def read(name):
    document = ezdxf.readfile(name)
    audit = document.audit()
    assert not audit.errors and not audit.fixes and document.units == ezdxf.units.MM
    shells, holes = [], []
    for line in document.modelspace():
        ring = Polygon([(point.x, point.y) for point in line.points()])
        assert line.is_closed and ring.is_valid, name
        if ring.exterior.is_ccw:
            holes.append(ring)
        else:
            inside = [hole.exterior for hole in holes if ring.contains(hole)]
            holes = [hole for hole in holes if not ring.contains(hole)]
            shells.append(Polygon(ring.exterior, inside))
    shape = MultiPolygon(shells)
    assert not holes and shape.is_valid, name
    return shape
";

/// The pieces, the area, and the left, bottom, right and top.
#[track_caller]
fn assert_measures(line: &str, expected: [f64; 6]) {
    let folder = Folder::new();
    folder.run(&format!("{line} a.dxf")).succeeds();
    let script = format!("{READER}a = read('a.dxf'); print(len(a.geoms), a.area, *a.bounds)");
    let text = folder.python(&script).prints();
    let found = text.split_whitespace().map(|number| number.parse::<f64>().unwrap());
    assert!(found.zip(expected).all(|(a, b)| (a - b).abs() < 1e-3), "{line}: {text}");
}

#[test]
#[ignore = "needs ezdxf and Shapely"]
fn a_dxf_has_the_size_and_the_area_that_were_asked_for() {
    let height = 40.0 * 3_f64.sqrt();
    for (line, expected) in [
        ("carpet 3 --width 108mm", [1.0, 512.0 * 16.0, 0.0, 0.0, 108.0, 108.0]),
        ("carpet 1 --scale 96 -m 1", [1.0, 8.0 * 25.4 * 25.4, 25.4, 25.4, 101.6, 101.6]),
        ("carpet 1 --size A4 -m 15mm", [1.0, 28_800.0, 15.0, 58.5, 195.0, 238.5]),
        ("carpet 2 --invert --width 9mm --height 18mm", [9.0, 34.0, 1.0, 2.0, 8.0, 16.0]),
        ("carpet 0,1 --sheet row --gap 4mm --width 10mm", [2.0, 17.0, 0.0, 0.0, 10.0, 3.0]),
        ("triangle 3 --width 47mm", [54.0, 216.0, 0.0, 0.0, 47.0, 24.0]),
        ("sierpinski 2 --width 80mm", [9.0, 22.5 * height, 0.0, 0.0, 80.0, height]),
    ] {
        assert_measures(line, expected);
    }
}

#[test]
#[ignore = "needs ezdxf and Shapely"]
fn a_dxf_has_the_cells_the_right_way_up() {
    let script = format!(
        "{READER}rows = open('a.txt').read().splitlines()[::-1]
cells = [box(x, y, x + 1, y + 1) for y, row in enumerate(rows) for x, c in enumerate(row) if c == '*']
assert read('a.dxf').equals(unary_union(cells))"
    );
    for (line, columns) in
        [("gasket 4", 16), ("hadamard 4 -i", 16), ("peano 9 --crop 7,5,20,13", 20)]
    {
        let folder = Folder::new();
        folder.run(&format!("{line} a.txt")).succeeds();
        folder.run(&format!("{line} a.dxf --width {columns}mm")).succeeds();
        folder.python(&script).succeeds();
    }
}

#[test]
#[ignore = "needs ezdxf and Shapely"]
fn a_grown_figure_is_one_piece_and_what_shapely_makes_of_it() {
    let script = format!(
        "{READER}plain, grown = read('plain.dxf'), read('grown.dxf')
mitred = unary_union([part.buffer(0.3, join_style=2, mitre_limit=99) for part in plain.geoms])
assert len(grown.geoms) == 1 and grown.symmetric_difference(mitred).area < 0.01"
    );
    for line in [
        "triangle 3",
        "saltire 3",
        "sierpinski 4",
        "saltire 2 --fit stretch",
        "sierpinski 3 --fit stretch",
    ] {
        let folder = Folder::new();
        folder.run(&format!("{line} --size 130x150mm -m 5mm plain.dxf")).succeeds();
        folder.run(&format!("{line} --size 130x150mm -m 5mm grown.dxf --grow 0.3mm")).succeeds();
        folder.python(&script).succeeds();
    }
}

#[test]
#[ignore = "needs ezdxf and Shapely"]
fn the_largest_growth_is_valid_and_on_its_page() {
    let folder = Folder::new();
    for (index, mut rng) in random::cases(300).enumerate() {
        let (pattern, columns, rows) = rng
            .choice([
                ("sierpinski 3", 16, 8),
                ("sierpinski 3", 16, 8),
                ("triangle 2", 23, 12),
                ("hadamard 4", 16, 16),
            ])
            .unwrap();
        let (x, y) = (rng.u32(..columns), rng.u32(..rows));
        let window =
            format!("--crop {x},{y},{},{}", rng.u32(1..=columns - x), rng.u32(1..=rows - y));
        let part = rng.choice(["", &window, &window]).unwrap();
        let invert = rng.choice(["", "--invert"]).unwrap();
        let [width, height] = [(); 2].map(|()| rng.u32(10..200));
        let line = format!(
            "{pattern} {part} {invert} --width {width}mm --height {height}mm -q {index}.dxf"
        );
        let refusal = folder.run(&format!("{line} --grow 999mm")).exits(2, &[]);
        let largest = refusal.split_once("at most ").unwrap().1.split(',').next().unwrap();
        folder.run(&format!("{line} --grow {largest}")).succeeds();
    }
    let script = format!(
        "{READER}import os
for name in os.listdir():
    shape, page = read(name), box(0, 0, *ezdxf.readfile(name).header['$LIMMAX'])
    assert shape.is_empty or page.buffer(1e-5).contains(shape), name"
    );
    folder.python(&script).succeeds();
}

#[test]
#[ignore = "needs librsvg, poppler and Ghostscript"]
fn every_format_draws_the_same_grown_outline() {
    let folder = Folder::new();
    folder
        .run("sierpinski 2 a.svg a.pdf a.eps --outline --size 400x400 -m 30px --grow 12px")
        .succeeds();
    let lines = [
        "rsvg-convert -b white a.svg",
        "pdftocairo -r 96 -png -singlefile a.pdf -",
        "gs -q -dEPSCrop -sDEVICE=png16m -r96 -o - a.eps",
    ]
    .map(|script| pixels::darkness(&pixels::decode(&folder.shell(script).succeeds())));
    let is_near = |line: &[f64], pixel: usize| {
        let mut around = [0, 400, 800].into_iter().flat_map(|row| row..row + 3);
        around.any(|step| line[pixel + step - 401] > 0.0)
    };
    for (one, other) in lines.iter().zip(lines.iter().cycle().skip(1)) {
        let drawn: Vec<usize> = (0..one.len()).filter(|&pixel| one[pixel] > 0.1).collect();
        assert!(drawn.len() > 1000 && drawn.into_iter().all(|pixel| is_near(other, pixel)));
    }
}
