//! Endgame tables: the result and its distance for every English position of up to four pieces.
//!
//! Each number of pieces has two. The distance to the end of the game ignores the 40-move rule. The
//! distance to conversion, which is the next capture or move of a man, shows whether a win comes in
//! time. Neither knows of repetitions.
//!
//! They are worked out when a search first needs them, and last as long as the process. The work
//! comes in small steps that any thread can take, so a search that waits still keeps its limits.

mod index;
mod retrograde;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use board_core::Position;
use engine_kit::search::Bounds;
use engine_kit::search::score::{DRAW, loss_in, win_in};

use self::retrograde::Retrograde;
use crate::board::QUIET_PLY_LIMIT;
use crate::{Board, Variant};

const MOST_PIECES: usize = 4;
/// No win needs more plies than this for a conversion.
const LONGEST_CONVERSION: u32 = 52;
/// From more pieces only freak lines reach the tables, which are not worth a core.
const NEAR_PIECES: usize = 16;
/// Where no thread can be started, a search takes a step itself after this many positions missed.
const MISSES_A_STEP: u32 = 256;

const TABLES: usize = 2 * MOST_PIECES;
/// In the order in which they are worked out, since each needs those before it.
static FINISHED: [OnceLock<Vec<Distance>>; TABLES] = [const { OnceLock::new() }; TABLES];
static UNFINISHED: Mutex<Option<Retrograde>> = Mutex::new(None);

/// Plies plus one, or 0 for a draw. The mover wins if the plies to the end of the game are odd.
type Distance = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Metric {
    ToEnd,
    ToConversion,
}

/// One of the tables.
#[derive(Clone, Copy, Debug)]
pub(super) struct TableId {
    pieces: usize,
    metric: Metric,
}

impl TableId {
    #[inline(always)]
    fn place(self) -> usize {
        2 * (self.pieces - 1) + self.metric as usize
    }

    fn at(place: usize) -> Self {
        Self { pieces: place / 2 + 1, metric: [Metric::ToEnd, Metric::ToConversion][place % 2] }
    }

    fn is_finished(self) -> bool {
        FINISHED[self.place()].get().is_some()
    }

    /// Takes a step towards this table, or waits a moment for the thread that is taking one.
    pub(super) fn build_step(self) {
        let Ok(mut unfinished) = UNFINISHED.try_lock() else {
            return thread::sleep(Duration::from_millis(1));
        };
        let Some(next) = (0..=self.place()).map(Self::at).find(|id| !id.is_finished()) else {
            return;
        };
        if let Some(distances) = unfinished.get_or_insert_with(|| Retrograde::new(next)).step() {
            FINISHED[next.place()].get_or_init(|| distances);
            *unfinished = None;
        }
    }

    fn build(self) {
        while !self.is_finished() {
            self.build_step();
        }
    }

    /// Has a thread work this table out, and says if the system gave one.
    fn build_in_background(self) -> bool {
        static STARTED: [OnceLock<bool>; TABLES] = [const { OnceLock::new() }; TABLES];
        let start = || thread::Builder::new().name("endings".into()).spawn(move || self.build());
        *STARTED[self.place()].get_or_init(|| start().is_ok())
    }
}

/// The position's entry, or the table that would have it.
#[inline(always)]
fn distance(board: &Board, metric: Metric) -> Result<Distance, TableId> {
    let id = TableId { pieces: (board.own | board.other).len(), metric };
    Ok(FINISHED[id.place()].get().ok_or(id)?[index::of_board(board)])
}

/// The score by the tables that are there, and the one that would tell more.
#[inline(always)]
fn look_up(board: &Board) -> (Bounds, Option<TableId>) {
    let plies = match distance(board, Metric::ToEnd) {
        Ok(0) => return (Bounds::exact(DRAW), None),
        Ok(distance) => usize::from(distance - 1),
        Err(id) => return (Bounds::UNKNOWN, Some(id)),
    };
    let score = if plies % 2 == 1 { win_in(plies) } else { loss_in(plies) };
    if plies_left(board) >= LONGEST_CONVERSION.min(plies as u32) {
        return (Bounds::exact(score), None);
    }
    match distance(board, Metric::ToConversion) {
        Ok(needed) if u32::from(needed - 1) <= plies_left(board) => (Bounds::exact(score), None),
        Ok(_) => (Bounds::exact(DRAW), None),
        Err(id) => (Bounds { lower: score.min(DRAW), upper: score.max(DRAW) }, Some(id)),
    }
}

#[inline(always)]
fn plies_left(board: &Board) -> u32 {
    QUIET_PLY_LIMIT.saturating_sub(board.quiet_plies())
}

/// One search's way to the tables.
#[derive(Debug)]
pub(super) struct Tablebase {
    /// No table is read for more pieces.
    most_pieces: usize,
    /// Whether it has the tables that it misses worked out.
    is_near: bool,
    misses: u32,
}

impl Tablebase {
    pub(super) fn new(root: &Board) -> Self {
        Self {
            most_pieces: if root.rules().variant() == Variant::English { MOST_PIECES } else { 0 },
            is_near: (root.own | root.other).len() <= NEAR_PIECES,
            misses: 0,
        }
    }

    pub(super) fn forgo(&mut self) {
        self.most_pieces = 0;
    }

    /// Whether the tables hold this position, once they are there.
    #[inline(always)]
    pub(super) fn covers(&self, board: &Board) -> bool {
        (board.own | board.other).len() <= self.most_pieces
    }

    /// The table that this position needs, if it is not there yet.
    #[inline(always)]
    pub(super) fn missing(&self, board: &Board) -> Option<TableId> {
        let has_all = || TableId::at(TABLES - 1).is_finished();
        if self.covers(board) && !has_all() { look_up(board).1 } else { None }
    }

    /// What is known of an unfinished position that the tables cover.
    ///
    /// Where the 40-move rule forces a detour, a win takes longer than the score says.
    #[inline(always)]
    pub(super) fn probe(&mut self, board: &Board) -> Bounds {
        let (known, missing) = look_up(board);
        if let Some(id) = missing.filter(|_| self.is_near) {
            self.ask_for(id);
        }
        known
    }

    /// Whether the position is won or lost, but too far from the end to be sure of coming in time.
    pub(super) fn meets_move_limit(&self, board: &Board) -> bool {
        let left = plies_left(board);
        self.plies_to_end(board).is_some_and(|plies| left < LONGEST_CONVERSION.min(plies.into()))
    }

    /// The plies to the end of a game that is not drawn, were there no 40-move rule.
    pub(super) fn plies_to_end(&self, board: &Board) -> Option<u8> {
        self.covers(board).then(|| distance(board, Metric::ToEnd).ok()?.checked_sub(1))?
    }

    #[cold]
    fn ask_for(&mut self, id: TableId) {
        self.misses = self.misses.wrapping_add(1);
        if !id.build_in_background() && self.misses % MISSES_A_STEP == 1 {
            id.build_step();
        }
    }
}
