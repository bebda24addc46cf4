//! What a player counts on the board: moves, the frontier, wedges and regions.

use board_core::{Bitboard, Direction, Player, Position, Square};
use engine_kit::advice::threats::after;
use engine_kit::advice::{MotifKind, Reason};

use crate::engine::regions::{CORNERS, EDGES, END_ROWS};
use crate::{Board, Move};

/// With more empty squares than this, the regions have yet to form.
pub(super) const ENDING: usize = 20;
/// A larger region is too open to be counted out.
const LARGEST_REGION: usize = 7;

/// What a move does well by these counts, the most telling first.
pub(super) fn merits(board: &Board, square: Square) -> Vec<Reason> {
    let (mover, next) = (board.turn(), after(board, Move::from(square)));
    let all = Vec::from_iter(board.legal_moves().map(|mv| after(board, mv)));
    let is_least = |count: &dyn Fn(&Board) -> usize| {
        all.iter().all(|it| count(it) >= count(&next))
            && all.iter().any(|it| count(it) > count(&next))
    };
    let [own, theirs] =
        [mover, !mover].map(|side| [board, &next].map(|it| it.playable(side).len()));
    let is_open = board.empty_squares().len() > ENDING / 2;
    let passed = Board { discs: board.discs.swapped(), turn: !mover };
    Reason::those_that_hold([
        (Reason::Wedges, is_wedge(board, square)),
        (Reason::KeepsParity, region(board, square).is_some_and(|it| it.len() % 2 == 1)),
        (
            Reason::LimitsMoves(theirs[1]),
            theirs[1] > 0 && is_least(&|it| it.playable(!mover).len()),
        ),
        (Reason::IsQuiet, is_open && is_quiet(board, square)),
        (Reason::CutsMoves(theirs), theirs[1] < theirs[0]),
        (
            Reason::LimitsFrontier(frontier(&next, mover).len()),
            is_open && is_least(&|it| frontier(it, mover).len()),
        ),
        (Reason::TakesQuietMove, is_open && is_quiet(&passed, square)),
        (Reason::GainsMoves(own), own[1] > own[0] + 1),
    ])
}

/// A side's discs that are next to an empty square.
pub(super) fn frontier(board: &Board, side: Player) -> Bitboard {
    board.discs(side) & board.empty_squares().neighbours()
}

/// Whether the mover can play here, and turns no disc that is next to another empty square.
pub(super) fn is_quiet(board: &Board, square: Square) -> bool {
    let (flips, empty) = (board.flips(square), board.empty_squares() & !Bitboard::of(square));
    !flips.is_empty() && !flips.intersects(empty.neighbours())
}

/// Whether the mover's disc here stays between two of the opponent's on an edge.
pub(super) fn is_wedge(board: &Board, square: Square) -> bool {
    let along = if END_ROWS.contains(square) { Direction::East } else { Direction::North };
    let theirs = board.discs(!board.turn()) & !board.flips(square);
    let is_theirs = |way| square.step(way).is_some_and(|it| theirs.contains(it));
    EDGES.contains(square) && is_theirs(along) && is_theirs(along.opposite())
}

/// The empty squares that are joined to this one, if they are a small region among others.
pub(super) fn region(board: &Board, square: Square) -> Option<Bitboard> {
    let (empty, mut region) = (board.empty_squares(), Bitboard::of(square));
    for _ in 0..LARGEST_REGION {
        region |= region.neighbours() & empty;
    }
    (empty.len() <= ENDING && region.len() <= LARGEST_REGION && region != empty).then_some(region)
}

/// The empty corner next to this square, and what such a square is called.
pub(super) fn beside_corner(board: &Board, square: Square) -> Option<(Square, MotifKind)> {
    let corner = (Bitboard::of(square).neighbours() & CORNERS & board.empty_squares()).first()?;
    Some((corner, if EDGES.contains(square) { MotifKind::CSquare } else { MotifKind::XSquare }))
}
