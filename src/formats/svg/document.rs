//! The SVG's elements.

use svg::Node;
use svg::node::element::{ClipPath, Definitions, Element, Path, Rectangle, Style, Title, Use};
use svg::node::{Blob, Text};
use zlib_rs::crc32::crc32;

use super::path;
use crate::bitmap::vector::Block;
use crate::color::Color;
use crate::scene::{Content, Drawing, Group, Layer, Paint, TINT, Transform};

/// Marks where streamed paths go. Users' text cannot imitate it, since `<` is escaped.
pub(super) const TRACE: &str = "<trace/>";

/// Stands for the start of every id and class. A title cannot hold a control character.
const PREFIX: &str = "\u{1}";

/// A file has too few paths for shorter ones to add up to libxml2's limit.
const LONG_DATA: usize = 50_000;

const MANY_REFERENCES: u64 = 5_000;

pub(super) fn render(drawing: &Drawing) -> String {
    let mut document = Document { drawing, definitions: Vec::new(), dark_rules: Vec::new() };
    let layers = document.content();
    let text = format!("{}\n", document.root(layers));
    // Ids and style rules are global in an HTML page, so they are named after the whole document.
    let name = format!("f{:08x}", crc32(0, text.as_bytes()));
    // A parser would turn a title's bare carriage return into a line feed.
    text.replace(PREFIX, &name).replace('\r', "&#13;")
}

/// Collects what the layers refer to.
struct Document<'a> {
    drawing: &'a Drawing,
    definitions: Vec<Element>,
    /// The declarations of each class.
    dark_rules: Vec<String>,
}

impl Document<'_> {
    fn root(self, layers: Vec<Element>) -> Element {
        let Drawing { size: [width, height], bounds, title, .. } = self.drawing;
        let mut root = Element::new("svg");
        root.assign("xmlns", "http://www.w3.org/2000/svg");
        root.assign("width", width.to_string());
        root.assign("height", height.to_string());
        root.assign("viewBox", bounds.map(number).join(" "));
        let [across, down] = self.drawing.pixels_per_unit();
        if (across / down - 1.0).abs() > 1e-9 {
            root.assign("preserveAspectRatio", "none");
        }
        if let Some(title) = title {
            // Whatever is inside an image is hidden from screen readers, and labels must not be.
            let has_text = self
                .drawing
                .layers()
                .any(|layer| matches!(layer.content, Content::Path(_, Some(_))));
            root.assign("role", if has_text { "group" } else { "img" });
            root.append(Title::new(title));
        }
        if !self.dark_rules.is_empty() {
            // LibreOffice and fpdf2 apply rules inside `@media` always, but only to plain selectors.
            let rules = self.dark_rules.iter().enumerate();
            let rules: String =
                rules.map(|(index, rule)| format!("svg .{}{{{rule}}}", class(index))).collect();
            // SVG 1.1 requires the type.
            let style = Style::new(format!("@media (prefers-color-scheme:dark){{{rules}}}"));
            root.append(style.set("type", "text/css"));
        }
        if !self.definitions.is_empty() {
            root.assign("xmlns:xlink", "http://www.w3.org/1999/xlink");
            root.append(self.definitions.into_iter().fold(Definitions::new(), Definitions::add));
        }
        layers.into_iter().for_each(|layer| root.append(layer));
        root
    }

    /// The background, and the pictures on it.
    fn content(&mut self) -> Vec<Element> {
        let drawing = self.drawing;
        let background = drawing.background.map(|colors| {
            let mut page = rectangle(drawing.bounds);
            self.color(&mut page, "fill", colors);
            page
        });
        let mut pictures: Vec<Element> =
            drawing.groups.iter().flat_map(|group| self.group(group)).collect();
        if let Some(clip) = drawing.clip {
            let id = id(self.definitions.len());
            let mut clipped = group(pictures);
            clipped.assign("clip-path", format!("url(#{id})"));
            self.definitions.push(ClipPath::new().set("id", id).add(rectangle(clip)).into());
            pictures = vec![clipped];
        }
        let marks = drawing.marks.iter().flat_map(|marks| self.group(marks));
        background.into_iter().chain(pictures).chain(marks).collect()
    }

    fn group(&mut self, Group { transform, layers, .. }: &Group) -> Vec<Element> {
        let layers = layers.iter().map(|layer| self.layer(layer)).collect();
        if *transform == Transform::IDENTITY {
            return layers;
        }
        let mut placed = group(layers);
        placed.assign("transform", format!("matrix({})", transform.matrix().map(number).join(" ")));
        vec![placed]
    }

    fn layer(&mut self, layer: &Layer) -> Element {
        let mut element = match &layer.content {
            Content::Rectangle(r) => rectangle([r.x, r.y, r.width, r.height].map(|n| n as f64)),
            Content::Blocks(blocks) => {
                let first = self.definitions.len();
                // In a picture too deep for Qt to draw, short paths would pass resvg's limit on elements.
                let most = if blocks.references() > MANY_REFERENCES {
                    path::LONG_PATH
                } else {
                    path::SHORT_PATH
                };
                for block in &blocks.shared {
                    let mut parts = parts(block, first, most);
                    let is_one_path = parts.len() == 1 && block.copies.is_empty();
                    let mut element = if is_one_path { parts.remove(0) } else { group(parts) };
                    element.assign("id", id(self.definitions.len()));
                    self.definitions.push(element);
                }
                group(parts(&blocks.root, first, most))
            }
            Content::Path(segments, text) => {
                let mut element = group(text.iter().map(Title::new));
                path::data_of_segments(segments)
                    .into_iter()
                    .for_each(|data| element.append(Path::new().set("d", data)));
                if let Some(text) = text {
                    element.assign("role", "img");
                    element.assign("aria-label", text.as_str());
                }
                element
            }
            Content::Traced(_) => group([Blob::new(TRACE)]),
        };
        let property = match layer.paint {
            Paint::Fill => "fill",
            Paint::Tint => {
                element.assign("fill-opacity", TINT);
                "fill"
            }
            Paint::Hairline(width) | Paint::Stroke(width) => {
                if matches!(layer.paint, Paint::Stroke(_)) {
                    element.assign("stroke-linecap", "square");
                }
                element.assign("fill", "none");
                element.assign("stroke-width", number(width));
                "stroke"
            }
        };
        self.color(&mut element, property, layer.colors);
        element
    }

    fn color(&mut self, element: &mut Element, property: &str, [light, dark]: [Color; 2]) {
        element.assign(property, paint(light));
        if let Some(opacity) = opacity(light) {
            element.assign("opacity", opacity);
        }
        if light != dark {
            let rule =
                format!("{property}:{};opacity:{}", paint(dark), opacity(dark).unwrap_or(1.0));
            if !self.dark_rules.contains(&rule) {
                self.dark_rules.push(rule.clone());
            }
            element
                .assign("class", class(self.dark_rules.iter().take_while(|r| **r != rule).count()));
        }
    }
}

