//! The fours and threes that a stone makes, and the wins that fours alone force.

use engine_kit::advice::threats::after;

use crate::{BLACK, Board, Cell, Direction, Player, Position, Variant};

/// How many fours are tried before a win by fours is given up.
const MOST_FOURS_TRIED: u32 = 300;

/// What a stone of the side to move would make.
#[derive(Debug, Default)]
pub(super) struct Attack {
    /// The points at which it could then make five, and couldn't before.
    pub(super) fives: Vec<Cell>,
    /// Whether two of them are the ends of one four.
    pub(super) is_open_four: bool,
    /// Its open threes.
    pub(super) threes: usize,
}

impl Attack {
    pub(super) fn of(board: &Board, cell: Cell) -> Self {
        let (side, mut attack) = (board.turn(), Self::default());
        for axis in
            Direction::AXES.into_iter().filter(|&axis| support(board, side, cell, axis) >= 2)
        {
            let fives = new_fives(board, side, cell, axis);
            let with = with_stone(board, side, cell);
            let opens = |&next: &Cell| {
                is_allowed(&with, side, next) && makes_open_four(&with, side, next, axis)
            };
            let was_three = |next: Cell| makes_open_four(board, side, next, axis);
            let mut points = vacant_along(&with, cell, axis);
            attack.threes +=
                usize::from(fives.is_empty() && points.any(|it| opens(&it) && !was_three(it)));
            attack.is_open_four |= is_open_four(&with, side, &fives);
            attack.fives.extend(fives);
        }
        attack
    }
}

/// Whether two of a side's points that make five lie at the ends of a four that can't be stopped.
pub(super) fn is_open_four(board: &Board, side: Player, fives: &[Cell]) -> bool {
    let are_ends = |one: Cell, other: Cell| {
        let apart = (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
        matches!(apart, (5, 0 | 5) | (0, 5))
    };
    fives.iter().any(|&one| fives.iter().any(|&other| are_ends(one, other)))
        && blocks(board, side, fives).is_empty()
}

fn makes_open_four(board: &Board, side: Player, cell: Cell, axis: Direction) -> bool {
    let fives = new_fives(board, side, cell, axis);
    fives.len() > 1 && is_open_four(&with_stone(board, side, cell), side, &fives)
}

/// The points at which one opposing stone stops all these fives. In caro it may close the far end.
pub(super) fn blocks(board: &Board, side: Player, fives: &[Cell]) -> Vec<Cell> {
    let Some(&first) = fives.first() else { return Vec::new() };
    let reach =
        if matches!(board.rules().variant(), Variant::Caro | Variant::CaroExact) { 5 } else { 0 };
    let around = Direction::ALL.map(|way| board.stones.grid().ray(first, way).take(reach));
    let points = [first].into_iter().chain(around.into_iter().flatten());
    let stops = |&point: &Cell| {
        let with = with_stone(board, !side, point);
        fives.iter().all(|&five| five == point || !makes_five(&with, side, five))
    };
    points.filter(|&it| board.stone_at(it).is_none()).filter(stops).collect()
}

/// The points at which a side would make five.
pub(super) fn fives(board: &Board, side: Player) -> Vec<Cell> {
    board.stones.playable().iter().filter(|&cell| makes_five(board, side, cell)).collect()
}

/// The points at which the side to move may play, and has this many stones in reach on a line.
pub(super) fn supported(board: &Board, stones: usize) -> impl Iterator<Item = Cell> {
    let side = board.turn();
    board.stones.playable().iter().filter(move |&cell| {
        Direction::AXES.into_iter().any(|axis| support(board, side, cell, axis) >= stones)
            && is_allowed(board, side, cell)
    })
}

/// A win by fours for the side to move: both sides' moves, up to the four that can't be stopped.
pub(super) fn win_by_fours(board: &Board) -> Option<Vec<Cell>> {
    let mut line = Vec::new();
    extend_by_fours(board, &mut line, &mut { MOST_FOURS_TRIED }).then_some(line)
}

fn extend_by_fours(board: &Board, line: &mut Vec<Cell>, tries: &mut u32) -> bool {
    let (side, urgent) = (board.turn(), fives(board, !board.turn()));
    let is_free =
        |&cell: &Cell| urgent.iter().all(|&it| it == cell) && !makes_five(board, side, cell);
    let points = supported(board, 3).filter(is_free);
    let fours = Vec::from_iter(points.filter_map(|cell| {
        let fives = Direction::AXES.map(|axis| new_fives(board, side, cell, axis)).concat();
        (!fives.is_empty()).then(|| (cell, blocks(&with_stone(board, side, cell), side, &fives)))
    }));
    let is_final = |(cell, blocks): &&(Cell, Vec<Cell>)| {
        !blocks.iter().any(|&block| is_allowed(&after(board, *cell), !side, block))
    };
    if let Some(&(cell, _)) = fours.iter().find(is_final) {
        line.push(cell);
        return true;
    }
    // A four-three is the plainest way, so it is tried first.
    let (sharp, plain): (Vec<_>, Vec<_>) =
        fours.iter().partition(|it| Attack::of(board, it.0).threes > 0);
    for (cell, blocks) in sharp.into_iter().chain(plain) {
        let Some(left) = tries.checked_sub(1) else { break };
        *tries = left;
        let (next, plies) = (after(board, *cell), line.len());
        // Every block has to lose, and the line shows the plainest.
        if blocks.iter().rev().all(|&block| {
            line.truncate(plies);
            line.extend([*cell, block]);
            extend_by_fours(&after(&next, block), line, tries)
        }) {
            return true;
        }
        line.truncate(plies);
    }
    false
}

pub(super) fn is_allowed(board: &Board, side: Player, cell: Cell) -> bool {
    side != BLACK || board.foul_at(cell).is_none()
}

fn makes_five(board: &Board, side: Player, cell: Cell) -> bool {
    board.stones.completes_line(cell, side, board.rules().variant().goals()[side.index()])
}

fn with_stone(board: &Board, side: Player, cell: Cell) -> Board {
    let mut with = *board;
    with.stones.put(cell, side);
    with
}

/// The points of a line at which a stone on this cell lets a side make five.
fn new_fives(board: &Board, side: Player, cell: Cell, axis: Direction) -> Vec<Cell> {
    if support(board, side, cell, axis) < 3 {
        return Vec::new();
    }
    let with = with_stone(board, side, cell);
    let is_new = |&it: &Cell| makes_five(&with, side, it) && !makes_five(board, side, it);
    vacant_along(&with, cell, axis).filter(is_new).collect()
}

fn along(board: &Board, cell: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    board.stones.grid().ray(cell, way).take(4)
}

fn vacant_along(board: &Board, cell: Cell, axis: Direction) -> impl Iterator<Item = Cell> {
    let cells = along(board, cell, axis).chain(along(board, cell, axis.opposite()));
    cells.filter(|&it| board.stone_at(it).is_none())
}

/// A side's stones that could share a five with this cell on a line.
fn support(board: &Board, side: Player, cell: Cell, axis: Direction) -> usize {
    let count = |way| {
        let owners = along(board, cell, way).map(|it| board.stone_at(it));
        owners.take_while(|&owner| owner != Some(!side)).flatten().count()
    };
    count(axis) + count(axis.opposite())
}
