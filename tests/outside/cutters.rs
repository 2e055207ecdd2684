//! DXF, as ezdxf reads it and Shapely measures it.

use crate::support::folder::Folder;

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
