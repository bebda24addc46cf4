//! What a line brings off, and what one line gives up against another.

use board_core::{Bitboard, Outcome, Position, Square};
use engine_kit::advice::threats::positions;
use engine_kit::advice::{Concession, Motif, MotifKind};

use super::features::{ENDING, beside_corner, frontier, is_quiet, is_wedge, region};
use crate::engine::regions::CORNERS;
use crate::{Board, Move};

/// What comes later than this many plies is not the first move's doing.
const SOON: usize = 6;
/// With no more empty squares than this, an ending is a matter of counting discs.
const LATE: usize = 16;
/// Counts that differ by less, or by less than a sixth, tell nothing.
const TELLING: usize = 2;

struct Play<'a> {
    moves: &'a [Move],
    /// The position before each move, and after the last.
    boards: Vec<Board>,
}

impl<'a> Play<'a> {
    fn new(start: &Board, moves: &'a [Move]) -> Self {
        Self { moves, boards: positions(start, moves) }
    }

    /// The squares that the side which makes the move with index `first` takes soon, with theirs.
    fn soon(&self, first: usize) -> impl Iterator<Item = (usize, Square)> {
        let moves = self.moves.iter().enumerate().take(SOON).skip(first).step_by(2);
        moves.filter_map(|(ply, mv)| Some((ply, mv.square()?)))
    }

    /// Where the second side could play at any of its turns, up to a move later than soon.
    fn open_to_opponent(&self) -> Bitboard {
        let turns = self.boards.iter().take(SOON + 2).skip(1).step_by(2);
        turns.fold(Bitboard::EMPTY, |open, board| open | board.playable(board.turn()))
    }

    /// The move that fills the last square of a region.
    fn last_in(&self, region: Bitboard) -> Option<(usize, Square)> {
        let plies = self.boards.iter().position(|it| !it.empty_squares().intersects(region))?;
        Some((plies - 1, self.moves[plies - 1].square()?))
    }
}

pub(super) fn motifs(start: &Board, moves: &[Move]) -> Vec<Motif> {
    let (play, mut found) = (Play::new(start, moves), Vec::new());
    for (ply, square) in play.soon(0) {
        let (board, next) = (&play.boards[ply], &play.boards[ply + 1]);
        let last = region(board, square).filter(|_| ply == 0).and_then(|it| play.last_in(it));
        let replies = next.playable(next.turn()).len();
        let kinds = [
            (MotifKind::Corner, CORNERS.contains(square)),
            (MotifKind::Wedge, is_wedge(board, square)),
            (MotifKind::Parity, last.is_some_and(|(ply, _)| ply % 2 == 0)),
            (MotifKind::Mobility, replies <= TELLING && next.empty_squares().len() > ENDING / 2),
        ];
        let kinds = kinds.into_iter().filter_map(|(kind, holds)| holds.then_some(kind));
        found.extend(kinds.map(|kind| Motif::new(kind, ply, [square.cell()])));
    }
    if play.boards[moves.len()].outcome() == Some(Outcome::Win(start.turn())) {
        found.push(Motif::new(MotifKind::Discs, moves.len().saturating_sub(1), []));
    }
    Motif::in_order(found)
}

pub(super) fn concessions(start: &Board, line: &[Move], better: &[Move]) -> Vec<Concession> {
    let [play, other] = [line, better].map(|moves| Play::new(start, moves));
    let (Some(square), Some(instead)) = (line[0].square(), better[0].square()) else {
        return Vec::new();
    };
    let (beside, mut found) = (beside_corner(start, square), Vec::new());
    let corners =
        |play: &Play<'_>, first| play.soon(first).filter(|it| CORNERS.contains(it.1)).count();
    for (ply, reply) in
        play.soon(1).filter(|it| it.0 < better.len() && !other.open_to_opponent().contains(it.1))
    {
        // One corner for another is an exchange.
        let is_given =
            corners(&play, 1) + corners(&other, 0) > corners(&other, 1) + corners(&play, 0);
        if CORNERS.contains(reply) && is_given {
            let kind = beside.filter(|&(corner, _)| corner == reply).map(|(_, kind)| kind);
            found.insert(0, Concession::Corner(reply.cell(), kind));
        } else if ply <= 3 && is_wedge(&play.boards[ply], reply) {
            found.push(Concession::Wedge(reply.cell()));
        }
    }
    if let Some(region) = region(start, square).filter(|it| it.len() % 2 == 0)
        && let [Some((ply, last)), Some((otherwise, _))] =
            [&play, &other].map(|it| it.last_in(region))
        && (ply % 2, otherwise % 2) == (1, 0)
    {
        found.push(Concession::Parity(last.cell()));
    }
    // Near the end every square has to be played, and a count of moves misleads.
    if start.empty_squares().len() <= LATE {
        return found;
    }
    let is_as_risky = |kind| {
        beside_corner(start, instead).is_some_and(|it| it.1 == kind || it.1 == MotifKind::XSquare)
            || other.soon(0).any(|it| it.1 == square)
    };
    let risk = beside.filter(|&(_, kind)| !is_as_risky(kind));
    let [x_square, c_square] = [MotifKind::XSquare, MotifKind::CSquare].map(|wanted| {
        let risk = risk.filter(|&(_, kind)| kind == wanted);
        risk.map(|(corner, kind)| Concession::BesideCorner(corner.cell(), kind))
    });
    found.extend(x_square);
    found.extend(counts(&play, &other));
    found.extend(c_square);
    let quiet =
        |play: &Play<'_>, reply: &Move| reply.square().filter(|&it| is_quiet(&play.boards[1], it));
    if let (Some(reply), Some(otherwise)) = (line.get(1), better.get(1))
        && quiet(&other, reply).or(quiet(&other, otherwise)).is_none()
    {
        found.extend(quiet(&play, reply).map(|it| Concession::QuietReply(it.cell())));
    }
    let turned = [square, instead].map(|it| start.flips(it).len());
    if start.empty_squares().len() > ENDING && turned[0] >= turned[1] + TELLING {
        found.push(Concession::Turns(turned));
    }
    found
}

/// The counts that are worse in the first line, the worst first.
fn counts(play: &Play<'_>, other: &Play<'_>) -> Vec<Concession> {
    let (mover, mut found) = (play.boards[0].turn(), Vec::new());
    let count = |plies: usize, of: &dyn Fn(&Board) -> Bitboard| {
        Some([of(play.boards.get(plies)?).len(), of(other.boards.get(plies)?).len()])
    };
    let theirs = count(1, &|board| board.playable(!mover)).unwrap_or_default();
    let own = count(2, &|board| board.playable(mover)).unwrap_or_default();
    let [given, lost] =
        [theirs[0] as isize - theirs[1] as isize, own[1] as isize - own[0] as isize];
    // Moves that both sides gain or lose alike are no concession.
    if given + lost > 0 {
        found.push((given, theirs[0], Concession::TheirMoves(theirs)));
        if let Some(&reply) = play.moves.get(1) {
            found.push((lost, own[1], Concession::OwnMoves(own, play.boards[1].move_text(reply))));
        }
    }
    let discs = count(1, &|board| frontier(board, mover)).unwrap_or_default();
    found.push((discs[0] as isize - discs[1] as isize, discs[0], Concession::Frontier(discs)));
    found.retain(|&(difference, most, _)| difference >= TELLING.max(most.div_ceil(6)) as isize);
    found.sort_by_key(|&(difference, ..)| -difference);
    found.into_iter().map(|(.., concession)| concession).collect()
}
