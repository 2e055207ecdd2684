//! Output paths with `{pattern}` and `{depth}` in them.

use std::path::{Path, PathBuf};

use crate::error::phrase::{quoted, suggestion};
use crate::error::{Error, Result};
use crate::values::Placeholder;

#[derive(Debug, PartialEq)]
enum TemplatePart {
    Text(PathBuf),
    Value(Placeholder),
}

#[derive(Debug)]
pub struct Template(Vec<TemplatePart>);

impl Template {
    pub fn parse(path: &Path) -> Result<Self> {
        let Some(whole) = path.to_str() else {
            let shown = path.to_string_lossy();
            if shown.contains(['{', '}']) {
                let message = format!("the template {} is not valid Unicode", quoted(&shown));
                return Err(Error::invalid(message, "rename the folder, or run the command in it"));
            }
            return Ok(Self(vec![TemplatePart::Text(path.into())]));
        };

        let mut segments = Vec::new();
        let mut rest = whole;
        while let Some(start) = rest.find(['{', '}']) {
            let (text, brace) = rest.split_at(start);
            segments.push(TemplatePart::Text(text.into()));
            if brace.starts_with("{{") || brace.starts_with("}}") {
                segments.push(TemplatePart::Text(brace[..1].into()));
                rest = &brace[2..];
            } else if let Some((name, after)) =
                brace.strip_prefix('{').and_then(|b| b.split_once('}'))
            {
                segments.push(placeholder(name)?);
                rest = after;
            } else {
                let message = format!("the output {} has an unmatched brace", quoted(whole));
                return Err(Error::invalid(message, "write {{ or }} for a brace in a name"));
            }
        }
        segments.push(TemplatePart::Text(rest.into()));
        Ok(Self(segments))
    }

    pub fn has_pattern(&self) -> bool {
        self.0.contains(&TemplatePart::Value(Placeholder::Pattern))
    }

    pub fn has_depth(&self) -> bool {
        self.0.iter().any(|segment| matches!(segment, TemplatePart::Value(Placeholder::Depth(_))))
    }

    /// A checksum stands for a name that would be too long for a file, or lead to another folder.
    pub fn fill(&self, pattern: &str, depth: u32) -> PathBuf {
        const LONGEST_NAME_BYTES: usize = 255;
        let unfit_names = |path: &Path| {
            let is_unfit =
                |name: &&str| name.len() > LONGEST_NAME_BYTES || matches!(*name, "." | "..");
            path.to_string_lossy().split(std::path::is_separator).filter(is_unfit).count()
        };
        let short = format!("mask-{:08x}", zlib_rs::crc32::crc32(0, pattern.as_bytes()));
        let [own, short] = [pattern, &short].map(|name| self.with_values(name, depth));
        if unfit_names(&short) < unfit_names(&own) { short } else { own }
    }

    fn with_values(&self, pattern: &str, depth: u32) -> PathBuf {
        let mut path = std::ffi::OsString::new();
        for segment in &self.0 {
            match segment {
                TemplatePart::Text(text) => path.push(text),
                TemplatePart::Value(placeholder) => path.push(placeholder.value(pattern, depth)),
            }
        }
        path.into()
    }
}

fn placeholder(name: &str) -> Result<TemplatePart> {
    Placeholder::named(name).map(TemplatePart::Value).ok_or_else(|| {
        let written = format!("{{{name}}}");
        let near = suggestion(&written, ["{pattern}", "{depth}", "{depth:02}"]);
        let all = "use {pattern}, {depth} or {depth:02}, and {{ or }} for a brace";
        Error::invalid(
            format!("unknown placeholder {}", quoted(&written)),
            near.unwrap_or(all.into()),
        )
    })
}
