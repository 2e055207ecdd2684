//! The readers of the options whose values are plain numbers, text or switches.

use std::ops::RangeInclusive;

use super::Kind;
use crate::color::Color;
use crate::error::key::{self, Key};
use crate::error::phrase::quoted;
use crate::error::{Error, Message, Result, words};
use crate::geometry::{Axes, Length, Rect};
use crate::values::{position, whole};

/// A resolution or a delay, which files keep in 16 bits.
pub(crate) fn positive_u16(text: &str) -> Result<u16> {
    whole(text, 1..=u16::MAX.into()).map(|number| number as u16)
}

pub(super) fn milliseconds(text: &str) -> Result<u16> {
    positive_u16(text).map_err(|error| match text.trim().parse::<i128>() {
        Ok(_) => error,
        Err(_) => error.with_hint("give whole milliseconds, such as 1500 for 1.5 seconds"),
    })
}

const FRAMES: RangeInclusive<u64> = 2..=10_000;

pub(crate) fn frames(text: &str) -> Result<u32> {
    whole(text, FRAMES).map(|number| number as u32)
}

/// A length that reads as pixels, but was surely meant as thousands, inches or millimetres.
pub(super) fn mistaken_length(key: Key, kind: Kind, text: &str) -> Option<Message> {
    const LONGEST_PAPER_INCHES: f64 = 50.0;
    let is_paper =
        |side: &str| side.trim().parse().is_ok_and(|inches: f64| inches <= LONGEST_PAPER_INCHES);
    let is_page = matches!(kind, Kind::Page | Kind::Side);
    let text = text.trim();
    if is_page && has_dotted_thousands(text) {
        let cause = words!("the dot in {} is a decimal point", key.with(text));
        let hint = format!("for thousands, write {}", text.replace('.', ""));
        Some(Message::new(cause, hint).for_option(key))
    } else if is_page && text.contains('.') && text.split(['x', 'X', '×']).all(is_paper) {
        Some(without_unit(key, text, format!("for inches, write {text}in")))
    } else if key == key::GROW && text.parse::<f64>().is_ok() {
        Some(without_unit(key, text, format!("write {text}mm, or {text}px if you mean that")))
    } else {
        None
    }
}

/// A line of under a pixel, which may have been meant as the width of a pen.
pub(super) fn doubtful_length(key: Key, text: &str) -> Option<Message> {
    let text = text.trim();
    let is_thin = key == key::LINE && text.parse().is_ok_and(|pixels: f64| pixels < 1.0);
    is_thin.then(|| without_unit(key, text, format!("for a pen, write {text}mm")))
}

pub(crate) fn without_unit(key: Key, text: &str, hint: String) -> Message {
    Message::new(words!("{} has no unit, so it is pixels", key.with(text)), hint).for_option(key)
}

/// Whether pixels are written like `1.920`, as much of the world writes 1920.
fn has_dotted_thousands(lengths: &str) -> bool {
    let is_dotted = |side: &str| {
        side.trim().split_once('.').is_some_and(|(thousands, rest)| {
            matches!(thousands.parse(), Ok(1..1000))
                && rest.len() == 3
                && rest.parse::<u16>().is_ok()
        })
    };
    let pixels = lengths.trim().trim_end_matches("px");
    !pixels.ends_with(char::is_alphabetic) && pixels.split(['x', 'X']).any(is_dotted)
}

pub(super) fn switch(text: &str) -> Result<bool> {
    position(&["false", "true"], "truth value", text).map(|index| index == 1)
}

pub(super) fn line_width(text: &str) -> Result<Length> {
    let is_a_width =
        |text: &str| text.ends_with(char::is_alphabetic) && text.parse::<Length>().is_ok();
    match text.split_once(',').filter(|(first, _)| is_a_width(first.trim())) {
        Some((first, _)) => Err(Error::invalid(
            format!("{} is several widths, and all the lines of a picture have one", quoted(text)),
            words!("use {}", key::LINE.with(first.trim())),
        )),
        None => text.parse(),
    }
}

pub(super) fn highlight_color(text: &str) -> Result<Color> {
    text.parse().map_err(|error: Error| {
        if text.split([',', ';']).any(|color| color.parse::<Color>().is_err()) {
            return error;
        }
        let option = key::HIGHLIGHT_COLOR;
        error.with_hint(words!("give one colour, and repeat {} for each further window", option))
    })
}

/// A cell's width and height in pixels.
pub(super) fn scale(text: &str) -> Result<Axes<u32>> {
    let sides = text.split_once(['x', 'X', '×']).filter(|(x, y)| !x.is_empty() && !y.is_empty());
    let (width, height) = sides.unwrap_or((text, text));
    let side = |text: &str| whole(text, 1..=u32::MAX.into()).map(|number| number as u32);
    Ok(Axes::new(side(width)?, side(height)?))
}

/// X, Y, width and height, in cells.
pub(super) fn window(text: &str) -> Result<Rect> {
    let [x, y, width, height] = text.splitn(5, ',').collect::<Vec<_>>()[..] else {
        let message = format!("{} is not a rectangle of cells", quoted(text));
        return Err(Error::invalid(message, "give four numbers, X,Y,W,H, such as 0,0,81,81"));
    };
    let position = |text: &str| whole(text, 0..=u64::MAX);
    let length = |text: &str| whole(text, 1..=u64::MAX);
    Ok(Rect { x: position(x)?, y: position(y)?, width: length(width)?, height: length(height)? })
}

/// Windows with semicolons between them.
pub(super) fn windows(text: &str) -> Result<Vec<Rect>> {
    let read = |text: &str| {
        window(text).map_err(|error| match text.matches(',').count() {
            0..=3 => error,
            _ => {
                error.with_hint("put ; between windows of four numbers, as in \"0,0,3,3;6,6,3,3\"")
            }
        })
    };
    text.trim().trim_end_matches(';').split(';').map(read).collect()
}

pub(super) fn first_number(text: &str) -> Result<u32> {
    whole(text, 0..=u32::MAX.into()).map(|number| number as u32)
}

/// The sides of a grid's squares, with commas between them.
pub(super) fn steps(text: &str) -> Result<Vec<u64>> {
    text.split(',').map(|step| whole(step, 1..=u64::MAX)).collect()
}
