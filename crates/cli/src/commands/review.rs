use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use coach::{Coach, Judgement, Label, Review, ReviewLimits};
use gameplay::{Player, Timing, replace_file};
use serde_json::{Value, json};

use super::record_file::RecordFile;
use super::{player_name, print, result_name};
use crate::args::{CharsetArg, EngineArgs, count_in};
use crate::hire::LimitArgs;

#[derive(Debug, Args)]
#[command(mut_arg("time", |arg| arg.help("The time for a move [default: about 10s for the whole game]")))]
pub(crate) struct ReviewGame {
    /// Which game of the file, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count_in(1..=u32::MAX.into()))]
    index: usize,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    engine: EngineArgs,
    /// Write the annotated game to this file, in the game's standard format
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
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
        let game = record.to_game().with_context(|| format!("game {}", self.index))?;
        let source = fs::canonicalize(self.file.path()).ok();
        let is_source = self
            .out
            .as_ref()
            .is_some_and(|out| source.is_some() && fs::canonicalize(out).ok() == source);
        ensure!(!is_source, "--out would replace the file that is reviewed; name another");
        let pace = match self.limits.timing() {
            timing if timing == Timing::default() => ReviewLimits::Default,
            timing => ReviewLimits::Each(timing.limits(Player::First)),
        };
        let mut coach = Coach::new(kind, self.engine.options().for_engine())?;
        let review = prompt::review_with_progress(&mut coach, &*game, pace);
        let review = review.context("the review was cut short")?;
        // Printed whether or not the file can be written, and the reverse.
        let printed = print(match self.json {
            true => to_json(&review, record.outcome().map(result_name)).to_string(),
            false => prompt::describe_review(&*game, &review, self.charset.charset()),
        });
        if let Some(out) = &self.out {
            review.annotate(&*game, &mut *record);
            let text = record.to_text(kind.records().standard().name)?;
            replace_file(out, text.as_bytes())
                .with_context(|| format!("can't write {}", out.display()))?;
        }
        Ok(printed?)
    }
}

fn to_json(review: &Review, result: Option<&str>) -> Value {
    let accuracy = |player| review.accuracy(player).map(rounded);
    json!({
        "moves": Value::from_iter(review.moves.iter().map(move_to_json)),
        "accuracy": { "first": accuracy(Player::First), "second": accuracy(Player::Second) },
        "result": result,
    })
}

fn move_to_json(judged: &Judgement) -> Value {
    let mover = judged.played.mover;
    json!({
        "move": judged.played.text,
        "turn": player_name(mover),
        "best": judged.line.first(),
        "label": judged.label().map(Label::name),
        "reason": judged.reason,
        "line": judged.line,
        "score": judged.score.value(),
        "chance": rounded(judged.after.percent(mover)),
        "loss": rounded(judged.loss()),
    })
}

fn rounded(percent: f64) -> f64 {
    (percent * 10.0).round() / 10.0
}
