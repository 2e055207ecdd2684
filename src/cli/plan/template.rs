//! Output paths with `{pattern}` and `{depth}` in them.

use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, Result};
use crate::phrase::{quoted, suggestion};

#[derive(Debug, PartialEq)]
enum Part {
    Text(PathBuf),
    Pattern,
    /// Padded with zeros to this many digits.
    Depth(usize),
}

#[derive(Debug)]
pub struct Template(Vec<Part>);

impl Template {
    pub fn parse(path: &Path) -> Result<Self> {
        let Some(whole) = path.to_str() else {
            let shown = path.to_string_lossy();
            if shown.contains(['{', '}']) {
                let message = format!("the template {} is not valid Unicode", quoted(&shown));
                return Err(Failure::refused(
                    message,
                    "rename the folder, or run the command in it",
                ));
            }
            return Ok(Self(vec![Part::Text(path.into())]));
        };
        let (mut parts, mut rest) = (Vec::new(), whole);
        while let Some(start) = rest.find(['{', '}']) {
            let (text, brace) = rest.split_at(start);
            parts.push(Part::Text(text.into()));
            if brace.starts_with("{{") || brace.starts_with("}}") {
                parts.push(Part::Text(brace[..1].into()));
                rest = &brace[2..];
            } else if let Some((name, after)) =
                brace.strip_prefix('{').and_then(|b| b.split_once('}'))
            {
                parts.push(placeholder(name)?);
                rest = after;
            } else {
                let message = format!("the output {} has an unmatched brace", quoted(whole));
                return Err(Failure::refused(message, "write {{ or }} for a brace in a name"));
            }
        }
        parts.push(Part::Text(rest.into()));
        Ok(Self(parts))
    }

    pub fn has_pattern(&self) -> bool {
        self.0.contains(&Part::Pattern)
    }

    pub fn has_depth(&self) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Depth(_)))
    }

    pub fn fill(&self, pattern: &str, depth: u32) -> PathBuf {
        let mut path = std::ffi::OsString::new();
        for part in &self.0 {
            match part {
                Part::Text(text) => path.push(text),
                Part::Pattern => path.push(pattern),
                Part::Depth(digits) => path.push(format!("{depth:0digits$}")),
            }
        }
        path.into()
    }
}

/// A title with its placeholders filled in. Any other brace is text, since titles hold formulas.
pub(super) fn fill_title(title: &str, pattern: &str, depth: u32) -> String {
    let mut pieces = title.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |filled, piece| {
        match piece.split_once('}').and_then(|(name, rest)| Some((placeholder(name).ok()?, rest))) {
            Some((part, rest)) => {
                filled + &Template(vec![part]).fill(pattern, depth).to_string_lossy() + rest
            }
            None => filled + "{" + piece,
        }
    })
}

fn placeholder(name: &str) -> Result<Part> {
    let lower = name.to_ascii_lowercase();
    match (lower.as_str(), lower.strip_prefix("depth:0").map(str::as_bytes)) {
        ("pattern", _) => Ok(Part::Pattern),
        ("depth", _) => Ok(Part::Depth(0)),
        (_, Some(&[digits @ b'1'..=b'9'])) => Ok(Part::Depth((digits - b'0').into())),
        _ => {
            let written = format!("{{{name}}}");
            let hint = suggestion(&written, ["{pattern}", "{depth}", "{depth:02}"]);
            Err(Failure::refused(
                format!("unknown placeholder {}", quoted(&written)),
                hint.unwrap_or(
                    "use {pattern}, {depth} or {depth:02}, and {{ or }} for a brace".into(),
                ),
            ))
        }
    }
}
