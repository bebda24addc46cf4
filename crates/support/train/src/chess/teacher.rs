//! Who scores the positions.

use ai::{Engine, Limits, Options};
use anyhow::Result;
use chess::{Board, Game, Move};

/// The teacher scores this many moves in each position: together they cost little more than one.
pub(super) const LINES: usize = 6;

/// One of a position's best moves, with the play that follows.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct PrincipalVariation {
    /// For the side that makes the first move, in hundredths of a pawn. A mate has none.
    pub(super) score: Option<i32>,
    /// Never empty.
    pub(super) moves: Vec<Move>,
}

pub(super) trait Teacher {
    /// Tells this teacher from one whose scores would differ.
    fn identity(&self) -> Vec<u8>;

    /// Up to [`LINES`] lines, the best first.
    fn best_lines(&mut self, board: &Board, depth: u32) -> Result<Vec<PrincipalVariation>>;
}

/// Our search, with the network that is shipped now.
pub(super) struct OwnSearch(Engine<Board>);

impl OwnSearch {
    pub(super) fn new() -> Result<Self> {
        Ok(Self(Engine::new(Options::new().threads(1).hash_mb(1))?))
    }
}

impl Teacher for OwnSearch {
    fn identity(&self) -> Vec<u8> {
        chess::training::shipped_weights().to_vec()
    }

    fn best_lines(&mut self, board: &Board, depth: u32) -> Result<Vec<PrincipalVariation>> {
        let game = Game::from_position(*board);
        let report = self.0.prepare_search(&game, Limits::new().depth(depth)).lines(LINES).run();
        let lines = report.lines().iter().map(|line| PrincipalVariation {
            score: line.score().win_in().is_none().then(|| line.score().value()),
            moves: line.moves().to_vec(),
        });
        Ok(lines.collect())
    }
}
