//! Our engine, at one of ten levels.

use std::time::Duration;

use ai::{EngineError, Options, StopHandle};
use fastrand::Rng;

use super::{Agent, AgentOptions, Forfeit, Timing, no_move};
use crate::{AnalysisLine, Analyst, AnyGame, Kind, Level, Query};

/// The pace of full strength when nothing else sets one.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// Ample for the few nodes of a handicapped level.
const HANDICAPPED_HASH_MB: usize = 8;

/// What holds a level back. It counts nodes, not time, so it is the same on every machine.
#[derive(Clone, Copy)]
struct Handicap {
    depth: u32,
    nodes: u64,
    /// How many of the best moves it chooses among.
    choices: usize,
    /// The most by which it may misjudge each of them.
    noise: i32,
}

/// Levels 1 to 9.
const HANDICAPS: [Handicap; 9] = [
    Handicap { depth: 1, nodes: 5_000, choices: 10, noise: 900 },
    Handicap { depth: 1, nodes: 5_000, choices: 6, noise: 400 },
    Handicap { depth: 2, nodes: 10_000, choices: 5, noise: 220 },
    Handicap { depth: 3, nodes: 15_000, choices: 4, noise: 130 },
    Handicap { depth: 4, nodes: 25_000, choices: 4, noise: 80 },
    Handicap { depth: 5, nodes: 40_000, choices: 3, noise: 45 },
    Handicap { depth: 7, nodes: 70_000, choices: 3, noise: 25 },
    Handicap { depth: 9, nodes: 130_000, choices: 2, noise: 12 },
    Handicap { depth: 13, nodes: 300_000, choices: 2, noise: 5 },
];

pub(super) struct Computer {
    handicap: Option<Handicap>,
    analyst: Box<dyn Analyst>,
    rng: Rng,
    last_score: Option<i32>,
}

impl Computer {
    pub(super) fn new(
        level: Level,
        kind: Kind,
        options: AgentOptions,
    ) -> Result<Self, EngineError> {
        let handicap = HANDICAPS.get(usize::from(level.number()) - 1).copied();
        let options = match handicap {
            // One thread, so that a seed repeats the game.
            Some(_) => Options::new().threads(1).hash_mb(HANDICAPPED_HASH_MB),
            None => options.for_engine(),
        };
        Ok(Self { handicap, analyst: kind.analyst(options)?, rng: Rng::new(), last_score: None })
    }

    fn timing_for(&self, timing: &Timing) -> Timing {
        match self.handicap {
            Some(Handicap { depth, nodes, .. }) => Timing {
                depth: Some(timing.depth.map_or(depth, |given| given.min(depth))),
                nodes: Some(timing.nodes.map_or(nodes, |given| given.min(nodes))),
                ..*timing
            },
            None if *timing == Timing::default() => {
                Timing { time: Some(DEFAULT_MOVE_TIME), ..*timing }
            }
            None => *timing,
        }
    }

    /// Puts the lines in the order in which this level likes them. A win that it sees stays first.
    fn misjudge(&mut self, lines: &mut [AnalysisLine]) {
        let noise = self.handicap.map_or(0, |handicap| handicap.noise);
        lines.sort_by_cached_key(|line| {
            let error = if line.score.win_in().is_some() { 0 } else { self.rng.i32(0..=noise) };
            -(line.score.value() + error)
        });
    }
}

impl Agent for Computer {
    fn new_game(&mut self, seed: u64) {
        self.rng.seed(seed);
        self.analyst.clear();
    }

    fn choose(
        &mut self,
        game: &dyn AnyGame,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<String, Forfeit> {
        self.last_score = None;
        let mut legal_moves: Vec<_> = game.legal_moves().into_iter().map(|mv| mv.text).collect();
        if let [only] = legal_moves.as_slice() {
            return Ok(only.clone());
        }
        // Where the margin counts, the search may prefer a larger win later.
        if let Some(win) = game.winning_move() {
            return Ok(win);
        }
        let query = Query {
            lines: self.handicap.map_or(1, |handicap| handicap.choices),
            stop: stop.clone(),
            ..Query::new(self.timing_for(timing).limits(game.turn()))
        };
        let mut lines = self.analyst.analyse(game, &query, None).lines;
        self.misjudge(&mut lines);
        self.last_score = lines.first().map(|line| line.score.value());
        let liked: Vec<_> = lines.iter().map(|line| line.first_move().to_owned()).collect();
        // A shallow search can miss the opponent's win in one. If it saw the loss, nothing stops it.
        if lines.first().is_some_and(|line| line.score.win_in().is_some())
            && self.handicap.is_none()
        {
            legal_moves.clear();
        }
        let safe = liked.iter().chain(&legal_moves).find(|mv| !allows_win_in_one(game, mv));
        safe.or(liked.first()).cloned().ok_or_else(no_move)
    }

    fn last_score(&self) -> Option<i32> {
        self.last_score
    }
}

fn allows_win_in_one(game: &dyn AnyGame, mv: &str) -> bool {
    let mut after = game.duplicate();
    after.play(mv).is_ok() && after.winning_move().is_some()
}
