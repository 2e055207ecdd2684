//! Requests that are allowed, but whose picture is almost surely not what was meant. Each gets one
//! line, with the way out.

use super::layout::Place;
use super::{PixelBox, PlacedFigure, Scene, Style, color_by};
use crate::bitmap::{Bitmap, Inks};
use crate::color::{Color, Themed};
use crate::error::{Message, either, key, words};
use crate::geometry::Axis;
use crate::values::{ColorBy, Margin};

/// Under this share of ink, or this difference of colour, a picture looks blank.
const FAINTEST: f64 = 4.0 / 255.0;

/// A figure of the still picture that shows, and its pixels.
type Shown = (PlacedFigure, PixelBox);

impl Scene {
    /// About text that was read, but hardly as it was meant.
    pub fn reading_warnings(&self) -> Vec<Message> {
        let mut warnings: Vec<&Message> =
            self.bitmaps.iter().filter_map(|bitmap| bitmap.pattern().warning()).collect();
        warnings.dedup();
        warnings.into_iter().chain(&self.options.warnings).cloned().collect()
    }

    pub fn warnings(&self) -> Vec<Message> {
        let figures = self.placed_figures(self.still_frame()).flatten();
        let shown: Vec<Shown> =
            figures.filter_map(|item| item.place.pixels.map(|pixels| (item, pixels))).collect();
        let blank = (self.same_colors())
            .or_else(|| self.blank_window())
            .or_else(|| self.blank_middle(&shown))
            .or_else(|| self.faded(&shown));
        let warnings = [
            blank,
            self.lost_text(),
            self.typed_line_break(),
            self.unfilled_heading(),
            self.lost_step(),
            self.cut_path(),
            self.unused_foreground(),
            self.unused_characters(),
            merged_lines(&shown),
            self.lost_margin(),
            self.lost_cells(&shown),
        ];
        self.reading_warnings().into_iter().chain(warnings.into_iter().flatten()).collect()
    }

    fn same_colors(&self) -> Option<Message> {
        let is_blank = |pick: fn(Themed) -> Color| {
            let mut inks = self.colors.inks.in_use(&self.options);
            inks.all(|ink| is_lost(pick(ink), pick(self.colors.background)))
        };
        let (when, foreground, background) = if is_blank(|color| color.light) {
            ("", key::FG, key::BG)
        } else if is_blank(|color| color.dark) {
            ("in a dark scheme ", key::DARK_FG, key::DARK_BG)
        } else {
            return None;
        };
        Some(Message::new(
            format!("{when}the picture is blank, since the ink has the colour of the background"),
            words!("set both {} and {}", foreground, background),
        ))
    }

    fn blank_window(&self) -> Option<Message> {
        let options = &self.options;
        let is_blank = |bitmap: &Bitmap| {
            let inks = bitmap.stack().view().part(options.window(bitmap)).inks();
            inks == Inks::of(options.invert.into())
        };
        let has_holes_colored = options.color_by == Some(ColorBy::Level);
        // A range of depths may well start with one that has nothing to show.
        let is_asked_for =
            options.crop.is_some() || self.bitmaps.iter().all(|bitmap| bitmap.depth() > 0);
        (is_asked_for && !has_holes_colored && self.bitmaps.iter().all(is_blank)).then(|| {
            let way = match options.crop {
                Some(_) => words!("move the window of {}", key::CROP),
                None => "use another depth".into(),
            };
            Message::new("the picture is blank, since it has no cell to draw", way)
        })
    }

    fn blank_middle(&self, shown: &[Shown]) -> Option<Message> {
        let is_blank = |(item, pixels): &Shown| pixels.shown(&item.figure).inks() == Inks::of(0);
        let is_cut = self.page().is_raster && self.layout.clip.is_some();
        (is_cut && shown.iter().all(is_blank)).then(|| {
            let hint = words!("use {}", key::FIT.with("contain"));
            Message::new("the picture is blank, since all its ink is cut off", hint)
        })
    }

    fn faded(&self, shown: &[Shown]) -> Option<Message> {
        let is_faint = |(PlacedFigure { figure, style, .. }, pixels): &Shown| {
            let pixel = figure.window.size() / pixels.viewports.map(|side| side.whole_pixels());
            let is_shaded = Axis::BOTH.iter().any(|&axis| pixels.scale(figure, axis).is_none());
            matches!(style, Style::Cells)
                && is_shaded
                && figure.view().peak_density(pixel) < FAINTEST
        };
        let has_shades = self.page().is_raster && !self.settings.is_sharp;
        (has_shades && shown.iter().all(is_faint)).then(|| {
            let way = match (self.options.crop, self.options.sheet) {
                (Some(_), _) => "a smaller window".into(),
                (_, Some(_)) => "smaller depths".into(),
                _ => words!("{}", key::DEPTH),
            };
            Message::new(
                "the picture is blank or nearly so, since at this depth it is almost all holes",
                words!("use {}", way),
            )
        })
    }

