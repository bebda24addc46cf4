//! What a network sees of a position.
//!
//! Each side sees its own men going north, and has an input for each kind of piece on each square.

use board_core::{Bitboard, Player, Position};
use engine_kit::network::Network;
use engine_kit::weights::Header;

use crate::flying::Side;
use crate::{BLACK, Board};

/// The numbers of inputs and of output layers.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The inputs.
    pub inputs: usize,
    /// The output layers.
    pub outputs: usize,
}

impl Shape {
    /// What a weights file of this shape begins with.
    pub const fn header(self) -> Header {
        Network::<WIDTH>::header(1, self.inputs, self.outputs, 0)
    }
}

/// That of English checkers and Damisah.
pub const ENGLISH: Shape = Shape { inputs: PLANE, outputs: 2 * ENGLISH_PHASES };
/// That of the variants in which kings fly.
pub const FLYING: Shape = Shape { inputs: 2 * PLANE, outputs: 2 * MEN_PHASES + 3 * KING_PHASES };
/// The size of each side's hidden layer.
pub const WIDTH: usize = 256;

/// The inputs of one plane: its bits, and [`NOTHING`].
pub(super) const PLANE: usize = NOTHING + 1;
/// The input of a plane that is never set.
pub(super) const NOTHING: usize = u128::BITS as usize;
const ENGLISH_PHASES: usize = 4;
const MEN_PHASES: usize = 5;
const KING_PHASES: usize = 3;
/// The first, third, fifth and seventh rows.
const ALTERNATE_ROWS: Bitboard = Bitboard::from_bits(0x00ff_00ff_00ff_00ff);

/// A bit for each piece, with the first player's in the low half of a plane. Reversed, a plane is the
/// board turned round with the colours swapped. Flying kings have the second plane, and English ones
/// the light squares of the first.
#[inline(always)]
pub(super) fn planes(board: &Board) -> [u128; 2] {
    let plane = |first: u64, second: u64| u128::from(first) | u128::from(second) << u64::BITS;
    let (first, second) = (board.side(Player::First).bits(), board.side(Player::Second).bits());
    let kings = board.kings.bits();
    let men = plane(first & !kings, second & !kings);
    match board.flies() {
        true => [men, plane(first & kings, second & kings)],
        false => [men | plane((first & kings).swap_bytes(), (second & kings).swap_bytes()), 0],
    }
}

/// Takes the first piece out of a plane, and gives its input there for each player.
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
    for (plane, mut pieces) in planes(board).into_iter().enumerate() {
        while pieces != 0 {
            visit(plane * PLANE + take(&mut pieces)[viewer.index()]);
        }
    }
}

/// The output layer. It goes by the number of pieces, and by what a sum of inputs could hardly learn.
#[inline(always)]
pub fn output(board: &Board) -> usize {
    if board.flies() { flying_output(board) } else { english_output(board) }
}

/// By who has the opposition, which is a parity.
#[inline(always)]
fn english_output(board: &Board) -> usize {
    let pieces = board.own | board.other;
    let phase = (pieces.len().saturating_sub(4) / 5).min(ENGLISH_PHASES - 1);
    let system = if board.turn() == BLACK { ALTERNATE_ROWS } else { !ALTERNATE_ROWS };
    2 * phase + (pieces & system).len() % 2
}

/// By who has a king, as one is enough to draw against several pieces. Among men alone, by whether
/// one of the mover's is attacked.
#[inline(always)]
fn flying_output(board: &Board) -> usize {
    let pieces = (board.own | board.other).len();
    let has_king = |side: Bitboard| usize::from(side.intersects(board.kings));
    match (has_king(board.own) + 2 * has_king(board.other)).checked_sub(1) {
        None => {
            let phase = (pieces.saturating_sub(2) / 7).min(MEN_PHASES - 1);
            2 * phase + usize::from(Side::waiting(board).can_capture())
        }
        Some(kings) => {
            2 * MEN_PHASES + KING_PHASES * kings + usize::from(pieces > 5) + usize::from(pieces > 9)
        }
    }
}
