mod rollout;

use alloc::vec;
use alloc::vec::Vec;

use crate::move_list::read_moves;
use crate::{DrawRule, MoveError, MoveListError, Outcome, Position};

/// A position that stands this often draws the game.
const DRAWING_OCCURRENCE: usize = 3;

/// A game in progress: its moves, undo and redo, and the draws by rule.
///
/// Two games are equal if they have the same start, the same moves and the same moves to redo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<P: Position> {
    /// The start, then the position after each of `moves`.
    positions: Vec<P>,
    moves: Vec<P::Move>,
    /// Moves taken back, the next to redo last.
    undone: Vec<P::Move>,
}

impl<P: Position> Game<P> {
    /// A game from the usual start.
    pub fn new(rules: P::Rules) -> Self {
        Self::from_position(P::start(rules))
    }

    /// A game that begins in this position.
    pub fn from_position(start: P) -> Self {
        Self { positions: vec![start], moves: Vec::new(), undone: Vec::new() }
    }

    /// The current position.
    pub fn position(&self) -> &P {
        &self.positions[self.moves.len()]
    }

    /// The first position, then the one after each move.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// The moves that led to the current position.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// The moves that [`redo`](Self::redo) would make, in order.
    pub fn undone_moves(&self) -> impl ExactSizeIterator<Item = P::Move> {
        self.undone.iter().rev().copied()
    }

    /// The moves that [`play`](Self::play) accepts: none once the game is over.
    pub fn legal_moves(&self) -> impl ExactSizeIterator<Item = P::Move> + Clone + use<P> {
        let limit = if self.draw_rule().is_some() { 0 } else { usize::MAX };
        self.position().legal_moves().take(limit)
    }

    /// The result on the board, or a draw by rule.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| self.draw_rule().map(|_| Outcome::Draw))
    }

    /// The rule that draws the game although moves remain, if one does.
    ///
    /// Under some laws a player has to claim it: see [`forced_draw`](Self::forced_draw).
    pub fn draw_rule(&self) -> Option<DrawRule> {
        let position = self.position();
        position
            .draw_rule()
            .or_else(|| (self.occurrences() >= DRAWING_OCCURRENCE).then_some(DrawRule::Repetition))
            .filter(|_| position.outcome().is_none())
    }

    /// The rule that draws the game even if nobody claims it.
    ///
    /// Where this is `None`, a [`draw_rule`](Self::draw_rule) is the players' to claim. A server
    /// that lets them choose makes its moves with [`play_on`](Self::play_on), and ends the game at
    /// a claim, a forced draw or the [outcome of the position](Position::outcome).
    pub fn forced_draw(&self) -> Option<DrawRule> {
        self.position().forced_draw(self.draw_rule()?, self.occurrences())
    }

    /// How often the current position has stood, this time included.
    pub fn occurrences(&self) -> usize {
        let position = self.position();
        let key = position.key();
        let recent = self.positions.iter().rev().take(position.reversible_plies() + 1);
        recent.step_by(2).filter(|earlier| earlier.key() == key).count()
    }

    /// Makes a move. Unless it is the move that was last undone, nothing is left to redo.
    ///
    /// # Errors
    /// If the move is illegal or the game is over. Nothing has then changed.
    pub fn play(&mut self, mv: P::Move) -> Result<(), MoveError> {
        self.refuse_if_drawn()?;
        self.play_on(mv)
    }

    /// Makes a move even past a draw by rule, as players do when nobody claims it.
    ///
    /// # Errors
    /// If the move is illegal. Nothing has then changed.
    pub fn play_on(&mut self, mv: P::Move) -> Result<(), MoveError> {
        let mut next = *self.position();
        next.play(mv)?;
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        self.positions.push(next);
        self.moves.push(mv);
        Ok(())
    }

    /// Makes the moves of a list such as `1. e4 e5, 2. Nf3`, or a single move.
    ///
    /// Spaces, commas and move numbers may stand between moves, and forced passes may be left out.
    ///
    /// # Errors
    /// At the first move that [`play`](Self::play) refuses. None of the list has then been played.
    pub fn play_text(&mut self, moves: &str) -> Result<(), MoveListError> {
        self.play_list(moves, Self::play)
    }

    /// As [`play_text`](Self::play_text), but goes on past draws by rule.
    ///
    /// # Errors
    /// At the first illegal move. None of the list has then been played.
    pub fn play_on_text(&mut self, moves: &str) -> Result<(), MoveListError> {
        self.play_list(moves, Self::play_on)
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<P::Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.undone.push(mv);
        Some(mv)
    }

    /// Makes the move that was last undone and returns it.
    pub fn redo(&mut self) -> Option<P::Move> {
        let mv = *self.undone.last()?;
        self.play_on(mv).ok().map(|()| mv)
    }

    fn play_list(
        &mut self,
        moves: &str,
        play: fn(&mut Self, P::Move) -> Result<(), MoveError>,
    ) -> Result<(), MoveListError> {
        let (plies, undone) = (self.moves.len(), self.undone.clone());
        read_moves(*self.position(), moves, |mv| play(self, mv)).inspect_err(|_| {
            self.moves.truncate(plies);
            self.positions.truncate(plies + 1);
            self.undone = undone;
        })
    }

    fn refuse_if_drawn(&self) -> Result<(), MoveError> {
        self.draw_rule().map_or(Ok(()), |_| Err(MoveError::game_over()))
    }
}

impl<P: Position> Default for Game<P> {
    fn default() -> Self {
        Self::new(P::Rules::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_game::Pile;
    use crate::{MoveErrorKind, Player};

    fn game(moves: &str) -> Game<Pile> {
        let mut game = Game::default();
        game.play_text(moves).unwrap();
        game
    }

    #[test]
    fn the_third_occurrence_draws_and_a_record_may_play_on() {
        assert_eq!(game("wait wait wait").outcome(), None);
        let mut game = game("wait wait wait wait");
        assert_eq!(game.draw_rule(), Some(DrawRule::Repetition));
        assert_eq!(game.legal_moves().len(), 0);
        assert_eq!(game.play(1).unwrap_err().kind(), MoveErrorKind::GameOver);
        game.play_on(1).unwrap();
        assert_eq!(game.outcome(), None);
    }

    #[test]
    fn undo_works_after_the_end_and_redo_returns_there() {
        let mut game = game("two two one");
        assert_eq!((game.undo(), game.undo(), game.outcome()), (Some(1), Some(2), None));
        assert!(game.undone_moves().eq([2, 1]));
        assert_eq!((game.redo(), game.redo(), game.redo()), (Some(2), Some(1), None));
        assert_eq!(game.outcome(), Some(Outcome::Win(Player::First)));
    }

    #[test]
    fn a_different_move_ends_redo() {
        let mut game = game("two two");
        game.undo();
        game.play(1).unwrap();
        assert_eq!(game.redo(), None);
    }

    #[test]
    fn a_refused_list_changes_nothing() {
        let mut game = game("one one");
        game.undo();
        let before = game.clone();
        let error = game.play_text("two one two").unwrap_err();
        assert_eq!(error.to_string(), "move 3 (two): too few are left");
        assert_eq!(game, before);
    }
}
