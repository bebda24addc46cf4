//! Makes a game's evaluation weights: `cargo xtask train GAME`.
//!
//! Only the modules named after a game know that game.

mod book;
mod checkers;
mod chess;
mod draughts;
mod fit;
mod games;
mod gomoku;
mod labels;
mod learned;
mod network;
mod othello;
mod pipeline;
mod policy;
mod practice;
mod probcut;
mod self_play;
mod subject;
mod tune;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

use self::draughts::Draughts;

/// Makes a game's evaluation weights. The same arguments give the same weights.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask train")]
struct Args {
    #[command(subcommand)]
    game: Game,
    /// Where the games are kept; a stopped run goes on from there [default: target/train]
    #[arg(long, global = true, value_name = "FOLDER")]
    work: Option<PathBuf>,
    /// Where the weights go [default: into the game's crate]
    #[arg(long, global = true, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
enum Game {
    /// A network, from self-play
    Checkers(practice::Args),
    /// A network, from the scores of a teacher
    Chess(chess::Args),
    /// A network and a move order, from self-play
    Gomoku(practice::Args),
    /// The network of 10x10 draughts, from self-play
    International(practice::Args),
    /// Pattern tables, from self-play
    Othello(pipeline::Args),
    /// The network of Russian and Brazilian draughts, from self-play
    Russian(practice::Args),
    /// The numbers of a game's search, by SPSA. They are printed, for its `TUNING`
    Tune {
        game: Tuned,
        #[command(flatten)]
        args: tune::Args,
    },
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Tuned {
    Checkers,
    Chess,
    Gomoku,
    Othello,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let work = args.work.unwrap_or_else(|| workspace.join("target/train"));
    let (game, file, weights) = match args.game {
        Game::Tune { game, args } => {
            return match game {
                Tuned::Checkers => tune::run::<checkers::Checkers>(&args, &work),
                Tuned::Chess => tune::run::<chess::Chess>(&args, &work),
                Tuned::Gomoku => tune::run::<gomoku::Gomoku>(&args, &work),
                Tuned::Othello => tune::run::<othello::Othello>(&args, &work),
            };
        }
        Game::Checkers(args) => ("checkers", "weights", checkers::train(&args, &work)),
        Game::International(args) => {
            ("checkers", "international", Draughts::<true>::train(&args, &work))
        }
        Game::Russian(args) => ("checkers", "russian", Draughts::<false>::train(&args, &work)),
        Game::Gomoku(args) => ("gomoku", "weights", gomoku::train(&args, &work)),
        Game::Chess(args) => ("chess", "weights", chess::train(&args, &work)),
        Game::Othello(args) => {
            ("othello", "weights", pipeline::train::<othello::Othello>(&args, &work))
        }
    };
    let embedded = workspace.join(format!("crates/{game}/src/engine/{file}.bin"));
    let out = args.out.unwrap_or(embedded);
    fs::write(&out, weights?).with_context(|| format!("can't write {}", out.display()))?;
    println!("wrote {}", out.display());
    Ok(())
}
