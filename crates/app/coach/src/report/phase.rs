//! The phases of a game, by what is on the board.

use gameplay::AnyGame;
use gameplay::view::Figure;

/// The plies of an opening. Where the board starts empty it has half as many.
const OPENING_PLIES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub(super) const NAMES: [&str; 3] = ["Opening", "Middlegame", "Endgame"];

    /// The phase of a position, in a game whose usual start is `start`.
    pub(super) fn of(game: &dyn AnyGame, start: &dyn AnyGame) -> Self {
        let (now, at_first) = (pieces(game), pieces(start));
        let (number, area) = (game.move_number(game.plies()), game.board().grid.area());
        let (is_endgame, is_opening) = if number.is_single() {
            let plies = if at_first == 0 { OPENING_PLIES / 2 } else { OPENING_PLIES };
            (3 * now >= 2 * area, number.get() <= plies.min(area / 3))
        } else {
            // Some set-up positions have no number, and so count from 1.
            (2 * now <= at_first, 2 * number.get() <= OPENING_PLIES && 3 * now >= 2 * at_first)
        };
        match (is_endgame, is_opening) {
            (true, _) => Self::Endgame,
            (_, true) => Self::Opening,
            _ => Self::Middlegame,
        }
    }
}

/// Pawns stay on into the ending.
fn pieces(game: &dyn AnyGame) -> usize {
    let board = game.board();
    let all = board.grid.cells().filter_map(|cell| board[cell].piece);
    all.filter(|piece| piece.figure != Figure::Pawn).count()
}
