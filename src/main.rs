//! The `forewarned` program.

fn main() -> std::process::ExitCode {
    forewarned::cli::run()
}
