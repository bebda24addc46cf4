//! The review of a file's list, which goes on beside whatever is on the board.

use std::sync::Arc;
use std::time::Duration;

use coach::{Example, Report, ReviewLimits, Selection, Tally};
use gameplay::Session;
use gameplay::text::printable;

use crate::record_file::Source;
use crate::{Catalog, RecordFile, Reviews, Runtime};

/// What recurs in a file's games, as far as they have been reviewed.
#[expect(missing_debug_implementations, reason = "threads and channels have nothing to show")]
pub struct FileReport {
    file: RecordFile,
    reviews: Reviews,
    tally: Tally,
    report: Report,
}

impl FileReport {
    /// The findings so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// How far it has got, in percent, until it is complete or has stopped.
    pub fn percent(&self) -> Option<u8> {
        self.reviews.percent()
    }

    /// Ends it with the games that are done.
    pub fn stop(&self) {
        self.reviews.stopper().stop();
    }
}

impl Runtime {
    /// Begins to review the games that pass a list's filter: all, or those of one player.
    ///
    /// # Errors
    /// With the reason, as a phrase.
    pub fn review_list(&mut self, catalog: &Catalog, player: Option<&str>) -> Result<(), String> {
        let file = catalog.file().ok_or("only a file's games are reviewed together")?.clone();
        if file.has_changed() {
            return Err("the file has changed; open it again".into());
        }
        let shown = catalog.list.shown();
        let records = file.read(None).map_err(|cause| printable(&cause.to_string()))?;
        let mut records = records.take(shown.last().copied().unwrap_or(0));
        let is_shown = |number| shown.binary_search(&number).is_ok();
        let selection = Selection::gather(&mut records, &is_shown, player)?;
        let (tally, workers) = (Tally::new(file.kind, &selection), &*self.workers);
        let reviews =
            Reviews::start(file.kind, selection.entries, ReviewLimits::Brief, workers, &self.wake)?;
        self.report = Some(FileReport { file, reviews, report: tally.report(), tally });
        Ok(())
    }

    /// The review of a list that was begun last.
    ///
    /// # Errors
    /// If there is none, with where to get one.
    pub fn report(&self) -> Result<&FileReport, &'static str> {
        self.report.as_ref().ok_or("open a file of games, and review them from its list")
    }

    /// Takes in the games that have been reviewed, and waits this long for one.
    pub fn await_report(&mut self, patience: Duration) {
        let Some(FileReport { reviews, tally, report, .. }) = &mut self.report else { return };
        let games = reviews.take(patience);
        if !games.is_empty() {
            games.into_iter().for_each(|game| tally.add(&Arc::new(game)));
            *report = tally.report();
        }
        if let Err(cause) = reviews.check() {
            self.warn(cause);
        }
    }

    /// Puts an example's game on the board as a study, for the player to find a better move.
    ///
    /// # Errors
    /// With the reason, as a phrase.
    pub fn open_example(&mut self, Example { game, ply }: &Example) -> Result<(), String> {
        let (file, record) = (self.report()?.file.clone(), &game.entry.record);
        let session = Session::open(file.kind, record.duplicate())?.into_study();
        let mut save = self.saves.new_file();
        if file.path().is_some() {
            save.source =
                Some(Source { file, number: game.entry.number, record: record.duplicate() });
        }
        self.open(session, Some(save));
        // A game that could not be saved stays, until the player has answered a question.
        if self.controller.view().question.is_none() {
            self.step(|controller, now| controller.show_mistake(&game.review, *ply, now));
        }
        Ok(())
    }
}
