use super::scan::find_any;
use crate::record::RecordError;

/// A parser's place in the text that is in view.
///
/// The view may end before the game does. A parser takes it for the whole input; if the parser
/// gets near the end, or a search runs into it, the reader tries again with more.
#[derive(Clone, Debug)]
pub struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    blamed: usize,
    starved: bool,
    /// The remarks that the reader passed over since the previous game.
    pub above: &'a str,
    /// Whether the reader's rules were chosen, and are not just the usual ones.
    pub has_given_rules: bool,
    /// Whether only the tags are wanted. A parser then plays no move that it can do without.
    pub skips_moves: bool,
}

impl<'a> Cursor<'a> {
    /// A cursor at the beginning of `text`.
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            blamed: 0,
            starved: false,
            above: "",
            has_given_rules: false,
            skips_moves: false,
        }
    }

    /// The text from here on.
    #[inline(always)]
    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The rest of this line without the space around it, leaving the cursor on the next line.
    pub fn take_line(&mut self) -> &'a str {
        let rest = self.rest();
        let length = rest.find('\n').map_or(rest.len(), |end| end + 1);
        self.offset += length;
        rest[..length].trim_matches(Self::is_space)
    }

    /// Moves to the next word, and returns the number of line breaks on the way.
    #[inline(always)]
    pub fn skip_space(&mut self) -> usize {
        let mut breaks = 0;
        loop {
            match self.peek() {
                Some(byte @ ..=b' ') => {
                    breaks += usize::from(byte == b'\n');
                    self.offset += 1;
                }
                Some(0x80..) if self.skip_wide_space() => {}
                _ => return breaks,
            }
        }
    }

    /// The beginning of the line that begins `text`: as much as recognising a format needs.
    pub fn glance(text: &str) -> &str {
        let text = &text[..text.floor_char_boundary(256)];
        find_any(text.as_bytes(), *b"\n").map_or(text, |end| &text[..end])
    }

    /// Control characters count, for the Ctrl-Z that ends old files, and so does a byte-order mark.
    #[inline]
    pub fn is_space(c: char) -> bool {
        c <= ' ' || c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
    }

    /// Whether this line is a remark or a rule, and so certainly no game.
    pub fn at_remark(&self) -> bool {
        let line = Self::glance(self.rest());
        line.starts_with(['#', '%', ';', '`'])
            || line.starts_with("//")
            || line.len() < 60 && !line.contains(char::is_alphanumeric)
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.offset).copied()
    }

    #[inline(always)]
    pub fn bytes(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.offset..]
    }

    #[inline(always)]
    pub fn advance(&mut self, length: usize) {
        self.offset += length;
    }

    #[inline(always)]
    pub fn take(&mut self, length: usize) -> &'a str {
        self.offset += length;
        &self.text[self.offset - length..self.offset]
    }

    /// The bytes that have been read.
    #[inline(always)]
    pub fn offset(&self) -> usize {
        self.offset
    }

    #[inline]
    pub fn move_to(&mut self, offset: usize) {
        self.offset = offset;
    }

    /// The distance to the next of these bytes, looking from `skip` bytes ahead.
    #[inline(always)]
    pub fn find<const N: usize>(&mut self, skip: usize, wanted: [u8; N]) -> Option<usize> {
        let found = self.bytes().get(skip..).and_then(|bytes| find_any(bytes, wanted));
        self.starved |= found.is_none();
        found.map(|distance| skip + distance)
    }

    /// Makes this offset the place whose line an error names.
    #[inline]
    pub fn blame(&mut self, offset: usize) {
        self.blamed = offset;
    }

    /// Keeps only the first fault, and blames this offset for it.
    #[cold]
    pub fn fail(&mut self, first: &mut Option<RecordError>, offset: usize, fault: RecordError) {
        if first.is_none() {
            self.blame(offset);
            *first = Some(fault);
        }
    }

    #[inline]
    pub fn blamed(&self) -> usize {
        self.blamed
    }

    #[inline]
    pub fn starved(&self) -> bool {
        self.starved
    }

    #[cold]
    fn skip_wide_space(&mut self) -> bool {
        let space = self.rest().chars().next().filter(|&c| Self::is_space(c));
        self.offset += space.map_or(0, char::len_utf8);
        space.is_some()
    }
}
