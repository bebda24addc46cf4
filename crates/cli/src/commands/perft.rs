use std::time::Instant;

use anyhow::Context;
use clap::{Args, value_parser};
use serde::Serialize;

use super::{Object, print, print_json};
use crate::args::{GameArg, MAX_DEPTH, SetupArgs, thread_count};

#[derive(Debug, Args)]
pub(crate) struct Perft {
    #[command(flatten)]
    game: GameArg,
    /// The length of the sequences, in plies
    #[arg(value_parser = value_parser!(u32).range(0..=MAX_DEPTH))]
    depth: u32,
    /// Give the count after each first move too
    #[arg(long)]
    divide: bool,
    /// The number of threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = thread_count())]
    threads: usize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(Serialize)]
struct Report {
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    divide: Option<Object<String, u64>>,
}

impl Perft {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let game = self.game.kind.open(&self.setup.into_setup())?;
        let started = Instant::now();
        let by_move = match self.depth {
            0 => Vec::new(),
            depth => {
                game.perft_on_threads(depth, self.threads).context("can't start the threads")?
            }
        };
        let seconds = started.elapsed().as_secs_f64();
        let nodes =
            if self.depth == 0 { 1 } else { by_move.iter().map(|(_, count)| count).sum::<u64>() };
        if self.json {
            let divide = self.divide.then_some(Object(by_move));
            return print_json(&Report { nodes, seconds, divide });
        }
        if self.divide {
            by_move.iter().try_for_each(|(mv, count)| print(format_args!("{mv}: {count}")))?;
        }
        Ok(print(format_args!("{nodes} nodes in {seconds:.3}s"))?)
    }
}
