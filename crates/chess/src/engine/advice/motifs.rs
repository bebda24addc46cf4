//! The tactics in a line. A pattern counts only if the line goes on to cash it in.

use board_core::{Bitboard, Player, Position, Square};
use engine_kit::advice::{Advise, Motif, MotifKind, threats};

use crate::PieceKind::{self, *};
use crate::engine::exchange;
use crate::view::figure;
use crate::{Board, Move, attacks, side};

/// A tactic that comes later than this many plies is not the first move's doing.
const SOON: usize = 5;

/// The attacker makes the moves with even indices.
struct Play<'a> {
    moves: &'a [Move],
    /// The position before each move, and after the last.
    boards: Vec<Board>,
}

/// A line piece of the attacker's, a defender that it attacks, and another behind that one.
#[derive(Clone, Copy, PartialEq, Eq)]
struct XRay {
    slider: Square,
    front: Square,
    back: Square,
}

pub(super) fn of(start: &Board, moves: &[Move]) -> Vec<Motif> {
    let play = Play { moves, boards: threats::positions(start, moves) };
    if moves.len() % 2 == 1 && play.boards[moves.len()].is_checkmate() {
        return play.mate();
    }
    if play.lead(moves.len()) <= play.lead(0) {
        return Vec::new();
    }
    let finders = [
        Play::double_check,
        Play::discovered_attack,
        Play::fork,
        Play::hanging_piece,
        Play::skewer,
        Play::pin,
        Play::trapped_piece,
    ];
    let mut found = Vec::new();
    for ply in (0..moves.len()).step_by(2) {
        found.extend(finders.iter().filter(|_| ply < SOON).filter_map(|find| find(&play, ply)));
        found.extend(play.promotion(ply));
    }
    Motif::in_order(found)
}

