use std::collections::{HashMap, HashSet};

use fractal_export::{Color, Exporter, Format};
use resvg::usvg::{self, roxmltree, tiny_skia_path::PathSegment};

use crate::support::oracle::{Figure, Scene};
use crate::support::{pixels, random};

#[test]
fn blocks_match_the_oracle() {
    for mut rng in random::cases(200) {
        let scene = random::scene(&mut rng, 400);
        let background = if rng.bool() { Color::WHITE } else { Color::NONE };
        let image =
            pixels::picture(&scene.exporter(&scene.bitmap()).background(background), Format::Svg);
        pixels::assert_exact(&image, &scene);
    }
}

/// The closed figures in an SVG's paths, as their corners in the page's cells.
fn contours(svg: &str, margin: u64) -> Vec<Vec<(u64, u64)>> {
    fn visit(group: &usvg::Group, segments: &mut Vec<PathSegment>) {
        for node in group.children() {
            match node {
                usvg::Node::Group(group) => visit(group, segments),
                usvg::Node::Path(path) => segments.extend(path.data().segments()),
                _ => panic!("unexpected {node:?}"),
            }
        }
    }
    let mut segments = Vec::new();
    visit(
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
            .unwrap()
            .root(),
        &mut segments,
    );
    let corners = |figure: &[PathSegment]| {
        let [PathSegment::MoveTo(start), lines @ .., PathSegment::Close] = figure else {
            panic!("{figure:?} is open")
        };
        let ends = lines
            .iter()
            .map(|line| if let PathSegment::LineTo(end) = line { end } else { panic!("{line:?}") });
        [start]
            .into_iter()
            .chain(ends)
            .map(|point| (point.x as u64 + margin, point.y as u64 + margin))
            .collect()
    };
    segments.split_inclusive(|segment| *segment == PathSegment::Close).map(corners).collect()
}

#[test]
fn flat_rectangles_cover_the_ink_once() {
    for mut rng in random::cases(100) {
        let scene = Scene { scale: (1, 1), ..random::scene(&mut rng, 130) };
        let svg = pixels::string(
            &scene.exporter(&scene.bitmap()).flat(true).background(Color::NONE),
            Format::Svg,
        );
        assert!(!svg.contains("<use"));
        pixels::assert_exact(&pixels::draw_svg(svg.as_bytes(), None), &scene);
        let area: u64 =
            contours(&svg, 0).iter().map(|c| (c[2].0 - c[0].0) * (c[2].1 - c[0].1)).sum();
        assert_eq!(area, scene.ink().iter().filter(|&&ink| ink).count() as u64, "{scene:?}");
    }
}

#[test]
fn an_outline_has_each_edge_of_the_boundary_once() {
    let masks = random::cases(200).map(|mut rng| random::scene(&mut rng, 90));
    let rule_sets = random::cases(80).map(|mut rng| {
        let figure = random::rule_set(&mut rng);
        random::scene_of(&mut rng, figure, 60)
    });
    for scene in masks.chain(rule_sets) {
        let svg = pixels::string(&scene.exporter(&scene.bitmap()).outline(true), Format::Svg);
        assert!(!svg.contains("<use") && !svg.contains("<rect") && svg.contains(r#"fill="none""#));
        // An edge is its top left end, and whether it is vertical.
        let mut cut = Vec::new();
        for corners in contours(&svg, scene.margin) {
            for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                assert!((a.0 == b.0) != (a.1 == b.1), "{a:?} to {b:?} in {scene:?}");
                cut.extend((a.0.min(b.0)..a.0.max(b.0)).map(|x| (x, a.1, false)));
                cut.extend((a.1.min(b.1)..a.1.max(b.1)).map(|y| (a.0, y, true)));
            }
        }
        let (columns, rows) = scene.cells();
        let all =
            (0..=columns).flat_map(|x| (0..=rows).flat_map(move |y| [(x, y, false), (x, y, true)]));
        let boundary = all.filter(|&(x, y, is_vertical)| {
            let neighbour =
                if is_vertical { (x.wrapping_sub(1), y) } else { (x, y.wrapping_sub(1)) };
            scene.is_ink(x, y) != scene.is_ink(neighbour.0, neighbour.1)
        });
        cut.sort_unstable();
        assert!(cut == boundary.collect::<Vec<_>>(), "{scene:?}");
    }
}

#[test]
fn resvg_shows_no_seams() {
    for (scene, is_transparent, width) in pixels::seam_cases() {
        pixels::assert_seamless(
            &pixels::draw_svg(&pixels::svg_at_width(&scene, is_transparent, width), None),
            &scene,
        );
    }
}

#[test]
fn the_largest_judged_figures_take_a_few_kilobytes() {
    for scene in [Scene::new(Figure::Carpet, 7), Scene::new(Figure::Triangle, 10)] {
        let bitmap = scene.bitmap();
        for format in [Format::Svg, Format::Pdf] {
            assert!(
                pixels::bytes(&Exporter::new(&bitmap), format).len() <= 16_000,
                "{format} {scene:?}"
            );
        }
    }
}

#[test]
fn every_depth_that_the_guards_allow_is_within_the_limits_of_renderers() {
    /// The references and the elements that drawing a node takes.
    fn expand<'a>(
        node: roxmltree::Node<'a, '_>,
        known: &mut HashMap<&'a str, (u64, u64)>,
    ) -> (u64, u64) {
        let mut total = (0, 1);
        if let Some(target) = node.attribute(("http://www.w3.org/1999/xlink", "href")) {
            total = (1 + known[&target[1..]].0, 1 + known[&target[1..]].1);
        }
        for child in node.children().filter(|child| child.is_element()) {
            let (references, elements) = expand(child, known);
            total = (
                total.0 + if node.has_tag_name("defs") { 0 } else { references },
                total.1 + elements,
            );
        }
        known.extend(node.attribute("id").map(|id| (id, total)));
        total
    }
    for (index, pattern) in fractal_export::Pattern::builtins().enumerate() {
        let bitmaps = (0..).map(|depth| fractal_export::Bitmap::new(&pattern, depth).unwrap());
        for bitmap in bitmaps.take_while(|bitmap| bitmap.width() <= 1_000_000) {
            for invert in [false, true] {
                let exporter = Exporter::new(&bitmap).invert(invert).background(Color::NONE);
                // The first patterns stay within those limits even past the guard on shapes.
                let svg = match exporter.allow_huge(index < 7).to_vec(Format::Svg) {
                    Err(error) if error.is_guard() && bitmap.width() > 15_000 => {
                        continue;
                    }
                    file => String::from_utf8(file.unwrap()).unwrap(),
                };
                let (references, elements) =
                    expand(roxmltree::Document::parse(&svg).unwrap().root(), &mut HashMap::new());
                let case = (pattern.name(), bitmap.depth(), references, elements, svg.len());
                assert!(
                    references < 500_000 && elements < 1_000_000 && svg.len() < 10_000_000,
                    "{case:?}"
                );
            }
        }
    }
}

