//! What every mark does. All lengths are in the pixels of the page, unless they are in *ems*, which
//! are multiples of the size of the text.

use std::fmt::Debug;
use std::sync::Arc;

use super::canvas::Canvas;
use super::frame::{MarkedFrame, MarkedPicture};
use crate::error::key::Key;
use crate::error::{Message, Result};
use crate::geometry::{Axes, Insets};
use crate::request::Request;
use crate::scene::layout::Layout;
use crate::scene::pictures::Pictures;
use crate::text::{Text, Typesetter};

/// In ems, between any text and the edge of the page.
pub(super) const PADDING: f64 = 0.25;

pub(super) trait Mark: Debug + Send + Sync {
    /// The option that asks for it.
    fn key(&self) -> Key;

    fn zone(&self) -> Zone;

    /// Refuses pictures that cannot have it at any size.
    fn check(&self, _pictures: &Pictures, _request: &Request) -> Result<()> {
        Ok(())
    }

    /// The size of text that it would like, if less than the `usual` one. `plain` is the page
    /// without marks.
    fn preferred_size(&self, usual: f64, _plain: &Layout) -> f64 {
        usual
    }

    /// The most room that it takes in any frame. It may be asked again, with a smaller size.
    fn need(&self, _offer: Offer) -> Result<Need> {
        Ok(Need::default())
    }

    /// The pixels that a cell needs, where the page may grow for it.
    fn least_cell(&self) -> f64 {
        0.0
    }

    /// Whether a picture's cells are large enough for it to look its best.
    fn is_clear_on(&self, _picture: &MarkedPicture<'_>, _offer: Offer) -> bool {
        true
    }

    /// `offer` is the last that it was made.
    fn draw(&self, frame: &MarkedFrame<'_>, offer: Offer, canvas: &mut Canvas) -> Result<()>;

    fn warning(&self, _frame: &MarkedFrame<'_>) -> Option<Message> {
        None
    }
}

/// A mark, if it was asked for.
pub(super) type Made = Result<Option<Box<dyn Mark>>>;

/// What a mark is made from.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub pictures: &'a Pictures,
    pub request: &'a Request,
    pub typesetter: &'a Arc<Typesetter>,
}

/// Where a mark lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Zone {
    /// Over the cells, but beneath a line or an outline.
    BeneathStrokes,
    OverPicture,
    /// Next to each picture. All such marks share one size of text.
    BesidePicture,
    /// Above or below all the pictures.
    BesideAll,
}

/// The terms on which a mark may take room.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::scene) struct Offer {
    /// Of labels and numbers.
    pub(super) size: f64,
    /// What is free across a panel, or across the page for a mark beside all the pictures.
    pub(super) width: f64,
    /// The width at which text is to wrap, if it is.
    pub(super) wrap: Option<f64>,
    /// The room between the picture and this mark, which an outline and other marks have taken.
    pub(super) inner: Insets,
    /// Whether there are panels beneath panels.
    pub(super) has_rows: bool,
}

/// The room that a mark takes, around each picture or around them all.
#[derive(Clone, Copy, Default)]
pub(super) struct Need {
    pub around: Insets,
    /// The size of what is centred on the picture, and may reach past it.
    pub span: Axes<f64>,
}

impl Offer {
    /// Sets a text that will be so many times the offer's size, in as many lines as it must have.
    pub(super) fn set(
        self,
        typesetter: &Typesetter,
        text: &str,
        scale: f64,
        option: Key,
    ) -> Result<Text> {
        match self.wrap {
            Some(width) => {
                typesetter.wrap(text, width / (scale * self.size) - 2.0 * PADDING, option)
            }
            None => typesetter.set(text, option),
        }
    }
}
