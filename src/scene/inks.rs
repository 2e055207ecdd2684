//! Which ink each cell of a picture gets, and the colours of those inks.

use std::sync::Arc;

use super::InkColors;
use crate::bitmap::Bitmap;
use crate::color::{Color, Themed};
use crate::error::Result;
use crate::pattern::Inking;
use crate::request::{Coloring, Request};
use crate::values::ColorBy;

/// One picture's inks.
pub(super) struct Inked {
    pub inking: Inking,
    pub colors: InkColors,
}

/// The pictures share one palette, so that a colour keeps its meaning from panel to panel. Only a
/// path spreads the colours over each picture anew.
pub(super) fn choose(bitmaps: &[Bitmap], request: &Request) -> Result<Vec<Inked>> {
    let coloring = request.colors.coloring;
    let foreground = request.colors.of_cells();
    let palette = shared_palette(bitmaps, request);
    let shared = |inking: Inking| Inked {
        inking,
        colors: InkColors { foreground, palette: Arc::clone(&palette) },
    };
    let plain = |color: Themed| Inked { inking: Inking::Filled, colors: InkColors::plain(color) };

    let most_levels = bitmaps.iter().map(hole_levels).max().unwrap_or(0);

    let inked = |(index, bitmap): (usize, &Bitmap)| {
        Ok(match coloring.within(bitmap.pattern()) {
            None if coloring == Coloring::Pictures => plain(palette[index % palette.len()]),
            None if has_characters_for_inks(request) => shared(Inking::BySymbol),
            None => shared(Inking::Filled),
            Some(ColorBy::Symbol) => shared(Inking::BySymbol),
            Some(ColorBy::Level) if request.page.is_same_scale => {
                by_size_of_hole(shared(Inking::ByLevel), bitmap, most_levels)
            }
            Some(ColorBy::Level) => shared(Inking::ByLevel),
            // Depth 0 has neither copies nor a path.
            Some(ColorBy::Copy | ColorBy::Path) if bitmap.depth() == 0 => plain(foreground),
            Some(ColorBy::Copy) => shared(Inking::ByCopy(palette.len())),
            Some(ColorBy::Path) => along_path(bitmap, request)?,
        })
    };
    bitmaps.iter().enumerate().map(inked).collect()
}

/// The colours that the cells of a picture may have.
pub(super) fn in_use<'a>(
    colors: &'a InkColors,
    inking: &Inking,
) -> impl Iterator<Item = Themed> + use<'a> {
    let has_foreground = colors.is_plain() || matches!(inking, Inking::Filled | Inking::ByLevel);
    let palette = if *inking == Inking::Filled { &[] } else { &colors.palette[..] };
    has_foreground.then_some(colors.foreground).into_iter().chain(palette.iter().copied())
}

/// Empty if nothing takes its colours.
fn shared_palette(bitmaps: &[Bitmap], request: &Request) -> Arc<[Themed]> {
    let coloring = request.colors.coloring;
    let things_to_color = |bitmap: &Bitmap| match coloring.within(bitmap.pattern())? {
        ColorBy::Symbol => Some(bitmap.pattern().last_ink()),
        ColorBy::Level => Some(hole_levels(bitmap)),
        ColorBy::Copy => Some(bitmap.pattern().copy_count()),
        ColorBy::Path => None,
    };
    let count = match coloring {
        Coloring::Pictures => Some(bitmaps.len()),
        _ => bitmaps.iter().filter_map(things_to_color).max(),
    };
    let palette = &request.colors.palette;
    themed(match count {
        None => Vec::new(),
        // Levels go on without end, and neighbouring ones must differ.
        Some(count) if coloring == Coloring::By(ColorBy::Level) => palette.colors(count),
        Some(count) => palette.spread_over(count),
    })
}

fn hole_levels(bitmap: &Bitmap) -> usize {
    bitmap.pattern().hole_levels(bitmap.depth())
}

/// At one scale, a shallower picture is a piece of the deepest, and its holes have the colours that
/// they have there.
fn by_size_of_hole(mut inked: Inked, bitmap: &Bitmap, most_levels: usize) -> Inked {
    let palette = &inked.colors.palette;
    let from_its_level = palette.iter().cycle().skip(most_levels - hole_levels(bitmap));
    inked.colors.palette = from_its_level.take(palette.len()).copied().collect();
    inked
}

fn along_path(bitmap: &Bitmap, request: &Request) -> Result<Inked> {
    let route = bitmap.pattern().route(bitmap.depth());
    let route = route.map_err(|error| error.about(&bitmap.subject()))?;
    let palette = themed(request.colors.palette.spread_over(route.block_count()));
    Ok(Inked {
        inking: Inking::ByPath(route.handovers(palette.len()).into()),
        colors: InkColors { foreground: request.colors.of_cells(), palette },
    })
}

fn has_characters_for_inks(request: &Request) -> bool {
    let characters = request.settings.characters.as_ref();
    !request.is_inverted && characters.is_some_and(|characters| characters.len() > 2)
}

fn themed(colors: Vec<Color>) -> Arc<[Themed]> {
    colors.into_iter().map(Themed::from).collect()
}
