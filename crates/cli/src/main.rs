//! The `boardgames` command: arguments and wiring.

mod args;
mod book;
mod commands;
mod in_order;
mod seats;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use gameplay::text::printable;

use crate::commands::Command;

/// Gomoku, Othello, tic-tac-toe, checkers and chess
///
/// With no command, it opens a menu of new and saved games.
#[derive(Debug, Parser)]
#[command(name = "boardgames", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

fn main() -> ExitCode {
    let cli =
        Cli::try_parse_from(commands::arguments()).unwrap_or_else(|error| exit_on_usage(&error));
    let result = match cli.command {
        Some(command) => command.run(),
        None if tui::is_available() => commands::open_menu(),
        None => {
            let _ = write!(io::stderr(), "{}", Cli::command().render_help());
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

/// A usage error quotes the argument, which may hold control characters.
fn exit_on_usage(error: &clap::Error) -> ! {
    let mut args = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned());
    if error.use_stderr() && args.any(|arg| printable(&arg) != arg) {
        let lines: Vec<_> = error.to_string().lines().map(printable).collect();
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
        std::process::exit(error.exit_code());
    }
    error.exit()
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