impl Play<'_> {
    fn mate(&self) -> Vec<Motif> {
        let (ply, end) = (self.moves.len() - 1, &self.boards[self.moves.len()]);
        let (loser, king) = (end.turn(), end.king(end.turn()));
        let (row, cells) = (Bitboard::row(king.row()), [self.moves[ply].to().cell(), king.cell()]);
        let ahead = attacks::king(king) & !row;
        let is_back_rank = king.row() == side::row(loser, 0)
            && end.checkers().intersects(row)
            && (ahead & end.occupied_by(loser)).len() >= 2;
        let kinds = is_back_rank.then_some(MotifKind::BackRankMate).into_iter();
        kinds.chain([MotifKind::Mate]).map(|kind| Motif::new(kind, ply, cells)).collect()
    }

    fn hanging_piece(&self, ply: usize) -> Option<Motif> {
        let (mv, after) = (self.moves[ply], &self.boards[ply + 1]);
        let victim = self.boards[ply].captured_by(mv).filter(|&it| ply == 0 && it != Pawn)?;
        let is_kept = self.lead(self.moves.len()) >= self.lead(1) - exchange::value(Pawn);
        (is_kept && after.attackers(mv.to(), after.turn()).is_empty()).then(|| Motif {
            figures: vec![figure(victim)],
            ..Motif::new(MotifKind::HangingPiece, ply, [mv.from().cell(), mv.to().cell()])
        })
    }

    fn fork(&self, ply: usize) -> Option<Motif> {
        let (square, board) = (self.moves[ply].to(), &self.boards[ply + 1]);
        let attacked = board.attacks_from(square) & board.occupied_by(board.turn());
        let mut targets =
            Vec::from_iter(attacked.iter().filter(|&it| is_target(board, square, it)));
        let falls = |&it: &Square| self.fate(it, ply).is_some_and(|at| at <= ply + 4);
        // Of three, the king and the piece that falls are named.
        targets.sort_by_key(|it| (kind(board, *it) != King && !falls(it), -worth(board, *it)));
        // A piece that is simply taken has forked nothing, unless a target has to give itself for it.
        let reply = self.moves.get(ply + 1)?;
        let stands = reply.to() != square
            || (targets.contains(&reply.from())
                && worth(board, reply.from()) > worth(board, square)
                && self.fate(reply.from(), ply) == Some(ply + 2));
        (targets.len() > 1 && targets.iter().any(falls) && stands)
            .then(|| self.motif(MotifKind::Fork, ply, square, &targets))
    }

    fn skewer(&self, ply: usize) -> Option<Motif> {
        let board = &self.boards[ply + 1];
        let &[mv, reply, capture] = self.moves.get(ply..ply + 3)? else { return None };
        let ray = XRay { slider: mv.to(), front: reply.from(), back: capture.to() };
        let holds = capture.from() == ray.slider
            && reply.to() != ray.slider
            && is_target(board, ray.slider, ray.front)
            && kind(board, ray.back) != Pawn
            && x_rays(board, board.turn()).contains(&ray)
            && worth(board, ray.front) >= worth(board, ray.back)
            && self.pays(ply + 2);
        holds.then(|| self.motif(MotifKind::Skewer, ply, ray.slider, &[ray.front, ray.back]))
    }

    fn pin(&self, ply: usize) -> Option<Motif> {
        let (mv, board) = (self.moves[ply], &self.boards[ply + 1]);
        let is_used = |&XRay { slider, front, back }: &XRay| {
            let is_absolute = kind(board, back) == King;
            let is_pin = worth(board, back) > worth(board, front) && is_target(board, slider, back);
            // The pinned piece would like to take the one that has just moved.
            let is_disarmed = board.attacks_from(front).contains(mv.to())
                && !attacks::line(slider, back).contains(mv.to())
                && (worth(board, mv.to()) > worth(board, front)
                    || board.attackers(mv.to(), !board.turn()).is_empty())
                && (self.is_capture(ply) || self.is_capture(ply + 2))
                && self
                    .moves
                    .get(ply + 1)
                    .is_none_or(|it| it.to() != mv.to() || it.from() == front);
            // The move pins it or attacks it, and it falls, or else the piece behind it does.
            let is_won = board.attacks_from(mv.to()).contains(front)
                && (is_absolute || kind(board, front) != Pawn)
                && self.pays(ply + 2)
                && (self.fate(front, ply) == Some(ply + 2)
                    || (self.moves[ply + 2].from(), self.moves[ply + 2].to()) == (slider, back));
            is_pin && (is_disarmed || is_won)
        };
        let ray = x_rays(board, board.turn()).into_iter().find(is_used)?;
        let mut motif = self.motif(MotifKind::Pin, ply, ray.slider, &[ray.front, ray.back]);
        motif.figures.truncate(if ray.slider == mv.to() { 2 } else { 1 });
        Some(motif)
    }

    fn discovered_attack(&self, ply: usize) -> Option<Motif> {
        let (mv, board) = (self.moves[ply], &self.boards[ply + 1]);
        let others = sliders(board, !board.turn()) & !Bitboard::of(mv.to());
        for slider in others.iter().filter(|_| mv.castling().is_none()) {
            let attacked = board.attacks_from(slider) & board.occupied_by(board.turn());
            let is_opened = |&it: &Square| attacks::between(slider, it).contains(mv.from());
            let Some(target) = attacked.iter().find(is_opened) else { continue };
            // The defender has no time to take either piece.
            let is_spared =
                self.moves.get(ply + 1).is_none_or(|it| it.to() != mv.to() && it.to() != slider);
            let mover_gains = (self.is_capture(ply) && self.lead(ply + 2) > self.lead(ply))
                || (self.pays(ply + 2) && self.moves[ply + 2].from() == mv.to());
            let falls = kind(board, target) != Pawn && self.fate(target, ply) == Some(ply + 2);
            if falls || (is_target(board, slider, target) && is_spared && mover_gains) {
                return Some(self.motif(MotifKind::DiscoveredAttack, ply, slider, &[target]));
            }
        }
        None
    }

    fn double_check(&self, ply: usize) -> Option<Motif> {
        let board = &self.boards[ply + 1];
        let (square, king) = (self.moves[ply].to(), board.king(board.turn()));
        (board.checkers().len() > 1)
            .then(|| self.motif(MotifKind::DoubleCheck, ply, square, &[king]))
    }

    fn trapped_piece(&self, ply: usize) -> Option<Motif> {
        let (square, board) = (self.moves[ply].to(), &self.boards[ply + 1]);
        let attacked = board.attacks_from(square) & board.occupied_by(board.turn());
        let is_trapped = |&target: &Square| {
            let mut flights = board.legal_moves().filter(|mv| mv.from() == target);
            !board.is_check()
                && is_target(board, square, target)
                && x_rays(board, board.turn()).iter().all(|ray| {
                    ray.front != target || worth(board, ray.back) <= worth(board, target)
                })
                && self.fate(target, ply).is_some_and(|at| at <= ply + 4)
                && flights.all(|flight| !exchange::at_least(board, flight, 0))
        };
        let target = attacked.iter().find(is_trapped)?;
        Some(self.motif(MotifKind::TrappedPiece, ply, square, &[target]))
    }

    fn promotion(&self, ply: usize) -> Option<Motif> {
        let mv = self.moves[ply];
        let is_kept = self.moves.get(ply + 1).is_none_or(|reply| reply.to() != mv.to());
        let figures = vec![figure(mv.promotion().filter(|_| is_kept)?)];
        Some(Motif { figures, ..Motif::new(MotifKind::Promotion, ply, [mv.to().cell()]) })
    }

    /// The attacker's lead in material after so many moves, or else at the end.
    fn lead(&self, plies: usize) -> i32 {
        let plies = plies.min(self.moves.len());
        self.boards[plies].material() * if plies.is_multiple_of(2) { 1 } else { -1 }
    }

    fn is_capture(&self, ply: usize) -> bool {
        self.moves.get(ply).is_some_and(|&mv| self.boards[ply].captured_by(mv).is_some())
    }

    /// Whether this move is a capture that, with the two before it and the reply, gains something.
    fn pays(&self, ply: usize) -> bool {
        self.is_capture(ply)
            && (self.lead(ply + 2) > self.lead(ply - 2) || self.lead(ply + 3) > self.lead(ply - 2))
    }

    /// The move that takes the defender which stands here after this one, wherever it goes.
    fn fate(&self, mut square: Square, ply: usize) -> Option<usize> {
        for (later, mv) in self.moves.iter().enumerate().skip(ply + 1) {
            match later % 2 {
                0 if mv.to() == square => return self.pays(later).then_some(later),
                1 if mv.from() == square => square = mv.to(),
                _ => {}
            }
        }
        None
    }

    fn motif(&self, what: MotifKind, ply: usize, actor: Square, targets: &[Square]) -> Motif {
        let cells = [actor].into_iter().chain(targets.iter().copied()).map(Square::cell);
        let figures = targets.iter().map(|&it| figure(kind(&self.boards[ply + 1], it))).collect();
        Motif { figures, ..Motif::new(what, ply, cells) }
    }
}

