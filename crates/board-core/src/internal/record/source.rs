//! A window of decoded text that moves through the input.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};

use super::decoder::Decoder;
use super::origins::Origins;
use super::scan::count;
use super::{Cursor, Place, limit};

const CHUNK: usize = 128 << 10;

pub(crate) struct Source<R> {
    input: R,
    input_ended: bool,
    /// Read, but not yet decoded or taken, from `bytes_start` on.
    bytes: Vec<u8>,
    bytes_start: usize,
    pub(crate) decoder: Decoder,
    /// Decoded, and not yet consumed from `start` on.
    text: String,
    start: usize,
    /// The length of the text that came before `text`.
    dropped: u64,
    /// An offset in `text` and its line. Lines are counted only when asked for or dropped.
    counted: Cell<(usize, u64)>,
    at_line_start: bool,
    abandoned_line: bool,
    /// Present if places in the text are to be found in the input.
    origins: Option<Origins>,
}

impl<R: Read + Seek> Source<R> {
    /// Goes on with the text at a place, before any has been decoded.
    pub(crate) fn resume_text(&mut self, place: &Place) -> io::Result<()> {
        self.decoder.resume(place.belief);
        self.counted.set((0, place.line));
        (self.at_line_start, self.origins) = (place.at_line_start, Some(Origins::at(place.entry)));
        self.seek(place.entry)
    }

    /// Passes over bytes that follow a binary format's header.
    pub(crate) fn skip_bytes(&mut self, count: u64) -> io::Result<()> {
        self.seek(self.bytes_start as u64 + count)
    }

    fn seek(&mut self, offset: u64) -> io::Result<()> {
        (self.bytes, self.bytes_start, self.input_ended) = (Vec::new(), 0, false);
        self.input.seek(SeekFrom::Start(offset)).map(drop)
    }
}

impl<R: Read> Source<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            input,
            input_ended: false,
            bytes: Vec::new(),
            bytes_start: 0,
            decoder: Decoder::default(),
            text: String::new(),
            start: 0,
            dropped: 0,
            counted: Cell::new((0, 1)),
            at_line_start: true,
            abandoned_line: false,
            origins: None,
        }
    }

    /// Makes [`origin`](Self::origin) answer, at the cost of a copy of each byte.
    pub(crate) fn keep_origins(&mut self) {
        self.origins = Some(Origins::default());
    }

    /// The offset in the input of a place in the text, which is never before one asked for earlier.
    pub(crate) fn origin(&mut self, offset: usize) -> Option<u64> {
        let origins = self.origins.as_mut()?;
        let from = (origins.passed - self.dropped) as usize;
        let text = &self.text[from..(self.start + offset).max(from)];
        Some(origins.pass(text, self.decoder.belief().known))
    }

    /// The first bytes, which remain to be read.
    pub(crate) fn head(&mut self) -> io::Result<&[u8]> {
        self.read_chunk()?;
        Ok(&self.bytes)
    }

    /// The next bytes, undecoded; fewer only at the end.
    pub(crate) fn take_bytes(&mut self, count: usize) -> io::Result<&[u8]> {
        while self.bytes.len() - self.bytes_start < count && !self.input_ended {
            self.read_chunk()?;
        }
        let start = self.bytes_start;
        self.bytes_start = (start + count).min(self.bytes.len());
        Ok(&self.bytes[start..self.bytes_start])
    }

    pub(crate) fn text(&self) -> &str {
        &self.text[self.start..]
    }

    /// Whether [`text`](Self::text) is all that is left.
    pub(crate) fn ended(&self) -> bool {
        self.input_ended && self.bytes_start == self.bytes.len()
    }

    pub(crate) fn offset(&self) -> u64 {
        self.dropped + self.start as u64
    }

    /// Whether only space has been consumed on this line.
    pub(crate) fn at_line_start(&self) -> bool {
        self.at_line_start
    }

    /// The line of a place in the text, which is never before one asked for earlier.
    pub(crate) fn line(&self, offset: usize) -> u64 {
        let (from, line) = self.counted.get();
        let to = (self.start + offset).max(from);
        self.counted.set((to, line + count(&self.text.as_bytes()[from..to], b'\n') as u64));
        self.counted.get().1
    }

    /// Makes the text at least this long, if the input is.
    pub(crate) fn fill(&mut self, length: usize) -> io::Result<()> {
        while self.text().len() < length && !self.ended() {
            self.counted.set((0, self.line(0)));
            self.origin(0);
            self.text.drain(..self.start);
            self.dropped += std::mem::take(&mut self.start) as u64;
            self.read_chunk()?;
            self.bytes_start = self.decoder.decode(&self.bytes, self.input_ended, &mut self.text);
            if let Some(origins) = &mut self.origins {
                origins.feed(&self.bytes[..self.bytes_start]);
            }
        }
        Ok(())
    }

    pub(crate) fn consume(&mut self, length: usize) {
        let used = self.text()[..length].trim_end_matches(|c| c != '\n' && Cursor::is_space(c));
        if !used.is_empty() {
            self.at_line_start = used.ends_with('\n');
        }
        self.start += length;
    }

    /// Moves to the next word, with `lookahead` bytes of text in view.
    pub(crate) fn skip_space(&mut self, lookahead: usize) -> io::Result<()> {
        if std::mem::take(&mut self.abandoned_line) {
            self.skip_line(false)?;
        }
        let began = self.offset();
        loop {
            self.fill(lookahead)?;
            let mut cursor = Cursor::new(self.text());
            cursor.skip_space();
            // The limit keeps an endless stream of zeros from being read for ever.
            if cursor.offset() == 0 || self.offset() - began > limit::GAME_BYTES as u64 {
                return Ok(());
            }
            self.consume(cursor.offset());
        }
    }

    /// Moves past the next line break. If `bounded`, it gives up after the size of one game.
    pub(crate) fn skip_line(&mut self, bounded: bool) -> io::Result<()> {
        let began = self.offset();
        loop {
            self.fill(1)?;
            let end = self.text().find('\n');
            self.consume(end.map_or(self.text().len(), |end| end + 1));
            let too_long = bounded && self.offset() - began > limit::GAME_BYTES as u64;
            if end.is_some() || self.ended() || too_long {
                return Ok(());
            }
        }
    }

    /// Drops the rest of this line, but only once more text is wanted: it may have no end.
    pub(crate) fn abandon_line(&mut self) {
        self.abandoned_line = true;
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        self.bytes.drain(..std::mem::take(&mut self.bytes_start));
        if !self.input_ended {
            let read = self.input.by_ref().take(CHUNK as u64).read_to_end(&mut self.bytes)?;
            self.input_ended = read < CHUNK;
        }
        Ok(())
    }
}
