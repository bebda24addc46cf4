//! Reads the times of `[%clk 0:05:00]`.

/// The longest time in milliseconds: over thirty thousand years.
pub const LONGEST: u64 = 1_000_000_000_000_000;

/// The length of `[%clk 0:05:00]`.
pub(super) const USUAL_LENGTH: usize = 14;

/// The milliseconds of a text that begins with just that form.
#[inline(always)]
pub fn leading_clock(text: &str) -> Option<u64> {
    let &[h, b':', m, n, b':', s, t, b']', ..] = text.as_bytes().strip_prefix(b"[%clk ")? else {
        return None;
    };
    let digit = |byte: u8| u64::from(byte.wrapping_sub(b'0'));
    let [h, m, n, s, t] = [digit(h), digit(m), digit(n), digit(s), digit(t)];
    (h.max(m).max(n).max(s).max(t) < 10).then(|| (((h * 6 + m) * 10 + n) * 60 + s * 10 + t) * 1000)
}

/// Reads `1:02:03.4`, `2:03` or `123.4` as milliseconds.
#[inline]
pub fn parse(text: &str) -> Option<u64> {
    let (mut earlier, mut field, mut colons) = (0, 0, 0);
    let mut bytes = text.as_bytes().iter();
    for &byte in bytes.by_ref() {
        match byte {
            b'0'..=b'9' if field < LONGEST / 1000 => field = field * 10 + u64::from(byte - b'0'),
            b':' if colons < 2 => {
                (earlier, field, colons) = ((earlier + field) * 60, 0, colons + 1);
            }
            b'.' => break,
            _ => return None,
        }
    }
    let (mut millis, mut worth) = ((earlier + field).checked_mul(1000)?, 100);
    for &byte in bytes {
        millis = millis.checked_add(worth * u64::from(char::from(byte).to_digit(10)?))?;
        worth /= 10;
    }
    (text.starts_with(|c: char| c.is_ascii_digit()) && millis <= LONGEST).then_some(millis)
}
