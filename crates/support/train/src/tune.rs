//! Games between two settings of one search: to tune its numbers, or to test a change of them.

mod duel;
mod log;
mod pair;
mod settings;
mod spsa;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ai::{Limits, Searchable};
use anyhow::{Context, Result};
use arena::Sprt;

use self::log::Log;
use self::settings::Change;
use crate::learned::Learned;

/// What these games must know about a game.
pub(crate) trait Contestant: Learned {
    /// An opening has this many random moves, or one more.
    const RANDOM_PLIES: usize;
    /// The greatest lead with which a game may begin.
    const FAIR_LEAD: i32;
    /// A game is given up once both sides have seen this lead for some plies.
    const WINNING_LEAD: i32;
}

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Changes to the game's tuning, each NAME=NUMBER, or TECHNIQUE=off
    #[arg(value_name = "CHANGE")]
    changes: Vec<Change>,
    /// In place of tuning, test the changes against none, until one of two Elo differences is accepted
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// The most pairs of games, counting those of a stopped run
    #[arg(long, value_name = "N", default_value_t = 5000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pairs: u32,
    /// The nodes for each move
    #[arg(long, value_name = "N", default_value_t = 5000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// The microseconds for each move, in place of nodes. It needs an idle machine
    #[arg(long, value_name = "N", conflicts_with = "nodes")]
    micros: Option<u64>,
    /// A weights file for both sides [default: the shipped one]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

/// Prints what it finds. A run with the same arguments goes on where the last one stopped.
pub(crate) fn run<G: Contestant>(args: &Args, work: &Path) -> Result<()> {
    let mut weights = Vec::new();
    if let Some(path) = &args.weights {
        weights = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
        let unfit = || format!("{} holds no {} weights of this version", path.display(), G::NAME);
        G::install(G::HEADER.body(&weights).with_context(unfit)?);
    }
    let limits = match args.micros {
        Some(micros) => Limits::new().time(Duration::from_micros(micros)),
        None => Limits::new().nodes(args.nodes),
    };
    let (base, pairs) = (G::Board::TUNING, args.pairs as usize);
    let changed = args.changes.iter().try_fold(base, |tuning, change| change.applied(tuning))?;
    // Games of another build, with other code or weights, must not count.
    let program = fs::read(std::env::current_exe()?)?;
    let source = (G::NAME, format!("{changed:?} {limits:?}"), weights, program);
    let play = |tunings, seed| pair::play::<G>(tunings, limits, seed);
    match args.sprt {
        Some(sprt) => {
            let log = Log::open(work, ("duel", source))?;
            println!("{}", duel::run(log, sprt, pairs, |seed| play([changed, base], seed))?);
        }
        None => {
            let log = Log::open(work, ("spsa", source, pairs))?;
            print!("{}", settings::listed(spsa::run(log, changed, pairs, play)?));
        }
    }
    Ok(())
}
