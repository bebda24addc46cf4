//! The numbering of positions with few pieces.
//!
//! The board is turned so that the mover goes north. The positions with one number of pieces are in
//! order of their set of squares, then of two bits for each piece: its side and its kind.

use board_core::{Bitboard, Position};

use super::MOST_PIECES;
use crate::{BLACK, Board};

const SQUARES: usize = 32;

/// `CHOICES[k][n]` is the number of ways to choose `k` of `n` squares.
static CHOICES: [[usize; SQUARES + 1]; MOST_PIECES + 1] = {
    let mut choices = [[0; SQUARES + 1]; MOST_PIECES + 1];
    choices[0] = [1; SQUARES + 1];
    let mut at = 0;
    while at < MOST_PIECES * SQUARES {
        let (k, n) = (at / SQUARES + 1, at % SQUARES + 1);
        choices[k][n] = choices[k][n - 1] + choices[k - 1][n - 1];
        at += 1;
    }
    choices
};

/// The number of indices for positions with this many pieces.
pub(super) fn size(pieces: usize) -> usize {
    CHOICES[pieces][SQUARES] << (2 * pieces)
}

#[inline(always)]
pub(super) fn of_board(board: &Board) -> usize {
    let seen = |set: Bitboard| match board.turn() {
        BLACK => set,
        _ => Bitboard::from_bits(set.bits().reverse_bits()),
    };
    let (other, kings) = (seen(board.other), seen(board.kings));
    let (mut pieces, mut rank, mut kinds) = (0, 0, 0);
    for spot in seen(board.own) | other {
        let kind = 2 * usize::from(other.contains(spot)) + usize::from(kings.contains(spot));
        kinds |= kind << (2 * pieces);
        pieces += 1;
        rank += CHOICES[pieces][spot.index() / 2];
    }
    rank << (2 * pieces) | kinds
}

/// Turns the indices of one number of pieces back into positions, with Black to move.
pub(super) struct Boards {
    pieces: usize,
    /// The sets of squares, in order of rank.
    occupancies: Vec<Bitboard>,
    /// Has all but the pieces.
    start: Board,
}

impl Boards {
    pub(super) fn with(pieces: usize) -> Self {
        let mut occupancies = vec![Bitboard::EMPTY];
        for _ in 0..pieces {
            let topped = Bitboard::DARK.iter().map(Bitboard::of).flat_map(|top| {
                let lower = occupancies.iter().take_while(move |set| set.bits() < top.bits());
                lower.map(move |&set| set | top)
            });
            occupancies = topped.collect();
        }
        Self { pieces, occupancies, start: Board::default() }
    }

    #[inline(always)]
    pub(super) fn at(&self, index: usize) -> Board {
        let mut kinds = index;
        let occupied = self.occupancies[kinds >> (2 * self.pieces)];
        let (mut other, mut kings) = (0, 0);
        for spot in occupied {
            kings |= (kinds as u64 & 1) << spot.index();
            other |= (kinds as u64 >> 1 & 1) << spot.index();
            kinds >>= 2;
        }
        let mut board = self.start;
        (board.other, board.kings) = (Bitboard::from_bits(other), Bitboard::from_bits(kings));
        board.own = occupied ^ board.other;
        board
    }
}