fn kind(board: &Board, square: Square) -> PieceKind {
    board.piece_at(square).map_or(Pawn, |piece| piece.kind)
}

fn worth(board: &Board, square: Square) -> i32 {
    match kind(board, square) {
        King => 10_000,
        kind => exchange::value(kind),
    }
}

/// Whether an attack on this piece of the side to move has to be answered.
fn is_target(board: &Board, attacker: Square, target: Square) -> bool {
    // A guard behind the attacker counts too.
    let occupied = board.occupied() & !Bitboard::of(attacker);
    let guards = board.placement.attackers(target, occupied) & board.occupied_by(board.turn());
    kind(board, target) != Pawn
        && (worth(board, target) > worth(board, attacker) || guards.is_empty())
}

fn sliders(board: &Board, owner: Player) -> Bitboard {
    board.squares_of(owner, Bishop) | board.squares_of(owner, Rook) | board.squares_of(owner, Queen)
}

fn x_rays(board: &Board, defender: Player) -> Vec<XRay> {
    let (defenders, mut found) = (board.occupied_by(defender), Vec::new());
    for slider in sliders(board, !defender) {
        let (Some(piece), seen) = (board.piece_at(slider), board.attacks_from(slider)) else {
            continue;
        };
        for front in seen & defenders {
            let through = attacks::of(piece, slider, board.occupied() & !Bitboard::of(front));
            let back = (through & !seen & defenders).first();
            found.extend(back.map(|back| XRay { slider, front, back }));
        }
    }
    found
}
