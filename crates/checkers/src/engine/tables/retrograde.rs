//! Works the tables out backwards from the end of the game, the nearest results first.

use board_core::{Bitboard, Direction, Position};

use super::index::{self, Boards};
use super::{Entry, MOST_PIECES};
use crate::board::CROWNING_ROWS;
use crate::{Board, Move, WHITE};

const DRAWN: Entry = 0;
const LOST_NOW: Entry = 1;

pub(super) fn analyse() -> Vec<Entry> {
    let mut entries = vec![DRAWN; index::range(MOST_PIECES).end];
    for pieces in 1..=MOST_PIECES {
        settle(pieces, &mut entries);
    }
    entries
}

fn is_win(entry: Entry) -> bool {
    entry != DRAWN && entry.is_multiple_of(2)
}

/// Fills in the positions with this many pieces, once those with fewer are known.
fn settle(pieces: usize, entries: &mut [Entry]) {
    let (boards, range) = (Boards::with(pieces), index::range(pieces));
    // For an open position, its moves that are not yet known to lose. For a settled one, 0.
    let mut hopes = vec![0_u8; range.end];
    let mut longest = LOST_NOW;
    for at in range.clone() {
        let board = boards.at(at);
        if board.must_capture() {
            entries[at] = after_best_capture(&board, entries);
            longest = longest.max(entries[at]);
        } else {
            hopes[at] = board.count_moves() as u8;
            entries[at] = if hopes[at] == 0 { LOST_NOW } else { DRAWN };
        }
    }
    let mut entry = LOST_NOW;
    while entry <= longest {
        for at in places_of(entry, &entries[range.clone()]) {
            for_each_earlier(&boards.at(range.start + at as usize), |earlier| {
                let earlier = index::of_board(earlier);
                if hopes[earlier] > 0 {
                    hopes[earlier] = if is_win(entry) { hopes[earlier] - 1 } else { 0 };
                    if hopes[earlier] == 0 {
                        entries[earlier] = entry + 1;
                        longest = longest.max(entry + 1);
                    }
                }
            });
        }
        entry += 1;
    }
}

/// Whole blocks are ruled out at once, since most distances are rare.
fn places_of(wanted: Entry, entries: &[Entry]) -> Vec<u32> {
    const BLOCK: usize = 64;
    let mut places = Vec::new();
    for (block, start) in entries.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
        if block.iter().fold(false, |found, &entry| found | (entry == wanted)) {
            places.extend((start..).zip(block).filter(|it| *it.1 == wanted).map(|it| it.0));
        }
    }
    places
}

fn after_best_capture(board: &Board, entries: &[Entry]) -> Entry {
    let replies = board.legal_moves().map(|mv| entries[index::of_board(&board.after(mv))]);
    let appeal = |&reply: &Entry| match reply {
        DRAWN => 0,
        _ if is_win(reply) => i32::from(reply) - 256,
        _ => 256 - i32::from(reply),
    };
    replies.max_by_key(appeal).map_or(LOST_NOW, |reply| reply + Entry::from(reply != DRAWN))
}

/// Calls `visit` with each position from which a step of White's leads to this one.
#[inline(always)]
fn for_each_earlier(board: &Board, mut visit: impl FnMut(&Board)) {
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
            if !start.is_empty() && back.offset().1 > 0 && is_king == crowning_row.intersects(end) {
                step_back(false);
            }
        }
    }
}
