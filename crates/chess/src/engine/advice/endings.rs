//! What a move gives up on the way to an ending, or in one.

use board_core::{Player, Position};
use engine_kit::advice::{Concession, threats};

use crate::PieceKind::{King, Pawn};
use crate::{Board, Move, side};

/// What comes later than this many plies is not the first move's doing.
const SOON: usize = 10;

/// Looks at a move, and at the position after it.
type Finder<'a> = &'a dyn Fn(&Board, Move) -> Option<Concession>;

pub(super) fn concessions(start: &Board, line: &[Move], better: &[Move]) -> Vec<Concession> {
    let opponent = !start.turn();
    // What the opponent's moves, or the answers to them, soon bring about.
    let finders: [Finder<'_>; 3] = [
        &|after, _| {
            (!is_pawn_ending(start) && is_pawn_ending(after)).then_some(Concession::PawnEnding)
        },
        &|after, mv| {
            let runs = mv.piece() == Pawn && mv.to().row() == side::row(opponent, 6);
            (runs && after.turn() != opponent).then(|| Concession::AdvancedPawn(mv.to().cell()))
        },
        &|after, mv| {
            (mv.piece() == King && has_opposition(after, opponent))
                .then_some(Concession::Opposition)
        },
    ];
    let found = |moves: &[Move], plies: usize, find: Finder<'_>| {
        let boards = threats::positions(start, moves);
        boards[1..].iter().zip(moves).take(plies).find_map(|(after, &mv)| find(after, mv))
    };
    let only_here = finders.into_iter().filter(|&find| found(better, SOON + 2, find).is_none());
    only_here.filter_map(|find| found(line, SOON, find)).collect()
}

fn is_pawn_ending(board: &Board) -> bool {
    board.pieces().all(|(_, piece)| matches!(piece.kind, Pawn | King))
}

/// Whether the kings face each other in a pawn ending, and the other one has to move.
fn has_opposition(board: &Board, side: Player) -> bool {
    let [one, other] = Player::ALL.map(|owner| board.king(owner));
    let apart = (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
    board.turn() != side && is_pawn_ending(board) && matches!(apart, (0, 2) | (2, 0))
}
