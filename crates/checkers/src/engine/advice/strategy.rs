//! What a move gives up short of a piece: the opposition, safe moves, the back row and the centre.

use board_core::{Cell, Player, Position};
use engine_kit::advice::threats::{after, positions};
use engine_kit::advice::{Concession, MotifKind};
use engine_kit::view::Present;

use crate::{Board, Move, PieceKind, Square};

/// With more pieces a side, there is nearly always a move to spare.
const MOST_FOR_OPPOSITION: usize = 4;
/// With more safe moves than this, nobody is short of them.
const FEW_MOVES: usize = 1;
/// What comes later than this many plies is not the first move's doing.
const SOON: usize = 8;

pub(super) fn concessions(start: &Board, line: &[Move], better: &[Move]) -> Vec<Concession> {
    let (mover, mut found) = (start.turn(), Vec::new());
    let [boards, others] =
        [line, better].map(|moves| positions(start, &moves[..moves.len().min(SOON)]));
    let both = |count: &dyn Fn(&[Board]) -> Option<usize>| Some([count(&boards)?, count(&others)?]);
    if [&boards, &others].map(|it| has_opposition(&settled(&it[1]))) == [Some(!mover), Some(mover)]
    {
        found.push(Concession::Opposition);
    }
    let fewest = both(&|it| it.iter().skip(2).step_by(2).filter_map(safe_moves).min());
    let is_squeezed = |&[now, otherwise]: &[usize; 2]| now <= FEW_MOVES && now + 2 <= otherwise;
    found.extend(fewest.filter(is_squeezed).map(Concession::Squeeze));
    if let Some(&reply) = line.get(1) {
        let (text, other) = (boards[1].move_text(reply), &others[1]);
        let is_ruled_out = other.legal_moves().all(|mv| mv != reply) || !is_safe(other, reply);
        if is_ruled_out
            && !other.must_capture()
            && !reply.is_capture()
            && is_safe(&boards[1], reply)
        {
            found.push(Concession::FreesReply(text.clone()));
        }
        let own = both(&|it| safe_moves(it.get(2)?)).filter(|it| it[0] + 2 <= it[1]);
        found.extend(own.map(|counts| Concession::SafeMoves(counts, text)));
    }
    let theirs = both(&|it| safe_moves(&it[1])).filter(|it| it[0] >= it[1] + 2);
    found.extend(theirs.map(Concession::TheirSafeMoves));
    // A man that the better line moves too has only gone early.
    if better.iter().step_by(2).take(2).all(|&mv| mv != line[0]) {
        let [guard, side] = [guard_moved, moved_to_side]
            .map(|find| find(start, line[0]).filter(|_| find(start, better[0]).is_none()));
        found.extend(guard.map(Concession::BackRow).into_iter().chain(side.map(Concession::Side)));
    }
    let trades = |it: &[Board]| {
        let end = settled(it.get(2)?);
        (lead(&end, mover) == lead(start, mover))
            .then(|| (start.pieces().count() - end.pieces().count()) / 2)
    };
    if trades(&boards).is_some_and(|pairs| pairs > 0) && !others.iter().any(Board::must_capture) {
        found.push(Concession::Exchange);
    }
    found
}

/// What the side that has just moved would win a piece by, were it to move again.
pub(super) fn threat(board: &Board) -> Option<MotifKind> {
    let passed = Board::from_pieces(board.pieces(), !board.turn(), board.rules()).ok()?;
    chance(&passed).filter(|_| !board.must_capture())
}

/// What the side to move wins a piece by, through captures alone.
pub(super) fn chance(board: &Board) -> Option<MotifKind> {
    let wins = |mv| lead(&settled(&after(board, mv)), board.turn()) > lead(board, board.turn());
    let kind = if board.must_capture() { MotifKind::HangingPiece } else { MotifKind::Shot };
    board.legal_moves().any(wins).then_some(kind)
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

fn is_safe(board: &Board, mv: Move) -> bool {
    lead(&settled(&after(board, mv)), board.turn()) >= lead(board, board.turn())
}

/// How many moves lose no piece at once, unless a capture is under way.
fn safe_moves(board: &Board) -> Option<usize> {
    (!board.must_capture()).then(|| board.legal_moves().filter(|&mv| is_safe(board, mv)).count())
}

/// The cell at the side of the board to which a piece steps.
fn moved_to_side(board: &Board, mv: Move) -> Option<Cell> {
    let to = board.route(mv).cells.pop().filter(|_| !mv.is_capture())?;
    (to.column() == 0 || to.column() + 1 == board.rules().grid().width()).then_some(to)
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