    fn lost_text(&self) -> Option<Message> {
        let color = self.options.label_color?;
        let background = self.colors.background;
        let when = match [background.light, background.dark].map(|beneath| is_lost(color, beneath))
        {
            [true, _] => "",
            [_, true] => "in a dark scheme ",
            _ => return None,
        };
        let cause =
            format!("{when}the text does not show, since it has the colour of the background");
        let hint = words!("give another {}, or leave it out", key::LABEL_COLOR);
        Some(Message::new(cause, hint).for_option(key::LABEL_COLOR))
    }

    fn typed_line_break(&self) -> Option<Message> {
        let labels = self.options.labels.iter().map(|label| (key::LABEL, label));
        let heading = self.options.heading.iter().map(|heading| (key::HEADING, heading));
        let (key, _) = labels.chain(heading).find(|(_, text)| text.has_typed_line_break())?;
        let cause = words!(r"the \n in {} is drawn as it is", key);
        let hint = either(
            r#"for a line break, write "one\ntwo", with one backslash and in double quotes"#,
            "for a new line, put a line break itself in the text",
        );
        Some(Message::new(cause, hint).for_option(key))
    }

    /// A vector file only hides what is cut off.
    fn cut_path(&self) -> Option<Message> {
        let clip = self.layout.clip.filter(|_| !self.page().is_raster)?;
        let is_cut = |place: &Place| {
            Axis::BOTH.iter().any(|&axis| place.bounds[axis].length > clip[axis].length + 0.01)
        };
        let has_path = self.options.line.is_some() || self.options.outline;
        (has_path && self.layout.places.iter().any(is_cut)).then(|| {
            let cause =
                "the path runs off the page, and a plotter or a cutter will follow it there";
            let contain = key::FIT.with("contain");
            let hint = words!("use {}, with {} for a part of the picture", contain, key::CROP);
            Message::new(cause, hint).for_option(key::FIT)
        })
    }

    fn unused_foreground(&self) -> Option<Message> {
        let options = &self.options;
        let is_replaced = |bitmap: &Bitmap| match color_by(bitmap, options) {
            Some(ColorBy::Symbol) => true,
            Some(ColorBy::Copy | ColorBy::Path) => bitmap.depth() > 0 && !options.animate,
            _ => options.is_overlay(),
        };
        let is_unused = !options.has_text() && self.bitmaps.iter().all(is_replaced);
        (options.foreground.is_some() && is_unused).then(|| {
            let cause =
                words!("{} paints nothing here, since the palette colours every ink", key::FG);
            Message::new(cause, words!("put the colour in {}", key::PALETTE)).for_option(key::FG)
        })
    }

    fn unused_characters(&self) -> Option<Message> {
        let given = self.settings.characters.as_ref()?.len();
        let used = 1 + self.bitmaps.iter().map(|bitmap| bitmap.pattern().last_ink()).max()?;
        (given > used).then(|| {
            let cause = format!("only the first {used} of the {given} characters are used");
            let wide = key::SCALE.with("2x1");
            let hint =
                words!("give one for an empty cell and one for each ink; {} doubles each", wide);
            Message::new(cause, hint).for_option(key::CHARS)
        })
    }

    fn lost_margin(&self) -> Option<Message> {
        self.options.margin.filter(|&margin| margin != Margin::default())?;
        (self.page().is_raster && self.layout.margin.larger() < 0.5).then(|| {
            let hint = words!("give it as a length, such as {}", key::MARGIN.with("2px"));
            Message::new("the margin rounds to nothing", hint).for_option(key::MARGIN)
        })
    }

    fn lost_cells(&self, shown: &[Shown]) -> Option<Message> {
        let loses_cells =
            |shown: &Shown| matches!(shown.0.style, Style::Cells) && smallest_cell(shown) < 1.0;
        (self.settings.is_sharp && shown.iter().any(loses_cells)).then(|| {
            Message::new(
                words!("cells are smaller than a pixel, so {} leaves some out", key::SHARP),
                words!("use {}", key::DEPTH),
            )
        })
    }
}

/// The strands of a curve lie two cells apart, and the sides of an outline one.
fn merged_lines(shown: &[Shown]) -> Option<Message> {
    let merges = |shown: &Shown| match shown.0.style {
        Style::Line { width } => width >= 2.0 * smallest_cell(shown),
        Style::Outline { width: Some(width), .. } => width >= smallest_cell(shown),
        _ => false,
    };
    shown.iter().any(merges).then(|| {
        let cause = "the line is so wide that it closes the gaps beside it";
        Message::new(cause, words!("use a thinner {} or a smaller depth", key::LINE))
            .for_option(key::LINE)
    })
}

/// The shorter side of a cell, in pixels.
fn smallest_cell((item, pixels): &Shown) -> f64 {
    let size = pixels.viewports.map(|viewport| viewport.pixels).to_f64();
    (size / item.figure.window.size().to_f64()).smaller()
}

/// Whether a colour cannot be told from the background that it is painted on.
fn is_lost(color: Color, background: Color) -> bool {
    let painted = color.over(background, 1.0);
    let bare = color.over(background, 0.0);
    let is_near = |(one, other): (u8, u8)| f64::from(one.abs_diff(other)) < 255.0 * FAINTEST;
    let is_known = color.to_rgba().is_some() == background.to_rgba().is_some();
    is_known && painted.into_iter().zip(bare).all(is_near)
}
