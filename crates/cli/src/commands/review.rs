use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use coach::{Coach, Judgement, Label, Review, ReviewLimits, Why};
use gameplay::{AnyRecord, Departure, Player, Reason, Timing};
use runtime::replace_file;
use serde::Serialize;

use super::record_file::RecordFile;
use super::{player_name, print, result_name};
use crate::args::{CharsetArg, EngineArgs, count_in};
use crate::book::{BookArgs, BookMoveJson};
use crate::seats::LimitArgs;

#[derive(Debug, Args)]
#[command(mut_arg("time", |arg| arg.help("The time for a move [default: nodes for about 10s in all]")))]
#[command(mut_arg("threads", |arg| arg.help("The number of search threads [default: 1, or with --time every core]")))]
pub(crate) struct ReviewGame {
    /// Which game of the file, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count_in(1..=u32::MAX.into()))]
    index: usize,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    book: BookArgs,
    /// Write the annotated game to this file, in the game's standard format
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    charset: CharsetArg,
    #[command(flatten)]
    file: RecordFile,
}

impl ReviewGame {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (kind, mut record) = (self.file.kind(), self.file.nth(self.index)?);
        self.check_out()?;
        let rules = record.game_at(record.root()).rule_choice();
        let book = self.book.open(Some(kind), rules, self.file.encoding())?;
        let departure = book.map(|book| book.departure(&*record));
        let (timing, mut options) = (self.limits.timing(), self.engine.options());
        let limits = match timing == Timing::default() {
            true => ReviewLimits::Default,
            false => ReviewLimits::Given(timing),
        };
        // Threads race, and only a limit of time has given up on repeating already.
        options.threads = options.threads.or(timing.time.is_none().then_some(1));
        let mut coach = Coach::new(kind, options.for_engine())?;
        let review = prompt::review_with_progress(&mut coach, &*record, limits);
        let review = review.context("the review was cut short")?;
        // Printed whether or not the file can be written, and the reverse.
        let printed = print(match self.json {
            true => serde_json::to_string(&ReviewJson::new(&review, &*record, departure))?,
            false => prompt::describe_review(
                &*record,
                &review,
                departure.as_ref(),
                self.charset.charset(),
            ),
        });
        if let Some(out) = &self.out {
            review.annotate(&mut *record);
            let text = record.to_text(kind.records().standard().name)?;
            replace_file(out, text.as_bytes())
                .with_context(|| format!("can't write {}", out.display()))?;
        }
        Ok(printed?)
    }

    fn check_out(&self) -> anyhow::Result<()> {
        if let Some(out) = &self.out {
            let checked =
                gameplay::check_file_name(out, self.file.kind().records().standard(), crate::GAMES);
            checked.map_err(|cause| anyhow::anyhow!("can't write {}: {cause}", out.display()))?;
        }
        let Some(out) = self.out.as_ref().filter(|out| out.exists()) else { return Ok(()) };
        let is_source = fs::canonicalize(self.file.path()).ok() == Some(fs::canonicalize(out)?);
        ensure!(!is_source, "--out would replace the file that is reviewed; name another");
        ensure!(self.force, "{} exists; --force replaces it", out.display());
        Ok(())
    }
}

#[derive(Serialize)]
struct ReviewJson<'a> {
    moves: Vec<MoveJson<'a>>,
    accuracy: AccuracyJson,
    result: Option<&'static str>,
    opening: Option<&'static str>,
    left_book: Option<DepartureJson>,
}

#[derive(Serialize)]
struct DepartureJson {
    ply: usize,
    r#move: String,
    turn: &'static str,
    book: Vec<BookMoveJson>,
}

impl DepartureJson {
    fn new(Departure { ply, played, moves, .. }: Departure) -> Option<Self> {
        let (played, book) = (played?, moves.into_iter().map(Into::into).collect());
        Some(Self { ply, turn: player_name(played.mover), r#move: played.text, book })
    }
}

#[derive(Serialize)]
struct AccuracyJson {
    first: Option<f64>,
    second: Option<f64>,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    r#move: &'a str,
    turn: &'static str,
    best: &'a str,
    label: Option<&'static str>,
    reason: Option<String>,
    line: &'a [String],
    why: Option<String>,
    refutation: &'a [String],
    motifs: Vec<&'static str>,
    score: i32,
    chance: f64,
    loss: f64,
    book: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    discs_lost: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_in: Option<u32>,
}

impl<'a> ReviewJson<'a> {
    fn new(review: &'a Review, record: &dyn AnyRecord, departure: Option<Departure>) -> Self {
        let [first, second] = Player::ALL.map(|player| review.accuracy(player).map(rounded));
        let moves = review.moves.iter().zip(record.main_line());
        Self {
            moves: moves
                .map(|(it, id)| MoveJson::new(it, record.is_in_named_opening(id)))
                .collect(),
            accuracy: AccuracyJson { first, second },
            result: record.outcome().map(result_name),
            opening: record.opening(),
            left_book: departure.and_then(DepartureJson::new),
        }
    }
}

impl<'a> MoveJson<'a> {
    fn new(judged: &'a Judgement, book: bool) -> Self {
        let mover = judged.played.mover;
        Self {
            r#move: &judged.played.text,
            turn: player_name(mover),
            best: &judged.line[0],
            label: judged.label().map(Label::name),
            reason: judged.reason.as_ref().map(Reason::to_string),
            line: &judged.line,
            why: judged.why.as_ref().map(Why::to_string),
            refutation: &judged.refutation,
            motifs: judged.motifs.iter().map(|motif| motif.kind.name()).collect(),
            score: judged.score,
            chance: rounded(judged.after.percent(mover)),
            loss: rounded(judged.cost.chance),
            book,
            discs_lost: judged.cost.discs,
            lost_in: judged.cost.lost_in,
        }
    }
}

fn rounded(percent: f64) -> f64 {
    (percent * 10.0).round() / 10.0
}
