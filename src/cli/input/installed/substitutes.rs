//! An installed font for a character that the built-in font lacks too.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use harfrust::Script;
use read_fonts::tables::head::Flags;
use read_fonts::{FontRef, TableProvider};

use super::FontReader;
use super::catalog::{CATALOG, CatalogEntry, folded, with_tables};
use crate::error::phrase::{listed, quoted};
use crate::error::{Message, key, words};
use crate::text::{self, FontSource, Missing};

/// How the names of each system's usual sans-serif families start, best first. Korean, Japanese and
/// Chinese share characters, but draw them differently.
const KOREAN: &[&str] = &[
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Source Han Sans K",
    "Apple SD Gothic Neo",
    "Malgun Gothic",
    "NanumGothic",
];
const JAPANESE: &[&str] =
    &["Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo", "IPAexGothic"];
const SIMPLIFIED_CHINESE: &[&str] = &[
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "PingFang SC",
    "Heiti SC",
    "Microsoft YaHei",
    "WenQuanYi",
];
const TRADITIONAL_CHINESE: &[&str] =
    &["Noto Sans CJK TC", "Noto Sans TC", "PingFang TC", "Heiti TC", "Microsoft JhengHei"];
const OTHERS: &[&str] = &["Noto Sans", "Kohinoor", "Nirmala UI", "Leelawadee UI", "Segoe UI"];

#[derive(Default)]
struct Substitutes {
    found: HashMap<Missing, Option<FontSource>>,
    reader: FontReader,
}

/// From now on, text in this process may take characters from the installed fonts.
pub(crate) fn allow_substitutes() {
    text::find_substitutes_with(|missing| {
        static KNOWN: LazyLock<Mutex<Substitutes>> = LazyLock::new(Mutex::default);
        let Substitutes { found, reader } =
            &mut *KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        found.entry(missing.clone()).or_insert_with(|| search(missing, reader)).clone()
    });
}

/// For a manifest, whose pictures should be the same on every machine.
pub(crate) fn substitution_warning(fonts: &[String]) -> Option<Message> {
    let names = listed(fonts.iter().map(|name| quoted(name)), "and");
    let cause = format!("some characters are drawn in {names}, which another machine may lack");
    let hint = words!("give {} a file that has them", key::FONT);
    (!fonts.is_empty()).then(|| Message::new(cause, hint).for_option(key::FONT))
}

fn search(missing: &Missing, reader: &mut FontReader) -> Option<FontSource> {
    let usual: Vec<String> = usual_families(missing.script).iter().copied().map(folded).collect();
    let tags = missing.script.tags();
    let rank = |entry: &'static CatalogEntry| {
        let is_of = |start: &String| entry.families.iter().any(|family| family.starts_with(start));
        let has_rules = tags.as_slice().iter().any(|tag| entry.scripts.contains(tag));
        let place = usual.iter().position(is_of).unwrap_or(usual.len());
        (place, !has_rules, entry.distance_from(missing.style))
    };
    let mut entries: Vec<&'static CatalogEntry> = CATALOG.iter().collect();
    entries.sort_by_cached_key(|entry| rank(entry));

    // Only a font that lists the character is worth reading.
    let lists =
        |entry: &&CatalogEntry| with_tables(entry.id, |font| lists(font, missing.character));
    (entries.into_iter().filter(|entry| lists(entry) == Some(true)))
        .filter_map(|entry| reader.read(entry.location.clone()).ok())
        .find(|font| missing.is_in(font))
}

fn usual_families(script: Script) -> &'static [&'static str] {
    match script {
        Script::HANGUL => KOREAN,
        Script::HIRAGANA | Script::KATAKANA => JAPANESE,
        Script::HAN => SIMPLIFIED_CHINESE,
        Script::BOPOMOFO => TRADITIONAL_CHINESE,
        _ => OTHERS,
    }
}

/// A font of last resort has a mere box for every character.
fn lists(font: &FontRef<'_>, character: char) -> Option<bool> {
    let is_last_resort = font.head().ok()?.flags().contains(Flags::LAST_RESORT_FONT);
    let glyph = font.cmap().ok()?.map_codepoint(character)?;
    Some(glyph.to_u32() != 0 && !is_last_resort)
}
