use std::time::Duration;

use clap::Args;
use gameplay::{Analysis, AnyGame, Query};
use serde::Serialize;

use super::{print, print_json};
use crate::args::{EngineArgs, GameArg, SetupArgs, count_in};
use crate::seats::LimitArgs;

const DEFAULT_TIME: Duration = Duration::from_secs(2);

#[derive(Debug, Args)]
#[command(
    mut_arg("time", |arg| arg.help("Stop after this time, such as 500ms [default: 2s, unless another limit is given]")),
    mut_arg("depth", |arg| arg.help("Stop after this depth, in plies")),
    mut_arg("nodes", |arg| arg.help("Stop after this many positions"))
)]
pub(crate) struct Analyze {
    #[command(flatten)]
    game: GameArg,
    #[command(flatten)]
    limits: LimitArgs,
    /// The number of best lines to find
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count_in(1..=1000))]
    lines: usize,
    #[command(flatten)]
    engine: EngineArgs,
    /// Print one JSON object, and no progress
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Analyze {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let game = self.game.kind.open(&self.setup.into_setup())?;
        let timing = self.limits.timing().or_time(DEFAULT_TIME);
        let query = Query { lines: self.lines, ..Query::new(timing.limits(game.turn())) };
        let mut analyst = self.game.kind.analyst(self.engine.options().for_engine())?;
        if self.json {
            return print_json(&report(&analyst.analyse(&*game, &query, None)));
        }
        let mut show_progress = |analysis: &Analysis| {
            if print(prompt::describe_analysis(analysis)).is_err() {
                query.stop.stop();
            }
        };
        let analysis = analyst.analyse(&*game, &query, Some(&mut show_progress));
        Ok(print(conclusion(&*game, &analysis))?)
    }
}

fn conclusion(game: &dyn AnyGame, analysis: &Analysis) -> String {
    let ending = game.ending().map(|ending| match analysis.lines.is_empty() {
        true => format!("The game is over. {}", game.announce(&ending)),
        false => format!("A game would be drawn here: {}.", ending.reason),
    });
    let best = analysis.lines.first().map(|line| {
        let mover = game.side_name(game.turn());
        format!("Best move: {} ({} for {mover})", line.first_move(), line.score)
    });
    Vec::from_iter(ending.into_iter().chain(best)).join("\n")
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    best: LineReport<'a>,
    depth: u32,
    nodes: u64,
    seconds: f64,
    lines: Vec<LineReport<'a>>,
}

#[derive(Default, Serialize)]
struct LineReport<'a> {
    best: Option<&'a str>,
    score: Option<i32>,
    win_in: Option<i32>,
    pv: &'a [String],
}

fn report(analysis: &Analysis) -> Report<'_> {
    let lines = analysis.lines.iter().map(|line| LineReport {
        best: Some(line.first_move()),
        score: Some(line.score.value()),
        win_in: line.score.win_in(),
        pv: &line.moves,
    });
    Report {
        best: lines.clone().next().unwrap_or_default(),
        depth: analysis.depth,
        nodes: analysis.nodes,
        seconds: analysis.elapsed.as_secs_f64(),
        lines: lines.collect(),
    }
}
