use std::time::Duration;

use crate::Score;

/// What a search has found, so far or in the end. `M` is the game's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report<M> {
    pub(crate) lines: Vec<Line<M>>,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

impl<M: Copy> Report<M> {
    /// The move to play, unless there is no legal move.
    pub fn best_move(&self) -> Option<M> {
        self.lines.first().map(Line::first_move)
    }

    /// The score of the best move.
    pub fn score(&self) -> Option<Score> {
        self.lines.first().map(Line::score)
    }

    /// The best lines, the best first: as many as were asked for, or fewer if the position has
    /// fewer moves or the search ended within its first iteration.
    pub fn lines(&self) -> &[Line<M>] {
        &self.lines
    }

    /// The depth in plies of the last complete iteration.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The number of positions visited, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

/// A move, with the play that the search expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<M> {
    pub(crate) score: Score,
    pub(crate) moves: Vec<M>,
}

impl<M: Copy> Line<M> {
    /// The move that starts the line.
    pub fn first_move(&self) -> M {
        self.moves[0]
    }

    /// The moves of both sides in turn. There is at least one.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// The score, for the side that makes the first move.
    pub fn score(&self) -> Score {
        self.score
    }
}
