//! The `boardgames` command.

fn main() -> std::process::ExitCode {
    cli::run()
}
