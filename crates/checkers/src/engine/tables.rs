//! The result and its distance for every English position of up to four pieces.
//!
//! The draws by repetition and by the count of moves are ignored.

mod index;
mod retrograde;
#[cfg(test)]
mod tests;

use std::sync::{Once, OnceLock};
use std::thread;

use board_core::Position;
use engine_kit::search::score::{DRAW, loss_in, win_in};

use crate::{Board, Variant};

const MOST_PIECES: usize = 4;
const NEAR_PIECES: usize = 16;

static TABLES: OnceLock<Tables> = OnceLock::new();

/// The plies until the game ends, plus one; or 0 for a draw. The mover wins if the plies are odd.
type Entry = u8;

/// What a search does about tables that are not there yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// It does without them, even once they are there.
    Declined,
    /// Nothing: only freak lines reach them, which are not worth a core.
    Remote,
    /// It has them worked out in the background.
    Near,
    /// It waits for them.
    Awaited,
}

impl Need {
    pub(super) fn at(root: &Board) -> Self {
        if (root.own | root.other).len() <= NEAR_PIECES { Self::Near } else { Self::Remote }
    }
}

/// An entry for each [`index`].
#[derive(Debug)]
pub(super) struct Tables(Vec<Entry>);

impl Tables {
    /// Whether the tables hold this position, if it is unfinished.
    #[inline(always)]
    pub(super) fn cover(board: &Board) -> bool {
        (board.own | board.other).len() <= MOST_PIECES
            && board.rules().variant() == Variant::English
    }

    /// The tables, unless they are unfinished and the need is not to wait.
    pub(super) fn get(need: Need) -> Option<&'static Self> {
        static STARTED: Once = Once::new();
        match need {
            Need::Declined => return None,
            Need::Remote => {}
            // If the system refuses the thread, the search does without.
            Need::Near => STARTED
                .call_once(|| _ = thread::Builder::new().name("endings".into()).spawn(Self::wait)),
            Need::Awaited => return Some(Self::wait()),
        }
        TABLES.get()
    }

    fn wait() -> &'static Self {
        TABLES.get_or_init(|| Self(retrograde::analyse()))
    }

    /// The score of a position that the tables [`cover`](Self::cover).
    #[inline(always)]
    pub(super) fn score(&self, board: &Board) -> i32 {
        match usize::from(self.0[index::of_board(board)]).checked_sub(1) {
            None => DRAW,
            Some(plies) if plies % 2 == 1 => win_in(plies),
            Some(plies) => loss_in(plies),
        }
    }
}
