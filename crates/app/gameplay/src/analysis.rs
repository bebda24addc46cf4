//! The search, for a game of any kind.

use std::ops::RangeInclusive;
use std::time::Duration;

use ai::{Engine, Limits, Outcome, Report, Score, Solution, StopHandle};

use crate::{AnyGame, Playable};

/// What a search is asked.
#[derive(Clone, Debug)]
pub struct Query {
    /// When it ends.
    pub limits: Limits,
    /// How many best lines it finds.
    pub lines: usize,
    /// The moves to choose among; all if empty.
    pub among: Vec<String>,
    /// Ends it early.
    pub stop: StopHandle,
}

impl Query {
    /// The best line among all moves.
    pub fn new(limits: Limits) -> Self {
        Self { limits, lines: 1, among: Vec::new(), stop: StopHandle::new() }
    }
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The best lines, the best first; none if there is no legal move.
    pub lines: Vec<AnalysisLine>,
    /// The last complete depth.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Analysis {
    /// The first move of the best line.
    pub fn best_move(&self) -> Option<&str> {
        Some(self.lines.first()?.first_move())
    }
}

/// One line of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisLine {
    /// Its score for the side to move.
    pub score: Score,
    /// Its moves; at least one.
    pub moves: Vec<String>,
}

impl AnalysisLine {
    /// The move that starts the line.
    pub fn first_move(&self) -> &str {
        &self.moves[0]
    }
}

/// What a solver has proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The result with perfect play, if the proof is complete.
    pub outcome: Option<Outcome>,
    /// The range in which the mover's final lead lies, in a game that has one.
    pub margins: Option<RangeInclusive<i32>>,
    /// A perfect move and perhaps more, or else the best move so far.
    pub line: Vec<String>,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

/// An engine for one kind of game, made by [`Kind::analyst`](crate::Kind::analyst).
pub trait Analyst: Send {
    /// Searches the current position. A game of another kind gives no line.
    fn analyse(
        &mut self,
        game: &dyn AnyGame,
        query: &Query,
        on_progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis;

    /// Solves the current position, with a report about once a second.
    /// A game of another kind gives `None`.
    fn prove(
        &mut self,
        game: &dyn AnyGame,
        query: &Query,
        on_progress: Option<&mut dyn FnMut(&Proof)>,
    ) -> Option<Proof>;

    /// Forgets what earlier searches found.
    fn clear(&mut self);
}

impl<P: Playable> Analyst for Engine<P> {
    fn analyse(
        &mut self,
        game: &dyn AnyGame,
        query: &Query,
        on_progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Analysis {
        let Some(game) = game.typed::<P>() else { return Analysis::default() };
        let root = game.position();
        let among = query.among.iter().filter_map(|text| root.parse_move(text).ok());
        let mut request = self
            .prepare_search(game, query.limits)
            .lines(query.lines)
            .among(among)
            .stop_handle(&query.stop);
        if let Some(listener) = on_progress {
            request = request.on_progress(|report| listener(&in_text(root, report)));
        }
        in_text(root, &request.run())
    }

    fn prove(
        &mut self,
        game: &dyn AnyGame,
        query: &Query,
        on_progress: Option<&mut dyn FnMut(&Proof)>,
    ) -> Option<Proof> {
        let game = game.typed::<P>()?;
        let proof = |solution: &Solution<P::Move>| Proof {
            outcome: solution.outcome(),
            margins: solution.margin_range(),
            line: line_in_text(game.position(), solution.line()),
            nodes: solution.nodes(),
            elapsed: solution.elapsed(),
        };
        let mut request = self.prepare_solve(game, query.limits).stop_handle(&query.stop);
        if let Some(listener) = on_progress {
            request = request.on_progress(|solution| listener(&proof(solution)));
        }
        Some(proof(&request.run()))
    }

    fn clear(&mut self) {
        Engine::clear(self);
    }
}

fn in_text<P: Playable>(root: &P, report: &Report<P::Move>) -> Analysis {
    let lines = report
        .lines()
        .iter()
        .map(|line| AnalysisLine { score: line.score(), moves: line_in_text(root, line.moves()) });
    Analysis {
        lines: lines.collect(),
        depth: report.depth(),
        nodes: report.nodes(),
        elapsed: report.elapsed(),
    }
}

fn line_in_text<P: Playable>(root: &P, moves: &[P::Move]) -> Vec<String> {
    let mut position = *root;
    let texts = moves.iter().map(|&mv| {
        let text = position.move_text(mv);
        position.play_unchecked(mv);
        text
    });
    texts.collect()
}
