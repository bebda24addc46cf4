//! What an exact solver must know about a game that is scored by its margin.

use board_core::Position;
use board_core::internal::cpu::Cpu;

/// The rules of a game that always ends, made fast for solving.
///
/// Positions are passed by value, so that any thread can take one up. Margins are whole numbers for
/// the side to move; estimates and costs are in hundredths of them.
pub trait Endgame<P: Position, C: Cpu>: Copy + Send + Sync {
    /// No margin is greater than this, either way.
    const MAX_MARGIN: i32;
    /// Every margin is a multiple of this.
    const MARGIN_STEP: i32;
    /// About how far a shallow search's score lies from the margin, as a standard deviation.
    const FINAL_SPREAD: i32;
    /// With no more moves left than this, [`finish`](Self::finish) takes over from the solver.
    const FINISHING_MOVES: u32;

    /// The rules, unless the game can't be solved this way.
    fn new(cpu: C) -> Option<Self>;

    /// The most moves that the game can still last, passes aside.
    fn moves_left(self, position: &P) -> u32;

    /// About how many nodes a solution takes.
    fn effort(self, position: &P) -> u64;

    /// The same at the solver's most selective level.
    fn selective_effort(self, position: &P) -> u64;

    /// Calls `add` with each legal move, its tag and the position after it; at most 64 times,
    /// and the likely good moves first. Tags are those of the game's [`SearchState`](super::SearchState).
    fn children(self, position: &P, add: impl FnMut(P::Move, u16, P));

    /// How much work the move to `child` leaves. Cheap moves are tried first.
    fn cost(self, position: &P, mv: P::Move, child: &P) -> i32;

    /// A guess at the margin.
    fn estimate(self, position: &P) -> i32;

    /// As [`SearchState::spread`](super::SearchState::spread).
    fn spread(self, position: &P, depth: i32) -> i32;

    /// A margin of at most `alpha` that the mover can't exceed, if one is quickly seen.
    fn ceiling(self, position: &P, alpha: i32) -> Option<i32>;

    /// The margin of a finished game.
    fn final_margin(self, position: &P) -> i32;

    /// A lower bound on the margin if that is above `alpha`, or else an upper bound of at most
    /// `alpha`. The positions visited are added to `nodes`.
    fn finish(self, position: &P, alpha: i32, nodes: &mut u64) -> i32;
}

/// The [`Endgame`] of a game that has none.
#[derive(Clone, Copy, Debug)]
pub enum NoEndgame {}

impl<P: Position, C: Cpu> Endgame<P, C> for NoEndgame {
    const MAX_MARGIN: i32 = 1;
    const MARGIN_STEP: i32 = 1;
    const FINAL_SPREAD: i32 = 0;
    const FINISHING_MOVES: u32 = 0;

    #[inline(always)]
    fn new(_: C) -> Option<Self> {
        None
    }

    fn moves_left(self, _: &P) -> u32 {
        match self {}
    }

    fn effort(self, _: &P) -> u64 {
        match self {}
    }

    fn selective_effort(self, _: &P) -> u64 {
        match self {}
    }

    fn spread(self, _: &P, _: i32) -> i32 {
        match self {}
    }

    fn children(self, _: &P, _: impl FnMut(P::Move, u16, P)) {
        match self {}
    }

    fn cost(self, _: &P, _: P::Move, _: &P) -> i32 {
        match self {}
    }

    fn estimate(self, _: &P) -> i32 {
        match self {}
    }

    fn ceiling(self, _: &P, _: i32) -> Option<i32> {
        match self {}
    }

    fn final_margin(self, _: &P) -> i32 {
        match self {}
    }

    fn finish(self, _: &P, _: i32, _: &mut u64) -> i32 {
        match self {}
    }
}
