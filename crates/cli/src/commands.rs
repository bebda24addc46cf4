//! One module for each command.

mod analyze;
mod backup;
mod convert;
mod each_game;
mod engine;
mod games;
#[cfg(feature = "manuals")]
mod manuals;
mod matches;
mod perft;
mod play;
mod practice;
mod progress;
mod puzzles;
mod record_file;
mod replay;
mod review;
#[cfg(feature = "web")]
mod serve;
mod show;
mod solve;
mod study;

use std::fmt::Display;
use std::io::{self, Write};

use clap::Subcommand;
use gameplay::{Outcome, Player};

pub(crate) use self::engine::arguments;
pub(crate) use self::play::open_menu;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play against the computer or a second person
    Play(play::Play),
    /// Open an analysis board, with side lines and the engine
    Study(study::Study),
    /// Take the lessons, or solve the puzzles that are due
    #[command(alias = "practise")]
    Practice(practice::Practice),
    /// Play in the browser
    #[cfg(feature = "web")]
    Serve(serve::Serve),
    /// List the saved games, the newest first
    Games(games::Games),
    /// Write your saves, deck, progress and settings into one file
    Export(backup::Export),
    /// Add what such a file has to your own, and replace nothing
    Import(backup::Import),
    /// Print a board and its state
    Show(show::Show),
    /// Search for the best move
    #[command(alias = "analyse")]
    Analyze(analyze::Analyze),
    /// Prove the result of a position
    Solve(solve::Solve),
    /// Count the move sequences of a given length
    Perft(perft::Perft),
    /// Read every game in a file, whatever its format
    Replay(replay::Replay),
    /// Write the games of a file in another format
    Convert(convert::Convert),
    /// Judge each move of a game or of a whole file, and show what recurs
    Review(review::ReviewGame),
    /// Show your results by level, your accuracy over time, and the level to try next
    Progress(progress::Progress),
    /// Find positions with one good move, in your games or in self-play
    Puzzles(puzzles::Puzzles),
    /// Speak an engine protocol, for a GUI or a tournament manager
    Engine(engine::Engine),
    /// Play a match between two programs, and measure the difference in strength
    Match(Box<matches::MatchCommand>),
    /// Write the man pages and the shell completions into a folder
    #[cfg(feature = "manuals")]
    #[command(hide = true)]
    Manuals(manuals::Manuals),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Play(command) => command.run(),
            Self::Study(command) => command.run(),
            Self::Practice(command) => command.run(),
            #[cfg(feature = "web")]
            Self::Serve(command) => command.run(),
            Self::Games(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Import(command) => command.run(),
            Self::Show(command) => command.run(),
            Self::Analyze(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Perft(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Review(command) => command.run(),
            Self::Progress(command) => command.run(),
            Self::Puzzles(command) => command.run(),
            Self::Engine(command) => command.run(),
            Self::Match(command) => command.run(),
            #[cfg(feature = "manuals")]
            Self::Manuals(command) => command.run(),
        }
    }
}

/// Unlike `println!`, this doesn't panic when the reader has gone.
fn print(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{text}")
}

fn print_json(report: &impl serde::Serialize) -> anyhow::Result<()> {
    Ok(print(serde_json::to_string(report)?)?)
}

/// Names and values as a JSON object that keeps their order.
struct Object<K, V>(Vec<(K, V)>);

impl<K: serde::Serialize, V: serde::Serialize> serde::Serialize for Object<K, V> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// If standard error is closed, the command can still do its work.
pub(crate) fn warn_of(troubles: &[impl Display]) {
    for trouble in troubles {
        let _ = writeln!(io::stderr(), "warning: {trouble}");
    }
}

fn player_name(player: Player) -> &'static str {
    ["first", "second"][player.index()]
}

fn result_name(outcome: Outcome) -> &'static str {
    outcome.winner().map_or("draw", player_name)
}
