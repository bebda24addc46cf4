//! Lines of input from a person or a program, of which none can exhaust memory.

use std::io::{self, BufRead, Read};

/// The longest line that is read, in bytes.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// A line was longer than [`MAX_LINE_BYTES`], and was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is longer than the limit of 1 MiB")]
pub struct LineTooLong;

/// The next line without its ending or a byte order mark, or `None` at the end of input.
/// Bytes that are not UTF-8 become replacement characters.
///
/// # Errors
/// If reading fails.
pub fn read_line(input: &mut dyn BufRead) -> io::Result<Option<Result<String, LineTooLong>>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(LineTooLong)));
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(Ok(line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_goes_on_after_a_long_or_broken_line() {
        let long = vec![b'x'; 3 * MAX_LINE_BYTES];
        let bytes = [b"\xef\xbb\xbfa\r\n", long.as_slice(), b"\n\xff\nlast"].concat();
        let mut input = bytes.as_slice();
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
        let text = |line: &str| Ok(line.to_owned());
        assert_eq!(lines, [text("a"), Err(LineTooLong), text("\u{fffd}"), text("last")]);
    }
}
