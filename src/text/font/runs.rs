//! A line as *runs*: stretches of one direction and one script, which are shaped one by one.

use std::ops::Range;

use harfrust::{Script, unicode};
use unicode_bidi::ParagraphBidiInfo;

#[derive(Clone, Copy)]
pub(super) struct ScriptRun<'a> {
    pub text: &'a str,
    /// The byte of its line at which it starts.
    pub start: usize,
    /// None if it has only digits, spaces and signs.
    pub script: Option<Script>,
    pub is_right_to_left: bool,
}

impl ScriptRun<'_> {
    pub fn part(&self, bytes: Range<usize>) -> Self {
        Self { start: self.start + bytes.start, text: &self.text[bytes], ..*self }
    }
}

/// From left to right. The line's first letter gives its main direction.
pub(super) fn runs(line: &str) -> Vec<ScriptRun<'_>> {
    if line.is_empty() {
        return Vec::new();
    }
    // Finding directions takes as long as shaping a cell's number, and ASCII has only one.
    if line.is_ascii() {
        return by_script(ScriptRun {
            text: line,
            start: 0,
            script: None,
            is_right_to_left: false,
        });
    }
    let (levels, stretches) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
    let split = |stretch: Range<usize>| {
        let is_right_to_left = levels[stretch.start].is_rtl();
        let whole = ScriptRun { text: line, start: 0, script: None, is_right_to_left };
        let mut runs = by_script(whole.part(stretch));
        if is_right_to_left {
            runs.reverse();
        }
        runs
    };
    stretches.into_iter().flat_map(split).collect()
}

/// A character that all scripts share stays with the letters before it.
fn by_script(stretch: ScriptRun<'_>) -> Vec<ScriptRun<'_>> {
    let mut runs = Vec::new();
    let mut start = 0;
    let mut script = None;
    for (index, character) in stretch.text.char_indices() {
        let Some(own) = script_of(character) else { continue };
        if script.is_some_and(|script| script != own) {
            runs.push(ScriptRun { script, ..stretch.part(start..index) });
            start = index;
        }
        script = Some(own);
    }
    runs.push(ScriptRun { script, ..stretch.part(start..stretch.text.len()) });
    runs
}

pub(super) fn script_of(character: char) -> Option<Script> {
    let script = unicode::script(character.into());
    (![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(&script)).then_some(script)
}
