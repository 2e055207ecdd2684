//! The `fractal-export` command.

fn main() -> std::process::ExitCode {
    fractal_export::cli::main()
}
