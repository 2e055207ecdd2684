//! Pictures as a release drew them, in a form short enough to stand in a test.

use image::{Rgba, RgbaImage};
use sha2::{Digest, Sha256};

/// How far a side of some text may move, since its edges may change with the font crates.
const SLACK: u32 = 1;

/// A hash of the size and the pixels of each frame.
pub fn hash(frames: impl IntoIterator<Item = RgbaImage>) -> String {
    let mut hasher = Sha256::new();
    for mut frame in frames {
        // The colour of an invisible pixel is not promised.
        frame.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel.0 = [0; 4]);
        hasher.update(format!("{}x{}", frame.width(), frame.height()));
        hasher.update(frame.as_raw());
    }
    hasher.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A picture with text in magenta.
pub struct Pin {
    pub size: (u32, u32),
    /// The left, top, right and bottom pixels of each label, and of each line of numbers.
    pub text: &'static [[u32; 4]],
    /// Of the picture without its text.
    pub hash: &'static str,
}

impl Pin {
    #[track_caller]
    pub fn assert_matches(&self, mut picture: RgbaImage, case: &str) {
        assert_eq!(picture.dimensions(), self.size, "{case}");
        for &pinned in self.text {
            let found = erase_text(&mut picture, pinned);
            let is_near = (0..4).all(|side| found[side].abs_diff(pinned[side]) <= SLACK);
            assert!(is_near, "the text at {pinned:?} is now at {found:?} in {case}");
        }
        assert_eq!(hash([picture]), self.hash, "{case}");
    }
}

/// Clears a box and its surroundings, and returns the box of the text that was there.
fn erase_text(picture: &mut RgbaImage, [left, top, right, bottom]: [u32; 4]) -> [u32; 4] {
    // The further pixel holds the faintest edges, and shows text that has moved too far.
    let reach = SLACK + 1;
    let columns = left.saturating_sub(reach)..=right + reach;
    let rows = top.saturating_sub(reach)..=bottom + reach;

    let mut found = [u32::MAX, u32::MAX, 0, 0];
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if columns.contains(&x) && rows.contains(&y) {
            if is_text(*pixel) {
                found = [found[0].min(x), found[1].min(y), found[2].max(x), found[3].max(y)];
            }
            pixel.0 = [0; 4];
        }
    }
    found
}

/// Whether magenta covers more than an eighth of a white pixel.
fn is_text(Rgba([red, green, blue, _]): Rgba<u8>) -> bool {
    red.min(blue).saturating_sub(green) > 32
}
