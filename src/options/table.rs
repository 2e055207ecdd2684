//! The one table of the options. The methods of [`Options`](super::Options) and
//! [`Exporter`](crate::Exporter), the command's flags and help, and a manifest's keys all come from
//! it.

use crate::error::key::{self, Key};

/// The way out of most pairs of options that exclude each other.
pub(super) const DROP_ONE: &str = "drop one of the two";
pub(super) const ONE_WINDOW: &str = "a window belongs to one depth, so drop one of the two";
pub(super) const BOTH_SIDES: &str = "a size gives both sides, so drop the other";

/// What would jump or flicker in a zoom, or has no place in one.
pub(super) const NOT_IN_A_ZOOM: &[(Key, &str)] = &[
    (key::ANIMATE, DROP_ONE),
    (key::CROP, DROP_ONE),
    (key::SHEET, DROP_ONE),
    (key::SHARP, DROP_ONE),
    (key::INVERT, DROP_ONE),
    (key::LINE, DROP_ONE),
    (key::GRID, DROP_ONE),
    (key::NUMBERS, DROP_ONE),
    (key::CELL_LABEL, DROP_ONE),
    (key::HIGHLIGHT, DROP_ONE),
];

/// The options that put text on the page.
pub(super) const TEXT: &[Key] =
    &[key::LABEL, key::HEADING, key::NUMBERS, key::CELL_LABEL, key::LEGEND];

