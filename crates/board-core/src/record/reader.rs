use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::iter::FusedIterator;
use std::path::{Path, PathBuf};

use super::{Format, Record, RecordError, RecordErrorKind, Recordable};
use crate::internal::record::decoder::encoding_called;
use crate::internal::record::source::Source;
use crate::internal::record::{Blocks, Cursor, Place, Reading, TextReading, limit};

/// Enough for nearly any game, so that few are read twice for want of their end.
const LOOKAHEAD: usize = 32 << 10;
/// How far past its last token a parser may look without saying so.
const MARGIN: usize = 4 << 10;

/// The games of a file, one at a time, in constant memory.
///
/// The format and the encoding are recognised from the content. A bad game gives an error that
/// names its place, and the next one is still read. The input needs no buffer of its own.
///
/// ```
/// use board_core::record::{Reader, Recordable};
///
/// fn list_winners<P: Recordable>(path: &str) -> std::io::Result<()> {
///     for record in Reader::<P, _>::open(path)? {
///         match record {
///             Ok(record) => println!("{:?}", record.outcome().and_then(|end| end.winner())),
///             Err(error) => eprintln!("{path}: {error}"),
///         }
///     }
///     Ok(())
/// }
/// ```
pub struct Reader<P: Recordable, R> {
    source: Source<R>,
    path: Option<PathBuf>,
    rules: P::Rules,
    has_given_rules: bool,
    state: State<P>,
    format: Option<Format<P>>,
    games: u64,
    /// What may be comments on the next game.
    remarks: String,
    /// That of the latest game, if places were asked for.
    place: Option<Place>,
}

enum State<P: Recordable> {
    Unopened,
    Text,
    /// In the remains of a game that was too large.
    Overrun,
    Binary(Box<dyn Blocks<P>>),
    Finished,
}

impl<P: Recordable> Reader<P, File> {
    /// Opens a file. A format that keeps names in other files finds them beside it.
    ///
    /// # Errors
    /// If the file can't be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        Ok(Self::of_file(File::open(path)?, Some(path)))
    }

    #[doc(hidden)]
    pub fn of_file(file: File, path: Option<&Path>) -> Self {
        Self { path: path.map(PathBuf::from), ..Self::new(file) }
    }

    /// Makes [`place`](Self::place) answer, and begins at one that an earlier reader gave.
    /// Call it last, before the first game is read.
    #[doc(hidden)]
    pub fn with_places(mut self, from: Option<&Place>) -> Result<Self, RecordError> {
        self.source.keep_origins();
        if let Some(place) = from.filter(|place| place.games > 0) {
            self.state = self.recognise()?;
            match &self.state {
                State::Binary(it) => {
                    self.source.skip_bytes(place.games * it.block_size() as u64)?;
                }
                _ => self.source.resume_text(place)?,
            }
            (self.games, self.format) = (place.games, place.format.map(|it| P::FORMATS[it]));
        }
        Ok(self)
    }
}

impl<P: Recordable, R: Read> Reader<P, R> {
    /// Reads from anything: standard input, a decompressor, or the bytes of a string.
    pub fn new(input: R) -> Self {
        Self {
            source: Source::new(input),
            path: None,
            rules: P::Rules::default(),
            has_given_rules: false,
            state: State::Unopened,
            format: None,
            games: 0,
            remarks: String::new(),
            place: None,
        }
    }

    /// Sets the variant and size for games that don't state their own, such as lists of moves.
    #[must_use]
    pub fn with_rules(self, rules: P::Rules) -> Self {
        Self { rules, has_given_rules: true, ..self }
    }

    /// Names the encoding by one of the web's labels, such as `shift_jis`, `gbk` or `windows-1251`.
    /// Only a byte-order mark counts for more. Call it before the first game is read.
    ///
    /// # Errors
    /// If no encoding has this label.
    pub fn with_encoding(mut self, label: &str) -> Result<Self, RecordError> {
        self.source.decoder.named = Some(encoding_called(label)?);
        Ok(self)
    }

