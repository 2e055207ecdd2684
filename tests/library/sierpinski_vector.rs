//! The true triangle as polygons.

use std::collections::HashSet;

use fractal_export::{Color, Exporter, Format};
use resvg::usvg::{self, tiny_skia_path::PathSegment};

use crate::support::canvas::{self, BLACK, Point};
use crate::support::triangles::{INKS, LOOKS, Look, Triangles};
use crate::support::{pixels, random};

/// The closed figures of an SVG, in its pixels.
fn polygons(svg: &str) -> Vec<Vec<Point>> {
    fn visit(group: &usvg::Group, polygons: &mut Vec<Vec<Point>>) {
        for node in group.children() {
            match node {
                usvg::Node::Group(group) => visit(group, polygons),
                usvg::Node::Path(path) => {
                    let placed = path.data().clone().transform(path.abs_transform()).unwrap();
                    let mut corners = Vec::new();
                    for segment in placed.segments() {
                        match segment {
                            PathSegment::MoveTo(point) | PathSegment::LineTo(point) => {
                                corners.push([point.x.into(), point.y.into()]);
                            }
                            PathSegment::Close => polygons.push(std::mem::take(&mut corners)),
                            curve => panic!("{curve:?}"),
                        }
                    }
                    assert!(corners.is_empty(), "{corners:?} is open");
                }
                _ => panic!("unexpected {node:?}"),
            }
        }
    }
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default());
    let mut polygons = Vec::new();
    visit(tree.unwrap().root(), &mut polygons);
    polygons
}

/// A whole figure or a window, and a size at which a cell is `scale` pixels each way.
fn scenes(count: u64, looks: &[Look], scale: u32) -> impl Iterator<Item = (Triangles, [u32; 2])> {
    random::cases(count).map(move |mut rng| {
        let look = *rng.choice(looks).unwrap();
        let triangles = if rng.bool() {
            Triangles { look, ..Triangles::new(rng.u32(..5)) }
        } else {
            let deepest = if look == Look::ByLevel { 12 } else { 62 };
            Triangles { look, ..Triangles::new(rng.u32(..=deepest)) }.cropped(&mut rng, 24)
        };
        (triangles, [2, 3].map(|side| triangles.window()[side] as u32 * scale))
    })
}

/// The halves of triangles in the window: the cell, and which half.
fn halves(triangles: Triangles) -> impl Iterator<Item = (i64, i64, u64)> {
    let [left, top, width, height] = triangles.window();
    let cells = (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
    cells.filter_map(move |(x, y)| Some((x as i64, y as i64, triangles.half(left + x, top + y)?)))
}

#[test]
fn resvg_draws_the_triangles() {
    for (index, (triangles, size)) in scenes(120, &LOOKS, 11).enumerate() {
        let bitmap = triangles.bitmap();
        let background = if index % 2 == 0 { Color::WHITE } else { Color::NONE };
        let exporter = triangles.exporter(&bitmap, size).background(background);
        let image = pixels::picture(&exporter.flat(index % 3 == 0), Format::Svg);
        triangles.canvas(size).assert_resembles(&image, &(triangles, index));
    }
}

#[test]
fn each_smallest_triangle_is_one_equilateral_polygon() {
    for depth in [0, 1, 4, 8] {
        let bitmap = Triangles::new(depth).bitmap();
        let svg = pixels::string(&Exporter::new(&bitmap).background(Color::NONE), Format::Svg);
        let polygons = polygons(&svg);
        assert_eq!(polygons.len(), 3usize.pow(depth));
        for corners in polygons {
            assert_eq!(corners.len(), 3, "{corners:?}");
            for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let side = (a[0] - b[0]).hypot(a[1] - b[1]);
                assert!((side - f64::from(1024 >> depth)).abs() < 0.01, "{corners:?}");
            }
        }
    }
}

#[test]
fn depth_ten_takes_a_few_kilobytes() {
    let bitmap = Triangles::new(10).bitmap();
    for format in [Format::Svg, Format::Pdf] {
        let length = pixels::bytes(&Exporter::new(&bitmap), format).len();
        assert!(length <= 16_000, "{length} bytes of {format}");
    }
}

