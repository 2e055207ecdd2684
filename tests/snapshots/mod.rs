//! What some requests draw today, so that a change to any picture is a changed line in a commit.
//!
//! A line of `pictures.tsv` has the command's arguments, and then a column for each different
//! picture: the formats that give it, its size and its hash. See `docs/4-development/testing.md`.

use std::path::Path;
use std::{env, fs};

use fractal_export::Format;
use sha2::{Digest, Sha256};

use crate::combinations::pictures::frames;
use crate::support::folder::Folder;
use crate::support::pixels;

#[test]
fn requests_draw_their_snapshots() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots/pictures.tsv");
    let stored = fs::read_to_string(&path).unwrap();
    let current: Vec<String> = stored.lines().map(renewed).collect();

    if env::var("SNAPSHOTS").is_ok_and(|value| value == "renew") {
        return fs::write(path, current.join("\n") + "\n").unwrap();
    }
    let changed = stored.lines().zip(&current).filter(|(old, new)| old != new);
    let report: String = changed.map(|(old, new)| format!("- {old}\n+ {new}\n")).collect();
    assert!(report.is_empty(), "{report}If that is meant: SNAPSHOTS=renew cargo test snapshots");
}

/// A line with the same request and formats, and the pictures that they give now.
fn renewed(line: &str) -> String {
    let (request, columns) = line.split_once('\t').expect("a request, a tab and its formats");
    let formats =
        columns.split('\t').flat_map(|column| column.split(' ').next().unwrap().split(','));

    let folder = Folder::new();
    let mut pictures: Vec<(Vec<&str>, String)> = Vec::new();
    for format in formats {
        let file = folder.run(&format!("{request} --format {format} --quiet")).succeeds();
        let snapshot = snapshot(&file, format.parse().unwrap());
        match pictures.iter_mut().find(|(_, other)| *other == snapshot) {
            Some((formats, _)) => formats.push(format),
            None => pictures.push((vec![format], snapshot)),
        }
    }

    let columns =
        pictures.iter().map(|(formats, snapshot)| format!("\t{} {snapshot}", formats.join(",")));
    request.to_owned() + &columns.collect::<String>()
}

/// The size and a hash of what a file shows, however it is compressed or structured.
fn snapshot(file: &[u8], format: Format) -> String {
    let (size, content) = match format {
        Format::Text => characters(file),
        Format::Dxf => corners(file),
        Format::Svg => pixels_of(vec![pixels::draw_svg(file, None)]),
        _ => pixels_of(frames(file, format).into_iter().map(|frame| frame.image).collect()),
    };
    let hash: String =
        Sha256::digest(content)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{size} {hash}")
}

fn characters(text: &[u8]) -> (String, Vec<u8>) {
    let rows: Vec<&str> = str::from_utf8(text).unwrap().lines().collect();
    (format!("{}x{}", rows[0].chars().count(), rows.len()), text.into())
}

fn corners(dxf: &[u8]) -> (String, Vec<u8>) {
    let lines: Vec<&str> = str::from_utf8(dxf).unwrap().lines().collect();
    let pairs = lines.as_chunks().0.iter();
    let geometry =
        pairs.filter(|&&[code, value]| matches!(code, "10" | "20") || value == "POLYLINE");
    let content: String = geometry.map(|pair| pair.join(" ")).collect();
    (format!("{} paths", content.matches("POLYLINE").count()), content.into())
}

fn pixels_of(frames: Vec<image::RgbaImage>) -> (String, Vec<u8>) {
    let size = format!("{}x{}", frames[0].width(), frames[0].height());
    let content = frames.iter().map(|frame| [size.as_bytes(), frame.as_raw()].concat());
    let content = content.collect::<Vec<_>>().concat();
    match frames.len() {
        1 => (size, content),
        count => (format!("{size}, {count} frames"), content),
    }
}