fn id(definition: usize) -> String {
    format!("{PREFIX}-{definition}")
}

fn class(rule: usize) -> String {
    format!("{PREFIX}-c{rule}")
}

/// `first` is the definition of the first of the blocks that this one may refer to, and `most`
/// the moves and lines of a path.
fn parts(block: &Block, first: usize, most: usize) -> Vec<Element> {
    let copies = block.copies.iter().map(|copy| {
        // Plain `href` is SVG 2, which some editors and converters still do not read.
        let mut element = Use::new().set("xlink:href", format!("#{}", id(first + copy.block)));
        for (name, offset) in [("x", copy.x), ("y", copy.y)] {
            if offset != 0 {
                element.assign(name, offset);
            }
        }
        element.into()
    });
    let paths = path::data_of(&block.shapes, most).into_iter().map(|data| {
        let space = (data.len() > LONG_DATA).then(|| Text::new(path::parser_padding()));
        space.into_iter().fold(Path::new().set("d", data), Path::add).into()
    });
    copies.chain(paths).collect()
}

/// As precise as renderers are.
fn number(value: f64) -> String {
    (value as f32).to_string()
}

fn rectangle(bounds: [f64; 4]) -> Element {
    let sides = ["x", "y", "width", "height"].into_iter().zip(bounds);
    sides
        .fold(Rectangle::new(), |rectangle, (name, value)| rectangle.set(name, number(value)))
        .into()
}

fn group(children: impl IntoIterator<Item = impl Node>) -> Element {
    let mut group = Element::new("g");
    children.into_iter().for_each(|child| group.append(child));
    group
}

fn paint(color: Color) -> String {
    if color.is_invisible() { "none".into() } else { color.without_alpha().to_string() }
}

/// The opacity of a translucent colour, to four places, which give back the same 8 bits.
fn opacity(color: Color) -> Option<f32> {
    let opacity = color.opacity();
    (0.0 < opacity && opacity < 1.0).then(|| (opacity * 1e4).round() / 1e4)
}
