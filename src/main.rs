//! The `fractal-export` command.

mod cli;
mod phrase;

fn main() -> std::process::ExitCode {
    cli::main()
}
