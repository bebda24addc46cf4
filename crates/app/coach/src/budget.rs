//! How much each of the coach's searches may spend.

use std::time::Duration;

use gameplay::{AnyGame, Limits, Player, Timing};

/// What a whole review is meant to take by default, in seconds.
const DEFAULT_SECONDS: f64 = 10.0;
/// The same for each game of a file, so that fifty take under two minutes on two cores.
const BRIEF_SECONDS: f64 = 2.0;
/// However long the game, a search then gets the first of these, and never over the second.
const SEARCH_SECONDS: (f64, f64) = (0.01, 0.25);
/// The hardest ending that is solved: about half a second, or 22 empty squares.
const SOLVER_REACH: u64 = 15_000_000;
/// The same in a brief review: 20 empty squares.
const BRIEF_SOLVER_REACH: u64 = 3_000_000;
/// A limit of nodes allows the solver this many times as many, since they are quick and final.
const SOLVER_ALLOWANCE: u64 = 100;
/// One ending can take this many times the nodes that are usual for its size.
const SOLVER_SPREAD: u64 = 8;

/// What proving a win may cost: a few tenths of a second.
const PROVING_NODES: u64 = 400_000;
/// The same in a brief review, and the least under a limit of nodes.
const BRIEF_PROVING_NODES: u64 = 60_000;
/// A limit of nodes allows a proof this many times as many.
const PROVER_ALLOWANCE: u64 = 8;

/// How hard a review looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum ReviewLimits {
    /// Nodes for about ten seconds, on one thread, so that the review is always the same.
    Default,
    /// The same for about two seconds, for one game of many.
    Brief,
    /// A depth and nodes for each search, and a time for all the work on an average position.
    Given(Timing),
}

/// What a pool of seconds is spent by.
#[derive(Clone, Copy, Debug)]
enum Meter {
    /// Nodes, at this many a second.
    Nodes(f64),
    Time,
}

/// The limits of the next search, and what is left for all those to come.
#[derive(Debug)]
pub(crate) struct Budget {
    fixed: Limits,
    solver_reach: u64,
    pub(crate) proving_nodes: u64,
    meter: Option<Meter>,
    seconds_left: f64,
    seconds_each: f64,
}

impl Budget {
    /// The same limits for every search.
    pub(crate) fn each(fixed: Limits) -> Self {
        let (solver_reach, proving_nodes) = (SOLVER_REACH, PROVING_NODES);
        Self {
            fixed,
            solver_reach,
            proving_nodes,
            meter: None,
            seconds_left: 0.0,
            seconds_each: 0.0,
        }
    }

    /// For a game that has this share of all the positions to be reviewed.
    pub(crate) fn for_review(limits: ReviewLimits, game: &dyn AnyGame, share: f64) -> Self {
        let ReviewLimits::Given(timing) = limits else {
            let meter = Some(Meter::Nodes(game.nodes_a_second() as f64));
            let (seconds, solver_reach, proving_nodes) = match limits {
                ReviewLimits::Brief => (BRIEF_SECONDS, BRIEF_SOLVER_REACH, BRIEF_PROVING_NODES),
                _ => (DEFAULT_SECONDS, SOLVER_REACH, PROVING_NODES),
            };
            return Self {
                meter,
                solver_reach,
                proving_nodes,
                seconds_left: seconds * share,
                ..Self::each(Limits::new())
            };
        };
        let allowed = |times| timing.nodes.unwrap_or(u64::MAX).saturating_mul(times);
        Self {
            solver_reach: allowed(SOLVER_ALLOWANCE).min(SOLVER_REACH),
            proving_nodes: allowed(PROVER_ALLOWANCE).clamp(BRIEF_PROVING_NODES, PROVING_NODES),
            meter: timing.time.map(|_| Meter::Time),
            seconds_left: timing.time.unwrap_or_default().as_secs_f64() * (game.plies() + 1) as f64,
            ..Self::each(timing.limits(Player::First))
        }
    }

    /// Shares out what is left among about so many searches.
    pub(crate) fn plan(&mut self, searches: usize) {
        self.seconds_each = self.seconds_left / searches.max(1) as f64;
    }

    pub(crate) fn spend(&mut self, nodes: u64, elapsed: Duration) {
        let seconds = match self.meter {
            Some(Meter::Nodes(speed)) => nodes as f64 / speed,
            _ => elapsed.as_secs_f64(),
        };
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
    }

    /// Limits for a search. A check sets a depth and nodes of its own, and keeps the time.
    pub(crate) fn limits(&self) -> Limits {
        // With more searches than planned, each still leaves something for the next.
        let seconds = self.seconds_each.min(self.seconds_left / 2.0);
        match self.meter {
            None => self.fixed,
            Some(Meter::Time) => {
                self.fixed.time(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
            }
            Some(Meter::Nodes(speed)) => {
                self.fixed.nodes((seconds.clamp(SEARCH_SECONDS.0, SEARCH_SECONDS.1) * speed) as u64)
            }
        }
    }

    /// Limits under which the search solves this position, if it is an ending within reach.
    pub(crate) fn solving_limits(&self, game: &dyn AnyGame) -> Option<Limits> {
        game.nodes_to_solve().filter(|&nodes| nodes <= self.solver_reach)?;
        Some(self.limits().depth(u32::MAX).nodes(self.solver_reach * SOLVER_SPREAD))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_number_of_searches_overdraws_the_time() {
        let mut budget =
            Budget { meter: Some(Meter::Time), seconds_left: 1.0, ..Budget::each(Limits::new()) };
        budget.plan(4);
        for millis in [250.0, 250.0, 250.0, 125.0, 62.5] {
            let time = Duration::from_secs_f64(millis / 1000.0);
            assert_eq!(budget.limits(), Limits::new().time(time));
            budget.spend(1, time);
        }
    }
}
