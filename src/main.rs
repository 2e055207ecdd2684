//! The `fractal-export` command.

mod cli;
mod phrase;
mod platform {
    pub(crate) mod process;
}

fn main() -> std::process::ExitCode {
    cli::main()
}
