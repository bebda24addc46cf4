//! The keys of Polyglot books.

use core::hash::{Hash, Hasher};

use crate::{Board, Player, Square, StableKey, WHITE, Wing};

/// The numbers that the format prescribes, big-endian: 768 for a piece on a square, then these.
static NUMBERS: &[u8; 781 * 8] = include_bytes!("polyglot.bin");
const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

/// The square that a pawn has just skipped to land beside an enemy pawn, which may be pinned.
/// The laws don't count that as a difference between positions, so all values are equal.
#[derive(Clone, Copy, Eq)]
pub(crate) struct Skipped(pub(crate) Option<Square>);

impl PartialEq for Skipped {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Skipped {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// The key of Polyglot books. It is the same in Chess960, where a right counts by its wing.
///
/// As that format prescribes, a double step beside an enemy pawn counts even if the capture would
/// be illegal. Only there do equal boards have different keys, and `{:#}` then writes the square.
impl StableKey for Board {
    fn stable_key(&self) -> u64 {
        let number = |index: usize| u64::from_be_bytes(NUMBERS.as_chunks().0[index]);
        let mut key = if self.mover() == WHITE { number(WHITE_TO_MOVE) } else { 0 };
        for (square, piece) in self.pieces() {
            let kind = 2 * piece.kind.index() + usize::from(piece.owner == WHITE);
            key ^= number(64 * kind + square.index());
        }
        for owner in Player::ALL {
            for (index, wing) in Wing::ALL.into_iter().enumerate() {
                if self.castling_rook(owner, wing).is_some() {
                    key ^= number(CASTLING + 2 * owner.index() + index);
                }
            }
        }
        key ^ self.skipped.0.map_or(0, |square| number(EN_PASSANT + usize::from(square.column())))
    }
}
