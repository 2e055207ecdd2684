//! What is drawn over or beside the pictures: a heading, labels, numbers, a grid and the like.
//!
//! Each is a [`Mark`], which says how much [`room`] it needs, and then draws itself on a [`canvas`]
//! as shapes or text. So neither the layout nor a back end knows what it stands for. A new mark is
//! a file here, and a line in [`Marks::new`].

mod canvas;
mod captions;
mod cell_labels;
mod frame;
mod grid;
mod group;
mod heading;
mod highlight;
mod labels;
mod legend;
mod mark;
mod numbers;
mod room;
mod shapes;
mod swatches;

use std::sync::Arc;

use canvas::Canvas;
pub(super) use frame::MarkedFrame;
pub(super) use mark::Offer;
use mark::{Mark, Sources, Zone};
pub(super) use room::SizedPage;

use super::Item;
use super::layout::{Layout, Room};
use super::pictures::Pictures;
use crate::error::{Message, Result};
use crate::geometry::Insets;
use crate::request::{Request, TextStyle};
use crate::text::Typesetter;

/// A scene's marks.
#[derive(Debug)]
pub(super) struct Marks {
    /// From the bottom up. Those that take room lie in this order from the pictures outward.
    list: Vec<Box<dyn Mark>>,
    text: TextStyle,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    typesetter: Arc<Typesetter>,
}

impl Marks {
    pub fn new(pictures: &Pictures, request: &Request) -> Result<Self> {
        let text = request.marks.text.clone();
        let typesetter = Arc::new(Typesetter::new(text.font.clone()));
        let sources = Sources { pictures, request, typesetter: &typesetter };
        let in_order = [
            highlight::tints,
            grid::new,
            highlight::frames,
            cell_labels::new,
            heading::new,
            numbers::new,
            labels::new,
            legend::new,
        ];
        let asked_for = in_order.into_iter().filter_map(|new| new(sources).transpose());
        Ok(Self { list: asked_for.collect::<Result<_>>()?, text, typesetter })
    }

    /// Refuses the marks that these pictures cannot have at any size.
    pub fn check(&self, pictures: &Pictures, request: &Request) -> Result<()> {
        self.list.iter().try_for_each(|mark| mark.check(pictures, request))
    }

    /// Whether any lies beside the pictures.
    pub fn take_room(&self) -> bool {
        self.list.iter().any(|mark| matches!(mark.zone(), Zone::BesidePicture | Zone::BesideAll))
    }

    /// The pixels that a cell needs, where the page may grow for it.
    pub fn least_cell(&self) -> f64 {
        self.list.iter().map(|mark| mark.least_cell()).fold(0.0, f64::max)
    }

    /// Lays the page out again with room for the marks. On the `plain` page, the only room is what
    /// an `outline` takes around each picture.
    pub fn make_room(
        &self,
        plain: Layout,
        outline: Insets,
        lay_out: impl Fn(Room) -> Result<Layout>,
    ) -> Result<SizedPage> {
        room::make(&self.list, &self.text, plain, outline, lay_out)
    }

    /// All that lies over a frame's cells, from the bottom up: its `strokes` and its marks.
    pub fn around(
        &self,
        strokes: Vec<Item>,
        frame: &MarkedFrame<'_>,
        offers: &[Offer],
    ) -> Result<Vec<Item>> {
        let (beneath, over): (Vec<_>, Vec<_>) = (self.list.iter().zip(offers))
            .partition(|(mark, _)| mark.zone() == Zone::BeneathStrokes && !strokes.is_empty());

        let mut canvas = Canvas::default();
        for (mark, &offer) in beneath {
            mark.draw(frame, offer, &mut canvas)?;
        }
        for stroke in strokes {
            canvas.add(stroke)?;
        }
        for (mark, &offer) in over {
            mark.draw(frame, offer, &mut canvas)?;
        }
        Ok(canvas.into_items())
    }

    /// Whether the cells of one of a frame's pictures are large enough for all the marks.
    pub fn are_clear(&self, frame: &MarkedFrame<'_>, index: usize, offers: &[Offer]) -> bool {
        let Some(picture) = frame.pictures.iter().find(|picture| picture.index == index) else {
            return true;
        };
        self.list.iter().zip(offers).all(|(mark, &offer)| mark.is_clear_on(picture, offer))
    }

    pub fn warnings(&self, frame: &MarkedFrame<'_>) -> Vec<Message> {
        self.list.iter().filter_map(|mark| mark.warning(frame)).collect()
    }

    #[cfg(feature = "cli")]
    pub fn substitute_fonts(&self) -> Vec<String> {
        self.typesetter.substitutes()
    }
}
