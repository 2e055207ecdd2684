//! The SVG's elements.

use svg::Node;
use svg::node::element::{ClipPath, Definitions, Element, Path, Rectangle, Style, Title, Use};
use svg::node::{Blob, Text};
use zlib_rs::crc32::crc32;

use super::path::{LONG_PATH, PathWriter, SHORT_PATH, parser_padding};
use crate::bitmap::vector::Block;
use crate::color::{Color, Themed};
use crate::drawing::{
    Content, Drawing, Group, Join, Layer, Pen, Tool, glyph_segments, shape_segments,
};
use crate::error::Result;
use crate::geometry::{Bounds, Transform};
use crate::scene::TINT;
use crate::util::list::index_or_push;

/// Marks where streamed paths and text go. Users' text cannot imitate it, since `<` is escaped.
pub(super) const PATH: &str = "<streamed/>";

/// Stands for the start of every id and class. A title cannot hold a control character.
const PREFIX: &str = "\u{1}";

/// A file has too few paths for shorter ones to add up to libxml2's limit.
const LONG_DATA: usize = 50_000;

const MANY_REFERENCES: u64 = 5_000;

/// The document without what is streamed.
pub(super) struct Skeleton {
    pub text: String,
    /// Those of the shared glyphs, in their order.
    pub glyph_ids: Vec<String>,
}

pub(super) fn render(drawing: &Drawing) -> Result<Skeleton> {
    let mut document = Document { drawing, definitions: Vec::new(), dark_rules: Vec::new() };
    document.define_glyphs()?;
    let glyphs = 0..document.definitions.len();
    document.define_blocks()?;
    let layers = document.content()?;
    let text = format!("{}\n", document.root(layers));
    // Ids and style rules are global in an HTML page, so they are named after the whole document.
    let name = format!("f{:08x}", crc32(0, text.as_bytes()));
    let glyph_ids = glyphs.map(|index| id(index).replace(PREFIX, &name)).collect();
    // A parser would turn a title's bare carriage return into a line feed.
    Ok(Skeleton { text: text.replace(PREFIX, &name).replace('\r', "&#13;"), glyph_ids })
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
        let Drawing { page, title, .. } = self.drawing;
        let mut root = Element::new("svg");
        root.assign("xmlns", "http://www.w3.org/2000/svg");
        root.assign("width", page.size.x.to_string());
        root.assign("height", page.size.y.to_string());
        root.assign("viewBox", self.drawing.bounds.numbers().map(number).join(" "));
        let scale = page.size_in_pixels() / self.drawing.bounds.size();
        if (scale.x / scale.y - 1.0).abs() > 1e-9 {
            root.assign("preserveAspectRatio", "none");
        }
        if let Some(title) = title {
            // Whatever is inside an image is hidden from screen readers, and labels must not be.
            let has_text = self.drawing.layers().any(|layer| layer.words().is_some());
            root.assign("role", if has_text { "group" } else { "img" });
            root.append(Title::new(title));
        }
        if !self.dark_rules.is_empty() {
            // LibreOffice and fpdf2 apply rules inside `@media` always, but only to plain
            // selectors.
            let rules = self.dark_rules.iter().enumerate();
            let rules: String =
                rules.map(|(index, rule)| format!("svg .{}{{{rule}}}", class(index))).collect();
            // SVG 1.1 requires the type.
            let style = Style::new(format!("@media (prefers-color-scheme:dark){{{rules}}}"));
            root.append(style.set("type", "text/css"));
        }
        if self.drawing.groups.iter().any(|group| group.pen.is_some()) {
            root.assign("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
        }
        if !self.definitions.is_empty() {
            root.assign("xmlns:xlink", "http://www.w3.org/1999/xlink");
            root.append(self.definitions.into_iter().fold(Definitions::new(), Definitions::add));
        }
        layers.into_iter().for_each(|layer| root.append(layer));
        root
    }

    fn define_glyphs(&mut self) -> Result<()> {
        for glyph in self.drawing.shared_glyphs.iter().flat_map(|shared| &shared.definitions) {
            let mut writer = PathWriter::new(usize::MAX, |data| {
                let path = Path::new().set("id", id(self.definitions.len())).set("d", data);
                self.definitions.push(path.into());
                Ok(())
            });
            glyph_segments(glyph.clone()).try_for_each(|segment| writer.add(segment))?;
            writer.finish()?;
        }
        Ok(())
    }

    /// The background, and the groups on it.
    fn content(&mut self) -> Result<Vec<Element>> {
        let drawing = self.drawing;
        let mut elements = Vec::new();
        if let Some(color) = drawing.background {
            let mut page = rectangle(drawing.bounds);
            self.color(&mut page, "fill", color);
            elements.push(page);
        }
        for groups in
            drawing.groups.chunk_by(|one, next| (one.clip, &one.pen) == (next.clip, &next.pen))
        {
            let mut placed = Vec::new();
            for group in groups {
                placed.extend(self.group(group)?);
            }
            if let Some(clip) = groups[0].clip {
                placed = vec![self.clipped(placed, clip)];
            }
            match &groups[0].pen {
                Some(pen) => {
                    let before = elements.len() - usize::from(drawing.background.is_some());
                    elements.push(pen_layer(placed, before + 1, pen));
                }
                None => elements.extend(placed),
            }
        }
        Ok(elements)
    }

    fn clipped(&mut self, elements: Vec<Element>, clip: Bounds) -> Element {
        let id = id(self.definitions.len());
        let mut clipped = group(elements);
        clipped.assign("clip-path", format!("url(#{id})"));
        self.definitions.push(ClipPath::new().set("id", id).add(rectangle(clip)).into());
        clipped
    }

    fn group(&mut self, Group { transform, layers, .. }: &Group) -> Result<Vec<Element>> {
        let layers = layers.iter().map(|layer| self.layer(layer)).collect::<Result<_>>()?;
        if *transform == Transform::IDENTITY {
            return Ok(layers);
        }
        let mut placed = group(layers);
        placed.assign("transform", format!("matrix({})", transform.matrix().map(number).join(" ")));
        Ok(vec![placed])
    }

    fn layer(&mut self, layer: &Layer) -> Result<Element> {
        let mut element = match &layer.content {
            Content::Block(block) => group(self.block(block)?),
            Content::Path(_) | Content::Text(_) => {
                let mut element = group(layer.words().map(Title::new));
                element.append(Blob::new(PATH));
                element
            }
        };
        if let Some(words) = layer.words() {
            element.assign("role", "img");
            element.assign("aria-label", words);
        }
        match layer.tool {
            Tool::Fill => {}
            Tool::Tint => element.assign("fill-opacity", TINT),
            Tool::Hairline(width) => element.assign("stroke-width", number(width)),
            Tool::Stroke(width, join) => {
                element.assign("stroke-width", number(width));
                element.assign("stroke-linecap", "square");
                if join == Join::Round {
                    element.assign("stroke-linejoin", "round");
                }
            }
        }
        if layer.tool.is_stroke() {
            element.assign("fill", "none");
            self.color(&mut element, "stroke", layer.color);
        } else {
            self.color(&mut element, "fill", layer.color);
        }
        Ok(element)
    }

    fn define_blocks(&mut self) -> Result<()> {
        for block in &self.drawing.shared_blocks {
            let mut parts = self.block(block)?;
            let is_one_path = parts.len() == 1 && block.copies.is_empty();
            let mut element = if is_one_path { parts.remove(0) } else { group(parts) };
            element.assign("id", id(self.definitions.len()));
            self.definitions.push(element);
        }
        Ok(())
    }

    fn block(&self, block: &Block) -> Result<Vec<Element>> {
        let first =
            self.drawing.shared_glyphs.as_ref().map_or(0, |shared| shared.definitions.len());
        // In a picture too deep for Qt to draw, short paths would pass resvg's limit on elements.
        let is_deep = self.drawing.block_references() > MANY_REFERENCES;
        parts(block, first, if is_deep { LONG_PATH } else { SHORT_PATH })
    }

    fn color(&mut self, element: &mut Element, property: &str, Themed { light, dark }: Themed) {
        element.assign(property, paint(light));
        if let Some(opacity) = opacity(light) {
            element.assign("opacity", opacity);
        }
        if light == dark {
            return;
        }
        let rule = format!("{property}:{};opacity:{}", paint(dark), opacity(dark).unwrap_or(1.0));
        element.assign("class", class(index_or_push(&mut self.dark_rules, rule)));
    }
}

