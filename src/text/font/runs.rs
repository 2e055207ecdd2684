//! A line as *runs*: stretches of one direction and one script, which are shaped one by one.

use harfrust::{Script, unicode};
use unicode_bidi::ParagraphBidiInfo;

pub(super) struct Run<'a> {
    pub text: &'a str,
    /// None if it has only digits, spaces and signs.
    pub script: Option<Script>,
    pub is_right_to_left: bool,
}

/// From left to right. The line's first letter gives its main direction.
pub(super) fn runs(line: &str) -> Vec<Run<'_>> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, stretches) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
    let split = |stretch: std::ops::Range<usize>| {
        let is_right_to_left = levels[stretch.start].is_rtl();
        let mut runs = by_script(&line[stretch], is_right_to_left);
        if is_right_to_left {
            runs.reverse();
        }
        runs
    };
    stretches.into_iter().flat_map(split).collect()
}

/// A character that all scripts share stays with the letters before it.
fn by_script(text: &str, is_right_to_left: bool) -> Vec<Run<'_>> {
    let mut runs = Vec::new();
    let mut start = 0;
    let mut script = None;
    for (index, character) in text.char_indices() {
        let Some(own) = script_of(character) else { continue };
        if script.is_some_and(|script| script != own) {
            runs.push(Run { text: &text[start..index], script, is_right_to_left });
            start = index;
        }
        script = Some(own);
    }
    runs.push(Run { text: &text[start..], script, is_right_to_left });
    runs
}

fn script_of(character: char) -> Option<Script> {
    let script = unicode::script(character.into());
    (![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(&script)).then_some(script)
}
