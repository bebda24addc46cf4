//! The numbers of moves, as each game's books give them.

use std::fmt;

use board_core::Player;

use crate::{Playable, PlayedMove};

/// The number of the next move in a line. Get the first from
/// [`AnyGame::first_number`](crate::AnyGame::first_number), and each later one from [`Self::after`].
///
/// It displays as it stands before a move on its own: `12.`, or `12...` for the second of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    /// The moves that count as made.
    made: usize,
    is_single: bool,
}

impl MoveNumber {
    /// Where each piece has a number, those of a set-up position have used theirs up.
    pub(crate) fn of<P: Playable>(position: &P) -> Self {
        let pieces = |position: &P| {
            let board = position.board();
            board.grid.cells().filter(|&cell| board[cell].piece.is_some()).count()
        };
        let made = match P::NUMBERS_SINGLY {
            true => pieces(position).saturating_sub(pieces(&P::start(position.rules()))),
            false => position.earlier_plies() / 2 * 2 + position.turn().index(),
        };
        Self { made, is_single: P::NUMBERS_SINGLY }
    }

    /// The number itself, from 1.
    pub fn get(self) -> usize {
        if self.is_single { self.made + 1 } else { self.made / 2 + 1 }
    }

    /// Whether each move has a number of its own, rather than one for a move of each side.
    pub fn is_single(self) -> bool {
        self.is_single
    }

    /// Whether the move is the second of a pair, whose number is left out after the first.
    pub fn is_reply(self) -> bool {
        !self.is_single && self.made % 2 == Player::Second.index()
    }

    /// Whether this move takes the number. A pass places no piece, and so may leave it to the next.
    pub fn counts(self, played: &PlayedMove) -> bool {
        !(self.is_single && played.is_pass)
    }

    /// The number of the move that follows this one.
    #[must_use]
    pub fn after(self, played: &PlayedMove) -> Self {
        Self { made: self.made + usize::from(self.counts(played)), ..self }
    }

    /// The move on its own, such as `12... Nf6`, `23. f5` or `pass`.
    pub fn with(self, played: &PlayedMove) -> String {
        if self.counts(played) { format!("{self} {}", played.text) } else { played.text.clone() }
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.get(), if self.is_reply() { "..." } else { "." })
    }
}