    /// The format of the latest game.
    pub fn format(&self) -> Option<Format<P>> {
        self.format
    }

    /// Where the latest game lies.
    #[doc(hidden)]
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref().filter(|place| place.belief.is_stateless())
    }

    /// What a reader needs in order to begin here.
    fn entry(&mut self) -> Option<Place> {
        let entry = self.source.origin(0).filter(|_| !matches!(self.state, State::Overrun))?;
        let (line, at_line_start) = (self.source.line(0), self.source.at_line_start());
        let format = Format::all().position(|format| Some(format) == self.format);
        let (games, remarks) = (self.games, entry);
        Some(Place { games, remarks, entry, line, at_line_start, format, ..Place::default() })
    }

    /// Notes that the game is the next `length` bytes of the text.
    fn mark_game(&mut self, length: usize) {
        if let Some(place) = &mut self.place {
            let length = self.source.text()[..length].trim_end_matches(Cursor::is_space).len();
            let [start, end] = [0, length].map(|at| self.source.origin(at).unwrap_or_default());
            (place.bytes, place.belief) = (start..end, self.source.decoder.belief());
        }
    }

    fn read(&mut self) -> Result<Option<Record<P>>, RecordError> {
        if let State::Unopened = self.state {
            self.state = self.recognise()?;
        }
        if let State::Binary(_) = self.state {
            self.place = self.entry();
        }
        match &mut self.state {
            State::Finished => Ok(None),
            State::Binary(blocks) => {
                let block = self.source.take_bytes(blocks.block_size())?;
                self.games += 1;
                let truncated = block.len() < blocks.block_size();
                let game = blocks.read(block).map_err(|error| error.in_game(self.games, None));
                if truncated {
                    self.state = State::Finished;
                }
                game
            }
            _ => self.read_text(),
        }
    }

    fn recognise(&mut self) -> Result<State<P>, RecordError> {
        let head = self.source.head()?;
        for format in Format::all() {
            if let Reading::Binary { header_size, open } = format.0.read
                && let Some(mut blocks) = open(head, self.path.as_deref())
            {
                self.source.take_bytes(header_size)?;
                blocks.set_rules(self.rules);
                if let Some(encoding) = self.source.decoder.named {
                    blocks.set_encoding(encoding);
                }
                self.format = Some(format);
                return Ok(State::Binary(blocks));
            }
        }
        let packed: [&[u8]; 6] =
            [b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"PK\x03\x04", b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf"];
        if packed.iter().any(|magic| head.starts_with(magic)) {
            let message = "the file is compressed: unpack it first";
            return Err(RecordError::new(RecordErrorKind::UnknownFormat, message));
        }
        Ok(State::Text)
    }

    fn read_text(&mut self) -> Result<Option<Record<P>>, RecordError> {
        let (mut skipped, mut after_prose) = (0, false);
        self.remarks.clear();
        loop {
            self.source.skip_space(LOOKAHEAD)?;
            if self.games == 0 {
                limit::check_preamble(self.source.offset(), skipped)?;
            }
            if self.source.text().is_empty() {
                return if self.games == 0 && skipped > 0 { no_game::<P>() } else { Ok(None) };
            }
            if skipped == 0 {
                self.place = self.entry();
            } else if let Some(place) = self.place.as_mut().filter(|_| after_prose) {
                place.remarks = self.source.origin(0).unwrap_or_default();
            }
            after_prose = false;
            match self.format_here() {
                Some((format, reading)) => {
                    if let Some(game) = self.parse(reading)? {
                        self.format = Some(format);
                        return game.map(Some);
                    }
                }
                None => {
                    let text = self.source.text();
                    after_prose = !text.starts_with([';', '%']);
                    if !after_prose {
                        self.keep_remark(text.find('\n').unwrap_or(text.len()));
                    }
                    self.source.skip_line(self.games == 0)?;
                }
            }
            skipped += 1;
        }
    }

    fn keep_remark(&mut self, length: usize) {
        if self.remarks.len() < limit::GAME_BYTES {
            self.remarks.extend([self.source.text()[..length].trim_end(), "\n"]);
        }
    }

    /// The format of the game that begins here, or `None` for text between games.
    fn format_here(&self) -> Option<(Format<P>, TextReading<P>)> {
        let text = self.source.text();
        let as_text = |format: Format<P>| match format.0.read {
            Reading::Text(reading) => Some((format, reading)),
            Reading::Binary { .. } => None,
        };
        let begins = |(_, reading): &(_, TextReading<P>)| (reading.begins)(text, self.rules);
        let latest = self.format.and_then(as_text);
        if let State::Overrun = self.state {
            // The remains may look like a list of moves.
            let tagged = Format::all().filter_map(as_text).filter(|(_, it)| !it.line_by_line);
            return tagged.chain(latest).find(begins);
        }
        // Among lines that are each a game, any other line is a damaged one.
        let damaged = |(_, reading): &(_, TextReading<P>)| {
            reading.line_by_line && self.source.at_line_start() && !Cursor::new(text).at_remark()
        };
        let damaged = latest.filter(damaged);
        // The last format, a list of moves, would take many a damaged position for a game.
        let candidates = Format::all().take(P::FORMATS.len() - usize::from(damaged.is_some()));
        candidates.filter_map(as_text).find(begins).or(damaged)
    }

    /// Parses one game, again with more text for as long as it may be cut short.
    fn parse(&mut self, reading: TextReading<P>) -> io::Result<Option<Parsed<P>>> {
        loop {
            let text = self.source.text();
            let mut cursor = Cursor::new(text);
            cursor.above = &self.remarks;
            cursor.has_given_rules = self.has_given_rules;
            let mut parsed = (reading.parse)(&mut cursor, self.rules).transpose();
            let (used, mut blamed) = (cursor.offset(), cursor.blamed());
            let cut_short = cursor.starved() || used + MARGIN > text.len();
            if cut_short && !self.source.ended() && text.len() <= limit::GAME_BYTES + MARGIN {
                self.source.fill((text.len() * 2).min(limit::GAME_BYTES + 2 * MARGIN))?;
                continue;
            }
            self.state = State::Text;
            if used > limit::GAME_BYTES {
                (parsed, blamed, self.state) = (Some(Err(limit::too_large())), 0, State::Overrun);
            }
            self.games += u64::from(parsed.is_some());
            let place =
                |error: RecordError| error.in_game(self.games, Some(self.source.line(blamed)));
            let parsed = parsed.map(|game| game.map_err(place));
            if parsed.is_none() {
                self.keep_remark(used);
            } else {
                self.mark_game(used);
            }
            self.source.consume(used);
            if used == 0 || matches!(self.state, State::Overrun) && !self.source.at_line_start() {
                self.source.abandon_line();
            }
            return Ok(parsed);
        }
    }
}

type Parsed<P> = Result<Record<P>, RecordError>;

fn no_game<P: Recordable>() -> Result<Option<Record<P>>, RecordError> {
    let message = format!("no game found; the formats of this game are {}", Format::<P>::names());
    Err(RecordError::new(RecordErrorKind::UnknownFormat, message))
}

impl<P: Recordable, R: Read> Iterator for Reader<P, R> {
    type Item = Result<Record<P>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.read().transpose();
        if item.as_ref().is_none_or(|game| game.as_ref().is_err_and(|error| error.game().is_none()))
        {
            self.state = State::Finished;
        }
        item
    }
}

impl<P: Recordable, R: Read> FusedIterator for Reader<P, R> {}

impl<P: Recordable, R> fmt::Debug for Reader<P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reader = f.debug_struct("Reader");
        reader.field("format", &self.format).field("games", &self.games).finish_non_exhaustive()
    }
}
