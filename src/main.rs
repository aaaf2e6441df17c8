//! The `circenses` binary.

fn main() -> std::process::ExitCode {
    circenses::cli::run()
}
