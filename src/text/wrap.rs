//! Breaking long lines at their spaces. The text is centred, so its lines are made about equally
//! long.

use std::ops::Range;

use super::{Text, Typesetter};
use crate::error::Result;
use crate::error::key::Key;
use crate::pattern::lines::lines;
use crate::util::rounding::exceeds;

/// A no-break space is none of these.
const SPACES: [char; 2] = [' ', '\t'];

impl Typesetter {
    /// Sets a text in the fewest lines that are at most `width` ems wide. Typed line breaks stay.
    /// A word is never broken, so the result may be wider.
    pub fn wrap(&self, text: &str, width: f64, option: Key) -> Result<Text> {
        let unbroken = self.set(text, option)?;
        if !exceeds(unbroken.width, width) {
            return Ok(unbroken);
        }
        let broken = lines(text).map(|line| self.break_line(line.text, width, option));
        self.set_checked(&broken.collect::<Result<Vec<_>>>()?.join("\n"), option)
    }

    fn break_line(&self, line: &str, width: f64, option: Key) -> Result<String> {
        let measure = |text: &str| self.set_checked(text, option).map(|text| text.width);
        if !exceeds(measure(line)?, width) {
            return Ok(line.into());
        }
        let words: Vec<&str> = line.split(SPACES).filter(|word| !word.is_empty()).collect();
        let widths: Vec<f64> = words.iter().map(|word| measure(word)).collect::<Result<_>>()?;
        // A space at the end of a text is trimmed, so it is measured before a letter.
        let space = measure(" n")? - measure("n")?;

        let lines = balanced(&widths, space, width).into_iter().map(|line| words[line].join(" "));
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }
}

/// The words of each line, at the least width that takes no more lines than `width` does.
fn balanced(words: &[f64], space: f64, width: f64) -> Vec<Range<usize>> {
    const HALVINGS: usize = 24;
    let fewest = greedy(words, space, width).len();
    let mut too_narrow = 0.0;
    let mut enough = width;
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(too_narrow, enough);
        match greedy(words, space, middle).len() > fewest {
            true => too_narrow = middle,
            false => enough = middle,
        }
    }
    greedy(words, space, enough)
}

/// The words of each line, if each takes all that fit.
fn greedy(words: &[f64], space: f64, width: f64) -> Vec<Range<usize>> {
    let mut lines: Vec<Range<usize>> = Vec::new();
    let mut used = 0.0;
    for (index, word) in words.iter().enumerate() {
        match lines.last_mut() {
            Some(line) if used + space + word <= width => {
                line.end += 1;
                used += space + word;
            }
            _ => {
                lines.push(index..index + 1);
                used = *word;
            }
        }
    }
    lines
}

#[cfg(all(test, feature = "fonts"))]
mod tests {
    use crate::error::key;
    use crate::geometry::Point;
    use crate::text::{FontSource, Typesetter};

    fn wrapped(text: &str, width: f64) -> Vec<String> {
        let text = Typesetter::new(FontSource::BuiltIn).wrap(text, width, key::LABEL).unwrap();
        let copy = text.placed(Point::default(), 1.0);
        copy.lines().iter().map(|line| line.characters.clone()).collect()
    }

    #[test]
    fn lines_are_few_and_even() {
        // A digit is 0.64 em wide, and a space 0.32.
        assert_eq!(wrapped("11 22 33 44", 6.1), ["11 22 33 44"]);
        assert_eq!(wrapped("11 22 33 44", 6.0), ["11 22", "33 44"]);
        assert_eq!(wrapped("11 22 33 44", 2.8), ["11", "22", "33", "44"]);
    }

    #[test]
    fn words_and_typed_breaks_stay() {
        assert_eq!(
            wrapped("1  2\n\n333333 4\u{a0}5 6", 2.0),
            ["1  2", "", "333333", "4\u{a0}5", "6"]
        );
    }

    #[test]
    fn a_text_is_no_wider_than_asked_unless_a_word_is() {
        let typesetter = Typesetter::new(FontSource::BuiltIn);
        let text = "Count the triangles that point up, and AVOID those of (j) that point down";
        let longest_word = typesetter.set("triangles", key::LABEL).unwrap().width;
        for width in (0..400).map(|tenths| f64::from(tenths) / 10.0) {
            let wrapped = typesetter.wrap(text, width, key::LABEL).unwrap();
            assert!(wrapped.width <= width.max(longest_word), "{width}");
        }
    }
}
