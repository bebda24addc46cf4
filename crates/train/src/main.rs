//! Makes a game's evaluation weights: `cargo xtask train GAME`.
//!
//! Only the module named after a game knows that game.

mod book;
mod fit;
mod games;
mod othello;
mod pipeline;
mod probcut;
mod self_play;
mod subject;

use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Game {
    Othello,
}

/// Makes a game's evaluation weights. The same arguments give the same weights.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask train")]
struct Args {
    game: Game,
    /// A folder of recorded games, to learn from and to start self-play with
    #[arg(long, value_name = "FOLDER")]
    games: Option<PathBuf>,
    /// Where the self-play is kept; a stopped run goes on from there [default: target/train]
    #[arg(long, value_name = "FOLDER")]
    work: Option<PathBuf>,
    /// Where the weights go [default: into the game's crate]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Stop after this many rounds [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    rounds: Option<u8>,
}

impl Args {
    fn train<S: subject::Subject>(self) -> anyhow::Result<()> {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let rounds = self.rounds.map_or(usize::MAX, usize::from).min(S::ROUNDS.len());
        pipeline::run::<S>(
            &S::ROUNDS[..rounds],
            self.games.as_deref(),
            &self.work.unwrap_or_else(|| workspace.join("target/train")),
            &self.out.unwrap_or_else(|| workspace.join(S::WEIGHTS_FILE)),
        )
    }
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    match args.game {
        Game::Othello => args.train::<othello::Othello>(),
    }
}
