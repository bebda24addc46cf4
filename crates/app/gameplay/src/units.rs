//! Times and sizes as users write them.

use std::time::Duration;

use crate::text::quote;
pub use crate::view::parse_size;

const LONGEST_SECONDS: f64 = 1000.0 * 3600.0;

/// Reads a time with its unit: `200ms`, `1.5s`, `5m` or `2h`.
///
/// # Errors
/// If the unit is missing, or the time is negative or over 1,000 hours.
pub fn parse_time(text: &str) -> Result<Duration, String> {
    parse_time_in(text, "")
}

/// As [`parse_time`], where a bare number is in `default_unit`.
pub(crate) fn parse_time_in(text: &str, default_unit: &str) -> Result<Duration, String> {
    let lower_case = text.trim().to_ascii_lowercase();
    let number = lower_case.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let unit = Some(&lower_case[number.len()..]).filter(|unit| !unit.is_empty());
    let unit_seconds = match unit.unwrap_or(default_unit) {
        "ms" => Some(0.001),
        "s" | "sec" => Some(1.0),
        "m" | "min" => Some(60.0),
        "h" => Some(3600.0),
        _ => None,
    };
    match number.trim().parse::<f64>().ok().zip(unit_seconds).map(|(count, unit)| count * unit) {
        Some(seconds) if (0.0..=LONGEST_SECONDS).contains(&seconds) => {
            Ok(Duration::from_nanos((seconds * 1e9).round() as u64))
        }
        Some(_) => Err(format!("a time is from 0 to 1000 hours, not '{}'", quote(text))),
        None => Err(format!("'{}' is not a time with a unit, such as 200ms or 5s", quote(text))),
    }
}

/// A clock's reading: `4:05`, `1:30:00`, or `0:09.4` under ten seconds.
pub fn clock_face(time: Duration) -> String {
    let total = time.as_secs();
    let (hours, minutes, seconds) = (total / 3600, total / 60 % 60, total % 60);
    match total {
        ..10 => format!("0:{seconds:02}.{}", time.subsec_millis() / 100),
        10..3600 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_need_a_unit_and_a_sane_value() {
        assert_eq!(parse_time("200ms"), Ok(Duration::from_millis(200)));
        assert_eq!(parse_time("0.1 S"), Ok(Duration::from_millis(100)));
        assert_eq!(parse_time("2m"), Ok(Duration::from_secs(120)));
        for text in ["5", "", "s", "5 parsecs"] {
            assert!(parse_time(text).unwrap_err().contains("not a time with a unit"), "{text}");
        }
        for text in ["-1s", "1e99s", "nan s", "inf s"] {
            assert!(parse_time(text).unwrap_err().contains("from 0 to 1000 hours"), "{text}");
        }
    }

    #[test]
    fn clock_faces_gain_tenths_near_the_end() {
        let faces = [9_450, 245_000, 5_400_000].map(|ms| clock_face(Duration::from_millis(ms)));
        assert_eq!(faces, ["0:09.4", "4:05", "1:30:00"]);
    }

    #[test]
    fn a_size_is_one_side_or_two() {
        assert_eq!((parse_size("15"), parse_size("7X6")), (Ok((15, 15)), Ok((7, 6))));
        for text in ["", "7x", "3x3x3", "999"] {
            assert!(
                parse_size(text).unwrap_err().to_string().contains("not a board size"),
                "{text}"
            );
        }
    }
}
