//! What a move gives up short of a piece: the opposition, safe moves and the back row.

use board_core::{Cell, Player, Position};
use engine_kit::advice::Concession;
use engine_kit::advice::threats::{after, positions};
use engine_kit::view::Present;

use crate::{Board, Move, PieceKind, Square};

/// With more pieces a side, there is nearly always a move to spare.
const MOST_FOR_OPPOSITION: usize = 4;
/// With more safe moves than this, nobody is short of them.
const FEW_MOVES: usize = 3;

pub(super) fn concessions(start: &Board, line: &[Move], better: &[Move]) -> Vec<Concession> {
    let mover = start.turn();
    let holder = |line: &[Move]| has_opposition(&settled(&after(start, line[0])));
    let mut found = Vec::new();
    if [line, better].map(holder) == [Some(!mover), Some(mover)] {
        found.push(Concession::Opposition);
    }
    if let [Some(now), Some(otherwise)] = [line, better].map(|line| safe_moves(start, line))
        && now <= FEW_MOVES
        && now + 2 <= otherwise
    {
        let reply = after(start, line[0]).move_text(line[1]);
        found.push(Concession::SafeMoves([now, otherwise], reply));
    }
    if let (Some(guard), None) = (guard_moved(start, line[0]), guard_moved(start, better[0]))
        && better.iter().step_by(2).take(3).all(|mv| mv.from() != line[0].from())
    {
        found.push(Concession::BackRow(guard));
    }
    found
}

pub(super) fn takes_opposition(board: &Board, mv: Move) -> bool {
    let [before, after] = [*board, settled(&after(board, mv))].map(|it| has_opposition(&it));
    (before, after) == (Some(!board.turn()), Some(board.turn()))
}

/// Who would have the last move if the pieces met in pairs, in a quiet ending with even pieces.
pub(super) fn has_opposition(board: &Board) -> Option<Player> {
    let has_flying_king =
        board.flies() && board.pieces().any(|(_, piece)| piece.kind == PieceKind::King);
    let applies = lead(board, board.turn()) == 0
        && board.pieces().count() <= 2 * MOST_FOR_OPPOSITION
        && !board.must_capture()
        && !has_flying_king;
    let rows: u32 = board.pieces().map(|(square, _)| u32::from(cell(board, square).row())).sum();
    applies.then(|| if rows % 2 == 1 { board.turn() } else { !board.turn() })
}

/// A side's lead in pieces.
pub(super) fn lead(board: &Board, side: Player) -> i32 {
    board.pieces().map(|(_, piece)| if piece.owner == side { 1 } else { -1 }).sum()
}

pub(super) fn cell(board: &Board, square: Square) -> Cell {
    board.rules().cell_of(square).unwrap_or(Cell::new(0, 0))
}

/// The position once neither side has to capture, if each takes the most that it can.
fn settled(board: &Board) -> Board {
    if !board.must_capture() {
        return *board;
    }
    let ends = board.legal_moves().map(|mv| settled(&after(board, mv)));
    ends.max_by_key(|end| lead(end, board.turn())).unwrap_or(*board)
}

/// How many of the mover's moves lose no piece after the reply, unless a capture is under way.
fn safe_moves(start: &Board, line: &[Move]) -> Option<usize> {
    let board = positions(start, line.get(..2)?)[2];
    let (mover, is_quiet) = (start.turn(), !board.must_capture() && !line[1].is_capture());
    let is_safe = |&mv: &Move| lead(&settled(&after(&board, mv)), mover) >= lead(&board, mover);
    is_quiet.then(|| board.legal_moves().filter(is_safe).count())
}

/// The cell of the back row that a man leaves, while the opponent has men to crown.
fn guard_moved(board: &Board, mv: Move) -> Option<Cell> {
    let from = *board.route(mv).cells.first()?;
    let is_man = board.piece_at(mv.from()?)?.kind != PieceKind::King;
    let is_on_edge = from.row() == 0 || from.row() + 1 == board.rules().grid().height();
    let has_men =
        board.pieces().any(|(_, it)| it.owner != board.turn() && it.kind != PieceKind::King);
    (is_man && is_on_edge && has_men && !mv.is_capture()).then_some(from)
}
