//! What the network sees of a position.
//!
//! Each side sees its own men going north, and has an input for each kind of piece on each square.

use board_core::{Bitboard, Player, Position};

use crate::{BLACK, Board};

/// The number of inputs.
pub const INPUTS: usize = NOTHING + 1;
/// The size of each side's hidden layer.
pub const WIDTH: usize = 256;
/// The number of output layers.
pub const OUTPUTS: usize = 2 * PHASES;

/// The input that is never set.
pub(super) const NOTHING: usize = u128::BITS as usize;
const PHASES: usize = 4;
/// The first, third, fifth and seventh rows.
const ALTERNATE_ROWS: Bitboard = Bitboard::from_bits(0x00ff_00ff_00ff_00ff);

/// A bit for each piece: Black's in the low half, with kings on the light squares. Reversed, this is
/// the board turned round with the colours swapped.
#[inline(always)]
pub(super) fn placement(board: &Board) -> u128 {
    let half =
        |side: Bitboard| (side & !board.kings).bits() | (side & board.kings).bits().swap_bytes();
    u128::from(half(board.side(BLACK))) | u128::from(half(board.side(!BLACK))) << u64::BITS
}

/// Takes the first piece out of a [`placement`], and gives its input for Black and for White.
/// With none left, that is [`NOTHING`].
#[inline(always)]
pub(super) fn take(pieces: &mut u128) -> [usize; 2] {
    let bit = pieces.trailing_zeros() as usize;
    *pieces &= pieces.wrapping_sub(1);
    [bit, (bit ^ (NOTHING - 1)).min(NOTHING)]
}

/// Calls `visit` with each input that is set for one side.
#[inline(always)]
pub fn for_each(board: &Board, viewer: Player, mut visit: impl FnMut(usize)) {
    let mut pieces = placement(board);
    while pieces != 0 {
        visit(take(&mut pieces)[viewer.index()]);
    }
}

/// The output layer. It goes by the number of pieces, and by who has the opposition: a parity,
/// which no sum of inputs could learn.
#[inline(always)]
pub fn output(board: &Board) -> usize {
    let pieces = board.own | board.other;
    let phase = (pieces.len().saturating_sub(4) / 5).min(PHASES - 1);
    let system = if board.turn() == BLACK { ALTERNATE_ROWS } else { !ALTERNATE_ROWS };
    2 * phase + (pieces & system).len() % 2
}
