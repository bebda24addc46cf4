//! Works one table out backwards from its nearest results, a block of positions at a time.

use std::mem;
use std::ops::Range;

use board_core::{Bitboard, Direction, Position};

use super::index::{self, Boards};
use super::{Distance, FINISHED, Metric, TableId, distance};
use crate::board::CROWNING_ROWS;
use crate::{Board, Move, WHITE};

const DRAWN: Distance = 0;
const OVER: Distance = 1;
const NEXT_PLY: Distance = 2;
/// More than any position's moves, so that only a winning one settles it.
const WINNERS_HOPES: u8 = u8::MAX;
/// The positions of one step.
const BLOCK: usize = 1 << 13;

pub(super) struct Retrograde {
    id: TableId,
    boards: Boards,
    distances: Vec<Distance>,
    /// For an open position, its moves that are not yet known to lose. For a settled one, 0.
    hopes: Vec<u8>,
    /// The distance that this pass works back from. The first pass has none, and seeds the table.
    pass: Option<Distance>,
    /// Where the pass goes on.
    next: usize,
    longest: Distance,
}

impl Retrograde {
    /// The tables before this one must be finished.
    pub(super) fn new(id: TableId) -> Self {
        let size = index::size(id.pieces);
        let (distances, hopes) = (vec![DRAWN; size], vec![0; size]);
        let boards = Boards::with(id.pieces);
        Self { id, boards, distances, hopes, pass: None, next: 0, longest: OVER }
    }

    /// Does one block, and after the last gives the table.
    pub(super) fn step(&mut self) -> Option<Vec<Distance>> {
        let block = self.next..self.distances.len().min(self.next + BLOCK);
        self.next = block.end % self.distances.len();
        match self.pass {
            None => self.seed(block),
            Some(distance) => self.work_back(block, distance),
        }
        if self.next == 0 {
            if self.pass == Some(self.longest) {
                return Some(mem::take(&mut self.distances));
            }
            self.pass = Some(self.pass.map_or(OVER, |distance| distance + 1));
        }
        None
    }

    fn seed(&mut self, block: Range<usize>) {
        for at in block {
            let board = self.boards.at(at);
            (self.distances[at], self.hopes[at]) = match self.id.metric {
                Metric::ToEnd => seed_to_end(&board),
                Metric::ToConversion => seed_to_conversion(&board, self.to_end()[at]),
            };
            self.longest = self.longest.max(self.distances[at]);
        }
    }

    fn work_back(&mut self, block: Range<usize>, distance: Distance) {
        const RUN: usize = 64;
        // Whole runs are ruled out at once, since most distances are rare.
        for start in block.clone().step_by(RUN) {
            let run = start..block.end.min(start + RUN);
            if self.distances[run.clone()].iter().fold(false, |any, &it| any | (it == distance)) {
                for at in run {
                    if self.distances[at] == distance {
                        self.settle_earlier(at, distance);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn settle_earlier(&mut self, at: usize, distance: Distance) {
        let with_men = self.id.metric == Metric::ToEnd;
        let mover_wins = is_win(if with_men { distance } else { self.to_end()[at] });
        for_each_earlier(&self.boards.at(at), with_men, |earlier| {
            let earlier = index::of_board(earlier);
            let hopes = &mut self.hopes[earlier];
            if *hopes > 0 {
                *hopes = if mover_wins { *hopes - 1 } else { 0 };
                if *hopes == 0 {
                    self.distances[earlier] = distance + 1;
                    self.longest = self.longest.max(distance + 1);
                }
            }
        });
    }

    #[inline(always)]
    fn to_end(&self) -> &'static [Distance] {
        FINISHED[TableId { metric: Metric::ToEnd, ..self.id }.place()].wait()
    }
}

fn is_win(to_end: Distance) -> bool {
    to_end != DRAWN && to_end.is_multiple_of(2)
}

#[inline(always)]
fn to_end_after(board: &Board, mv: Move) -> Distance {
    let found = distance(&board.after(mv), Metric::ToEnd);
    debug_assert!(found.is_ok(), "the tables are worked out in order");
    found.unwrap_or(DRAWN)
}

/// A position's distance if its moves alone show it, and its hopes.
#[inline(always)]
fn seed_to_end(board: &Board) -> (Distance, u8) {
    if !board.must_capture() {
        let hopes = board.count_moves() as u8;
        return (if hopes == 0 { OVER } else { DRAWN }, hopes);
    }
    let appeal = |&reply: &Distance| match reply {
        DRAWN => 0,
        _ if is_win(reply) => i32::from(reply) - 256,
        _ => 256 - i32::from(reply),
    };
    let best = board.legal_moves().map(|mv| to_end_after(board, mv)).max_by_key(appeal);
    (best.map_or(OVER, |reply| reply + Distance::from(reply != DRAWN)), 0)
}

/// As [`seed_to_end`]. Only the steps of kings put a conversion off.
#[inline(always)]
fn seed_to_conversion(board: &Board, to_end: Distance) -> (Distance, u8) {
    if to_end <= OVER {
        return (to_end, 0);
    }
    let is_kings = |mv: &Move| board.kings.contains(mv.start);
    let hopes = if board.must_capture() {
        0
    } else if is_win(to_end) {
        let wins = |mv| to_end_after(board, mv) % 2 == 1;
        let has_men = board.own.intersects(!board.kings);
        let converts = has_men && board.legal_moves().filter(|mv| !is_kings(mv)).any(wins);
        if converts { 0 } else { WINNERS_HOPES }
    } else {
        board.legal_moves().filter(is_kings).count() as u8
    };
    (if hopes == 0 { NEXT_PLY } else { DRAWN }, hopes)
}

/// Calls `visit` with each position from which a step of White's leads to this one.
#[inline(always)]
fn for_each_earlier(board: &Board, with_men: bool, mut visit: impl FnMut(&Board)) {
    let passed = board.after(Move::PASS);
    let crowning_row = CROWNING_ROWS[WHITE.index()];
    for end in passed.own.iter().map(Bitboard::of) {
        let is_king = passed.kings.intersects(end);
        for back in Direction::DIAGONAL {
            let start = end.shift(back) & passed.empty();
            let mut step_back = |as_king: bool| {
                let mut earlier = passed;
                earlier.own ^= end | start;
                earlier.kings = passed.kings & !end | if as_king { start } else { Bitboard::EMPTY };
                visit(&earlier);
            };
            if !start.is_empty() && is_king {
                step_back(true);
            }
            let was_man =
                with_men && back.offset().1 > 0 && is_king == crowning_row.intersects(end);
            if !start.is_empty() && was_man {
                step_back(false);
            }
        }
    }
}
