mod all;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use clap::builder::Resettable;
use coach::{Coach, Entry, Judgement, Label, Review, ReviewLimits, Reviewed, Why};
use gameplay::text::printable;
use gameplay::view::RuleChoice;
use gameplay::{AnyRecord, Book, Departure, Player, Reason, RecordError, Timing};
use runtime::{Home, Saves, replace_file};
use serde::Serialize;

use super::record_file::RecordFile;
use super::{player_name, print, result_name, warn_of};
use crate::args::{CharsetArg, EngineArgs};
use crate::book::{BookArgs, BookMoveJson};
use crate::seats::LimitArgs;

#[derive(Debug, Args)]
#[command(mut_arg("time", |arg| arg.help("The time for a move [default: nodes for about 10s a game, or 2s with all]")))]
#[command(mut_arg("threads", |arg| arg.help("The number of search threads [default: 1, or with --time or all every core]")))]
#[command(mut_arg("player", |arg| arg.requires(Resettable::Reset).help("Only this person's games and mistakes; with one game and --book, their book")))]
pub(crate) struct ReviewGame {
    /// Which game of the file, counted from 1, or all [default: 1, or with --player all]
    #[arg(long, value_name = "N|all", value_parser = parse_index)]
    index: Option<Index>,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    book: BookArgs,
    /// Write the annotated games to this file, in the game's standard format
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    force: bool,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    charset: CharsetArg,
    #[command(flatten)]
    file: RecordFile,
}

/// Which games of a file.
#[derive(Clone, Copy, Debug)]
enum Index {
    One(usize),
    All,
}

fn parse_index(text: &str) -> Result<Index, &'static str> {
    match text.parse::<u32>() {
        Ok(number @ 1..) => Ok(Index::One(number as usize)),
        _ if text.eq_ignore_ascii_case("all") => Ok(Index::All),
        _ => Err("it is a number from 1, or all"),
    }
}

impl ReviewGame {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        // With one game and a book, the name is that of the book's player.
        let player = self.book.player().filter(|_| !self.book.is_given());
        match (self.index, player) {
            (Some(Index::All), _) | (None, Some(_)) => self.review_all(),
            (Some(Index::One(index)), _) => self.review_one(index, player),
            (None, None) => self.review_one(1, None),
        }
    }

    fn review_one(&self, number: usize, player: Option<&str>) -> anyhow::Result<()> {
        let (kind, (_, mut selection)) =
            (self.file.kind(), self.file.select(Some(number), player)?);
        let entry = Entry { number, ..selection.entries.remove(0) };
        self.check_out()?;
        let rules = entry.record.game_at(entry.record.root()).rule_choice();
        let book = self.book.open(Some(kind), rules, self.file.encoding())?;
        let (timing, mut options) = (self.limits.timing(), self.engine.options(Some(kind))?);
        let limits = self.limits_or(ReviewLimits::Default);
        // Threads race, and only a limit of time has given up on repeating already.
        options.threads = options.threads.or(timing.time.is_none().then_some(1));
        let mut coach = Coach::new(kind, options.for_engine())?;
        let review = prompt::review_with_progress(&mut coach, &*entry.record, limits);
        let game = Reviewed { entry, review: review.context("the review was cut short")? };
        if limits == ReviewLimits::Default {
            self.credit(&game);
        }
        // Printed whether or not the file can be written, and the reverse.
        let printed = print(self.describe(&game, book.as_deref())?);
        if self.out.is_some() {
            self.write_out(&self.annotated(&game)?)?;
        }
        Ok(printed?)
    }

    fn limits_or(&self, default: ReviewLimits) -> ReviewLimits {
        let timing = self.limits.timing();
        if timing == Timing::default() { default } else { ReviewLimits::Given(timing) }
    }

    /// The review of one of the player's own saves goes into their progress.
    fn credit(&self, Reviewed { entry, review }: &Reviewed) {
        let saves = Saves::new(&Home::find(), games::GAMES);
        if let Ok(saved) =
            saves.open(self.file.path(), self.file.kind(), &RuleChoice::default(), None, 1)
            && saved.file.is_saved()
            && saved.session.record().moves() == entry.record.moves()
            && let Err(trouble) = saves.record_review(&saved, review)
        {
            warn_of(&[trouble]);
        }
    }

    fn describe(&self, game: &Reviewed, book: Option<&Book>) -> serde_json::Result<String> {
        let Reviewed { entry: Entry { number, record, side }, review } = game;
        let (departure, charset) = (book.map(|it| it.departure(&**record)), self.charset.charset());
        match self.json {
            true => serde_json::to_string(&ReviewJson::new(*number, review, &**record, departure)),
            false => {
                Ok(prompt::describe_review(&**record, review, *side, departure.as_ref(), charset))
            }
        }
    }

    fn annotated(&self, game: &Reviewed) -> Result<String, RecordError> {
        let mut record = game.entry.record.duplicate();
        game.review.annotate(&mut *record);
        record.to_text(self.file.kind().records().standard().name)
    }

    fn write_out(&self, text: &str) -> anyhow::Result<()> {
        let Some(out) = &self.out else { return Ok(()) };
        replace_file(out, text.as_bytes()).with_context(|| format!("can't write {}", out.display()))
    }

    fn check_out(&self) -> anyhow::Result<()> {
        if let Some(out) = &self.out {
            let checked =
                gameplay::check_file_name(out, self.file.kind().records().standard(), games::GAMES);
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
    index: usize,
    players: BySide<Option<String>>,
    moves: Vec<MoveJson<'a>>,
    accuracy: BySide<Option<f64>>,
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
struct BySide<T> {
    first: T,
    second: T,
}

impl<T> From<[T; 2]> for BySide<T> {
    fn from([first, second]: [T; 2]) -> Self {
        Self { first, second }
    }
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
    fn new(
        index: usize,
        review: &'a Review,
        record: &dyn AnyRecord,
        departure: Option<Departure>,
    ) -> Self {
        let moves = review.moves.iter().zip(record.main_line());
        Self {
            index,
            players: record.players().map(|name| name.map(printable)).into(),
            moves: moves
                .map(|(it, id)| MoveJson::new(it, record.is_in_named_opening(id)))
                .collect(),
            accuracy: Player::ALL.map(|player| review.accuracy(player).map(rounded)).into(),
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
