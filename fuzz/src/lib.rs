//! What each fuzz target checks. None of them touches a file.
//!
//! The command's parsers are private to it, so their source is compiled here a second time.

#[allow(dead_code)]
#[path = "../../src/phrase.rs"]
mod phrase;

#[allow(dead_code)]
#[path = "../../src/cli"]
mod cli {
    pub mod args;
    pub mod depths;
    pub mod failure;
    pub mod input;
    pub mod job;
    pub mod judge;
    pub mod manifest;
    pub mod settings;
    pub mod template;
    pub mod values;
}

use std::path::Path;

use cli::{depths::Depths, template::Template, values};
use fractal_export::{Bitmap, Color, Exporter, Format, Length, Margin, Pattern};

pub fn depths(text: &str) {
    if let Ok(depths) = text.parse::<Depths>() {
        assert_eq!(depths.iter().take(100).count() as u64, depths.count().min(100));
        assert!(depths.iter().take(100).all(|depth| depth <= depths.deepest()));
    }
}

/// Lengths, and the other values that options take.
pub fn lengths(text: &str) {
    let bitmap = Bitmap::new(&Pattern::triangle(), 1).expect("a small depth");
    if let Ok(length) = text.parse::<Length>() {
        check_every_format(&Exporter::new(&bitmap).width(length));
    }
    if let Ok(margin) = text.parse::<Margin>() {
        check_every_format(&Exporter::new(&bitmap).margin(margin));
    }
    if let Ok(color) = text.parse::<Color>() {
        assert_eq!(color.to_string().parse::<Color>().ok(), Some(color));
    }
    let _ = (text.parse::<values::Scale>(), text.parse::<values::Window>());
}

pub fn templates(text: &str) {
    if let Ok(template) = Template::parse(Path::new(text)) {
        let differs = |pattern: &str, depth: u32| {
            template.fill("a", 1).as_os_str() != template.fill(pattern, depth).as_os_str()
        };
        assert_eq!(
            (differs("b", 1), differs("a", 2)),
            (template.has_pattern(), template.has_depth())
        );
    }
    let escaped = text.replace('{', "{{").replace('}', "}}");
    let template = Template::parse(Path::new(&escaped)).expect("only escaped braces");
    assert_eq!(template.fill("a", 1).as_os_str(), text);
}

pub fn masks(bytes: &[u8]) {
    let Ok(text) = cli::input::decode(bytes) else { return };
    for pattern in [Pattern::from_mask(&text), text.parse()].into_iter().flatten() {
        let bitmap = Bitmap::new(&pattern, 1).expect("a small depth");
        let mut drawn = Vec::new();
        Exporter::new(&bitmap).write(Format::Text, &mut drawn).expect("a small picture");
        assert_eq!(
            drawn.iter().filter(|&&byte| byte == b'*').count() as u128,
            bitmap.filled_cells()
        );
        assert!(Bitmap::new(&pattern, 64).is_err());
    }
}

pub fn manifests(bytes: &[u8]) {
    let jobs =
        cli::input::decode(bytes).and_then(|text| cli::manifest::parse(&text, Path::new("m")));
    let bitmap = Bitmap::new(&Pattern::carpet(), 2).expect("a small depth");
    for job in jobs.iter().flatten() {
        check_every_format(&job.settings.exporter(&bitmap));
    }
}

fn check_every_format(exporter: &Exporter<'_>) {
    for error in Format::ALL.iter().filter_map(|&format| exporter.check(format).err()) {
        assert!(error.hint().is_some(), "{error}");
    }
}
