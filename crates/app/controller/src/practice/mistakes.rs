//! Puzzles from the mistakes of the game on the board.

use coach::{Coach, DeckChange, Finder, Puzzle, Review, ReviewLimits};
use gameplay::{AnyRecord, EngineError, Kind, Player, StopHandle};

use crate::Controller;
use crate::coaching::Purpose;
use crate::search::Task;

/// The mistakes of a game that are to be practised.
#[derive(Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Mistakes {
    review: Option<Review>,
    /// Whose they are, unless they are both sides'.
    side: Option<Player>,
}

impl Mistakes {
    /// The game is reviewed first, if it hasn't been.
    pub(crate) fn puzzles(
        self,
        kind: Kind,
        record: &dyn AnyRecord,
        coach: &mut Coach,
        stop: &StopHandle,
    ) -> Result<Vec<Puzzle>, EngineError> {
        let Self { review, side } = self;
        let review = review.or_else(|| coach.review(record, ReviewLimits::Brief, stop, &mut drop));
        let Some(review) = review else { return Ok(Vec::new()) };
        Ok(Finder::new(kind, stop)?.in_review(record, &review, side))
    }
}

impl Controller {
    pub(crate) fn ask_for_puzzles(&mut self) {
        let (session, review) = (&self.session, self.review().cloned());
        let is_alone = |&it: &Player| session.seat(it).is_human() && !session.seat(!it).is_human();
        let person = Player::ALL.into_iter().find(is_alone).filter(|_| review.is_none());
        let side = self.mistakes_side().or(person);
        let mistakes = Mistakes { review, side };
        self.ask_coach(Purpose::Position, self.game_on_show(), Task::Puzzles(mistakes));
        self.note("Making puzzles of the mistakes...");
    }

    /// They are all kept at once, so that those which are not reached now are dealt later.
    pub(crate) fn hear_puzzles(&mut self, puzzles: Vec<Puzzle>) {
        if puzzles.is_empty() {
            return self.note("No mistake here is clear enough to make a puzzle.");
        }
        self.message = None;
        self.change_deck(DeckChange::Add(puzzles.clone()));
        self.practise(puzzles);
    }
}
