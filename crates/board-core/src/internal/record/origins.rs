//! Finds a place of the decoded text in the bytes that it came from.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::scan::count;

/// The bytes that have been decoded, which are passed over in step with their text.
#[derive(Default)]
pub(super) struct Origins {
    bytes: Vec<u8>,
    start: usize,
    /// The bytes that came before `bytes`.
    dropped: u64,
    /// The length of the text that has been passed.
    pub(super) passed: u64,
}

impl Origins {
    pub(super) fn at(offset: u64) -> Self {
        Self { dropped: offset, ..Self::default() }
    }

    pub(super) fn feed(&mut self, bytes: &[u8]) {
        self.bytes.drain(..self.start);
        self.dropped += std::mem::take(&mut self.start) as u64;
        self.bytes.extend_from_slice(bytes);
    }

    /// Moves past the bytes of this text, and returns the offset after them.
    pub(super) fn pass(&mut self, text: &str, encoding: Option<&'static Encoding>) -> u64 {
        self.passed += text.len() as u64;
        match encoding {
            Some(it) if it == UTF_16LE => self.pass_wide(text, u16::to_le_bytes),
            Some(it) if it == UTF_16BE => self.pass_wide(text, u16::to_be_bytes),
            _ if self.skip(text.as_bytes()) || self.skip_with_returns(text) => {}
            _ => text.split_inclusive('\n').for_each(|line| self.pass_line(line)),
        }
        self.dropped + self.start as u64
    }

    fn skip(&mut self, expected: &[u8]) -> bool {
        let is_next = self.bytes[self.start..].starts_with(expected);
        self.start += if is_next { expected.len() } else { 0 };
        is_next
    }

    /// The quick way through ASCII whose every line ends in two bytes.
    fn skip_with_returns(&mut self, text: &str) -> bool {
        let lines = count(text.as_bytes(), b'\n');
        let is_next = text.is_ascii()
            && self.bytes[self.start..]
                .get(..text.len() + lines)
                .is_some_and(|bytes| count(bytes, b'\r') == lines && count(bytes, b'\n') == lines);
        self.start += if is_next { text.len() + lines } else { 0 };
        is_next
    }

    fn skip_while(&mut self, belongs: fn(u8) -> bool) {
        self.start += self.bytes[self.start..].iter().take_while(|&&byte| belongs(byte)).count();
    }

    fn pass_line(&mut self, line: &str) {
        match line.strip_suffix('\n') {
            Some(body) => {
                if !self.skip(body.as_bytes()) {
                    self.skip_while(|byte| !b"\r\n".contains(&byte));
                }
                self.skip(b"\r");
                self.skip(b"\n");
            }
            None => line.split_inclusive(|c| c < '0').for_each(|word| self.pass_word(word)),
        }
    }

    /// In no encoding is a byte below the digits a part of a character, so each is a landmark.
    fn pass_word(&mut self, word: &str) {
        if self.skip(word.as_bytes()) {
            return;
        }
        if word.trim_start().is_empty() {
            self.skip_while(|byte| !byte.is_ascii());
        } else {
            self.skip_while(|byte| byte >= b'0');
        }
        if let Some(&landmark @ ..b'0') = word.as_bytes().last() {
            self.skip(&[landmark]);
        }
    }

    fn pass_wide(&mut self, text: &str, bytes_of: fn(u16) -> [u8; 2]) {
        if self.dropped + self.start as u64 == 0 {
            self.skip(&bytes_of(0xfeff));
        }
        for unit in text.encode_utf16() {
            if unit == b'\n'.into() {
                self.skip(&bytes_of(b'\r'.into()));
                self.skip(&bytes_of(unit));
            } else {
                self.start = (self.start + 2).min(self.bytes.len());
            }
        }
    }
}
