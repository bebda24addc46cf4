mod text;

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::iter::{self, FusedIterator};
use std::path::{Path, PathBuf};

use super::{Format, Record, RecordError, RecordErrorKind, Recordable};
use crate::internal::record::decoder::encoding_called;
use crate::internal::record::source::Source;
use crate::internal::record::{Blocks, Cursor, Parse, Place, Reading};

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
    skips_moves: bool,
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
}

impl<P: Recordable, R: Read + Seek> Reader<P, R> {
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
    #[doc(hidden)]
    pub fn of_file(file: R, path: Option<&Path>) -> Self {
        Self { path: path.map(PathBuf::from), ..Self::new(file) }
    }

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
            skips_moves: false,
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

    /// Reads only each game's tags, start and stated result, which is many times as fast.
    ///
    /// The records have no moves, and a bad move is not noticed.
    #[must_use]
    pub fn tags_only(self) -> Self {
        Self { skips_moves: true, ..self }
    }

    /// The whole games whose tags are wanted, and the errors. The moves of the others are skipped:
    /// `wanted` sees each game as [`tags_only`](Self::tags_only) gives it.
    ///
    /// ```
    /// use board_core::record::{Reader, Record, RecordError, Recordable};
    ///
    /// fn of_event<P: Recordable>(file: &[u8], event: &str) -> Result<Vec<Record<P>>, RecordError> {
    ///     Reader::new(file).filter_by_tags(|game| game.tag("Event") == Some(event)).collect()
    /// }
    /// ```
    pub fn filter_by_tags(
        self,
        mut wanted: impl FnMut(&Record<P>) -> bool,
    ) -> impl Iterator<Item = Result<Record<P>, RecordError>> {
        let mut reader = self.tags_only();
        iter::from_fn(move || {
            loop {
                let mut is_wanted = true;
                let item = reader.next_item(&mut |game| {
                    is_wanted = wanted(game);
                    is_wanted
                });
                if is_wanted {
                    return item;
                }
            }
        })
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

    fn next_item(&mut self, wants_moves: Choice<'_, P>) -> Option<Parsed<P>> {
        let item = self.read(wants_moves).transpose();
        if item.as_ref().is_none_or(|game| game.as_ref().is_err_and(|error| error.game().is_none()))
        {
            self.state = State::Finished;
        }
        item
    }

    fn read(&mut self, wants_moves: Choice<'_, P>) -> Parse<P> {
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
                let truncated = block.len() < blocks.block_size();
                let mut game = blocks.read(block, self.games, self.skips_moves);
                if self.skips_moves && is_read_again(&mut game, wants_moves) {
                    game = blocks.read(block, self.games, false);
                }
                self.games += 1;
                locate(&mut game, self.games, block.len(), 0, |_| None);
                if truncated {
                    self.state = State::Finished;
                }
                game
            }
            _ => self.read_text(wants_moves),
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
}

type Parsed<P> = Result<Record<P>, RecordError>;
/// Says from a game's tags whether its moves are wanted after all.
type Choice<'a, P> = &'a mut dyn FnMut(&Record<P>) -> bool;

/// Drops any moves that a parser could not do without, and asks whether they are wanted.
fn is_read_again<P: Recordable>(game: &mut Parse<P>, wants_moves: Choice<'_, P>) -> bool {
    let Ok(Some(record)) = game else { return false };
    record.drop_moves();
    wants_moves(record)
}

/// Gives each error of a game its place in the file. `line` finds an offset in the game's text.
fn locate<P: Recordable>(
    game: &mut Parse<P>,
    number: u64,
    length: usize,
    blamed: usize,
    line: impl Fn(usize) -> Option<u64>,
) {
    match game {
        Ok(Some(record)) => {
            record.source_length = length;
            record.lost.iter_mut().for_each(|(offset, error)| error.locate(number, line(*offset)));
        }
        Ok(None) => {}
        Err(error) => error.locate(number, line(blamed)),
    }
}

impl<P: Recordable, R: Read> Iterator for Reader<P, R> {
    type Item = Result<Record<P>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_item(&mut |_| false)
    }
}

impl<P: Recordable, R: Read> FusedIterator for Reader<P, R> {}

impl<P: Recordable, R> fmt::Debug for Reader<P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reader = f.debug_struct("Reader");
        reader.field("format", &self.format).field("games", &self.games).finish_non_exhaustive()
    }
}
