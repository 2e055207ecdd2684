//! Compiling the crate in `web/` to WebAssembly, with the script that calls it.

use std::{env, path::Path, process::Command};

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";

/// One of the profiles in `web/Cargo.toml`.
pub struct Profile {
    name: &'static str,
    /// Where Cargo puts what it builds with this profile.
    folder: &'static str,
}

impl Profile {
    pub const RELEASE: Self = Self { name: "release", folder: "release" };
    pub const TEST: Self = Self { name: "test", folder: "debug" };
}

pub struct Compiled {
    pub wasm: Vec<u8>,
    /// A classic script, which both the page and a worker can run from a file on disk.
    pub glue: String,
}

pub fn compile(web: &Path, profile: Profile) -> Result<Compiled> {
    if !has_target()? {
        run(Command::new("rustup").args(["target", "add", TARGET]))?;
    }
    let folder = web.join("target");
    run(Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--locked", "--lib", "--profile", profile.name, "--target", TARGET])
        .arg("--target-dir")
        .arg(&folder)
        .current_dir(web))?;
    let mut output = Bindgen::new()
        .input_path(folder.join(TARGET).join(profile.folder).join("fractal_export_web.wasm"))
        .no_modules(true)?
        .remove_name_section(true)
        .generate_output()?;
    Ok(Compiled { glue: output.js().into(), wasm: output.wasm_mut().emit_wasm() })
}

fn has_target() -> Result<bool> {
    let arguments = ["--print", "target-libdir", "--target", TARGET];
    let folder = String::from_utf8(Command::new("rustc").args(arguments).output()?.stdout)?;
    Ok(Path::new(folder.trim()).is_dir())
}

fn run(command: &mut Command) -> Result<()> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{command:?} failed with {status}").into()),
        Err(error) => Err(format!("cannot run {command:?}: {error}").into()),
    }
}
