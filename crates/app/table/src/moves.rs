//! A person's moves, by pointing and by typing.

use gameplay::view::Figure;
use gameplay::{AnyGame, Cell, MoveErrorKind};

use crate::entry::Pointed;
use crate::{Entry, Table};

impl Table {
    /// The game in which a person can move now: the one in play, or in a review the one on show.
    pub fn game_to_move_in(&self) -> Option<Box<dyn AnyGame>> {
        let is_open = match &self.study {
            Some(study) => study.takes_moves() && self.viewing.is_some(),
            None => {
                self.viewing.is_none() && self.session.ending().is_none() && !self.is_agents_turn()
            }
        };
        is_open.then(|| self.game_on_show())
    }

    /// The cells pointed at so far.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// The pieces of which one must be picked, each with its move.
    pub fn offer(&self) -> &[(Figure, String)] {
        &self.offer
    }

    /// Points at a cell. Outside a review, while an earlier position shows, that only returns to the game.
    pub fn point(&mut self, cell: Cell) {
        if self.viewing.is_some() && self.study.is_none() {
            return self.show(usize::MAX);
        }
        let Some(game) = self.ready_for_move() else { return };
        if !game.board().grid.contains(cell) {
            return self.warn("that is off the board");
        }
        if !self.offer.is_empty() {
            return self.put_down();
        }
        if let Some(pass) = game.forced_pass() {
            return self.play(&pass);
        }
        match self.entry.point(&*game, cell) {
            Pointed::Pending => {}
            Pointed::Move(text) => self.play(&text),
            Pointed::Choice(moves) => self.offer = moves,
            Pointed::Refused(reason) => self.warn(reason),
        }
    }

    /// Whether pointing at this cell would be refused.
    pub fn would_refuse(&self, cell: Cell) -> bool {
        let pointed = self.game_to_move_in().map(|game| self.entry.clone().point(&*game, cell));
        matches!(pointed, Some(Pointed::Refused(_)))
    }

    /// Makes a typed move. If it lacks only the piece to pick, the pieces are offered.
    pub fn play_typed(&mut self, text: &str) {
        self.put_down();
        if self.ready_for_move().is_none() {
            return;
        }
        if let Some(pass) = self.session.pass_implied_by(text).filter(|_| self.study.is_none()) {
            self.play(&pass);
        }
        let game = self.game_on_show();
        match self.entry.offer_for(&*game, text) {
            Some(moves) => self.offer = moves,
            None => self.play(text),
        }
    }

    /// Picks the piece with this index in the [`offer`](Self::offer).
    pub fn take_offer(&mut self, index: usize) {
        if let Some((_, text)) = std::mem::take(&mut self.offer).into_iter().nth(index) {
            self.play(&text);
        }
    }

    /// Forgets the last cell that was pointed at.
    pub fn step_back(&mut self) {
        self.entry.back();
    }

    /// Forgets the move that is being entered.
    pub fn put_down(&mut self) {
        self.entry = Entry::default();
        self.offer.clear();
    }

    /// Returns to where a move can be made, and gives that game. If there is none, says why.
    pub(crate) fn ready_for_move(&mut self) -> Option<Box<dyn AnyGame>> {
        self.message = None;
        if self.study.is_some() {
            self.take_back_trial();
        } else if self.viewing.is_some() {
            self.show(usize::MAX);
        }
        let game = self.game_to_move_in();
        match (&game, &self.study) {
            (Some(_), _) => {}
            (None, Some(_)) => self.note("To try a move, go to an earlier position of the review."),
            _ if self.session.ending().is_none() => {
                self.note(format!(
                    "Wait for {} to move.",
                    self.game().side_name(self.game().turn())
                ));
            }
            _ if self.session.is_strict() => self.warn("the game is over"),
            _ => self.warn("the game is over. Undo, or restart"),
        }
        game
    }

    pub(crate) fn play(&mut self, text: &str) {
        if self.study.is_some() {
            return self.try_instead(text);
        }
        match self.session.play(text) {
            Ok(_) => self.changed(),
            Err(error) => {
                if error.kind() == MoveErrorKind::GameOver {
                    self.changed();
                }
                self.warn(error);
            }
        }
    }
}
