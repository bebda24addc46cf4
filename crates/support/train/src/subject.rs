//! What training must know about a game.

use ai::Searchable;
use board_core::record::Recordable;

/// One round: self-play with the weights so far, then a fit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) games: usize,
    /// The depth of each move's search. With 0 there is none, and a label is the game's result.
    pub(crate) depth: u32,
    /// Positions up to this phase are solved, and played perfectly.
    pub(crate) solved_phase: usize,
}

/// A game whose evaluation is a sum of weights, one for each feature of a position.
///
/// A phase is a fine measure of how much game is left, and a stage is a run of phases that share
/// their weights. Weights and spreads are in pawns, men or discs.
pub(crate) trait Subject {
    type Board: Searchable + Recordable;

    const ROUNDS: &[Round];
    /// How the held-out games are labelled.
    const HELD_OUT: Round;
    const PHASES: usize;
    const STAGES: usize;
    /// The number of weights in a stage.
    const ENTRIES: usize;
    const MAX_WEIGHT: f32;
    /// ProbCut's spreads are measured for depths below this.
    const SPREAD_DEPTHS: usize;
    /// Self-play leaves a recorded game after at most this many plies.
    const LONGEST_OPENING: usize;

    fn phase(board: &Self::Board) -> usize;

    fn stage(phase: usize) -> usize;

    /// Calls `visit` with each entry whose weight counts for the side to move.
    fn features(board: &Self::Board, visit: impl FnMut(usize));

    /// For each entry, the first that has to have the same weight.
    fn ties() -> Vec<u32>;

    /// The weights file, from each stage's weights and spreads.
    fn encode(weights: &[Vec<f32>], spreads: &[Vec<f32>]) -> Vec<u8>;

    /// Makes later searches use this weights file. Says whether it was accepted.
    fn install(file: Vec<u8>) -> bool;
}
