//! Options that are wrong together, whatever the picture.

use crate::error::key::{self, Key};
use crate::error::{Error, Result, Words, one_of, words};
use crate::options::{Options, ROWS};
use crate::values::{ColorBy, Fit};

pub(super) fn check(options: &Options) -> Result<()> {
    check_exclusions(options)?;
    check_page(options)?;
    check_overlay(options)?;
    check_highlights(options)?;
    check_zoom(options)
}

/// The pairs that the table of options lists.
fn check_exclusions(options: &Options) -> Result<()> {
    // The one keeps text as outlines, and the other has a boundary.
    let is_exception = |key: Key| {
        (key == key::FLAT && options.has_text()) || (key == key::INVERT && options.outline)
    };
    let clashes = |&&(other, _): &&(Key, &str)| options.has(other) && !is_exception(other);
    for row in ROWS.iter().filter(|row| (row.is_set)(options)) {
        if let Some(&(other, hint)) = row.usage.excludes.iter().find(clashes) {
            return refuse(row.key, words!("excludes {}", other), hint);
        }
    }
    Ok(())
}

fn check_page(options: &Options) -> Result<()> {
    use key::{CROP, FIT, GROW, HEIGHT, SIZE, WIDTH};
    if options.fit.is_some() && options.asked_sides().both().is_none() {
        let hint = words!("give {}", one_of([SIZE.into(), words!("{} with {}", WIDTH, HEIGHT)]));
        refuse(FIT, "needs both sides of the page", hint)
    } else if options.grow.is_some() && options.fit == Some(Fit::Cover) {
        let hint = words!("use {}, with {} for a part of the picture", FIT.with("contain"), CROP);
        refuse(GROW, words!("needs the whole outline, and {} cuts it off", FIT.with("cover")), hint)
    } else {
        Ok(())
    }
}

fn check_overlay(options: &Options) -> Result<()> {
    use key::{COLOR_BY, FILL, GAP, LINE, SAME_SCALE, SHEET};
    let overlay = SHEET.with("overlay");
    if !options.is_overlay() {
        Ok(())
    } else if options.line.is_none() && !options.outline {
        let fault = words!("overlay needs {}, or the last picture would hide the others", LINE);
        refuse(SHEET, fault, words!("add {}, and write any format but text", LINE.with("2px")))
    } else if let Some(key) = [COLOR_BY, FILL].into_iter().find(|&key| options.has(key)) {
        let fault = words!("excludes {}, which gives each picture one colour", overlay);
        refuse(key, fault, "leave it out")
    } else if let Some(key) = [GAP, SAME_SCALE].into_iter().find(|&key| options.has(key)) {
        refuse(key, words!("excludes {}, whose pictures share one box", overlay), "leave it out")
    } else {
        Ok(())
    }
}

fn check_highlights(options: &Options) -> Result<()> {
    use key::{HIGHLIGHT, HIGHLIGHT_COLOR};
    let windows = options.highlight.len();
    // Without any window, the colours are idle.
    if windows > 0 && options.highlight_colors.len() > windows {
        let cause = words!("there are more of {} than windows to highlight", HIGHLIGHT_COLOR);
        let hint = words!("give at most {windows}, or add a {}", HIGHLIGHT);
        return Err(Error::invalid(cause, hint).clashing(HIGHLIGHT_COLOR));
    }
    Ok(())
}

fn check_zoom(options: &Options) -> Result<()> {
    use key::{ANIMATE, COLOR_BY, ZOOM};
    if options.zoom && options.color_by == Some(ColorBy::Path) {
        let fault = words!("path excludes {}, in which its colours would jump", ZOOM);
        return refuse(COLOR_BY, fault, words!("use {}, or {}", COLOR_BY.with("copy"), ANIMATE));
    }
    Ok(())
}

fn refuse(key: Key, fault: impl Into<Words>, hint: impl Into<Words>) -> Result<()> {
    Err(Error::invalid(words!("{} {}", key, fault), hint).clashing(key))
}
