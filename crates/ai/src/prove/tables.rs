//! Results that are read from a user's endgame tables, which know no distance to the end.

use board_core::internal::cpu::Portable;
use engine_kit::search::SearchState;
use engine_kit::search::score::{self, DRAW, INFINITE, UNIT};

use super::store::Repetitions;
use crate::{Game, Outcome, Searchable};

/// Longer than any line that makes progress within a move limit.
const MOST_PLIES: usize = 2000;

/// The result and its line, if the tables hold a winning move, or every move.
pub(super) fn solution<P: Searchable>(game: &Game<P>) -> Option<(Outcome, Vec<P::Move>)> {
    let (mv, score) = best_move(game.position()).filter(|_| game.outcome().is_none())?;
    let mover = game.position().turn();
    if score.abs() < UNIT {
        return Some((Outcome::Draw, vec![mv]));
    }
    // The tables know nothing of the positions that the game has already repeated.
    if Repetitions::of(game).matter(game.position(), 0) {
        return None;
    }
    let (mut position, mut line) = (*game.position(), Vec::new());
    while let Some((mv, _)) = best_move(&position).filter(|_| line.len() < MOST_PLIES) {
        position.play_unchecked(mv);
        line.push(mv);
    }
    Some((Outcome::Win(if score > DRAW { mover } else { !mover }), line))
}

fn best_move<P: Searchable>(position: &P) -> Option<(P::Move, i32)> {
    let mut state = P::State::new(position, Portable);
    let (mut best, mut best_score, mut knows_all) = (None, -INFINITE, true);
    for mv in position.legal_moves() {
        state.push(mv);
        let known = state.table_score();
        let ended = state.position().outcome().map(|_| score::of_outcome(state.position()));
        match known.map(|known| -ended.unwrap_or(known)) {
            Some(score) if score > best_score => (best, best_score) = (Some(mv), score),
            Some(_) => {}
            None => knows_all = false,
        }
        state.pop();
    }
    best.zip(Some(best_score)).filter(|_| knows_all || best_score >= UNIT)
}
