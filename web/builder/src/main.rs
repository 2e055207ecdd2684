//! Builds the playground as one HTML file: `web/playground.html`.

mod page;
mod wasm;

use std::{error::Error, fs, path::Path, process::ExitCode};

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
    let html = page::assemble(&web.join("page"), &wasm::compile(web)?)?;
    let path = web.join("playground.html");
    fs::write(&path, &html).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    println!("wrote {} ({} KB)", path.display(), html.len() / 1000);
    Ok(())
}
