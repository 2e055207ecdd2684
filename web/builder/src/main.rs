//! Builds the playground as one HTML file: `web/playground.html`.
//!
//! With `--for-tests`, it takes less time, and the page is larger and slower.

mod page;
mod wasm;

use std::{env, error::Error, fs, path::Path, process::ExitCode};

use wasm::Profile;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or("the builder is not in web/")?;
    let html = page::assemble(&web.join("page"), &wasm::compile(web, chosen_profile()?)?)?;
    let path = web.join("playground.html");
    fs::write(&path, &html).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    println!("wrote {} ({} KB)", path.display(), html.len() / 1000);
    Ok(())
}

fn chosen_profile() -> Result<Profile> {
    match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => Ok(Profile::RELEASE),
        [option] if option == "--for-tests" => Ok(Profile::TEST),
        _ => Err("give no argument, or only --for-tests".into()),
    }
}
