//! The file of the games that the player has finished. It outlasts their saves.

use coach::{FinishedGame, History, Review, Standing};
use gameplay::text::sentence;
use jiff::Timestamp;

use crate::saves::Cause;
use crate::stored::StoredFile;
use crate::{Runtime, SavedGame, Saves, StoreError, today};

pub(crate) const PROGRESS_FILE: &str = "progress.json";

impl Saves {
    /// How the player stands in each game, and the trouble with any file that this comes from.
    pub fn standings(&self) -> (Vec<Standing>, Vec<StoreError>) {
        let ((history, trouble), deck) = (self.record(&self.finished()), self.home.deck());
        let standing = |&kind: &gameplay::Kind| {
            let counts = deck.as_ref().map(|deck| deck.counts(kind.info().name, today()));
            history.standing(kind, counts.unwrap_or_default())
        };
        let standings = self.kinds().iter().map(standing).collect();
        (standings, trouble.into_iter().chain(deck.err()).collect())
    }

    /// The player's finished games.
    pub fn history(&self) -> History {
        self.record(&[]).0
    }

    /// Gives the player's progress the accuracy of a saved game, if it is one that counts.
    ///
    /// # Errors
    /// If the file can't be read or written. It is then left as it is.
    pub fn record_review(&self, saved: &SavedGame, review: &Review) -> Result<(), StoreError> {
        let game = FinishedGame::of(&saved.session, Some(review), saved.modified.as_second());
        game.and_then(|game| self.record(&[game]).1).map_or(Ok(()), Err)
    }

    /// Adds games to the file. The first to be added are those of the saves that are there already.
    /// Whatever the trouble, the history has them all.
    pub(crate) fn record(&self, games: &[FinishedGame]) -> (History, Option<StoreError>) {
        let file = StoredFile::new(&self.home, PROGRESS_FILE, History::MOST_BYTES);
        let stored = file.read(parse);
        let (mut history, mut trouble) = (stored.clone().unwrap_or_default(), stored.err());
        let earlier = if history.is_empty() { self.finished() } else { Vec::new() };
        let games = [&earlier, games].concat();
        if history.merge(&games) && trouble.is_none() {
            let written = file.update(|text| {
                let mut latest = parse(text)?;
                latest.merge(&games);
                Ok((latest.to_text(), ()))
            });
            trouble = written.err();
        }
        (history, trouble)
    }

    /// The games that count among the saves and in the bin, the earliest first.
    fn finished(&self) -> Vec<FinishedGame> {
        let mut saves = self.list().games;
        saves.extend(self.list_bin().games);
        saves.sort_by_key(|saved| saved.modified);
        saves
            .iter()
            .filter_map(|it| FinishedGame::of(&it.session, None, it.modified.as_second()))
            .collect()
    }
}

impl Runtime {
    /// Records the game on the board when it has ended, and again when it has been reviewed.
    pub(crate) fn track_progress(&mut self) {
        let (session, review) = (self.controller.session(), self.controller.review());
        let game = |time| FinishedGame::of(session, review, time).filter(|_| self.file.is_saved());
        if game(0) == std::mem::replace(&mut self.counted, game(0)) {
            return;
        }
        let Some(game) = game(Timestamp::now().as_second()) else {
            return self.controller.advise(None);
        };
        let (history, trouble) = self.saves.record(&[game]);
        let advice = session.level().and_then(|_| history.advice(&session.game().title()));
        self.controller.advise(advice);
        if let Some(trouble) = trouble {
            self.controller.alert(&sentence(format!("your progress is not kept: {trouble}")));
        }
    }
}

fn parse(text: Option<&str>) -> Result<History, Cause> {
    Ok(text.map(History::parse).transpose()?.unwrap_or_default())
}
