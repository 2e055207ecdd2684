//! The SVG's elements.

use svg::Node;
use svg::node::Blob;
use svg::node::element::{ClipPath, Definitions, Element, Path, Rectangle, Style, Title};
use zlib_rs::crc32::crc32;

use super::blocks::BlockDefinitions;
use super::elements::{PREFIX, class, group, id};
use super::path::PathWriter;
use crate::color::{Color, Themed};
use crate::drawing::{Content, Drawing, Group, Join, Layer, Tool, glyph_segments};
use crate::error::Result;
use crate::geometry::{Axes, Bounds, Transform};
use crate::scene::TINT;
use crate::util::list::index_or_push;

/// Marks where streamed paths and text go. Users' text cannot imitate it, since `<` is escaped.
pub(super) const PATH: &str = "<streamed/>";

/// Stands for a line feed in a user's text. A blank line would end a block of HTML in Markdown.
const LINE_FEED: &str = "\u{2}";

/// The document without what is streamed.
pub(super) struct Skeleton {
    pub text: String,
    /// Those of the shared glyphs, in their order.
    pub glyph_ids: Vec<String>,
}

pub(super) fn render(drawing: &Drawing) -> Result<Skeleton> {
    let mut document = Document {
        drawing,
        page: page_units(drawing),
        blocks: BlockDefinitions::new(drawing),
        definitions: Vec::new(),
        dark_rules: Vec::new(),
    };
    document.define_glyphs()?;
    let glyphs = 0..document.definitions.len();
    document.blocks.define(&mut document.definitions)?;
    let layers = document.content()?;
    let text = format!("{}\n", document.root(layers));
    // Ids and style rules are global in an HTML page, so they are named after the whole document.
    let name = format!("f{:08x}", crc32(0, text.as_bytes()));
    let glyph_ids = glyphs.map(|index| id(index).replace(PREFIX, &name)).collect();
    // A parser would turn a title's bare carriage return into a line feed.
    let text = text.replace('\r', "&#13;").replace(LINE_FEED, "&#10;");
    // Each streamed element starts a line of its own.
    Ok(Skeleton {
        text: text.replace(PREFIX, &name).replace(&format!("\n{PATH}"), PATH),
        glyph_ids,
    })
}

/// From the drawing's units to the file's. svgo 3 drops a `viewBox` that equals the size, and the
/// picture is then cropped where it should shrink.
fn page_units(drawing: &Drawing) -> Transform {
    let scale = drawing.page.size_in_pixels() / drawing.bounds.size();
    let is_in_pixels = scale.all(|pixels| (pixels - 1.0).abs() < 1e-3);
    Transform { unit: Axes::splat(if is_in_pixels { 2.0 } else { 1.0 }), ..Transform::IDENTITY }
}

