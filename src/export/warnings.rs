//! Files that are allowed, but troublesome to open. The scene warns of the rest.

use super::Prepared;
use super::limits::Limits;
use crate::drawing::Drawing;
use crate::error::phrase::grouped;
use crate::error::{Message, words};
use crate::formats::Format;
use crate::raster::Raster;

/// Browsers play this delay, and any shorter one, at 100 ms.
const SLOWED_DELAY_MS: u16 = 10;

/// So many shapes take resvg and librsvg about ten seconds.
const SLOW_SHAPES: u128 = 15_000_000;

/// libwebp's encoder stops one pixel short of the format's limit, and so do some readers.
const LONGEST_LIBWEBP_SIDE: u64 = 16_383;

pub(super) fn of(prepared: &Prepared) -> Vec<Message> {
    let raster = prepared.raster();
    let of_the_file = [
        prepared.drawing().and_then(|drawing| slow_drawing(prepared, drawing)),
        raster.and_then(short_delay),
        raster.filter(|_| prepared.format == Format::WebP).and_then(long_webp),
    ];
    prepared.scene.warnings().into_iter().chain(of_the_file.into_iter().flatten()).collect()
}

fn slow_drawing(prepared: &Prepared, drawing: &Drawing) -> Option<Message> {
    let scene = &prepared.scene;
    let shapes = drawing.drawn_shapes();
    // Strokes are mostly for a machine, and not for a viewer.
    (shapes > SLOW_SHAPES && !drawing.is_stroked() && !scene.settings().lifts_guards).then(|| {
        Message::new(
            format!(
                "a viewer has to draw {} million shapes, and will be slow to open this",
                grouped(shapes / 1_000_000)
            ),
            Limits { scene, spec: prepared.format.spec() }.ways_to_fewer_shapes(),
        )
    })
}

fn short_delay(raster: &Raster) -> Option<Message> {
    let (key, delay) = raster
        .settings()
        .motion
        .timing()?
        .delays()
        .into_iter()
        .find(|&(_, delay)| delay <= SLOWED_DELAY_MS)?;
    let hint = words!("use {} or more", key.with(2 * SLOWED_DELAY_MS));
    Some(
        Message::new(format!("browsers play a delay of {delay} ms at 100 ms"), hint)
            .for_option(key),
    )
}

fn long_webp(raster: &Raster) -> Option<Message> {
    (raster.width.max(raster.height) > LONGEST_LIBWEBP_SIDE).then(|| {
        let side = grouped(LONGEST_LIBWEBP_SIDE);
        Message::new(
            format!("libvips and others open a WebP only up to {side} pixels a side"),
            "make it smaller, or write PNG",
        )
    })
}
