//! The searches that tell whether a position is level. They count nodes, so a seed repeats them.

use ai::{EngineError, Limits, Options, StopHandle};

use crate::{AnalysisLine, Analyst, AnyGame, Kind, Query};

const HASH_MB: usize = 2;
/// The searches that a level position passes: each with the share of the full nodes that it gets,
/// and the margins by which it may err.
const SIEVES: [(u64, i32); 3] = [(40, 3), (6, 2), (1, 1)];
/// The hunt for a level position ends after the nodes of so many full searches.
pub(super) const MOST_SEARCHES: u64 = 12;
/// What making a position counts for, in nodes.
const LEAST_COST: u64 = 100;

pub(super) struct Judge {
    analyst: Box<dyn Analyst>,
    /// The nodes of a full search.
    pub(super) nodes: u64,
    pub(super) stop: StopHandle,
    spent: u64,
}

impl Judge {
    pub(super) fn new(kind: Kind, nodes: u64) -> Result<Self, EngineError> {
        let options = Options::new().threads(1).hash_mb(HASH_MB).endgame_tables(false);
        Ok(Self { analyst: kind.analyst(options)?, nodes, stop: StopHandle::new(), spent: 0 })
    }

    /// So many of the best lines that begin with one of these moves, or with any.
    pub(super) fn lines(
        &mut self,
        game: &dyn AnyGame,
        among: Vec<String>,
        lines: usize,
        nodes: u64,
    ) -> Vec<AnalysisLine> {
        let limits = Limits::new().nodes(nodes.max(1));
        let query = Query { limits, lines, among, stop: self.stop.clone() };
        let analysis = self.analyst.analyse(game, &query, None);
        self.spent += analysis.nodes;
        analysis.lines
    }

    /// The lead of the side to move.
    pub(super) fn lead(&mut self, game: &dyn AnyGame, nodes: u64) -> i32 {
        self.lines(game, Vec::new(), 1, nodes).first().map_or(0, |line| line.score.value())
    }

    /// The first level position that `draw` gives, or else the one that came nearest.
    pub(super) fn find_level(
        &mut self,
        draw: &mut dyn FnMut() -> Option<Box<dyn AnyGame>>,
    ) -> Option<Box<dyn AnyGame>> {
        let mut nearest: Option<((usize, i32), Box<dyn AnyGame>)> = None;
        self.spent = 0;
        while self.spent < MOST_SEARCHES * self.nodes {
            self.spent += LEAST_COST;
            let Some(game) = draw() else { continue };
            let Some(miss) = self.miss(&*game) else { return Some(game) };
            if nearest.as_ref().is_none_or(|(least, _)| miss < *least) {
                nearest = Some((miss, game));
            }
            if self.stop.is_stopped() {
                break;
            }
        }
        nearest.map(|(_, game)| game)
    }

    /// Unless the position is level: the sieves that it did not reach, and the lead that stopped it.
    fn miss(&mut self, game: &dyn AnyGame) -> Option<(usize, i32)> {
        SIEVES.into_iter().enumerate().find_map(|(index, (share, margins))| {
            let lead = self.lead(game, self.nodes / share).abs();
            (lead > margins * game.ballot().margin).then_some((SIEVES.len() - index, lead))
        })
    }
}
