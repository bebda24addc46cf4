//! Any one game in progress, behind an object-safe face with plain data.
//!
//! A [`Kind`] stands for one of the games and opens an [`AnyGame`], whose moves are text.
//! A [`Session`] is a record with a cursor, seats and clocks. An [`Agent`] chooses a seat's moves.
//! This crate is internal, names no game and has no thread, file or clock of its own.

mod agent;
mod analysis;
mod book;
mod clock;
pub mod diagram;
mod game;
mod game_list;
mod glyphs;
mod kind;
pub mod lines;
mod numbering;
pub mod opening;
mod paste;
mod random;
mod record;
mod seat;
mod session;
mod setup;
pub mod units;

pub use agent::{Agent, AgentError, AgentOptions, Forfeit, Timing, Unready, built_in_agent};
pub use ai::{Clock, EngineError, Limits, Options, Score, StopHandle};
pub use analysis::{Analysis, AnalysisLine, Analyst, Proof, Query};
pub use board_core::internal::record::notes::commands;
pub use board_core::internal::record::{Place, decode_text};
pub use board_core::internal::{hash_text, text};
pub use board_core::record::{Arrow, Brush, Eval, Highlight, NodeId, RecordError, RecordErrorKind};
pub use board_core::{Cell, Grid, MoveError, MoveErrorKind, MoveListError, Outcome, Player};
pub use book::{Book, BookMove, BookOptions, Departure, Person, Step, regulars};
pub use clock::{Clocks, TimeControl};
pub use engine_kit::advice::{Concession, Motif, MotifKind, Reason, Tactic};
pub use engine_kit::{edit, view};
pub use game::{AnyGame, Beginning, Editing, Ending, Insight, LegalMove, Playable, PlayedMove};
pub use game_list::{GameList, Row, column_widths};
pub use glyphs::Charset;
pub use kind::Kind;
pub use numbering::MoveNumber;
pub use paste::Pasted;
pub use record::{
    Annotations, AnyRecord, FormatInfo, RecordFormats, RecordInput, Records, check_file_name,
    most_likely, nth_record, surprise,
};
pub use record::{Bookmarks, PlacedRecords, Seekable, likely_kind, list_games};
pub use seat::{Level, Seat, parse_option};
pub use session::{Session, Snapshot};
pub use setup::{Setup, SetupFailure};
