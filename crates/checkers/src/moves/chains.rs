//! Complete chains of jumps, for the pieces that may go north and those that may go south.

use board_core::{Bitboard, Direction};

use super::mobility::capturers;
use crate::Move;

#[inline(never)]
pub(super) fn count(northward: Bitboard, southward: Bitboard, prey: Bitboard) -> usize {
    let mut count = 0;
    for_each([northward, southward], prey, &mut |_| count += 1);
    count
}

#[inline(never)]
pub(super) fn nth(
    northward: Bitboard,
    southward: Bitboard,
    prey: Bitboard,
    place: usize,
) -> Option<Move> {
    let (mut count, mut found) = (0, None);
    for_each([northward, southward], prey, &mut |chain| {
        if count == place {
            found = Some(chain);
        }
        count += 1;
    });
    found
}

#[inline(always)]
fn for_each([northward, southward]: [Bitboard; 2], prey: Bitboard, visit: &mut impl FnMut(Move)) {
    for start in capturers([northward, southward], prey) {
        let jumper = Jumper {
            // A man keeps to these even on the far row, so crowning ends its move.
            ways: [northward.contains(start), southward.contains(start)],
            prey,
            // A king may cross its starting square, or end there.
            empty: !(northward | southward | prey) | Bitboard::of(start),
        };
        jumper.extend(Move::staying(start), visit);
    }
}

struct Jumper {
    /// Whether it may go north, and south.
    ways: [bool; 2],
    prey: Bitboard,
    empty: Bitboard,
}

impl Jumper {
    fn extend(&self, chain: Move, visit: &mut impl FnMut(Move)) {
        let mut complete = true;
        for (heading, direction) in Direction::DIAGONAL.into_iter().enumerate() {
            let victim = Bitboard::of(chain.end).shift(direction) & self.prey & !chain.victims;
            if self.ways[usize::from(direction.offset().1 < 0)]
                && victim.shift(direction).intersects(self.empty)
                && let Some(jump) = Move::jump(chain.end, heading)
            {
                complete = false;
                self.extend(chain.then(jump), visit);
            }
        }
        if complete {
            visit(chain);
        }
    }
}