/// Hands the table to the macro `consumer`. A row has:
///
/// - the option's method, and the field that it sets;
/// - its constant in [`key`];
/// - the function that reads its value from text;
/// - its [`Usage`](super::row::Usage). Its help has `{N}`, since clap makes a line break of `{n}`.
macro_rules! with_options {
    ($consumer:ident) => {
        $consumer! {
            /// Lifts the guards against pictures that would fill a disk or the memory, or not open.
            fn allow_huge(allow: bool) { allow_huge: bool = allow }
            ALLOW_HUGE, read::switch,
            Section::Run
                .switch("Lift the guards against huge output, up to the format's own limit");

            /// Makes each cell this many pixels wide and high.
            fn scale(pixels: u32) { scale: Option<Axes<u32>> = Axes::splat(pixels) }
            SCALE, read::scale,
            Section::Size
                .value(Kind::Scale, "N", "Pixels a cell: N, or NxM for N wide and M high \
                    [default: 1, or what makes a vector file or a marked picture 600 pixels]")
                .short('s');

            /// Sets the whole picture's width. Alone it keeps the proportions; with a height it
            /// stretches. Each pixel is shaded by the share of its area that is filled.
            fn width(width: Length) { width: Option<Length> = width }
            WIDTH, Length::from_str,
            Section::Size
                .value(Kind::Side, "LENGTH", "The whole picture's width: 800, 120mm, 12cm, 5in or \
                    300pt. Pixels are shaded to fit");

            /// Sets the whole picture's height, as [`width`](Self::width) does its width.
            fn height(height: Length) { height: Option<Length> = height }
            HEIGHT, Length::from_str,
            Section::Size
                .value(Kind::Side, "LENGTH", "The whole picture's height. One of the two keeps \
                    the proportions; both stretch");

            /// Sets the page, on which the picture is centred and not distorted. Excludes a width
            /// and a height.
            fn page(size: Size) { page: Option<Size> = size }
            SIZE, Size::from_str,
            Section::Size
                .value(Kind::Page, "SIZE", "The page, with the picture centred: 1920x1080, \
                    210x297mm, A4, A4-landscape, letter or 4k")
                .excludes(&[(key::WIDTH, BOTH_SIDES), (key::HEIGHT, BOTH_SIDES)]);

            /// Sets how the picture meets a page whose sides are both given.
            fn fit(fit: Fit) { fit: Option<Fit> = fit }
            FIT, Fit::from_str,
            Section::Size
                .value(Kind::Choice(Fit::NAMES), "FIT", "How the picture meets a page with both \
                    sides given: contain, cover, stretch or whole");

            /// Draws each bitmap's pattern at the deepest depth whose cells are still a pixel, in
            /// place of its own. With no size, it is the deepest that is at most 1,024 pixels a side,
            /// or 80 columns of text. Cells stay large enough for a line and for marks.
            fn auto_depth(auto: bool) { auto_depth: bool = auto }
            DEPTH, read::switch,
            Section::Hidden.switch("").excludes(&[(key::CROP, ONE_WINDOW)]);

            /// Leaves out shades, and the levels that fit in a pixel: each pixel shows the cell
            /// under its centre.
            fn sharp(sharp: bool) { sharp: bool = sharp }
            SHARP, read::switch,
            Section::Size
                .switch("No shades: each pixel shows the cell under its centre")
                .needs(Feature::Pixels);

            /// Keeps what is finer than a pixel as it is: every cell in a vector file, and true
            /// shares in a raster, however pale.
            fn exact(exact: bool) { exact: bool = exact }
            EXACT, read::switch,
            Section::Size
                .switch("Where cells are under a pixel, keep every one in a vector file, and do \
                    not darken a pale picture");

            /// Sets how the bitmaps [of a sheet](crate::Exporter::of_sheet) are arranged.
            fn sheet(sheet: Sheet) { sheet: Option<Sheet> = sheet }
            SHEET, Sheet::from_str,
            Section::Size
                .value(Kind::Sheet, "N", "Put all the pictures in one output: row, column, N to a \
                    row, or overlay")
                .excludes(&[(key::CROP, ONE_WINDOW), (key::ANIMATE, DROP_ONE)]);

            /// Sets the space between a sheet's panels (5% of a panel's width otherwise).
            fn gap(gap: Margin) { gap: Option<Margin> = gap }
            GAP, Margin::from_str,
            Section::Size
                .value(Kind::Space, "N", "Between a sheet's panels: N cells, N% of a panel, or a \
                    length [default: 5%]")
                .idle_without(&[key::SHEET]);

            /// Gives a cell one size in all the pictures of a sheet or an
            /// [animation](Self::animate), so that each depth is seen as a piece of the next.
            fn same_scale(same: bool) { same_scale: bool = same }
            SAME_SCALE, read::switch,
            Section::Size
                .switch("In a sheet or with --animate: a cell has one size in all the pictures")
                .idle_without(&[key::SHEET, key::ANIMATE]);

            /// Sets the resolution that turns physical lengths into pixels (96 otherwise). PNG,
            /// BMP, TIFF and JPEG also store it.
            fn dpi(dpi: u16) { dpi: Option<u16> = dpi }
            DPI, read::positive_u16,
            Section::Size
                .value(Kind::Resolution, "N", "Pixels an inch, for physical lengths and stored in \
                    the file [default: 96]")
                .needs(Feature::Dpi);

            /// Adds background on every side.
            fn margin(margin: Margin) { margin: Option<Margin> = margin }
            MARGIN, Margin::from_str,
            Section::Size
                .value(Kind::Space, "N", "Background on every side: N cells, N% of the width, or \
                    a length such as 20px [default: 0, or 10mm on a named paper]")
                .short('m');

            /// Draws only this window of cells. The cost follows the window, whatever the depth.
            fn crop(x: u64, y: u64, width: u64, height: u64) {
                crop: Option<Rect> = Rect { x, y, width, height }
            }
            CROP, read::window,
            Section::Size
                .value(Kind::Window, "X,Y,W,H", "Draw only this window of cells, counted from the \
                    top left");

            /// Swaps left and right, or top and bottom, before any rotation.
            fn flip(flip: Flip) { flip: Option<Flip> = flip }
            FLIP, Flip::from_str,
            Section::Size
                .value(Kind::Choice(Flip::NAMES), "WAY", "Swap left and right, or top and bottom: \
                    horizontal or vertical");

            /// Turns the picture clockwise. A crop, a scale, marks and sizes refer to the turned
            /// picture.
            fn rotate(rotation: Rotation) { rotate: Option<Rotation> = rotation }
            ROTATE, Rotation::from_str,
            Section::Size
                .value(Kind::Choice(Rotation::NAMES), "ANGLE", "Turn the picture clockwise, after \
                    any flip: 90, 180 or 270");

            /// Sets the colour that is painted over the background.
            fn foreground(color: Color) { foreground: Option<Color> = color }
            FG, Color::from_str,
            Section::Color
                .value(Kind::Color, "COLOR", "Any CSS colour; in SVG also currentColor [default: \
                    black, or white on a dark background]")
                .alias("foreground")
                .needs(Feature::Colors);

            /// Sets the colour of the empty cells and the margin.
            fn background(color: Color) { background: Option<Color> = color }
            BG, Color::from_str,
            Section::Color
                .value(Kind::Color, "COLOR", "Any CSS colour, or none [default: white, or black \
                    under a figure that would be lost on white]")
                .alias("background")
                .needs(Feature::Colors)
                .idle_with(OutlineKind::Hairline);

            /// Gives each ink, level of holes, copy or stretch of a path a colour of its own. A
            /// pattern with several inks is coloured by symbol, unless it is given a foreground and
            /// no palette.
            fn color_by(by: ColorBy) { color_by: Option<ColorBy> = by }
            COLOR_BY, ColorBy::from_str,
            Section::Color
                .value(Kind::Choice(ColorBy::NAMES), "WHAT", "Give a colour to each symbol, each \
                    level of holes or each copy, or run the colours along a curve: symbol, level, \
                    copy or path")
                .alias("colour-by")
                .needs(Feature::Colors)
                .idle_with(OutlineKind::Any);

            /// Sets the colours that [`color_by`](Self::color_by) uses.
            fn palette(palette: Palette) { palette: Option<Palette> = palette }
            PALETTE, Palette::from_str,
            Section::Color
                .value(Kind::Palette, "COLORS", "Those colours: a list such as navy,gold, a \
                    scheme such as viridis or tableau10, or a .gpl or .hex file")
                .needs(Feature::Colors)
                .idle_with(OutlineKind::Any);

            /// SVG: sets the foreground under `prefers-color-scheme: dark`.
            fn dark_foreground(color: Color) { dark_foreground: Option<Color> = color }
            DARK_FG, Color::from_str,
            Section::Color
                .value(Kind::Color, "COLOR", "SVG: the foreground in a dark colour scheme")
                .needs(Feature::PageColors);

            /// SVG: sets the background under `prefers-color-scheme: dark`.
            fn dark_background(color: Color) { dark_background: Option<Color> = color }
            DARK_BG, Color::from_str,
            Section::Color
                .value(Kind::Color, "COLOR", "SVG: the background in a dark colour scheme")
                .needs(Feature::PageColors)
                .idle_with(OutlineKind::Hairline);

            /// Draws the empty cells instead of the filled ones. The margin stays background.
            fn invert(invert: bool) { invert: bool = invert }
            INVERT, read::switch,
            Section::Color
                .switch("Draw the empty cells instead of the filled ones")
                .short('i')
                .excludes(&[(key::COLOR_BY, DROP_ONE), (key::PALETTE, DROP_ONE)]);

            /// Writes text under each picture. `{pattern}`, `{depth}`, `{width}`, `{height}`,
            /// `{filled}` and `{letter}` are filled in, and other braces stay. It replaces any
            /// earlier label; [`labels`](Self::labels) sets several.
            fn label(text: impl Into<String>) { labels: Vec<Caption> = [Caption::new(text)] }
            LABEL, Caption::read,
            Section::Marks
                .value(Kind::Text, "TEXT", "Text under each picture, with {pattern}, {depth}, \
                    {width}, {height}, {filled} or {letter}. Repeat it for each panel, frame or pattern in turn")
                .repeats()
                .mark();

            /// Writes text above all the pictures, larger than the labels. It has a label's
            /// placeholders, which tell of the deepest picture.
            fn heading(text: impl Into<String>) { heading: Option<Caption> = Caption::new(text) }
            HEADING, Caption::read,
            Section::Marks
                .value(Kind::Text, "TEXT", "Text above all the pictures, with a label's placeholders")
                .mark();

            /// Writes text in the middle of each cell, or of each finest square of
            /// [`grid_step`](Self::grid_step). `{x}`, `{y}`, `{n}`, `{order}`, `{ink}` and `{char}`
            /// are filled in, and other braces stay.
            fn cell_label(text: impl Into<String>) { cell_label: Option<Caption> = Caption::new(text) }
            CELL_LABEL, Caption::read,
            Section::Marks
                .value(Kind::Text, "TEXT", "Text in each cell, with its column {x}, row {y}, place \
                    {N}, {order} along a curve, {ink} or {char}")
                .mark();

            /// Draws a key under the pictures, with a swatch and this text for each colour. `{n}`,
            /// `{color}` and `{cells}` are filled in, and other braces stay. It replaces any earlier
            /// text; [`legends`](Self::legends) sets several.
            fn legend(text: impl Into<String>) { legends: Vec<Caption> = [Caption::new(text)] }
            LEGEND, Caption::read,
            Section::Marks
                .value(Kind::Text, "TEXT", "A key under the pictures: text for each colour, with \
                    its number {N}, {color} or count of {cells}. Repeat it for each in turn")
                .repeats()
                .mark();

            /// Numbers the columns along the top and the rows along the left, as a crop counts
            /// them.
            fn numbers(numbers: bool) { numbers: bool = numbers }
            NUMBERS, read::switch,
            Section::Marks.switch("Number the columns and the rows").mark();

            /// Sets the first of the [`numbers`](Self::numbers) (0 otherwise). A crop and a
            /// highlight still count from 0.
            fn number_from(first: u32) { number_from: Option<u32> = first }
            NUMBER_FROM, read::first_number,
            Section::Marks
                .value(Kind::Count, "N", "The first number. --crop and --highlight still count \
                    cells from 0 [default: 0]")
                .mark()
                .idle_without(&[key::NUMBERS, key::CELL_LABEL]);

            /// Uses a TrueType or OpenType file's bytes in place of the built-in font.
            fn font(bytes: impl AsRef<[u8]>) {
                font: Option<FontSource> = FontSource::first_of(bytes.as_ref())
            }
            FONT, FontSource::read,
            Section::Marks
                .value(Kind::Font, "FONT", "A .ttf or .otf file, an installed family, or serif, \
                    sans-serif or monospace [default: DejaVu Sans, built in]")
                .mark()
                .idle_without(TEXT);

            /// Sets the size of labels and numbers, which a heading follows. Otherwise it suits the
            /// pictures.
            fn font_size(size: Length) { font_size: Option<Length> = size }
            FONT_SIZE, Length::from_str,
            Section::Marks
                .value(Kind::TextSize, "LENGTH", "The size of labels and numbers, such as 16 or \
                    10pt. A heading is larger [default: suits the picture]")
                .mark()
                .idle_without(TEXT);

            /// Sets the colour of all text. Otherwise it is the foreground, if that shows.
            fn label_color(color: Color) { label_color: Option<Color> = color }
            LABEL_COLOR, Color::from_str,
            Section::Marks
                .value(Kind::Color, "COLOR", "The colour of all text [default: the foreground]")
                .alias("label-colour")
                .needs(Feature::Colors)
                .idle_without(TEXT);

            /// Draws a line on every edge of a cell, and heavier ones between blocks.
            fn grid(grid: bool) { grid: bool = grid }
            GRID, read::switch,
            Section::Marks
                .switch("Draw lines between the cells, and heavier ones between blocks")
                .mark();

            /// Sets the sides, in cells, of the squares that the grid rules, in place of the
            /// pattern's blocks. Each is a multiple of the one before, and is drawn heavier.
            /// Numbers then count the finest squares.
            fn grid_step(sides: impl IntoIterator<Item = u64>) {
                grid_steps: Vec<u64> = Vec::from_iter(sides)
            }
            GRID_STEP, read::steps,
            Section::Marks
                .value(Kind::Steps, "N,M", "Rule and number squares of N cells, with a heavier line \
                    every M, such as 1,10 [default: the pattern's blocks]")
                .mark()
                .idle_without(&[key::GRID, key::NUMBERS, key::CELL_LABEL]);

            /// Sets the colour of the grid. Otherwise it is a shade that shows on every cell.
            fn grid_color(color: Color) { grid_color: Option<Color> = color }
            GRID_COLOR, Color::from_str,
            Section::Marks
                .value(Kind::Color, "COLOR", "The colour of the grid [default: a shade that shows \
                    on every cell]")
                .alias("grid-colour")
                .needs(Feature::Colors)
                .idle_without(&[key::GRID]);

            /// Frames and tints these windows of the whole picture's cells.
            fn highlight(windows: impl IntoIterator<Item = Rect>) {
                highlight: Vec<Rect> = Vec::from_iter(windows)
            }
            HIGHLIGHT, read::windows,
            Section::Marks
                .value(Kind::Window, "X,Y,W,H", "Frame and tint this window of cells. A ; \
                    separates several")
                .repeats()
                .mark();

            /// Sets the colour of the highlights. Otherwise it is a strong orange.
            /// [`highlight_colors`](Self::highlight_colors) sets several.
            fn highlight_color(color: Color) { highlight_colors: Vec<Color> = [color] }
            HIGHLIGHT_COLOR, read::highlight_color,
            Section::Marks
                .value(Kind::Color, "COLOR", "The colour of the highlights. Repeat it for each \
                    window in turn [default: a strong orange]")
                .repeats()
                .alias("highlight-colour")
                .needs(Feature::Colors)
                .idle_without(&[key::HIGHLIGHT]);

            /// Draws, in place of the cells, a line of this width through the centres of filled
            /// cells that share an edge. With [`outline`](Self::outline), it is the width of that.
            fn line(width: Length) { line: Option<Length> = width }
            LINE, read::line_width,
            Section::Marks
                .value(Kind::Thickness, "LENGTH", "In place of the cells, a line of this width \
                    through their centres, such as 2px or 0.3mm. With --outline, its width")
                .needs(Feature::Lines)
                .excludes(&[(key::FLAT, DROP_ONE), (key::INVERT, DROP_ONE)]);

            /// Paints the cells in this colour beneath a thick [`outline`](Self::outline). The
            /// palette then works as it does without one.
            fn fill(color: Color) { fill: Option<Color> = color }
            FILL, Color::from_str,
            Section::Marks
                .value(Kind::Color, "COLOR", "With --outline and --line: paint the cells in this \
                    colour beneath the outline")
                .needs(Feature::Colors)
                .idle_with(OutlineKind::Hairline)
                .idle_without(&[key::OUTLINE])
                .excludes(&[(key::GROW, "a grown outline lies off the cells, so drop one of the two")]);

            /// Text: sets the character of an empty cell, and then those of the inks in turn. A
            /// [`cell_label`](Self::cell_label) takes them for `{char}`.
            fn chars(characters: impl Into<String>) { chars: Option<Characters> = Characters(characters.into()) }
            CHARS, Characters::read,
            Section::SomeFormats
                .value(Kind::Characters, "CHARS", "Text and {char}: the character of an empty cell, then one \
                    for each ink [default: ' *']")
                .needs(Feature::Characters);

            /// Sets an SVG's accessible name, and the title of a PNG, a PDF or an EPS.
            /// `{pattern}` and `{depth}` are filled in.
            fn title(title: impl Into<String>) { title: Option<Caption> = Caption::new(title) }
            TITLE, Caption::read,
            Section::SomeFormats
                .value(Kind::Text, "TEXT", "SVG, PDF, EPS, PNG: a title in the file's properties \
                    and for screen readers. It is not drawn; --heading is")
                .needs(Feature::Title);

            /// SVG, PDF, EPS: writes out every merged shape, with no references, and text as
            /// outlines.
            fn flat(flat: bool) { flat: bool = flat }
            FLAT, read::switch,
            Section::SomeFormats
                .switch("SVG, PDF, EPS: write out every rectangle, with no references, and \
                    all text as outlines")
                .needs(Feature::Fills);

            /// Draws only the boundary. With a [`line`](Self::line), it has that width. Without
            /// one, it is a hairline for cutters and plotters, in a vector format. DXF always has
            /// that.
            fn outline(outline: bool) { outline: bool = outline }
            OUTLINE, read::switch,
            Section::SomeFormats
                .switch("Draw only the boundary: as wide as --line, or else in SVG, PDF and EPS as \
                    a hairline for cutters. DXF always has that")
                .needs(Feature::Vectors)
                .excludes(&[(key::FLAT, "keep the one for the boundary, or the other for filled \
                    rectangles")]);

            /// Moves an outline outward by a length under half a cell, which makes up for a
            /// cutter's kerf and joins what touches at a corner. A size is that of the figure
            /// before it grows.
            fn grow(length: Length) { grow: Option<Length> = length }
            GROW, Length::from_str,
            Section::SomeFormats
                .value(Kind::Thickness, "LENGTH", "Outlines: move outward by this much, such as \
                    0.1mm, for a cutter's kerf and to join corners")
                .needs(Feature::Vectors)
                .idle_without(&[key::OUTLINE]);

            /// GIF, PNG: loops through the depths from 0 to the bitmap's own, or through
            /// [several bitmaps](crate::Exporter::of_frames).
            fn animate(animate: bool) { animate: bool = animate }
            ANIMATE, read::switch,
            Section::Animation
                .switch("Loop through the depths from 0 to DEPTH, or through a range or a list of them")
                .needs(Feature::Animation)
                .excludes(&[(key::CROP, ONE_WINDOW)]);

            /// GIF, PNG: zooms for ever into a copy of the picture inside itself.
            fn zoom(zoom: bool) { zoom: bool = zoom }
            ZOOM, read::switch,
            Section::Animation
                .switch("An endless zoom into a copy of the picture inside itself")
                .needs(Feature::Animation)
                .excludes(NOT_IN_A_ZOOM);

            /// Sets the copy that a zoom moves toward, counted from 1 in reading order before any
            /// turn. Otherwise it is the one whose fixed point is nearest the centre.
            fn toward(copy: u16) { toward: Option<u16> = copy }
            TOWARD, read::positive_u16,
            Section::Animation
                .value(Kind::Count, "N", "The copy to zoom toward, from 1 in reading order \
                    [default: the most central]")
                .needs(Feature::Animation)
                .idle_without(&[key::ZOOM]);

            /// Sets how many frames a zoom has, from 2 to 10,000 (50 otherwise).
            fn frames(count: u32) { frames: Option<u32> = count }
            FRAMES, read::frames,
            Section::Animation
                .value(Kind::Count, "N", "The number of frames in a zoom [default: 50]")
                .needs(Feature::Animation)
                .idle_without(&[key::ZOOM]);

            /// Sets how long each frame shows (otherwise 700 ms, or 40 in a zoom).
            fn delay(milliseconds: u16) { delay: Option<u16> = milliseconds }
            DELAY, read::milliseconds,
            Section::Animation
                .value(Kind::Milliseconds, "MS", "Milliseconds for each frame [default: 700, or \
                    40 in a zoom]")
                .needs(Feature::Animation)
                .idle_without(&[key::ANIMATE, key::ZOOM]);

            /// Sets how long the last depth of an [animation](Self::animate) shows.
            fn hold(milliseconds: u16) { hold: Option<u16> = milliseconds }
            HOLD, read::milliseconds,
            Section::Animation
                .value(Kind::Milliseconds, "MS", "With --animate: milliseconds for the last frame")
                .needs(Feature::Animation)
                .idle_without(&[key::ANIMATE]);
        }
    };
}

pub(crate) use with_options;
