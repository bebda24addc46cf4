//! One side's clock: main time, then Canadian overtime.

use std::time::Duration;

use gameplay::Timing;

/// The moves over which main time is spread when overtime follows it.
const MAIN_TIME_MOVES: u32 = 16;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    /// Each period of overtime, and the moves to make in it.
    period: Option<(Duration, u32)>,
    /// `None` in a game without clocks.
    left: Option<Duration>,
    /// The moves to make in what is left; 0 in main time.
    moves: u32,
}

impl Clock {
    /// The clock of `time_settings`, where overtime for no moves means no limit.
    pub(super) fn new(main: Duration, overtime: Duration, moves: u32) -> Self {
        let period = (!overtime.is_zero()).then_some((overtime, moves));
        match period {
            Some((_, 0)) => Self::default(),
            _ => Self { period, ..Self::default() }.showing(main, 0),
        }
    }

    /// The clock after `time_left`.
    pub(super) fn showing(self, left: Duration, moves: u32) -> Self {
        let renewed = self.period.filter(|_| left.is_zero() && moves == 0);
        let (left, moves) = renewed.unwrap_or((left, moves));
        Self { left: Some(left), moves, ..self }
    }

    pub(super) fn after_move(self, spent: Duration) -> Self {
        let Some(left) = self.left else { return self };
        match (self.moves, self.period) {
            (1, Some((period, moves))) => self.showing(period, moves),
            _ => self.showing(left.saturating_sub(spent), self.moves.saturating_sub(1)),
        }
    }

    pub(super) fn timing(self) -> Timing {
        let time = match (self.left, self.moves, self.period) {
            (None, ..) => None,
            (Some(left), 1.., _) => Some(left / self.moves),
            (Some(left), 0, Some((period, moves))) => Some(left / MAIN_TIME_MOVES + period / moves),
            (Some(left), 0, None) => {
                return Timing { clocks: Some([left; 2]), ..Timing::default() };
            }
        };
        Timing { time, ..Timing::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::seconds;

    #[test]
    fn overtime_follows_main_time_and_renews_itself() {
        let mut clock = Clock::new(seconds(16.0), seconds(10.0), 2);
        let times = [16.0, 2.0, 1.0, 0.0].map(|spent| {
            let time = clock.timing().time;
            clock = clock.after_move(seconds(spent));
            time
        });
        assert_eq!(times, [6.0, 5.0, 8.0, 5.0].map(|time| Some(seconds(time))));
    }

    #[test]
    fn overtime_for_no_moves_is_no_limit_and_none_is_sudden_death() {
        assert_eq!(Clock::new(seconds(0.0), seconds(1.0), 0).timing(), Timing::default());
        let clock = Clock::new(seconds(60.0), seconds(0.0), 0).after_move(seconds(10.0));
        assert_eq!(clock.timing().clocks, Some([seconds(50.0); 2]));
    }
}
