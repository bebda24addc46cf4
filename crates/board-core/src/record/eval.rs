use std::fmt;

/// As many digits as an `f64` gives back.
const DIGITS: usize = 15;

/// An engine's verdict on the position after a move, which PGN writes as `[%eval 0.17]`.
///
/// It is a score in the game's unit, such as pawns, or the moves to a mate. By PGN's custom a
/// positive one favours the first player.
///
/// ```
/// use board_core::record::Eval;
///
/// assert_eq!(Eval::from_score(0.168).with_depth(20).to_string(), "0.17,20");
/// assert_eq!(Eval::parse("#-3").and_then(Eval::mate), Some(-3));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Eval {
    /// The digits of a score without its point, or the moves to a mate.
    size: u64,
    is_negative: bool,
    /// The places that a score is written with; `None` for a mate.
    decimals: Option<u8>,
    depth: Option<u16>,
}

impl Eval {
    /// A score, kept to two places and within a million. What is not a number counts as 0.
    pub fn from_score(score: f64) -> Self {
        let hundredths = ((score * 100.0).round() as i32).clamp(-100_000_000, 100_000_000);
        Self { decimals: Some(2), ..Self::from_mate(hundredths) }
    }

    /// A forced win in this many moves, or if they are negative, a loss.
    pub fn from_mate(moves: i32) -> Self {
        Self {
            size: moves.unsigned_abs().into(),
            is_negative: moves < 0,
            decimals: None,
            depth: None,
        }
    }

    /// Adds the depth of the search.
    #[must_use]
    pub fn with_depth(self, depth: u16) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Reads `0.17` or `#-3`, perhaps with a depth: `0.17,20`.
    pub fn parse(text: &str) -> Option<Self> {
        let (text, depth) = match text.split_once(',') {
            Some((text, depth)) => (text, Some(depth.trim().parse().ok()?)),
            None => (text, None),
        };
        if let Some(moves) = text.strip_prefix('#') {
            return Some(Self { depth, ..Self::from_mate(moves.parse().ok()?) });
        }
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        // `0,17` is more likely a decimal comma than a depth.
        let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
            && (depth.is_none() || digits.contains('.'));
        let (whole, places) = digits.split_once('.').unwrap_or((digits, ""));
        let fits = is_plain && digits.len() <= DIGITS && places.len() + 2 <= DIGITS;
        let size = [whole, places].concat().parse().ok().filter(|_| fits)?;
        Some(Self {
            size,
            is_negative: text.starts_with('-'),
            decimals: Some(places.len() as u8),
            depth,
        })
    }

    /// A score such as `-0.17` that begins a text, with its length, just as `parse` would read it.
    #[inline(always)]
    pub(crate) fn leading_score(text: &str) -> Option<(Self, usize)> {
        let bytes = text.as_bytes();
        let sign = usize::from(*bytes.first()? == b'-');
        let &[units, b'.', tenths, hundredths] = bytes[sign..].first_chunk()? else { return None };
        let digit = |byte: u8| u64::from(byte.wrapping_sub(b'0'));
        let (a, b, c) = (digit(units), digit(tenths), digit(hundredths));
        let size = a * 100 + b * 10 + c;
        let eval = Self { size, is_negative: sign > 0, decimals: Some(2), depth: None };
        (a.max(b).max(c) < 10).then_some((eval, sign + 4))
    }

    /// Both numbers are exact, so the quotient is the nearest to the text.
    fn value(self) -> f64 {
        let size = self.size as f64 / 10_u64.pow(self.decimals.unwrap_or(0).into()) as f64;
        if self.is_negative { -size } else { size }
    }

    /// The score, unless it is a mate.
    pub fn score(self) -> Option<f64> {
        self.decimals.map(|_| self.value())
    }

    /// The moves to a mate, if it is one.
    pub fn mate(self) -> Option<i32> {
        self.decimals.is_none().then_some(self.value() as i32)
    }

    /// The depth of the search, if it is known.
    pub fn depth(self) -> Option<u16> {
        self.depth
    }
}

/// By value: `0.5` equals `0.50`.
impl PartialEq for Eval {
    fn eq(&self, other: &Self) -> bool {
        (self.score(), self.mate(), self.depth) == (other.score(), other.mate(), other.depth)
    }
}

impl Eq for Eval {}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.decimals.map(usize::from) {
            Some(0) if self.depth.is_some() => write!(f, "{:.1}", self.value())?,
            Some(decimals) => write!(f, "{:.decimals$}", self.value())?,
            None => write!(f, "#{}", self.value() as i32)?,
        }
        self.depth.map_or(Ok(()), |depth| write!(f, ",{depth}"))
    }
}
