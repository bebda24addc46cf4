//! The tactics in a line, from the rules alone, so that they hold in every variant.

use board_core::{Cell, Outcome, Position};
use engine_kit::advice::threats::{after, positions};
use engine_kit::advice::{Motif, MotifKind};
use engine_kit::view::{Figure, Present};

use super::strategy::{has_opposition, lead};
use crate::view::piece_view;
use crate::{Board, Move, PieceKind, Square};

/// The attacker makes the moves with even indices.
struct Play<'a> {
    moves: &'a [Move],
    /// The position before each move, and after the last.
    boards: Vec<Board>,
}

pub(super) fn of(start: &Board, moves: &[Move]) -> Vec<Motif> {
    let play = Play { moves, boards: positions(start, moves) };
    let finders = [Play::shot, Play::hanging_piece, Play::trap_or_fork, Play::opposition];
    let mut found = Vec::new();
    for ply in (0..moves.len()).step_by(2) {
        found.extend(finders.iter().filter_map(|find| find(&play, ply)));
    }
    found.extend(play.breakthrough());
    Motif::in_order(found)
}

impl Play<'_> {
    /// Each reply has to capture, until the attacker has taken more than was given.
    fn shot(&self, ply: usize) -> Option<Motif> {
        let (mut figures, mut given, mut cells) = (Vec::new(), Vec::new(), self.ends(ply));
        let mut is_paid_for = false;
        for at in ply..self.moves.len() {
            let victims = self.victims(at);
            match (at % 2, victims.is_empty()) {
                (0, true) => {}
                (0, false) => {
                    is_paid_for = !given.is_empty();
                    figures.extend(victims);
                    cells.extend(self.moves[at].captured().map(|it| self.cell(it)));
                }
                (_, false) => given.extend(victims),
                (_, true) => break,
            }
        }
        let holds = is_paid_for && figures.len() > given.len();
        holds.then(|| Motif { figures, given, ..Motif::new(MotifKind::Shot, ply, cells) })
    }

    fn hanging_piece(&self, ply: usize) -> Option<Motif> {
        let figures = self.victims(ply);
        let holds = ply == 0 && !figures.is_empty() && !self.boards[1].must_capture();
        let cells = self.moves[ply].captured().map(|it| self.cell(it));
        let cells = self.ends(ply).into_iter().chain(cells);
        holds.then(|| Motif { figures, ..Motif::new(MotifKind::HangingPiece, ply, cells) })
    }

    /// A quiet move after which one piece is lost whatever is played, or one of two that it attacks.
    fn trap_or_fork(&self, ply: usize) -> Option<Motif> {
        let (board, capture) = (&self.boards[ply + 1], self.moves.get(ply + 2)?);
        let is_free = capture.is_capture() && !self.boards[ply + 3].must_capture();
        if self.moves[ply].is_capture() || board.must_capture() || !is_free {
            return None;
        }
        let falls = |square: Square, reply: Move| {
            let square = if reply.from() == Some(square) { reply.to() } else { Some(square) };
            after(board, reply).legal_moves().any(|it| it.captured().any(|it| Some(it) == square))
        };
        let passed = Board::from_pieces(board.pieces(), !board.turn(), board.rules()).ok()?;
        let by_mover = passed.legal_moves().filter(|it| it.from() == self.moves[ply].to());
        let attacked = Vec::from_iter(by_mover.filter_map(|it| it.captured().next()));
        let mut own = board.pieces().filter(|(_, piece)| piece.owner == board.turn());
        let (kind, targets) =
            match own.find(|&(square, _)| board.legal_moves().all(|it| falls(square, it))) {
                Some((square, _)) => (MotifKind::TrappedPiece, vec![square]),
                None => {
                    let other = attacked.iter().find(|&it| Some(it) != attacked.first())?;
                    (MotifKind::Fork, vec![attacked[0], *other])
                }
            };
        let pieces = targets.iter().filter_map(|&it| board.piece_at(it));
        let figures = pieces.map(|piece| piece_view(piece, board.rules()).figure).collect();
        let cells = self.ends(ply).into_iter().chain(targets.iter().map(|&it| self.cell(it)));
        Some(Motif { figures, ..Motif::new(kind, ply, cells) })
    }

    /// With even pieces and the opposition, the attacker leaves only moves that lose a piece, or none.
    fn opposition(&self, ply: usize) -> Option<Motif> {
        let board = &self.boards[ply + 1];
        let loses = |mv| self.moves.get(ply + 2).is_some() && after(board, mv).must_capture();
        let is_cashed = lead(&self.boards[self.moves.len()], !board.turn()) > 0
            || board.outcome() == Some(Outcome::Win(!board.turn()));
        let passed = Board::from_pieces(board.pieces(), !board.turn(), board.rules()).ok()?;
        let holds = has_opposition(board) == Some(!board.turn())
            && !passed.must_capture()
            && board.legal_moves().all(loses);
        (holds && is_cashed).then(|| Motif::new(MotifKind::Opposition, ply, self.ends(ply)))
    }

    /// The attacker crowns the game's first king of its own, ahead of the defender, and keeps it.
    fn breakthrough(&self) -> Option<Motif> {
        let has_king = |board: &Board, owner| {
            board.pieces().any(|(_, piece)| piece.owner == owner && piece.kind == PieceKind::King)
        };
        let (attacker, end) = (self.boards[0].turn(), &self.boards[self.moves.len()]);
        let ply = self.boards.iter().position(|it| has_king(it, attacker))?.checked_sub(1)?;
        let answered = &self.boards[(ply + 2).min(self.moves.len())];
        (has_king(end, attacker) && !has_king(answered, !attacker))
            .then(|| Motif::new(MotifKind::Breakthrough, ply, self.ends(ply)))
    }

    fn victims(&self, ply: usize) -> Vec<Figure> {
        self.boards[ply].victims(self.moves[ply]).iter().map(|piece| piece.figure).collect()
    }

    /// The cell on which a move ends; none for a pass.
    fn ends(&self, ply: usize) -> Vec<Cell> {
        Vec::from_iter(self.boards[ply].route(self.moves[ply]).cells.pop())
    }

    fn cell(&self, square: Square) -> Cell {
        super::strategy::cell(&self.boards[0], square)
    }
}
