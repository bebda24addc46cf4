//! Dates in UTC, and ages.

use std::time::{Duration, SystemTime};

const DAY: u64 = 24 * 3600;

/// The year, month, day, hour, minute and second.
pub(super) fn civil(time: SystemTime) -> [u64; 6] {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let (mut year, mut month, mut days) = (1970, 1, seconds / DAY);
    while days >= days_in(year, month) {
        days -= days_in(year, month);
        (year, month) = (year + month / 12, month % 12 + 1);
    }
    [year, month, days + 1, seconds % DAY / 3600, seconds / 60 % 60, seconds % 60]
}

fn days_in(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

pub(super) fn age(elapsed: Duration) -> String {
    match elapsed.as_secs() {
        ..60 => "just now".to_owned(),
        seconds @ ..3600 => format!("{} min ago", seconds / 60),
        seconds if seconds < 2 * DAY => format!("{} h ago", seconds / 3600),
        seconds => format!("{} days ago", seconds / DAY),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leap_days_and_new_years_are_counted() {
        let at = |seconds| civil(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds));
        assert_eq!(at(951_782_400), [2000, 2, 29, 0, 0, 0]);
        assert_eq!(at(1_735_689_599), [2024, 12, 31, 23, 59, 59]);
        assert_eq!(at(4_107_542_400), [2100, 3, 1, 0, 0, 0]);
    }

    #[test]
    fn an_age_takes_a_fitting_unit() {
        let ages = [59, 60, 7200, 3 * DAY].map(|seconds| age(Duration::from_secs(seconds)));
        assert_eq!(ages, ["just now", "1 min ago", "2 h ago", "3 days ago"]);
    }
}