/// Collects what the layers refer to.
struct Document<'a> {
    drawing: &'a Drawing,
    page: Transform,
    blocks: BlockDefinitions<'a>,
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
        root.assign("viewBox", self.numbers(self.drawing.bounds).join(" "));
        // ImageMagick's own reader strokes every shape in black, unless it is told not to.
        root.assign("stroke", "none");
        let scale = page.size_in_pixels() / self.drawing.bounds.size();
        if (scale.x / scale.y - 1.0).abs() > 1e-9 {
            root.assign("preserveAspectRatio", "none");
        }
        if let Some(title) = title {
            // Whatever is inside an image is hidden from screen readers, and labels must not be.
            let has_text = self.drawing.layers().any(|layer| layer.words().is_some());
            root.assign("role", if has_text { "group" } else { "img" });
            root.append(Title::new(title.replace('\n', LINE_FEED)));
        }
        if let Some(paper) = self.drawing.paper {
            root.assign("style", format!("background-color:{}", paper.light));
            root.assign("class", format!("{PREFIX}-page"));
        }
        if let Some(rules) = self.style() {
            // SVG 1.1 requires the type.
            root.append(Style::new(rules).set("type", "text/css"));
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

    fn style(&self) -> Option<String> {
        // LibreOffice and fpdf2 apply rules inside `@media` always, but only to plain selectors.
        let rule = |(index, rule)| format!("svg .{}{{{rule}}}", class(index));
        let mut rules: String = self.dark_rules.iter().enumerate().map(rule).collect();
        if let Some(Themed { dark, .. }) =
            self.drawing.paper.filter(|paper| paper.dark != paper.light)
        {
            rules += &format!("svg.{PREFIX}-page{{background-color:{dark}!important}}");
        }
        if !rules.is_empty() {
            return Some(format!("@media (prefers-color-scheme:dark){{{rules}}}"));
        }
        // svgo shortens the ids of all files alike, unless it finds a rule that it cannot drop or
        // inline. This one changes nothing.
        let has_ids = !self.definitions.is_empty();
        has_ids.then(|| format!("@media print{{svg #{}{{stroke:none}}}}", id(0)))
    }

    /// The left, the top, the width and the height, in the file's units.
    fn numbers(&self, bounds: Bounds) -> [String; 4] {
        bounds.numbers().map(|length| number(length * self.page.unit.x))
    }

    fn rectangle(&self, bounds: Bounds) -> Element {
        let sides = ["x", "y", "width", "height"].into_iter().zip(self.numbers(bounds));
        sides.fold(Rectangle::new(), |rectangle, (name, value)| rectangle.set(name, value)).into()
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
            let mut page = self.rectangle(drawing.bounds);
            self.color(&mut page, "fill", color);
            elements.push(page);
        }
        let is_pen = |groups: &&[Group]| groups[0].pen.is_some();
        let layers: Vec<&[Group]> =
            drawing.groups.chunk_by(|one, next| one.pen == next.pen).collect();
        let pen_count = layers.iter().copied().filter(is_pen).count();

        let mut pens_so_far = 0;
        for groups in layers {
            let placed = self.groups(groups)?;
            if let Some(pen) = &groups[0].pen {
                pens_so_far += 1;
                elements.push(plotters_layer(placed, pens_so_far, &pen.name));
            } else if pen_count > 0 {
                // What lies beneath the lines and what lies over them share one number.
                elements.push(plotters_layer(placed, pen_count + 1, "marks"));
            } else if drawing.is_stroked() && placed.len() > 1 {
                // A cutter's program would take each panel for a tool of its own.
                elements.push(group(placed));
            } else {
                elements.extend(placed);
            }
        }
        Ok(elements)
    }

    fn groups(&mut self, groups: &[Group]) -> Result<Vec<Element>> {
        let mut elements = Vec::new();
        for groups in groups.chunk_by(|one, next| one.clip == next.clip) {
            let mut placed = Vec::new();
            for group in groups {
                placed.extend(self.group(group)?);
            }
            match groups[0].clip {
                Some(clip) => elements.push(self.clipped(placed, clip)),
                None => elements.extend(placed),
            }
        }
        Ok(elements)
    }

    fn clipped(&mut self, elements: Vec<Element>, clip: Bounds) -> Element {
        let id = id(self.definitions.len());
        let mut clipped = group(elements);
        clipped.assign("clip-path", format!("url(#{id})"));
        self.definitions.push(ClipPath::new().set("id", id).add(self.rectangle(clip)).into());
        clipped
    }

    fn group(&mut self, Group { transform, layers, .. }: &Group) -> Result<Vec<Element>> {
        let layers = layers.iter().map(|layer| self.layer(layer)).collect::<Result<_>>()?;
        let transform = transform.within(self.page);
        if transform == Transform::IDENTITY {
            return Ok(layers);
        }
        let mut placed = group(layers);
        placed.assign("transform", format!("matrix({})", transform.matrix().map(number).join(" ")));
        Ok(vec![placed])
    }

    fn layer(&mut self, layer: &Layer) -> Result<Element> {
        let words = layer.words().map(|words| words.replace('\n', LINE_FEED));
        let mut element = match &layer.content {
            Content::Block(block) => self.blocks.layer(block)?,
            Content::Path(_) | Content::Text(_) => {
                let mut element = group(words.as_deref().map(Title::new));
                element.append(Blob::new(PATH));
                element
            }
        };
        if let Some(words) = words {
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

/// Plotters' programs take a layer's number from its name, and some skip what is in no layer.
fn plotters_layer(elements: Vec<Element>, number: usize, name: &str) -> Element {
    let mut layer = group(elements);
    layer.assign("inkscape:groupmode", "layer");
    layer.assign("inkscape:label", format!("{number} {name}"));
    layer
}

/// A number, as precisely as renderers keep it.
fn number(value: f64) -> String {
    (value as f32).to_string()
}

fn paint(color: Color) -> String {
    if color.is_invisible() { "none".into() } else { color.without_alpha().to_string() }
}

/// The opacity of a translucent colour, to four places, which give back the same 8 bits.
fn opacity(color: Color) -> Option<f32> {
    let opacity = color.opacity();
    (0.0 < opacity && opacity < 1.0).then(|| (opacity * 1e4).round() / 1e4)
}
