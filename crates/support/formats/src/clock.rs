//! Times, and the commands such as `[%clk 0:05:00]` that carry them in comments.

use std::ops::Range;

pub use board_core::internal::record::clock::*;

use crate::notes::commands;

/// The place and the value of the first `[%name value]` in a comment.
pub fn find_command<'a>(comment: &'a str, name: &str) -> Option<(Range<usize>, &'a str)> {
    commands(comment).find(|(_, found, _)| *found == name).map(|(span, _, value)| (span, value))
}

/// Writes milliseconds as `1:02:03.4`.
pub fn text(millis: u64) -> String {
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    format!("{hours}:{minutes:02}:{seconds:02}{}", fraction(millis))
}

/// Writes milliseconds as `3723.4`.
pub fn seconds_text(millis: u64) -> String {
    format!("{}{}", millis / 1000, fraction(millis))
}

fn fraction(millis: u64) -> String {
    format!(".{:03}", millis % 1000).trim_end_matches('0').trim_end_matches('.').into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_in_each_spelling() {
        assert_eq!(parse("1:02:03.4"), Some(3_723_400));
        assert_eq!(parse("2:03"), Some(123_000));
        assert_eq!(parse("0.0129"), Some(12));
        for bad in ["", ":", "-1", "1:2:3:4", "1.x", "99999999999999999999999", "999999999999:0:0"]
        {
            assert_eq!(parse(bad), None, "{bad}");
        }
    }

    #[test]
    fn the_short_cut_agrees_with_the_general_reader() {
        for time in ["0:00:00", "1:23:45", "9:99:99", "1:2x:45"] {
            assert_eq!(leading_clock(&format!("[%clk {time}]")), parse(time), "{time}");
        }
    }

    #[test]
    fn written_times_are_read_back() {
        assert_eq!([text(3_723_400), seconds_text(60_000)], ["1:02:03.4", "60"]);
        for millis in [0, 1, 10, 59_999, 3_600_000, LONGEST] {
            assert_eq!([parse(&text(millis)), parse(&seconds_text(millis))], [Some(millis); 2]);
        }
    }

    #[test]
    fn a_command_is_found_among_others_and_across_a_line_break() {
        assert_eq!(find_command("[%eval 1] [%clk\n0:01] x", "clk"), Some((10..21, "0:01")));
        assert_eq!(find_command("[%clkx 1] [%clk 1", "clk"), None);
    }
}
