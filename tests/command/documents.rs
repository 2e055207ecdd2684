//! The documents say what the product does.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::folder::{Folder, Outcome, words};

pub const RECIPES: &str = "docs/2-recipes/README.md";
pub const GALLERY: &str = "samples/README.md";

/// The folders of the manual whose commands a user would type.
const USERS_FOLDERS: [&str; 3] = ["docs/1-guide", "docs/2-recipes", "docs/3-reference"];

/// The fonts that a command or a sample needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Fonts {
    BuiltIn,
    /// Only the tests in `outside` may count on these.
    Installed,
}

impl Fonts {
    fn of(command: &str) -> Self {
        if words(command).contains(&"--font") { Self::Installed } else { Self::BuiltIn }
    }

    fn samples_folder(self) -> &'static str {
        match self {
            Self::BuiltIn => "samples",
            Self::Installed => "samples/installed-fonts",
        }
    }
}

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap()
}

fn files_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(repository(folder)).unwrap().map(Result::unwrap);
    let files = entries.filter(|entry| entry.path().is_file());
    files.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

fn samples(fonts: Fonts) -> Vec<String> {
    let mut names = files_in(fonts.samples_folder());
    names.retain(|name| name != "README.md" && name != "samples.toml");
    names
}

pub fn users_pages() -> Vec<String> {
    let mut pages = ["README.md", "PACKAGE.md", GALLERY].map(String::from).to_vec();
    for folder in USERS_FOLDERS {
        let names = files_in(folder).into_iter().filter(|name| name.ends_with(".md"));
        pages.extend(names.map(|name| format!("{folder}/{name}")));
    }
    pages
}

/// The arguments of each command that a page shows in a shell block or a table.
pub fn commands(page: &str) -> Vec<&str> {
    let spans = page.lines().flat_map(|line| line.split(['`', '|']).map(str::trim));
    let lines = spans.filter_map(|span| {
        span.strip_prefix("fractal-export ").or(span.strip_prefix("cargo run --release -- "))
    });
    // A synopsis has `<PATTERN>` or the like where a command has its first arguments.
    let is_synopsis = |line: &str| line.split(' ').take(2).any(|word| word.starts_with('<'));
    lines.filter(|line| !is_synopsis(line)).map(|line| line.split(" >").next().unwrap()).collect()
}

/// Whether a page has this file as a picture, or links to it.
fn shows(page: &str, file: &str) -> bool {
    let file = fs::canonicalize(repository(file)).unwrap();
    let folder = repository(page).with_file_name("");
    let text = read(page);
    let pictures = text.split("src=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
    pictures.chain(links).any(|path| fs::canonicalize(folder.join(path)).is_ok_and(|to| to == file))
}

/// A block whose opening line names a file is that file.
fn folder_with_the_files_of(page: &str) -> Folder {
    let folder = Folder::new();
    let blocks = page.split("```").skip(1).step_by(2);
    for (opening, content) in blocks.filter_map(|block| block.split_once('\n')) {
        if let [_language, file] = words(opening)[..] {
            folder.write(file, content);
        }
    }
    folder
}

/// Runs a page's commands that need these fonts. They must make each sample that the page shows.
pub fn follow(page: &str, fonts: Fonts) -> Folder {
    let text = read(page);
    let folder = folder_with_the_files_of(&text);
    // The gallery also says how to remake the repository's own samples.
    let lines = commands(&text).into_iter().filter(|line| !line.starts_with("batch samples/"));
    for line in lines.filter(|line| Fonts::of(line) == fonts) {
        folder.feed(line, b"3").succeeds();
    }

    for name in samples(fonts) {
        let sample = format!("{}/{name}", fonts.samples_folder());
        if shows(page, &sample) {
            assert!(folder.path(&name).exists(), "{page}: no command makes {name}");
            let is_same = folder.read(&name) == fs::read(repository(&sample)).unwrap();
            assert!(is_same, "{page}: its command does not give {sample}");
        }
    }
    folder
}

pub fn assert_fresh(fonts: Fonts) {
    let manifest = repository(fonts.samples_folder()).join("samples.toml");
    Outcome::of(Folder::new().command("batch --check").arg(manifest)).succeeds();
}

pub fn long_options() -> Vec<String> {
    let help = Folder::new().run("--help").prints();
    let names = help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    let names = names.filter_map(|line| line.split_once("--")?.1.split(' ').next());
    names.filter(|name| !["help", "version"].contains(name)).map(String::from).collect()
}

fn all_samples() -> impl Iterator<Item = String> {
    [Fonts::BuiltIn, Fonts::Installed].into_iter().flat_map(|fonts| {
        samples(fonts).into_iter().map(move |name| format!("{}/{name}", fonts.samples_folder()))
    })
}

#[test]
fn the_samples_are_fresh_and_small() {
    assert_fresh(Fonts::BuiltIn);
    let sizes = all_samples().map(|sample| fs::metadata(repository(&sample)).unwrap().len());
    assert!(sizes.sum::<u64>() < 2_000_000);
}

#[test]
fn the_gallery_shows_every_sample() {
    for sample in all_samples() {
        assert!(shows(GALLERY, &sample), "{sample}");
    }
}

#[test]
fn the_manuals_commands_run_and_make_the_pictures_beside_them() {
    for page in users_pages() {
        follow(&page, Fonts::BuiltIn);
    }
}

#[test]
fn the_manuals_programs_are_all_documentation_tests() {
    let library = read("src/lib.rs");
    for page in users_pages() {
        let text = read(&page);
        let openings = text.lines().filter(|line| line.starts_with("```rust") || *line == "```rs");
        for opening in openings {
            // A word such as `ignore` or `no_run` would keep it from running.
            assert_eq!(opening, "```rust", "{page}");
            assert!(library.contains(&format!("include_str!(\"../{page}\")")), "{page}");
        }
    }
}

#[test]
fn the_contents_lead_to_every_page() {
    for folder in USERS_FOLDERS.into_iter().chain(["docs/4-development"]) {
        for name in files_in(folder).iter().filter(|name| name.ends_with(".md")) {
            assert!(shows("docs/README.md", &format!("{folder}/{name}")), "{folder}/{name}");
        }
    }
}

#[test]
fn the_guide_and_the_recipes_take_ten_minutes_to_read() {
    const WORDS_A_MINUTE: usize = 200;
    let pages = read("docs/1-guide/README.md") + &read(RECIPES);
    let lines = pages.lines().filter(|line| !line.starts_with("<img") && !line.starts_with("```"));
    let count = lines.flat_map(str::split_whitespace).count();
    assert!(count <= 10 * WORDS_A_MINUTE, "{count} words");
}

#[test]
fn the_reference_has_every_option() {
    let reference = read("docs/3-reference/command.md");
    for option in long_options() {
        let is_named =
            ["`", " "].iter().any(|end| reference.contains(&format!("`--{option}{end}")));
        assert!(is_named, "{option}");
    }
}
