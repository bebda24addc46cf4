use std::error::Error;
use std::fmt::{self, Display};
use std::io;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use crate::internal::text::{printable, quote};
use crate::{MoveError, SetupError, SetupErrorKind};

/// Why a game could not be read or written.
///
/// It displays with its place, as in "game 3, line 41, move 12 (d3): d3 flips nothing".
#[derive(Clone, Debug)]
pub struct RecordError(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: RecordErrorKind,
    message: String,
    game: Option<u64>,
    line: Option<u64>,
    mv: Option<(usize, String)>,
    cause: Option<Cause>,
}

#[derive(Clone, Debug)]
enum Cause {
    Move(MoveError),
    /// Only ever read, so that a record which holds errors stays safe to unwind past.
    Io(Arc<AssertUnwindSafe<io::Error>>),
}

/// The class of a [`RecordError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// Reading or writing failed. Nothing more is read.
    Io,
    /// The input is in none of the game's formats, or a name is that of no format or encoding.
    UnknownFormat,
    /// The text breaks the rules of its format.
    Syntax,
    /// The start position is malformed or impossible.
    Setup,
    /// A move is unreadable, ambiguous or illegal.
    Move,
    /// The record is of another game, variant or size, or the format can't hold it.
    Unsupported,
    /// The game is too large, or its variations are nested too deeply.
    Limit,
}

impl RecordError {
    /// The class of the error.
    pub fn kind(&self) -> RecordErrorKind {
        self.0.kind
    }

    /// The place of the game in its file, counted from 1. `None` if the fault is the whole file's.
    pub fn game(&self) -> Option<u64> {
        self.0.game
    }

    /// The line of a text file, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The number that the file gives the move, or else its place in its line, counted from 1.
    pub fn move_number(&self) -> Option<usize> {
        self.0.mv.as_ref().map(|&(number, _)| number)
    }

    /// The move as it was written, shortened if very long.
    pub fn move_text(&self) -> Option<&str> {
        self.0.mv.as_ref().map(|(_, text)| text.as_str())
    }

    /// Why the move was refused, for the kind [`Move`](RecordErrorKind::Move).
    pub fn move_error(&self) -> Option<&MoveError> {
        if let Some(Cause::Move(error)) = &self.0.cause { Some(error) } else { None }
    }

    /// What failed, for the kind [`Io`](RecordErrorKind::Io).
    pub fn io_error(&self) -> Option<&io::Error> {
        if let Some(Cause::Io(error)) = &self.0.cause { Some(&error.0) } else { None }
    }

    #[cold]
    #[doc(hidden)]
    pub fn new(kind: RecordErrorKind, message: impl Display) -> Self {
        let message = printable(&message.to_string());
        Self(Box::new(Details { kind, message, game: None, line: None, mv: None, cause: None }))
    }

    #[doc(hidden)]
    pub fn unsupported(message: impl Display) -> Self {
        Self::new(RecordErrorKind::Unsupported, message)
    }

    #[doc(hidden)]
    pub fn at_move(mut self, number: usize, text: &str) -> Self {
        self.0.mv = Some((number, quote(text)));
        self
    }

    pub(crate) fn locate(&mut self, game: u64, line: Option<u64>) {
        (self.0.game, self.0.line) = (Some(game), line);
    }

    fn caused_by(mut self, cause: Cause) -> Self {
        self.0.cause = Some(cause);
        self
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = [
            self.0.game.map(|game| format!("game {game}")),
            self.0.line.map(|line| format!("line {line}")),
            self.0.mv.as_ref().map(|(number, text)| format!("move {number} ({text})")),
        ];
        let place = places.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let separator = if place.is_empty() { "" } else { ": " };
        write!(f, "{place}{separator}{}", self.0.message)
    }
}

impl Error for RecordError {}

impl From<io::Error> for RecordError {
    fn from(error: io::Error) -> Self {
        Self::new(RecordErrorKind::Io, &error)
            .caused_by(Cause::Io(Arc::new(AssertUnwindSafe(error))))
    }
}

impl From<MoveError> for RecordError {
    fn from(error: MoveError) -> Self {
        Self::new(RecordErrorKind::Move, &error).caused_by(Cause::Move(error))
    }
}

impl From<SetupError> for RecordError {
    fn from(error: SetupError) -> Self {
        match error.kind() {
            SetupErrorKind::Unsupported => Self::unsupported(error),
            _ => Self::new(RecordErrorKind::Setup, format_args!("in the start position: {error}")),
        }
    }
}
