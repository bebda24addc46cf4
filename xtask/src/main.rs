//! The project's tasks, one to a file. Run them with `cargo xtask`.

mod bench;
mod cargo;
mod dist;
mod e2e;
mod licences;
mod play;
mod semver;
mod site;
mod tools;
mod train;

use std::env;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask TASK

  play GAME [ARGS]   Build the game, optimised, and play it
                     GAME is gomoku, othello, ttt, checkers or chess
  serve [ARGS]       The same, in the browser
  site               Write the browser's board as static files into target/site
  train GAME [ARGS]  Make a game's evaluation weights anew, or tune its search; --help says more
  bench              Print each game's perft and search speed
  bench peers [WORK...] [--dctl COMMAND]
                     Compare the rules libraries with their fastest rivals
  bench endgames FILE [--scrzebra PROGRAM]
                     Time the Othello solver on an OBF file, beside Zebra
  bench levels [GAME...]
                     Play each level against the one below; a draughts variant counts as a game
  bench chances GAME [FILE...]
                     Fit the curve of win chances to these games, or to self-play
  bench page         Time how soon a move shows in the browser
  bench site         Compare the site's search with the native one, and weigh its first download
  e2e [engines|browser]
                     Try the protocols with real clients and engines, and the page and the site in
                     Chromium and Firefox, installing them
  semver REVISION    Check that the stable crates still offer all that they did there
  dist               Write the release archive into target/dist";

fn main() -> ExitCode {
    let args: Vec<_> =
        env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect();
    let Some((task, args)) = args.split_first() else { return wrong_usage("name a task") };
    let result = match task.as_str() {
        "play" | "serve" => play::run(task, args),
        "train" => train::run(args),
        "bench" => bench::run(args),
        "e2e" => e2e::run(args),
        "dist" => dist::run(args),
        "site" => site::run(args),
        "semver" => semver::run(args),
        "help" | "--help" | "-h" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => return wrong_usage(&format!("there is no task {task:?}")),
    };
    result.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn wrong_usage(problem: &str) -> ExitCode {
    eprintln!("error: {problem}\n\n{USAGE}");
    ExitCode::from(2)
}
