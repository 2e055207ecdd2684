//! Changes to a font's file, for cases that no font at hand shows.

use std::ops::Range;

/// Where a table lies in the file.
pub fn table(font: &[u8], tag: &[u8; 4]) -> Range<usize> {
    let record = font[12..].chunks(16).find(|record| record.starts_with(tag)).unwrap();
    let number = |at: usize| u32::from_be_bytes(record[at..at + 4].try_into().unwrap()) as usize;
    number(8)..number(8) + number(12)
}

/// The font with other bytes at an offset in one of its tables.
pub fn patched(font: &[u8], tag: &[u8; 4], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut font = font.to_vec();
    let start = table(&font, tag).start + offset;
    font[start..start + bytes.len()].copy_from_slice(bytes);
    font
}
