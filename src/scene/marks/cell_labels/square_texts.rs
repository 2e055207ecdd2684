//! What each square says, and in what colour. None of that depends on the size of the page.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use crate::bitmap::Figure;
use crate::color::contrast::black_or_white_on;
use crate::color::{Color, Themed};
use crate::error::phrase::grouped;
use crate::error::{Error, Result, SUBJECT, key, one_of, words};
use crate::geometry::{Axes, Axis, Rect};
use crate::request::{Squares, Style};
use crate::scene::lines::paints_cells;
use crate::scene::marks::mark::Sources;
use crate::scene::marks::swatches::{Swatches, painted_over, text_color};
use crate::scene::pictures::{Picture, Pictures};
use crate::text::Text;
use crate::values::{Caption, Placeholder};

const MOST_SQUARES: u128 = 65_536;

#[derive(Debug)]
pub(super) struct Label {
    /// The cells of its square that are in the window.
    pub cells: Rect,
    pub text: Text,
    pub color: Themed,
    /// The colour that is painted beneath it, where the square has more than one.
    pub patch: Option<Themed>,
}

/// What one picture's labels are made from.
struct Labeller<'a> {
    sources: Sources<'a>,
    caption: &'a Caption,
    picture: &'a Picture,
    figure: Figure,
    /// If the caption has `{order}`.
    ranks: Option<HashMap<Axes<u64>, usize>>,
    /// If it has `{char}`.
    characters: Option<&'a (Swatches, Vec<String>)>,
}

/// By the index of the picture.
pub(super) fn of(sources: Sources<'_>, caption: &Caption) -> Result<BTreeMap<usize, Vec<Label>>> {
    let Sources { pictures, request, .. } = sources;
    let squares = &request.marks.squares;
    pictures.require_squares(key::CELL_LABEL, "leave it out")?;
    check_count(pictures, squares)?;

    let mut characters = None;
    if caption.has_name("char") {
        let swatches = Swatches::new(pictures, request.colors.background)?;
        let each = swatches.characters(request)?;
        characters = Some((swatches, each));
    }
    let mut labels = BTreeMap::new();
    for index in pictures.marked() {
        let picture = &pictures[index];
        let bitmap = &picture.bitmap;
        let ranks = || bitmap.pattern().ranks(bitmap.depth(), bitmap.turn(), squares.side());
        let ranks = caption.has_name("order").then(ranks).transpose()?;
        let figure = pictures.figure(index)?;
        let characters = characters.as_ref();
        labels.insert(
            index,
            Labeller { sources, caption, picture, figure, ranks, characters }.all()?,
        );
    }
    Ok(labels)
}

/// The columns or the rows of squares that a window reaches into.
fn squares_along(window: Rect, axis: Axis, side: u64) -> Range<u64> {
    let first = window.corner()[axis];
    first / side..(first + window.size()[axis]).div_ceil(side)
}

fn check_count(pictures: &Pictures, squares: &Squares) -> Result<()> {
    let in_picture = |index: usize| {
        let along =
            Axes::from_fn(|axis| squares_along(pictures[index].window, axis, squares.side()));
        Rect::spanning(along.x, along.y).area()
    };
    let in_frame =
        |frame: usize| pictures.marked_in(frame).map(in_picture).fold(0, u128::saturating_add);
    let count = (0..pictures.frame_count()).map(in_frame).max().unwrap_or(0);
    if count <= MOST_SQUARES {
        return Ok(());
    }
    let [count, most] = [count, MOST_SQUARES].map(grouped);
    let cause = words!("{} has {count} squares to label; at most {most} are allowed", SUBJECT);
    let fewer = words!("a larger {}", key::GRID_STEP);
    let hint = words!("use {}", one_of(["a smaller depth".into(), key::CROP.into(), fewer]));
    Err(Error::limit(cause, hint).clashing(key::CELL_LABEL))
}

impl Labeller<'_> {
    /// In reading order.
    fn all(&self) -> Result<Vec<Label>> {
        let side = self.sources.request.marks.squares.side();
        let mut labels = Vec::new();
        for row in squares_along(self.picture.window, Axis::Y, side) {
            for column in squares_along(self.picture.window, Axis::X, side) {
                labels.extend(self.label(Axes::new(column, row), side)?);
            }
        }
        Ok(labels)
    }

    /// None if the text is blank, or needs a rank and the line misses the square.
    fn label(&self, square: Axes<u64>, side: u64) -> Result<Option<Label>> {
        if self.ranks.as_ref().is_some_and(|ranks| !ranks.contains_key(&square)) {
            return Ok(None);
        }
        let along = square.map(|at| at * side..(at * side).saturating_add(side));
        let cells = Rect::spanning(along.x, along.y).overlap(self.picture.window);
        let part = self.figure.view().part(cells.within(self.picture.window));
        let ink = part.cell_at(cells.width / 2, cells.height / 2).lower;

        let own_color = self.picture.colors.of(ink);
        let words = self.caption.filled(|name| self.fact(name, square, cells, own_color));
        if words.trim().is_empty() {
            return Ok(None);
        }
        let text = self.sources.typesetter.set(&words, key::CELL_LABEL)?;

        let request = self.sources.request;
        let paint = if paints_cells(ink, request) { own_color } else { Color::NONE.into() };
        let beneath = paint.zip_with(request.colors.background, painted_over);
        let has_several_inks = side > 1 && part.inks().iter().nth(1).is_some();
        let needs_a_patch = has_several_inks || matches!(request.style, Style::Line { .. });
        let patch = needs_a_patch.then(|| beneath.zip_with(request.marks.text.color, as_a_patch));
        let color = text_color(patch.unwrap_or(beneath), request);
        Ok(Some(Label { cells, text, color, patch }))
    }

    /// What a name in braces stands for. `color` is that of the square's middle.
    fn fact(&self, name: &str, square: Axes<u64>, cells: Rect, color: Themed) -> Option<String> {
        let squares = &self.sources.request.marks.squares;
        let bitmap = &self.picture.bitmap;
        let counted = |place: u128| (place + u128::from(squares.first_number)).to_string();
        let columns = u128::from(bitmap.width().div_ceil(squares.side()));
        Some(match name.to_ascii_lowercase().as_str() {
            "x" => counted(square.x.into()),
            "y" => counted(square.y.into()),
            "n" => counted(u128::from(square.y) * columns + u128::from(square.x)),
            "order" => counted(*self.ranks.as_ref()?.get(&square)? as u128),
            "ink" => bitmap.ink(cells.x + cells.width / 2, cells.y + cells.height / 2).to_string(),
            "char" => {
                let (swatches, characters) = self.characters?;
                characters[swatches.position(color).map_or(0, |position| position + 1)].clone()
            }
            _ => Placeholder::named(name)?.value(bitmap.pattern().name(), bitmap.depth()),
        })
    }
}

/// A patch must hide what is beneath it, so where that is not known, it sets the usual text off.
fn as_a_patch(beneath: Color, text: Color) -> Color {
    if beneath.is_opaque() { beneath } else { black_or_white_on(text.without_alpha()) }
}
