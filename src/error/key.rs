//! The names of the options. Any module may name one in a message, without knowing of its value.

/// The names of one option. In a message, it is written as whichever the reader knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    /// As in a manifest.
    pub name: &'static str,
    pub flag: &'static str,
    pub method: &'static str,
}

/// Each line has a constant, the option's name and its method.
macro_rules! keys {
    ($($constant:ident $name:literal $method:ident $(called $flag:literal)?;)*) => {
        $(pub(crate) const $constant: Key = Key {
            name: $name,
            flag: [$($flag,)? concat!("--", $name)][0],
            method: stringify!($method),
        };)*
    };
}

keys! {
    ALLOW_HUGE "allow-huge" allow_huge;
    SCALE "scale" scale;
    WIDTH "width" width;
    HEIGHT "height" height;
    SIZE "size" page;
    FIT "fit" fit;
    DEPTH "depth" auto_depth called "the depth auto";
    SHARP "sharp" sharp;
    EXACT "exact" exact;
    SHEET "sheet" sheet;
    GAP "gap" gap;
    SAME_SCALE "same-scale" same_scale;
    DPI "dpi" dpi;
    MARGIN "margin" margin;
    CROP "crop" crop;
    FLIP "flip" flip;
    ROTATE "rotate" rotate;
    FG "fg" foreground;
    BG "bg" background;
    COLOR_BY "color-by" color_by;
    PALETTE "palette" palette;
    DARK_FG "dark-fg" dark_foreground;
    DARK_BG "dark-bg" dark_background;
    INVERT "invert" invert;
    LABEL "label" label;
    HEADING "heading" heading;
    CELL_LABEL "cell-label" cell_label;
    LEGEND "legend" legend;
    NUMBERS "numbers" numbers;
    NUMBER_FROM "number-from" number_from;
    FONT "font" font;
    FONT_SIZE "font-size" font_size;
    LABEL_COLOR "label-color" label_color;
    GRID "grid" grid;
    GRID_STEP "grid-step" grid_step;
    GRID_COLOR "grid-color" grid_color;
    HIGHLIGHT "highlight" highlight;
    HIGHLIGHT_COLOR "highlight-color" highlight_color;
    LINE "line" line;
    FILL "fill" fill;
    CHARS "chars" chars;
    TITLE "title" title;
    FLAT "flat" flat;
    OUTLINE "outline" outline;
    GROW "grow" grow;
    ANIMATE "animate" animate;
    ZOOM "zoom" zoom;
    TOWARD "toward" toward;
    FRAMES "frames" frames;
    DELAY "delay" delay;
    HOLD "hold" hold;
}
