//! What many games add up to: what recurs in a sent file, and the player's progress.

use coach::{Example, Finding, Standing};
use gameplay::text::sentence;
use runtime::{FileReport, Saves};
use serde::{Deserialize, Serialize};

use crate::host::Host;
use crate::lists::Shelf;

/// Anyone else is found by filtering the list.
const OFFERED_PLAYERS: usize = 100;

/// What can be done about the review of a file's games.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "do", content = "with", rename_all = "kebab-case")]
pub(crate) enum ReportOrder {
    /// Reviews the games that the file's list shows: this player's, or all.
    Start(Option<String>),
    Stop,
    /// Opens the example with this game's number and this move's index.
    Open((usize, usize)),
}

/// What recurs in the games that have been reviewed.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ReportPage {
    /// While it is being made.
    percent: Option<u8>,
    overview: String,
    sections: Vec<(&'static str, Vec<FindingRow>)>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FindingRow {
    name: String,
    figures: String,
    /// What opens it, and its words.
    example: Option<((usize, usize), String)>,
}

impl ReportPage {
    pub(crate) fn new(file: &FileReport) -> Self {
        let row = |Finding { name, figures, example }: &Finding| FindingRow {
            name: name.clone(),
            figures: figures.clone(),
            example: example.as_ref().map(|it| (place(it), it.describe())),
        };
        let sections = file.report().sections.iter();
        Self {
            percent: file.percent(),
            overview: file.report().overview.clone(),
            sections: sections
                .map(|it| (it.title, it.findings.iter().map(row).collect()))
                .collect(),
        }
    }
}

fn place(example: &Example) -> (usize, usize) {
    (example.game.entry.number, example.ply)
}

impl Host {
    /// The people in the games that the file's list shows, each with how many.
    pub(crate) fn players(&mut self) -> Result<Vec<(String, usize)>, String> {
        let players = self.with_catalog(Shelf::File, |_, catalog| Ok(catalog.list.players()))?;
        Ok(players.into_iter().take(OFFERED_PLAYERS).collect())
    }

    pub(crate) fn order_report(&mut self, order: ReportOrder) -> Result<(), String> {
        match order {
            ReportOrder::Start(player) => self.with_catalog(Shelf::File, |runtime, it| {
                runtime.review_list(it, player.as_deref())
            }),
            ReportOrder::Stop => Ok(self.runtime.report().map(FileReport::stop)?),
            ReportOrder::Open(wanted) => {
                let examples =
                    self.runtime.report()?.report().findings().flat_map(|it| &it.example);
                let example = examples.into_iter().find(|it| place(it) == wanted).cloned();
                self.runtime.open_example(&example.ok_or("that example is no longer there")?)
            }
        }
    }
}

/// How the player stands in every game.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ProgressPage {
    games: Vec<GameProgress>,
    /// The index of the one that the new-game form has.
    chosen: usize,
    columns: [&'static str; 4],
    troubles: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct GameProgress {
    title: &'static str,
    results: String,
    deck: String,
    opponents: Vec<(String, [usize; 4])>,
    accuracy: Option<String>,
    /// The day and the percentage of each reviewed game.
    chart: Vec<(String, f64)>,
}

impl ProgressPage {
    pub(crate) fn new(saves: &Saves, chosen: gameplay::Kind) -> Self {
        let (standings, troubles) = saves.standings();
        let game = |standing: Standing| GameProgress {
            title: standing.kind.info().title,
            results: standing.describe_results(),
            deck: standing.describe_deck(),
            accuracy: standing.describe_accuracy(),
            opponents: standing.opponents,
            chart: standing.accuracies,
        };
        Self {
            chosen: standings.iter().position(|it| it.kind.info() == chosen.info()).unwrap_or(0),
            games: standings.into_iter().map(game).collect(),
            columns: Standing::COLUMNS,
            troubles: troubles.iter().map(sentence).collect(),
        }
    }
}
