//! Why something was refused or failed, as data. `wording` puts it into words.

use std::io;

/// An option's name as a manifest spells it, such as `dark-fg`.
pub(crate) type Key = &'static str;

/// The name of a format.
type FormatName = &'static str;

#[derive(Debug)]
pub(crate) enum Cause {
    Value(Value),
    Pattern(PatternFault),
    Request(Request),
    /// Past a limit that always holds.
    Limit(Limit),
    /// Past a guard, which can be lifted.
    Guard(Guard, Shrink),
    Io(io::Error, Option<Obstacle>),
    Cancelled,
}

/// Text that is not the value it should be.
#[derive(Debug)]
pub(crate) enum Value {
    /// `what` is a noun, such as "pattern".
    Unknown {
        what: &'static str,
        text: String,
        known: Vec<&'static str>,
    },
    Extension {
        path: String,
        extension: String,
        known: Vec<&'static str>,
    },
    Format {
        text: String,
        known: Vec<&'static str>,
    },
    Color(String),
    /// Hex digits without their `#`.
    BareHex(String),
    LengthNotPositive(String),
    LengthNotFinite(String),
    /// A comma for the decimal point, or between thousands.
    Comma(String),
    LengthWithTwoSides(String),
    Unit {
        unit: String,
        text: String,
        known: Vec<&'static str>,
    },
    Margin(String),
    Palette {
        text: String,
        schemes: Vec<&'static str>,
    },
    Size {
        text: String,
        is_one_side: bool,
    },
    Sheet(String),
    EmptyPalette,
    LongPalette {
        most: usize,
    },
}

/// A place in a pattern's text, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    Line(usize),
    /// In an inline mask.
    Row(usize),
    /// In an inline rule set.
    Statement(usize),
}

#[derive(Debug)]
pub(crate) enum PatternFault {
    UnevenRows { text: String, row: usize, cells: usize, expected: usize },
    MaskTooLarge { columns: usize, rows: usize, longest: usize },
    MaskCharacter { character: char, place: Place, column: usize },
    MaskValue { text: String, line: usize, cell: usize },
    ShortRow { line: usize, cells: usize, expected: usize },
    Bracket { line: usize },
    NotOneMatrix { line: usize },
    EmptyMask,
    SingleCell,
    NoRule,
    Rule(Place, RuleFault),
}

/// Why a mask that was read cell for character may be meant otherwise.
#[derive(Debug)]
pub(crate) enum MaskDoubt {
    JoinedRows { separator: char, meant: String },
    Spaces,
    Indent,
    BlankLines,
    Decimals,
    Underline { line: usize },
}

/// What is wrong with a statement of a rule set. Sizes are columns and rows.
#[derive(Debug)]
pub(crate) enum RuleFault {
    NotAStatement(String),
    NotASymbol(String),
    Character { character: char, is_motif: bool },
    UnevenRows { row: usize, cells: usize, expected: usize },
    TooLarge { size: (usize, usize), longest: usize },
    OtherSize { size: (usize, usize), expected: (usize, usize), is_motif: bool, earlier: Place },
    Twice { symbol: char, is_motif: bool, earlier: Place },
    NeverGrows,
    NoInk,
}

/// Options that contradict each other, the picture or the format.
#[derive(Debug)]
pub(crate) enum Request {
    Excludes(Key, Key),
    Zero(Key),
    TitleCharacter(char),
    /// X, Y, width and height, and the size of the picture.
    Window([u64; 4], (u64, u64)),
    InvisibleForeground,
    NoHoles,
    AutoWithoutSize,
    FitWithoutSides,
    NoRoom,
    NoWholeCell,
    EmptySheet,
    SideUnderAPixel,
    SidePast64Bits,
    CannotHold {
        format: FormatName,
        content: Content,
        instead: Vec<FormatName>,
    },
    /// A delay that is not a multiple of `tick`.
    Delay {
        format: FormatName,
        delay: u16,
        tick: u16,
    },
    Unused(Key, Unused),
    Overgrown {
        length: String,
        fault: Overgrowth,
        largest: String,
    },
    /// `space` is the margin or the gap.
    NoRoomToGrow {
        length: String,
        space: Key,
        least: String,
    },
    GrowthCutOff,
}

/// What is wrong with too long a growth.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Overgrowth {
    HalfACell,
    ClosesHole,
}

/// What a picture has that a format may lack.
#[derive(Debug)]
pub(crate) enum Content {
    CurrentColor,
    /// With the page's size in cells, if a multiple of that would need none.
    Shades(Option<[u128; 2]>),
    Transparency,
    Translucency,
    TranslucentColors,
    /// A picture that reaches past what shows of it.
    CutOff,
    TinyCells,
}

/// Why an option that is set has no effect.
#[derive(Debug)]
pub(crate) enum Unused {
    ByFormats { asked: Vec<FormatName>, takers: Vec<FormatName> },
    With(Key),
    Without(Key),
    NothingToColor,
}

/// The longer side of a page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side {
    pub length: u128,
    pub is_width: bool,
    /// Rather than pixels.
    pub is_in_cells: bool,
}

#[derive(Debug)]
pub(crate) enum Limit {
    Depth {
        pattern: String,
        depth: u32,
        deepest: u32,
    },
    Side {
        side: Side,
        format: FormatName,
        longest: u64,
        png_would_do: bool,
        shrink: Shrink,
    },
    Margin,
    /// A picture that would have to be enlarged too far to cover the page.
    Cover,
    /// A file too long for the format's 32-bit offsets.
    Offsets {
        format: FormatName,
        bytes: u128,
    },
    Paper {
        format: FormatName,
        points: u128,
        longest: u32,
    },
    Shapes,
    /// Too many colours for so large a rule set.
    Colors,
    Contour,
    /// A window too large for its rows or contours.
    Window,
    RowLength,
    Memory {
        bytes: u128,
    },
}

#[derive(Debug)]
pub(crate) enum Guard {
    Side {
        side: Side,
        guard: u128,
    },
    Bytes {
        format: FormatName,
        measure: Measure,
        bytes: u128,
        guard: u128,
    },
    References {
        count: u64,
        guard: u64,
    },
    Panels {
        count: usize,
        guard: usize,
    },
    Time {
        format: FormatName,
    },
    JpegSide {
        guard: u64,
    },
    /// A picture in memory. `what` is "shares" or "pixels".
    Buffer {
        what: &'static str,
        guard: u128,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Measure {
    Output,
    CompressedInput,
    Memory,
}

/// Which ways to a smaller picture there are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shrink {
    Vectors,
    /// A size was given.
    Size,
    /// A size could be given.
    Unsized,
    /// The format has no shades.
    Cells,
}

/// What is in the way of a file, where we know more than the system's error says.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Obstacle {
    Folder,
    MissingFolder,
    ReadOnly,
}
