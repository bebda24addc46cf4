//! How long one move may take.

use std::time::Duration;

use crate::{Clock, Limits};

/// Kept back from a clock, for the way from the search to whoever stops that clock.
const RESERVE: Duration = Duration::from_millis(30);
/// A longer clock gets the shares of this one, which keeps the arithmetic from overflowing.
const LONGEST_CLOCK: Duration = Duration::from_secs(365 * 24 * 3600);
/// The number of moves over which a clock is spread when nothing better is known.
const PLANNED_MOVES: u32 = 24;
/// The share of the target to use, by the number of iterations that kept the same best move.
const SHARE_BY_STABILITY: [f64; 6] = [1.2, 0.95, 0.75, 0.65, 0.55, 0.5];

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

    pub(crate) fn allows_iteration(&self, elapsed: Duration, stable_iterations: usize) -> bool {
        let share = SHARE_BY_STABILITY[stable_iterations.min(SHARE_BY_STABILITY.len() - 1)];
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
    (target.min(most), (target * 3).min(most))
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
        assert!(target(Some(10)) > target(None) * 4);
    }

    #[test]
    fn a_settled_best_move_ends_the_search_sooner() {
        let budget = Budget::new(&Limits::new().clock(Clock::new(ms(24_030))), None);
        assert!(budget.allows_iteration(ms(800), 0));
        assert!(!budget.allows_iteration(ms(800), 9));
    }

    #[test]
    fn a_fixed_time_is_used_in_full() {
        let budget = Budget::new(&Limits::new().time(ms(100)), None);
        assert!(budget.allows_iteration(ms(99), 9));
        assert!(budget.is_spent(ms(100)));
    }
}
