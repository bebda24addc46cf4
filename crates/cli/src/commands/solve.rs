use std::time::Duration;

use anyhow::Context;
use clap::Args;
use gameplay::units::parse_time;
use gameplay::{Limits, Outcome, Proof, Query};
use serde::Serialize;

use super::{print, print_json};
use crate::args::{EngineArgs, GameArg, SetupArgs};

#[derive(Debug, Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    game: GameArg,
    /// Give up after this time, such as 30s [default: never]
    #[arg(long, value_name = "T", value_parser = parse_time)]
    time: Option<Duration>,
    #[command(flatten)]
    engine: EngineArgs,
    /// Print one JSON object, and no progress
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Solve {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let game = self.game.kind.open(&self.setup.into_setup())?;
        let query = Query::new(self.time.into_iter().fold(Limits::new(), Limits::time));
        let mut show_progress = |proof: &Proof| {
            if !self.json && print(prompt::describe_proof(proof)).is_err() {
                query.stop.stop();
            }
        };
        let proof = self
            .game
            .kind
            .analyst(self.engine.options(Some(self.game.kind))?.for_engine())?
            .prove(&*game, &query, Some(&mut show_progress));
        let proof = proof.context("the engine is for another game")?;
        let value = match proof.outcome {
            None => "unknown",
            Some(Outcome::Draw) => "draw",
            Some(Outcome::Win(winner)) if winner == game.turn() => "win",
            Some(Outcome::Win(_)) => "loss",
        };
        if !self.json {
            let mover = game.side_name(game.turn());
            return Ok(print(format_args!(
                "Value for {mover}: {value}, {}",
                prompt::describe_proof(&proof)
            ))?);
        }
        print_json(&Report {
            value,
            best: proof.line.first(),
            line: &proof.line,
            margin: proof.outcome.and(proof.margins.as_ref()).map(|margins| *margins.start()),
            nodes: proof.nodes,
            seconds: proof.elapsed.as_secs_f64(),
        })
    }
}

#[derive(Serialize)]
struct Report<'a> {
    value: &'a str,
    best: Option<&'a String>,
    line: &'a [String],
    margin: Option<i32>,
    nodes: u64,
    seconds: f64,
}
