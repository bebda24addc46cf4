//! Any one game in progress, behind an object-safe face with plain data.
//!
//! A [`Kind`] stands for one of the games and opens an [`AnyGame`], whose moves are text.
//! A [`Session`] adds seats and clocks, and an [`Agent`] chooses the moves of a seat.
//! This crate is internal, names no game and draws nothing.

mod agent;
mod analysis;
mod clock;
mod entry;
mod game;
mod glyphs;
mod home;
mod kind;
pub mod lines;
mod record;
mod saves;
mod seat;
mod session;
pub mod settings;
mod setup;
mod thinker;
pub mod units;

pub use agent::{Agent, AgentOptions, Forfeit, Hire, HireError, Timing, Unready, hire_built_in};
pub use ai::{Clock, EngineError, Limits, Options, Score, StopHandle};
pub use analysis::{Analysis, AnalysisLine, Analyst, Proof, Query};
pub use board_core::internal::record::decode_text;
pub use board_core::internal::{text, view};
pub use board_core::record::{RecordError, RecordErrorKind};
pub use board_core::{Cell, Grid, MoveError, MoveErrorKind, MoveListError, Outcome, Player};
pub use clock::{Clocks, TimeControl};
pub use entry::{Entry, Pointed};
pub use game::{AnyGame, Ending, LegalMove, Playable, PlayedMove};
pub use glyphs::Charset;
pub use home::Home;
pub use kind::Kind;
pub use record::{AnyRecord, FormatInfo, RecordFormats, RecordInput, Records};
pub use saves::{Listing, OpenError, SaveFile, SaveWarning, SavedGame, Saves};
pub use seat::{Level, Seat};
pub use session::Session;
pub use setup::{Setup, SetupFailure};
pub use thinker::{Answer, HINT_TIME, Thinker, Thought};
