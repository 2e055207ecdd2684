//! The SVG's elements.

use std::collections::BTreeSet;

use svg::Node;
use svg::node::element::{Definitions, Element, Path, Rectangle, Style, Title, Use};
use svg::node::{Blob, Text};
use zlib_rs::crc32::crc32;

use super::path;
use crate::bitmap::{Block, Blocks};
use crate::canvas::{Canvas, Layer, Paint, Shape};
use crate::color::Color;

/// Marks where streamed paths go. Users' text cannot imitate it, since `<` is escaped.
pub(super) const TRACE: &str = "<trace/>";

/// A file has too few paths for shorter ones to add up to libxml2's limit.
const LONG_PATH: usize = 100_000;

/// A printer's hairline, a quarter of a point, in CSS pixels.
const HAIRLINE: f64 = 1.0 / 3.0;

pub(super) fn render(canvas: &Canvas<'_>, layers: &[Layer]) -> String {
    // Ids and style rules are global in an HTML page, so they are named after the whole document.
    let draft = Document { canvas, prefix: String::new() }.render(layers);
    Document { canvas, prefix: format!("f{:08x}", crc32(0, draft.as_bytes())) }.render(layers)
}

struct Document<'a> {
    canvas: &'a Canvas<'a>,
    prefix: String,
}

impl Document<'_> {
    fn render(&self, layers: &[Layer]) -> String {
        let mut root = self.root();
        if let Some(rules) = self.dark_rules(layers) {
            // SVG 1.1 requires the type.
            root.append(Style::new(rules).set("type", "text/css"));
        }
        for layer in layers {
            if let Shape::Blocks(blocks) = &layer.shape
                && !blocks.shared.is_empty()
            {
                root.assign("xmlns:xlink", "http://www.w3.org/1999/xlink");
                root.append(self.definitions(blocks));
            }
            root.append(self.layer(layer));
        }
        // A parser would turn a title's bare carriage return into a line feed.
        format!("{root}\n").replace('\r', "&#13;")
    }

    fn root(&self) -> Element {
        let Canvas { x, y, options, .. } = self.canvas;
        let mut root = Element::new("svg");
        root.assign("xmlns", "http://www.w3.org/2000/svg");
        root.assign("width", x.length.to_string());
        root.assign("height", y.length.to_string());
        let origin = -i128::from(x.margin);
        root.assign("viewBox", format!("{origin} {origin} {} {}", x.cells(), y.cells()));
        let [across, down] = self.pixels_per_cell();
        if (across / down - 1.0).abs() > 1e-9 {
            root.assign("preserveAspectRatio", "none");
        }
        if let Some(title) = &options.title {
            root.assign("role", "img");
            root.append(Title::new(title));
        }
        root
    }

    fn pixels_per_cell(&self) -> [f64; 2] {
        [&self.canvas.x, &self.canvas.y].map(|axis| axis.css_pixels() / axis.cells() as f64)
    }

    fn definitions(&self, blocks: &Blocks) -> Definitions {
        let mut definitions = Definitions::new();
        for (index, block) in blocks.shared.iter().enumerate() {
            let mut parts = self.parts(block);
            let mut element = match parts.len() {
                1 if block.copies.is_empty() => parts.remove(0),
                _ => group(parts),
            };
            element.assign("id", self.id(index));
            definitions.append(element);
        }
        definitions
    }

    fn id(&self, block: usize) -> String {
        format!("{}-{block}", self.prefix)
    }

    fn parts(&self, block: &Block) -> Vec<Element> {
        let copies = block.copies.iter().map(|copy| {
            // Plain `href` is SVG 2, which some editors and converters still do not read.
            let mut element = Use::new().set("xlink:href", format!("#{}", self.id(copy.block)));
            for (name, offset) in [("x", copy.x), ("y", copy.y)] {
                if offset != 0 {
                    element.assign(name, offset);
                }
            }
            element.into()
        });
        let paths = path::spell(&block.rectangles).into_iter().map(|data| {
            let space = (data.len() > LONG_PATH).then(|| Text::new(path::breathing_space()));
            space.into_iter().fold(Path::new().set("d", data), Path::add).into()
        });
        copies.chain(paths).collect()
    }

    fn layer(&self, layer: &Layer) -> Element {
        let Canvas { x, y, schemes: [light, dark], .. } = self.canvas;
        let rectangle = |left: i128, top: i128, width: u128, height: u128| -> Element {
            let sides =
                [("x", left), ("y", top), ("width", width as i128), ("height", height as i128)];
            let set =
                |rect: Rectangle, (name, value): (&str, i128)| rect.set(name, value.to_string());
            sides.into_iter().fold(Rectangle::new(), set).into()
        };
        let mut element = match &layer.shape {
            Shape::Page => {
                rectangle(-i128::from(x.margin), -i128::from(y.margin), x.cells(), y.cells())
            }
            Shape::Rectangle(r) => {
                rectangle(r.x.into(), r.y.into(), r.width.into(), r.height.into())
            }
            Shape::Blocks(blocks) => group(self.parts(&blocks.root)),
            Shape::Flat | Shape::Outline => group([Blob::new(TRACE)]),
        };
        if matches!(layer.shape, Shape::Outline) {
            let [across, down] = self.pixels_per_cell();
            element.assign("fill", "none");
            // Never so wide that it closes the smallest holes.
            element.assign("stroke-width", (HAIRLINE / across.max(down)).min(0.25) as f32);
        }
        let color = layer.paint.of(*light);
        element.assign(property(layer), paint(color));
        if let Some(opacity) = opacity(color) {
            element.assign("opacity", opacity);
        }
        if color != layer.paint.of(*dark) {
            element.assign("class", self.class(layer.paint));
        }
        element
    }

    fn class(&self, paint: Paint) -> String {
        format!("{}-{}", self.prefix, if paint == Paint::Foreground { "fg" } else { "bg" })
    }

    fn dark_rules(&self, layers: &[Layer]) -> Option<String> {
        let [light, dark] = self.canvas.schemes;
        let changed = layers.iter().filter(|layer| layer.paint.of(light) != layer.paint.of(dark));
        let rule = |layer: &Layer| {
            let color = layer.paint.of(dark);
            let (class, opacity) = (self.class(layer.paint), opacity(color).unwrap_or(1.0));
            format!(".{class}{{{}:{};opacity:{opacity}}}", property(layer), paint(color))
        };
        let rules: BTreeSet<String> = changed.map(rule).collect();
        let rules: String = rules.into_iter().collect();
        (!rules.is_empty()).then(|| format!("@media (prefers-color-scheme:dark){{{rules}}}"))
    }
}

fn group(children: impl IntoIterator<Item = impl Node>) -> Element {
    let mut group = Element::new("g");
    children.into_iter().for_each(|child| group.append(child));
    group
}

fn property(layer: &Layer) -> &'static str {
    if matches!(layer.shape, Shape::Outline) { "stroke" } else { "fill" }
}

fn paint(color: Color) -> String {
    if color.is_invisible() { "none".into() } else { color.without_alpha().to_string() }
}

/// The opacity of a translucent colour, to four places, which give back the same 8 bits.
fn opacity(color: Color) -> Option<f32> {
    let opacity = color.opacity();
    (0.0 < opacity && opacity < 1.0).then(|| (opacity * 1e4).round() / 1e4)
}
