use std::collections::HashSet;
use std::sync::Arc;

use anyhow::anyhow;
use clap::Args;
use coach::{Entry, ReviewLimits, Standing};
use gameplay::{AgentOptions, Kind};
use runtime::{Home, Reviews, Saves, Threads, Wake};
use serde::Serialize;

use super::{print, print_json, warn_of};
use crate::args::CharsetArg;
use games::GAMES;

#[derive(Debug, Args)]
pub(crate) struct Progress {
    #[arg(value_name = "GAME", value_parser = games::find, help = format!("One of {} [default: all]", games::names()))]
    kind: Option<Kind>,
    /// First review the saved games that have no accuracy yet
    #[arg(long)]
    review: bool,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    charset: CharsetArg,
}

impl Progress {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let saves = Saves::new(&Home::find(), GAMES);
        let is_asked = |kind: Kind| self.kind.is_none_or(|asked| asked.info() == kind.info());
        let (mut standings, mut troubles) = saves.standings();
        if self.review {
            GAMES
                .iter()
                .filter(|&&kind| is_asked(kind))
                .try_for_each(|&it| review_saves(&saves, it))?;
            (standings, troubles) = saves.standings();
        }
        warn_of(&troubles);
        standings.retain(|standing| is_asked(standing.kind));
        if self.json {
            return standings.iter().try_for_each(|standing| print_json(&Fields::new(standing)));
        }
        let texts =
            standings.iter().map(|it| prompt::describe_progress(it, self.charset.charset()));
        Ok(print(Vec::from_iter(texts).join("\n\n"))?)
    }
}

/// Each is recorded as it comes, so that an interruption loses little.
fn review_saves(saves: &Saves, kind: Kind) -> anyhow::Result<()> {
    let (history, mut games) = (saves.history(), saves.list().games);
    let unreviewed = HashSet::<_>::from_iter(history.unreviewed());
    games.retain(|it| it.session.kind().info() == kind.info());
    games.retain(|it| it.session.id().is_some_and(|id| unreviewed.contains(id)));
    let entries = (1..).zip(&games).map(|(number, saved)| Entry {
        number,
        record: saved.session.record().duplicate(),
        side: None,
    });
    let (wake, mut recorded): (Wake, _) = (Arc::new(|| ()), Ok(()));
    let reviews = Reviews::start(
        kind,
        entries.collect(),
        ReviewLimits::Brief,
        &Threads::for_coaching(AgentOptions::default()),
        &wake,
    );
    let mut reviews = reviews.map_err(|cause| anyhow!(cause))?;
    let stop = reviews.stopper().clone();
    prompt::follow_reviews(&mut reviews, games.len(), &mut |game| {
        if let Err(fault) = saves.record_review(&games[game.entry.number - 1], &game.review) {
            stop.stop();
            recorded = Err(fault);
        }
    });
    reviews.check().map_err(|cause| anyhow!(cause))?;
    Ok(recorded?)
}

#[derive(Serialize)]
struct Fields {
    game: &'static str,
    played: usize,
    won: usize,
    drawn: usize,
    lost: usize,
    puzzles: usize,
    due: usize,
    suggested_level: u8,
    accuracy: Vec<f64>,
}

impl Fields {
    fn new(standing: &Standing) -> Self {
        let [won, drawn, lost] = standing.results.0;
        Self {
            game: standing.kind.info().name,
            played: standing.results.games(),
            won,
            drawn,
            lost,
            puzzles: standing.deck.puzzles,
            due: standing.deck.due,
            suggested_level: standing.next_level.number(),
            accuracy: standing.accuracies.iter().map(|&(_, percent)| percent).collect(),
        }
    }
}