#[test]
fn no_seam_crosses_a_triangle_or_a_hole() {
    let inks = [INKS.as_slice(), &[BLACK]].concat();
    for (look, depth) in LOOKS.into_iter().flat_map(|look| [2, 5, 7].map(|depth| (look, depth))) {
        let (triangles, size) = (Triangles { look, ..Triangles::new(depth) }, [701, 607]);
        let (bitmap, canvas) = (triangles.bitmap(), triangles.canvas(size));
        for background in [Color::WHITE, Color::NONE] {
            let exporter = triangles.exporter(&bitmap, size).background(background);
            let image = pixels::picture(&exporter, Format::Svg);
            let solid: Vec<_> =
                canvas.errors(&image).filter(|(pixel, _)| canvas.is_solid(*pixel, &inks)).collect();
            let wrong: Vec<_> = solid.iter().filter(|(_, error)| *error > 0.06 * 255.0).collect();
            assert!(
                wrong.len() * 1000 < solid.len(),
                "{} of {}, from {:?}, in {triangles:?} on {background:?}",
                wrong.len(),
                solid.len(),
                wrong.first()
            );
        }
    }
}

/// The area of the ink, in cells.
fn ink_area(triangles: Triangles) -> f64 {
    let ([_, _, width, height], filled) = (triangles.window(), halves(triangles).count() as f64);
    if triangles.look == Look::Plain {
        filled / 2.0
    } else {
        (width * height) as f64 - filled / 2.0
    }
}

#[test]
fn flat_polygons_cover_the_ink_once() {
    for (triangles, size) in scenes(100, &LOOKS[..2], 1) {
        let bitmap = triangles.bitmap();
        let exporter = triangles.exporter(&bitmap, size).flat(true).background(Color::NONE);
        let svg = pixels::string(&exporter, Format::Svg);
        assert!(!svg.contains("<use"));
        let area: f64 = polygons(&svg).iter().map(|polygon| canvas::area(polygon)).sum();
        assert!((area - ink_area(triangles)).abs() < 1e-3, "{area} in {triangles:?}");
    }
}

/// An edge one cell long, its ends in order.
type Edge = [(i64, i64); 2];

fn edges(corners: &[(i64, i64)]) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (from, to) = (a.min(b), a.max(b));
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        assert!(across == 0 || down == 0 || across == down.abs(), "{a:?} to {b:?}");
        let at = |step: i64| (from.0 + step * across.signum(), from.1 + step * down.signum());
        edges.extend((0..across.max(down.abs())).map(|step| [at(step), at(step + 1)]));
    }
    edges
}

#[test]
fn an_outline_has_each_edge_of_the_boundary_once() {
    for (triangles, size) in scenes(150, &LOOKS[..2], 1) {
        let mut pieces: Vec<_> = halves(triangles)
            .map(|(x, y, half)| vec![(x + 1 - half as i64, y), (x + 1, y + 1), (x, y + 1)])
            .collect();
        if triangles.look == Look::Inverted {
            let [width, height] = size.map(i64::from);
            pieces.push(vec![(0, 0), (width, 0), (width, height), (0, height)]);
        }
        // An edge that two pieces share is no boundary.
        let mut boundary = HashSet::new();
        for edge in pieces.iter().flat_map(|piece| edges(piece)) {
            if !boundary.remove(&edge) {
                boundary.insert(edge);
            }
        }

        let bitmap = triangles.bitmap();
        let svg = pixels::string(&triangles.exporter(&bitmap, size).outline(true), Format::Svg);
        assert!(!svg.contains("<use") && svg.contains(r#"fill="none""#));
        let (mut cut, mut twice_the_area) = (Vec::new(), 0);
        for polygon in polygons(&svg) {
            let corners: Vec<_> =
                polygon.iter().map(|[x, y]| (x.round() as i64, y.round() as i64)).collect();
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            twice_the_area += sides.map(|(a, b)| a.0 * b.1 - a.1 * b.0).sum::<i64>();
            cut.extend(edges(&corners));
        }
        assert_eq!(cut.len(), boundary.len(), "{triangles:?}");
        assert!(cut.into_iter().collect::<HashSet<_>>() == boundary, "{triangles:?}");
        assert_eq!(twice_the_area.abs() as f64, 2.0 * ink_area(triangles), "{triangles:?}");
    }
}
