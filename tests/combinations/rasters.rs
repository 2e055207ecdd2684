//! Every raster format has the pixels of the PNG.

use std::collections::HashSet;

use fractal_export::Format;
use image::{DynamicImage, Rgba, RgbaImage};
use jpeg_encoder::{ColorType, Encoder};

use super::Verdict;
use super::pictures::{BLACK, Frame, Leeway, Light, WHITE, each_frame, frames, same_pixels};
use super::request::Request;
use super::runner::{Trial, caught};
use crate::support::pixels;

pub fn check(trial: &mut Trial) -> Verdict {
    for &format in Format::ALL.iter().filter(|&&format| !pixels::is_vector(format)) {
        let verdict = caught(|| match format {
            Format::Pbm | Format::Text => check_black_and_white(trial, format),
            _ => check_colors(trial, format),
        });
        verdict.map_err(|fault| format!("{format}: {fault}"))?;
    }
    Ok(())
}

fn check_colors(trial: &mut Trial, format: Format) -> Verdict {
    let Some(file) = trial.request.file(format) else { return Ok(()) };
    let png = trial.png(&trial.request.taken_by(format)).ok_or("only the PNG is refused")?;
    trial.count_as_compared(format);

    let compare = match format {
        Format::Jpeg => same_after_jpeg,
        Format::Gif if color_count(&png) > 256 => nearly_the_same_colors,
        _ => |actual: &RgbaImage, expected: &RgbaImage| same_pixels(actual, expected, 0),
    };
    each_frame(&frames(&file, format), &png, compare)
}

/// What JPEG loses depends on the picture, so the PNG's pixels are made to lose the same.
fn same_after_jpeg(actual: &RgbaImage, png: &RgbaImage) -> Verdict {
    let same_as = |samples: &[u8], kind: ColorType| {
        let mut file = Vec::new();
        let encoder = Encoder::new(&mut file, 95);
        encoder.encode(samples, png.width() as u16, png.height() as u16, kind).unwrap();
        same_pixels(actual, &pixels::decode(&file), 0)
    };
    let is_grey = png.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]);
    let png = DynamicImage::from(png.clone());
    match is_grey && same_as(&png.to_luma8(), ColorType::Luma).is_ok() {
        true => Ok(()),
        false => same_as(&png.to_rgb8(), ColorType::Rgb),
    }
}

/// A rare colour may be far from the nearest of 256, but no patch is, and the whole is close.
fn nearly_the_same_colors(actual: &RgbaImage, png: &RgbaImage) -> Verdict {
    const MOST_MEAN_ERROR: f64 = 2.0;
    same_pixels(actual, png, u8::MAX)?;
    Light::new(actual, 1).resembles(&Light::new(png, 1), Leeway::default())?;
    let errors = actual.iter().zip(png.iter()).map(|(one, other)| f64::from(one.abs_diff(*other)));
    let mean = errors.sum::<f64>() / png.len() as f64;
    if mean > MOST_MEAN_ERROR {
        Err(format!("a sample is off by {mean} on average"))
    } else {
        Ok(())
    }
}

fn color_count(frames: &[Frame]) -> usize {
    let mut colors: Vec<_> = frames.iter().flat_map(|frame| frame.image.pixels()).collect();
    colors.dedup();
    colors.into_iter().collect::<HashSet<_>>().len()
}

fn check_black_and_white(trial: &mut Trial, format: Format) -> Verdict {
    const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
    // PBM gives a highlight no tint and a heavier frame, so the PNG has nothing like it.
    let request = trial.request.without(&["highlight"]);
    let Some(file) = request.file(format) else { return Ok(()) };
    let in_black = request.taken_by(format).in_black().with("grid-color", "red");
    let png = trial.png(&in_black).ok_or("only the PNG is refused")?;
    trial.count_as_compared(format);

    let mut actual =
        if format == Format::Text { text_as_image(&file, &request) } else { pixels::decode(&file) };
    // PBM draws the grid in the opposite of what is beneath it.
    let pairs = actual.pixels_mut().zip(png[0].image.pixels());
    pairs.filter(|(_, expected)| **expected == RED).for_each(|(pixel, _)| *pixel = RED);
    same_pixels(&actual, &png[0].image, 0)
}

fn text_as_image(file: &[u8], request: &Request) -> RgbaImage {
    let empty = request.value("chars").unwrap_or(" ").chars().next().unwrap();
    let rows: Vec<Vec<char>> =
        str::from_utf8(file).unwrap().lines().map(|row| row.chars().collect()).collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows differ in length");
    RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        if rows[y as usize][x as usize] == empty { WHITE } else { BLACK }
    })
}
