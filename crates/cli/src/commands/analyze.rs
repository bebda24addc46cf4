use std::time::Duration;

use clap::Args;
use controller::view::Explorer;
use gameplay::{Analysis, AnyGame, BookMove, Query};
use serde::Serialize;

use super::{print, print_json};
use crate::args::{EngineArgs, GameArg, SetupArgs, count_in};
use crate::book::{BookMoveJson, EncodedBookArgs};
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
    #[command(flatten)]
    book: EncodedBookArgs,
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
        let book = self.book.open(Some(self.game.kind), game.rule_choice())?;
        let book_moves = book.as_ref().map(|book| book.moves(&*game));
        let playable = book_moves.iter().flatten().filter(|mv| mv.weight > 0);
        let among = playable.take(self.lines).map(|mv| mv.text.clone()).collect();
        let query = Query { lines: self.lines, among, ..Query::new(timing.limits(game.turn())) };
        // The book ranks its own moves, and the search only scores them.
        let ranked = |mut analysis: Analysis| {
            let rank = |first: &str| query.among.iter().position(|mv| mv == first);
            analysis.lines.sort_by_key(|line| rank(line.first_move()));
            analysis
        };
        let mut analyst =
            self.game.kind.analyst(self.engine.options(Some(self.game.kind))?.for_engine())?;
        if self.json {
            return print_json(&report(&ranked(analyst.analyse(&*game, &query, None)), book_moves));
        }
        if let Some(book) = &book {
            print(Explorer::new(book, &*game))?;
        }
        let mut show_progress = |analysis: &Analysis| {
            if print(prompt::describe_analysis(analysis)).is_err() {
                query.stop.stop();
            }
        };
        let analysis = ranked(analyst.analyse(&*game, &query, Some(&mut show_progress)));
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
    #[serde(skip_serializing_if = "Option::is_none")]
    book: Option<Vec<BookMoveJson>>,
}

#[derive(Default, Serialize)]
struct LineReport<'a> {
    best: Option<&'a str>,
    score: Option<i32>,
    win_in: Option<i32>,
    pv: &'a [String],
}

fn report(analysis: &Analysis, book: Option<Vec<BookMove>>) -> Report<'_> {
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
        book: book.map(|moves| moves.into_iter().map(Into::into).collect()),
    }
}