/// Plotters' programs number a layer by its name, and any other group by its place at the top
/// level. So the `number` is that place.
fn pen_layer(elements: Vec<Element>, number: usize, pen: &Pen) -> Element {
    let mut layer = group(elements);
    layer.assign("inkscape:groupmode", "layer");
    layer.assign("inkscape:label", format!("{number} {}", pen.name));
    layer
}

fn id(definition: usize) -> String {
    format!("{PREFIX}-{definition}")
}

fn class(rule: usize) -> String {
    format!("{PREFIX}-c{rule}")
}

/// `first` is the definition of the first of the blocks that this one may refer to, and `most`
/// the moves and lines of a path.
fn parts(block: &Block, first: usize, most: usize) -> Result<Vec<Element>> {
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
    let mut parts: Vec<Element> = copies.collect();
    let mut writer = PathWriter::new(most, |data| {
        let padding = (data.len() > LONG_DATA).then(|| Text::new(parser_padding()));
        parts.push(padding.into_iter().fold(Path::new().set("d", data), Path::add).into());
        Ok(())
    });
    for &shape in &block.shapes {
        shape_segments(shape, |segment| writer.add(segment))?;
    }
    writer.finish()?;
    Ok(parts)
}

/// A number, as precisely as renderers keep it.
fn number(value: f64) -> String {
    (value as f32).to_string()
}

fn rectangle(bounds: Bounds) -> Element {
    let sides = ["x", "y", "width", "height"].into_iter().zip(bounds.numbers());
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
