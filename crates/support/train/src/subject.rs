//! What training must know about a game.

use board_core::record::Recordable;

use crate::learned::Learned;

pub(crate) const WIDTH: usize = 16;
pub(crate) type Row = [f32; WIDTH];
/// The biases of the sums, their weights, and the weights of their positive parts.
pub(crate) type Phase = [Row; 3];

/// One round: self-play with the weights so far, then a fit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) games: usize,
    /// The depth of each move's search. With 0 there is none, and a label is the game's result.
    pub(crate) depth: u32,
    /// Positions up to this phase are solved, and played perfectly.
    pub(crate) solved_phase: usize,
    /// The passes of the fit.
    pub(crate) passes: usize,
}

/// A game whose evaluation weighs a sum of rows, one for each feature of a position.
///
/// A phase is a fine measure of how much game is left, and a stage is a run of phases that share
/// their spreads. Weights and spreads are in pawns, men or discs.
pub(crate) trait Subject: Learned<Board: Recordable> {
    const ROUNDS: &[Round];
    /// How the held-out games are labelled.
    const HELD_OUT: Round;
    const PHASES: usize;
    const STAGES: usize;
    /// ProbCut's spreads are measured for depths below this.
    const SPREAD_DEPTHS: usize;
    /// Self-play leaves a recorded game after at most this many plies.
    const LONGEST_OPENING: usize;

    fn phase(board: &Self::Board) -> usize;

    fn stage(phase: usize) -> usize;

    /// Calls `visit` with each entry whose row counts for the side to move.
    fn features(board: &Self::Board, visit: impl FnMut(usize));

    /// For each entry, the first that has to have the same row.
    fn ties() -> Vec<u32>;

    /// The body of the weights file, from each entry's row and each stage's spreads.
    fn encode(entries: &[Row], phases: &[Phase], spreads: &[Vec<f32>]) -> Vec<u8>;
}
