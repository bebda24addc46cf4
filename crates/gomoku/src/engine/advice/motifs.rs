//! How a line wins, and the wins that a move threatens or stops.

use engine_kit::advice::threats::{after, positions};
use engine_kit::advice::{Advise, Motif, MotifKind};

use super::attack::{Attack, blocks, fives, is_allowed, supported, win_by_fours};
use crate::{Board, Cell, Outcome, Position};

/// The motifs of a line that wins: it ends in five, or in a four that can't be stopped.
pub(super) fn of(start: &Board, line: &[Cell]) -> Vec<Motif> {
    let (boards, attacker) = (positions(start, line), start.turn());
    let (mut shapes, mut moves, mut fours, mut threats) = (Vec::new(), 0, 0, 0);
    for ply in (0..line.len()).step_by(2) {
        let (board, next, cell) = (&boards[ply], &boards[ply + 1], line[ply]);
        if next.outcome() == Some(Outcome::Win(attacker)) {
            return Vec::from_iter((ply == 0).then(|| Motif::new(MotifKind::Line, 0, [cell])));
        }
        let attack = Attack::of(board, cell);
        let shape = shape(next, &attack);
        let is_four = !attack.fives.is_empty();
        // A four that only puts off the end has to be blocked, and the attack then goes on.
        if is_four || ply == 0 || fives(board, !attacker).is_empty() {
            moves += 1;
            fours += usize::from(is_four);
            threats += usize::from(is_four || threat(next).is_some());
        }
        let cells = [cell].into_iter().chain(attack.fives);
        // Nearly every win ends in an open four.
        let told = shape.filter(|&kind| kind != MotifKind::OpenFour || ply == 0);
        shapes.extend(told.map(|kind| Motif::new(kind, ply, cells)));
        let is_final = !matches!(shape, None | Some(MotifKind::FourThree | MotifKind::DoubleThree));
        if is_final && fives(next, !attacker).is_empty() {
            let mut found = Motif::in_order(shapes);
            let is_plain = found.first().is_some_and(|first| first.ply == 0) && moves <= 2;
            let run = if fours == moves { MotifKind::WinByFours } else { MotifKind::WinByThreats };
            if threats == moves && !is_plain {
                let has_foul = found.iter().any(|it| it.kind == MotifKind::ForcedFoul);
                found.sort_by_key(|it| it.kind != MotifKind::ForcedFoul);
                found.insert(usize::from(has_foul), Motif::new(run, 0, [line[0]]));
            }
            return found;
        }
    }
    Vec::new()
}

/// What the opponent threatened short of five, and can't do after this move.
pub(super) fn stopped(board: &Board, cell: Cell) -> Option<MotifKind> {
    let (threat, next) = (threat(board)?, after(board, cell));
    let is_met = fives(&next, board.turn()).is_empty() && fives(&next, next.turn()).is_empty();
    let left = chance(&next);
    // Stopping a win by fours counts even if a slower threat is left.
    let is_slower = threat != MotifKind::DoubleThree && left == Some(MotifKind::DoubleThree);
    (is_met
        && !matches!(threat, MotifKind::Line | MotifKind::OpenFour)
        && (left.is_none() || is_slower))
        .then_some(threat)
}

/// What this move newly threatens, short of five and an open four.
pub(super) fn threatened(board: &Board, cell: Cell) -> Option<MotifKind> {
    let next = after(board, cell);
    let is_new = fives(&next, board.turn()).is_empty() && chance(board).is_none();
    threat(&next).filter(|&kind| is_new && kind != MotifKind::OpenFour)
}

/// What the side that has just moved would bring off, were it to move again.
fn threat(board: &Board) -> Option<MotifKind> {
    chance(&board.with_turn_passed()?)
}

/// How the side to move wins at once or by fours, or else that it can make a double three.
fn chance(board: &Board) -> Option<MotifKind> {
    if !fives(board, board.turn()).is_empty() {
        return Some(MotifKind::Line);
    }
    match win_by_fours(board) {
        Some(line) => of(board, &line).first().map(|motif| motif.kind),
        None => supported(board, 2)
            .any(|cell| Attack::of(board, cell).threes > 1)
            .then_some(MotifKind::DoubleThree),
    }
}

/// The name of an attack that has led to this position.
fn shape(next: &Board, attack: &Attack) -> Option<MotifKind> {
    let blocks = blocks(next, !next.turn(), &attack.fives);
    // In caro, one stone may stop two fives.
    let fives = if blocks.is_empty() { &attack.fives } else { &blocks[..1] };
    match (fives, attack.threes) {
        _ if attack.is_open_four => Some(MotifKind::OpenFour),
        ([_, _, ..], _) => Some(MotifKind::DoubleFour),
        (&[block], _) if !is_allowed(next, next.turn(), block) => Some(MotifKind::ForcedFoul),
        ([_], 1..) => Some(MotifKind::FourThree),
        ([], 2..) => Some(MotifKind::DoubleThree),
        _ => None,
    }
}
