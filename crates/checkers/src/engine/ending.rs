//! What changes once few pieces are left.

use board_core::Bitboard;

use super::side::{Side, ahead, behind, count, squares};

const FEW_PIECES: i32 = 10;
/// A lone king can shuttle here, and takes two to dislodge.
const DOUBLE_CORNERS: Bitboard = squares(&[1, 5, 28, 32]);

/// The mover's score, corrected for the ending.
#[inline(always)]
pub(super) fn adjust(score: i32, mover: Side, opponent: Side) -> i32 {
    if count(mover.own | mover.other) > FEW_PIECES {
        return score;
    }
    match count(mover.own) - count(opponent.own) {
        1.. => score + hunt(mover),
        ..0 => score - hunt(opponent),
        // With equal numbers and a king each, an edge seldom wins.
        0 if !mover.kings().is_empty() && !opponent.kings().is_empty() => score / 2,
        0 => score,
    }
}

/// How well the side with more pieces has closed in: it wins by forcing a trade or a trap.
#[inline(always)]
fn hunt(side: Side) -> i32 {
    let prey = if side.other_kings().is_empty() { side.other } else { side.other_kings() };
    let mut near = prey;
    let mut steps_to_go = 0;
    for steps in 1..7 {
        near |= ahead(near) | behind(near);
        // Any nearer than two steps is no better.
        if steps >= 2 {
            steps_to_go += count(side.kings() & !near);
        }
    }
    // A man counts as far away, or crowning it would look like a retreat.
    steps_to_go += 5 * count(side.men());
    40 - 4 * steps_to_go - 12 * count(side.other_kings() & DOUBLE_CORNERS)
}
