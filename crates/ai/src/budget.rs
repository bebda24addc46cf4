//! How long one move may take.

use std::time::Duration;

use crate::{Clock, Limits};

/// Kept back from a clock, for the way from the search to whoever stops that clock.
const RESERVE: Duration = Duration::from_millis(30);
/// A longer clock gets the shares of this one, which keeps the arithmetic from overflowing.
const LONGEST_CLOCK: Duration = Duration::from_secs(365 * 24 * 3600);
/// The number of moves over which a clock is spread when nothing better is known.
const PLANNED_MOVES: u32 = 20;
/// The share of the target to use, by the number of iterations that kept the same best move.
const SHARE_BY_STABILITY: [f64; 6] = [1.15, 0.95, 0.8, 0.72, 0.66, 0.62];

/// How sure a search is of its best move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Certainty {
    /// The iterations in a row that kept it.
    pub(crate) stable_iterations: usize,
    /// Its share of the nodes. The more it has, the more quickly the other moves were refuted.
    pub(crate) node_share: f64,
    /// How far its score has lately fallen, in aspiration windows.
    pub(crate) fall: f64,
}

impl Certainty {
    pub(crate) const SURE: Self =
        Self { stable_iterations: usize::MAX, node_share: 0.9, fall: 0.0 };

    fn share_of_target(self) -> f64 {
        let by_stability =
            SHARE_BY_STABILITY[self.stable_iterations.min(SHARE_BY_STABILITY.len() - 1)];
        by_stability * (2.1 - 1.5 * self.node_share) * (1.0 + 0.15 * self.fall).clamp(0.85, 1.5)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// What a move should take on average; only a clock has one.
    target: Option<Duration>,
    /// When the search is cut off, even within an iteration.
    deadline: Option<Duration>,
}

impl Budget {
    /// `plies_left` is the longest that the game can last, if that is known.
    pub(crate) fn new(limits: &Limits, plies_left: Option<u32>) -> Self {
        let shares = limits.clock.map(|clock| share_out(clock, plies_left));
        let clock_deadline = shares.map(|(_, deadline)| deadline);
        Self {
            target: shares.map(|(target, _)| target),
            deadline: clock_deadline.into_iter().chain(limits.time).min(),
        }
    }

    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.deadline
    }

    pub(crate) fn saves_time_for_later(&self) -> bool {
        self.target.is_some()
    }

    pub(crate) fn is_spent(&self, elapsed: Duration) -> bool {
        self.deadline.is_some_and(|deadline| elapsed >= deadline)
    }

    pub(crate) fn allows_iteration(&self, elapsed: Duration, certainty: Certainty) -> bool {
        let share = certainty.share_of_target();
        !self.is_spent(elapsed) && self.target.is_none_or(|target| elapsed < target.mul_f64(share))
    }
}

/// The target and the deadline for one move.
fn share_out(clock: Clock, plies_left: Option<u32>) -> (Duration, Duration) {
    let usable = clock.remaining.min(LONGEST_CLOCK).saturating_sub(RESERVE);
    let own_moves_left = plies_left.map(|plies| plies.div_ceil(2));
    let known = [clock.moves_to_go, own_moves_left].into_iter().flatten();
    let moves = known.fold(PLANNED_MOVES, u32::min).max(1);
    let target = usable / moves + clock.increment.min(LONGEST_CLOCK) * 3 / 4;
    let most = if moves == 1 { usable * 9 / 10 } else { usable / 2 };
    (target.min(most), (target * 4).min(most))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn a_clock_is_never_overdrawn() {
        for remaining in [Duration::ZERO, ms(1), ms(50), ms(1000), Duration::MAX] {
            for increment in [Duration::ZERO, ms(10_000), Duration::MAX] {
                for moves in [0, 1, 2, 40] {
                    let clock = Clock::new(remaining).increment(increment).moves_to_go(moves);
                    let (target, deadline) = share_out(clock, None);
                    assert!(target <= deadline && deadline <= remaining.saturating_sub(RESERVE));
                }
            }
        }
    }

    #[test]
    fn a_game_near_its_end_gets_more_time_a_move() {
        let target = |plies_left| share_out(Clock::new(ms(60_000)), plies_left).0;
        assert!(target(Some(10)) > target(None) * 3);
    }

    const SURE: Certainty = Certainty::SURE;

    #[test]
    fn each_kind_of_doubt_earns_more_time() {
        let budget = Budget::new(&Limits::new().clock(Clock::new(ms(20_030))), None);
        assert!(!budget.allows_iteration(ms(600), SURE));
        for doubtful in [
            Certainty { stable_iterations: 0, ..SURE },
            Certainty { node_share: 0.4, ..SURE },
            Certainty { fall: 4.0, ..SURE },
        ] {
            assert!(budget.allows_iteration(ms(600), doubtful), "{doubtful:?}");
        }
    }

    #[test]
    fn a_fixed_time_is_used_in_full() {
        let budget = Budget::new(&Limits::new().time(ms(100)), None);
        assert!(budget.allows_iteration(ms(99), SURE));
        assert!(budget.is_spent(ms(100)));
    }
}
