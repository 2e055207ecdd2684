//! The modules stand on floors, and each imports only from those below it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// From the lowest up, as in `docs/4-development/architecture.md`.
const FLOORS: &[&[&str]] = &[
    &["error"],
    &["color", "geometry", "platform", "util"],
    &["pattern", "deflate"],
    &["bitmap", "text"],
    &["values"],
    &["options"],
    &["request"],
    &["scene"],
    &["raster", "drawing"],
    &["formats"],
    &["export"],
    &["cli"],
];

/// What a module may not import, though it lies below: the options end at the request, and the
/// request at the scene.
const HIDDEN: [(&str, &[&str]); 2] = [
    ("options", &["scene", "raster", "drawing", "formats"]),
    ("request", &["raster", "drawing", "formats"]),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The names that follow `crate::` outside comments.
fn imports(source: &str) -> BTreeSet<&str> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    paths.filter_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next()).collect()
}

fn floor(module: &str) -> Option<usize> {
    FLOORS.iter().position(|floor| floor.contains(&module))
}

#[test]
fn no_import_runs_upward() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for file in sources(&root) {
        let top = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
        let module = top.trim_end_matches(".rs");
        // The command stands on all the rest, and may use the public names too.
        if ["lib", "main", "cli"].contains(&module) {
            continue;
        }
        let own = floor(module).unwrap_or_else(|| panic!("{module} has no floor"));
        for other in imports(&fs::read_to_string(&file).unwrap()) {
            let is_below = floor(other).is_some_and(|floor| floor < own);
            let is_hidden =
                HIDDEN.iter().any(|(name, from)| *name == other && from.contains(&module));
            if other != module && (!is_below || is_hidden) {
                faults.push(format!("{} imports {other:?}", file.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