#[test]
fn a_title_stays_text() {
    let bitmap = Scene::new(Figure::Carpet, 1).bitmap();
    for title in ["</title><script>alert(1)</script>", "a & b \"c\" ]]> <trace/>", "두\r\n줄\t🙂"]
    {
        let svg = pixels::string(&Exporter::new(&bitmap).title(title).flat(true), Format::Svg);
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert_eq!(document.root_element().first_element_child().unwrap().text(), Some(title));
    }
}

#[test]
fn different_pictures_share_no_id_or_class() {
    let [carpet, triangle] =
        [Figure::Carpet, Figure::Triangle].map(|figure| Scene::new(figure, 6).bitmap());
    let dark = |bitmap, color: &str| Exporter::new(bitmap).dark_foreground(color.parse().unwrap());
    let mut seen = HashSet::new();
    for exporter in [
        dark(&carpet, "red"),
        dark(&carpet, "blue"),
        dark(&triangle, "red"),
        dark(&carpet, "red").flat(true),
    ] {
        let svg = pixels::string(&exporter, Format::Svg);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let names: Vec<_> = document
            .descendants()
            .flat_map(|node| [node.attribute("id"), node.attribute("class")])
            .flatten()
            .collect();
        assert!(!names.is_empty() && names.iter().all(|name| seen.insert(name.to_string())));
    }
}

#[test]
fn physical_sizes_keep_their_unit_and_the_true_proportion() {
    let bitmap = Scene::new(Figure::Triangle, 0).bitmap();
    let svg = pixels::string(&Exporter::new(&bitmap).width("12.1cm".parse().unwrap()), Format::Svg);
    assert!(svg.contains(r#"width="12.1cm""#) && svg.contains(r#"height="7.26cm""#), "{svg}");
    assert!(!svg.contains("preserveAspectRatio"));
}

#[test]
fn an_inverted_picture_has_no_grey_line_along_its_edge() {
    let cases = [
        ("vicsek", 1, 103),
        ("sierpinski", 2, 300),
        ("vicsek", 6, 1903),
        ("1->12/21;1=1;2=1", 9, 211),
        ("0011/1111/1111/1111", 4, 701),
    ];
    for (pattern, depth, width) in cases {
        let bitmap = crate::support::oracle::bitmap(pattern, depth);
        let exporter =
            Exporter::new(&bitmap).invert(true).width(fractal_export::Length::pixels(width));
        let exporter = exporter.set("margin", "13%").unwrap();
        let png = pixels::picture(&exporter, Format::Png);
        let svg = pixels::draw_svg(&pixels::bytes(&exporter, Format::Svg), Some(png.dimensions()));
        // A pixel that is far from any ink.
        let is_clear = |x: u32, y: u32| {
            (x - 1..=x + 1).all(|x| (y - 1..=y + 1).all(|y| png[(x, y)][0] == 255))
        };
        for (x, y) in (1..png.height() - 1).flat_map(|y| (1..width - 1).map(move |x| (x, y))) {
            assert!(svg[(x, y)][0] == 255 || !is_clear(x, y), "{x},{y} of {pattern} {depth}");
        }
    }
}
