//! The colours that the cells have, each once and with a character of its own. Cell labels and the
//! key share them.

use crate::bitmap::{FOREGROUND, Ink};
use crate::color::contrast::black_or_white_on;
use crate::color::{Color, Themed};
use crate::error::{Error, Result, key, one_of, words};
use crate::request::Request;
use crate::scene::pictures::Pictures;

/// They differ in shape, so that a chart can be read in grey. The first leave its colours to be seen.
const CHART_SYMBOLS: &str = "×○△+★/◇●▽#♥=□▲☾Z◆♣∩%♠◐S▼∞&☆≈♪■@?";

/// The foreground first, and then in the palette's order.
pub(super) struct Swatches {
    pub colors: Vec<Themed>,
}

impl Swatches {
    /// Those of the whole pictures, so that every window of one gives a colour the same character.
    pub fn new(pictures: &Pictures, background: Themed) -> Result<Self> {
        let mut inks: Vec<(Ink, Themed)> = Vec::new();
        for (index, picture) in pictures.iter().enumerate() {
            let possible = pictures.figure(index)?.view().possible_inks();
            inks.extend(possible.iter().map(|ink| (ink, picture.colors.of(ink))));
        }
        // At one scale, an ink has another colour at each depth, so the palette gives the order.
        let palette = &pictures[pictures.deepest()].colors.palette;
        let turn =
            |color: Themed| palette.iter().position(|&own| own == color).unwrap_or(palette.len());
        inks.sort_by_key(|&(ink, color)| (ink != FOREGROUND).then(|| turn(color)));

        let mut swatches = Self { colors: Vec::new() };
        for (_, color) in inks {
            let is_new = color.light != background.light && swatches.position(color).is_none();
            if is_new && !color.is_invisible() {
                swatches.colors.push(color);
            }
        }
        Ok(swatches)
    }

    /// None for the background. Only the light scheme counts, so that every format has the same.
    pub fn position(&self, color: Themed) -> Option<usize> {
        self.colors.iter().position(|own| own.light == color.light)
    }

    /// That of the background, and then one for each colour.
    pub fn characters(&self, request: &Request) -> Result<Vec<String>> {
        let count = self.colors.len();
        if let Some([background, others @ ..]) = request.marks.characters.as_deref() {
            let in_turn = others.iter().cycle().take(count);
            return Ok([background].into_iter().chain(in_turn).cloned().collect());
        }

        let symbols = if count == 1 { "*" } else { CHART_SYMBOLS };
        let most = CHART_SYMBOLS.chars().count();
        if count > most {
            let cause = format!("{{char}} has {most} symbols, and the cells have {count} colours");
            let hint =
                one_of([words!("use a shorter {}", key::PALETTE), words!("give {}", key::CHARS)]);
            return Err(Error::limit(cause, hint).for_option(key::CELL_LABEL));
        }
        Ok([' '].into_iter().chain(symbols.chars()).map(String::from).collect())
    }
}

/// What a cell looks like, as far as that is known.
pub(super) fn painted_over(paint: Color, background: Color) -> Color {
    if paint.is_invisible() { background } else { paint.flattened(background) }
}

/// For text on a cell that looks so: black or white, unless a colour was given.
pub(super) fn text_color(cell: Themed, request: &Request) -> Themed {
    let in_scheme = |pick: fn(Themed) -> Color| {
        let background = pick(request.colors.background);
        match pick(cell) {
            // A page's own text is made to show on its background. Grey shows on any.
            Color::CURRENT if background.is_opaque() => background,
            Color::CURRENT => Color::rgb(0x80, 0x80, 0x80),
            cell if cell.opacity() > 0.5 => black_or_white_on(cell.without_alpha()),
            _ => pick(request.marks.text.color),
        }
    };
    let usual =
        Themed { light: in_scheme(|color| color.light), dark: in_scheme(|color| color.dark) };
    request.colors.given_for(key::LABEL_COLOR).map_or(usual, Themed::from)
}
