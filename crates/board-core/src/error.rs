use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::error::Error;
use core::fmt::{self, Display};

use crate::Fault;
use crate::internal::text::{printable, quote};

/// Why a move was refused. It displays as a sentence for the player, such as "d3 flips nothing".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError(Box<Reason<MoveErrorKind>>);

/// Boxed by its users, to keep the `Result` of a successful move small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Reason<Kind> {
    kind: Kind,
    message: Box<str>,
}

impl<Kind> Reason<Kind> {
    #[cold]
    fn new(kind: Kind, message: &dyn Display) -> Box<Self> {
        Box::new(Self { kind, message: printable(&message.to_string()).into() })
    }
}

/// The class of a [`MoveError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveErrorKind {
    /// The text is not a move in this game's notation.
    Syntax,
    /// The text fits several legal moves.
    Ambiguous,
    /// The game has ended.
    GameOver,
    /// The move names a place outside the board.
    OffBoard,
    /// The target is taken.
    Occupied,
    /// The mover has no such piece there.
    NoPiece,
    /// The piece can't get there.
    Unreachable,
    /// The move has to turn or take something, and doesn't.
    NothingCaptured,
    /// A capture is compulsory, or has to go on.
    MustCapture,
    /// Passing is not allowed here.
    MustMove,
    /// The mover's king would be in check, or would castle out of or through it.
    Check,
    /// A special rule bars the move, such as a foul or a lost right.
    Forbidden,
}

impl MoveError {
    /// An error that displays `message`, with control characters made harmless.
    #[cold]
    pub fn new(kind: MoveErrorKind, message: impl Display) -> Self {
        Self(Reason::new(kind, &message))
    }

    /// The refusal of any move after the end.
    #[cold]
    pub fn game_over() -> Self {
        Self::new(MoveErrorKind::GameOver, "the game is over")
    }

    /// The refusal of a place outside the board.
    #[cold]
    pub fn off_board(place: impl Display) -> Self {
        Self::new(MoveErrorKind::OffBoard, format_args!("{place} is off the board"))
    }

    /// The refusal of a place that is not empty.
    #[cold]
    pub fn occupied(place: impl Display) -> Self {
        Self::new(MoveErrorKind::Occupied, format_args!("{place} is taken"))
    }

    /// The class of the error.
    pub fn kind(&self) -> MoveErrorKind {
        self.0.kind
    }
}

impl Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl Error for MoveError {}

/// Why a position or a choice of rules was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError(Box<Reason<SetupErrorKind>>, Box<[Fault]>);

/// The class of a [`SetupError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupErrorKind {
    /// The text is not a position in this game's notation.
    Syntax,
    /// The text is well formed, but the rules don't allow the position.
    Impossible,
    /// The game has no such variant, size or option.
    Unsupported,
}

impl SetupError {
    /// An error that displays `message`, with control characters made harmless.
    #[cold]
    pub fn new(kind: SetupErrorKind, message: impl Display) -> Self {
        Self(Reason::new(kind, &message), Box::default())
    }

    /// The class of the error.
    pub fn kind(&self) -> SetupErrorKind {
        self.0.kind
    }

    /// All that is wrong with a [`Setup`](crate::Setup). A refused text may list fewer, or none.
    pub fn faults(&self) -> &[Fault] {
        &self.1
    }
}

/// An [`Impossible`](SetupErrorKind::Impossible) position, whose message names each fault.
impl From<Vec<Fault>> for SetupError {
    fn from(faults: Vec<Fault>) -> Self {
        let message = Vec::from_iter(faults.iter().map(|fault| &*fault.text)).join("; ");
        Self(Reason::new(SetupErrorKind::Impossible, &message), faults.into())
    }
}

impl From<Fault> for SetupError {
    fn from(fault: Fault) -> Self {
        Vec::from([fault]).into()
    }
}

impl Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl Error for SetupError {}

/// A refused move in a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveListError {
    number: usize,
    text: Box<str>,
    cause: MoveError,
}

impl MoveListError {
    pub(crate) fn new(number: usize, text: &str, cause: MoveError) -> Self {
        Self { number, text: quote(text).into(), cause }
    }

    /// The place of the move in the list, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The move as it was written, shortened if very long.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Why it was refused.
    pub fn move_error(&self) -> &MoveError {
        &self.cause
    }
}

impl Display for MoveListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} ({}): {}", self.number, self.text, self.cause)
    }
}

impl Error for MoveListError {}
