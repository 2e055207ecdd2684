//! The one list of the options. [`Options`](super::Options) and
//! [`Exporter`](crate::Exporter) both get their methods from it.

/// Hands the list to the macro `consumer`. Each row has an option's method, the field that it sets,
/// its key in the command and in manifests, and the feature that it needs of a format, if any.
macro_rules! with_options {
    ($consumer:ident) => {
        $consumer! {
            /// Makes each cell `width` pixels wide and `height` high.
            fn scale_xy(width: u32, height: u32) { scale: Option<(u32, u32)> = (width, height) } "scale";
            /// Adds background on every side.
            fn margin(margin: Margin) { margin: Option<Margin> = margin } "margin";
            /// Draws only this window of cells. The cost follows the window, whatever the depth.
            fn crop(x: u64, y: u64, width: u64, height: u64) {
                crop: Option<Rect> = Rect { x, y, width, height }
            } "crop";
            /// Draws the empty cells instead of the filled ones. The margin stays background.
            fn invert(invert: bool) { invert: bool = invert } "invert";
            /// Sets the whole picture's width. Alone it keeps the proportions; with a height it
            /// stretches. Each pixel is shaded by the share of its area that is filled.
            fn width(width: Length) { width: Option<Length> = width } "width";
            /// Sets the whole picture's height, as [`width`](Self::width) does its width.
            fn height(height: Length) { height: Option<Length> = height } "height";
            /// Sets the page, on which the picture is centred and not distorted. Excludes a width
            /// and a height.
            fn page(size: Size) { page: Option<Size> = size } "size";
            /// Sets how the picture meets a page whose sides are both given.
            fn fit(fit: Fit) { fit: Option<Fit> = fit } "fit";
            /// Draws the bitmap's pattern at the deepest depth whose cells are still a pixel, in
            /// place of its own. Needs a size.
            fn auto_depth(auto: bool) { auto_depth: bool = auto } "auto";
            /// Leaves out shades: each pixel shows the cell under its centre.
            fn sharp(sharp: bool) { sharp: bool = sharp } "sharp" needs Pixels;
            /// Sets how the bitmaps [of a sheet](crate::Exporter::of_sheet) are arranged.
            fn sheet(sheet: Sheet) { sheet: Option<Sheet> = sheet } "sheet";
            /// Sets the space between a sheet's panels (5% of a panel's width otherwise).
            fn gap(gap: Margin) { gap: Option<Margin> = gap } "gap";
            /// Sets the colour that is painted over the background.
            fn foreground(color: Color) { foreground: Option<Color> = color } "fg" needs Colors;
            /// Sets the colour of the empty cells and the margin.
            fn background(color: Color) { background: Option<Color> = color } "bg" needs Colors;
            /// Gives each ink, level of holes or copy a colour of its own. A pattern with several
            /// inks is coloured by symbol, unless it is given a foreground and no palette.
            fn color_by(by: ColorBy) { color_by: Option<ColorBy> = by } "color-by" needs Colors;
            /// Sets the colours that [`color_by`](Self::color_by) uses.
            fn palette(palette: Palette) { palette: Option<Palette> = palette } "palette" needs Colors;
            /// SVG: sets the foreground under `prefers-color-scheme: dark`.
            fn dark_foreground(color: Color) {
                dark_foreground: Option<Color> = color
            } "dark-fg" needs PageColors;
            /// SVG: sets the background under `prefers-color-scheme: dark`.
            fn dark_background(color: Color) {
                dark_background: Option<Color> = color
            } "dark-bg" needs PageColors;
            /// Sets an SVG's accessible name, and the title of a PNG, a PDF or an EPS.
            fn title(title: impl Into<String>) {
                title: Option<String> = Some(title.into())
            } "title" needs Title;
            /// SVG, PDF, EPS: writes out every merged shape, with no references.
            fn flat(flat: bool) { flat: bool = flat } "flat" needs Fills;
            /// Vector formats: draws only the boundary, as closed hairlines for cutters and plotters.
            /// DXF always does.
            fn outline(outline: bool) { outline: bool = outline } "outline" needs Vectors;
            /// Moves an outline outward by a length under half a cell, which makes up for a cutter's
            /// kerf and joins what touches at a corner. A size is that of the figure before it grows.
            fn grow(length: Length) { grow: Option<Length> = length } "grow" needs Vectors;
            /// GIF, PNG: loops through the depths from 0 to the bitmap's own.
            fn animate(animate: bool) { animate: bool = animate } "animate" needs Animation;
            /// Sets how long an animation shows each depth (700 ms otherwise).
            fn delay(milliseconds: u16) { delay: Option<u16> = milliseconds } "delay" needs Animation;
            /// Sets the resolution that turns physical lengths into pixels (96 otherwise). PNG, BMP,
            /// TIFF and JPEG also store it.
            fn dpi(dpi: u16) { dpi: Option<u16> = dpi } "dpi" needs Dpi;
            /// Lifts the guards against pictures that would take very long, fill a disk or not open.
            fn allow_huge(allow: bool) { allow_huge: bool = allow } "allow-huge";
        }
    };
}

/// The methods, for a type whose `options_mut` gives the options to change.
macro_rules! setters {
    ($(
        $(#[$doc:meta])*
        fn $method:ident($($argument:ident: $kind:ty),*) { $field:ident: $stored:ty = $value:expr }
        $key:literal $(needs $feature:ident)?;
    )*) => {
        /// Makes each cell this many pixels wide and high.
        pub fn scale(self, pixels: u32) -> Self {
            self.scale_xy(pixels, pixels)
        }

        $(
            $(#[$doc])*
            pub fn $method(mut self, $($argument: $kind),*) -> Self {
                self.options_mut().$field = <$stored>::from($value);
                self
            }
        )*
    };
}

pub(crate) use {setters, with_options};
