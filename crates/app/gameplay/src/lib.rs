//! Any one game in progress, behind an object-safe face with plain data.
//!
//! A [`Kind`] stands for one of the games and opens an [`AnyGame`], whose moves are text.
//! A [`Session`] adds seats and clocks, and an [`Agent`] chooses the moves of a seat.
//! This crate is internal, names no game and draws nothing.

mod agent;
mod analysis;
mod clock;
mod game;
mod glyphs;
mod home;
mod kind;
pub mod lines;
mod notes;
mod record;
mod saves;
mod seat;
mod session;
pub mod settings;
mod setup;
pub mod units;

pub use agent::{Agent, AgentOptions, Forfeit, Hire, HireError, Timing, Unready, hire_built_in};
pub use ai::{Clock, EngineError, Limits, Options, Score, StopHandle};
pub use analysis::{Analysis, AnalysisLine, Analyst, Proof, Query};
pub use board_core::internal::record::decode_text;
pub use board_core::internal::text;
pub use board_core::record::{Eval, NodeId, RecordError, RecordErrorKind};
pub use board_core::{Cell, Grid, MoveError, MoveErrorKind, MoveListError, Outcome, Player};
pub use clock::{Clocks, TimeControl};
pub use engine_kit::advice::Reason;
pub use engine_kit::view;
pub use game::{AnyGame, Ending, Insight, LegalMove, Playable, PlayedMove};
pub use glyphs::Charset;
pub use home::{Home, replace_file};
pub use kind::Kind;
pub use notes::Notes;
pub use record::{
    Annotation, Annotations, AnyRecord, FormatInfo, RecordFormats, RecordInput, Records, nth_record,
};
pub use saves::{Listing, OpenError, SaveFile, SaveWarning, SavedGame, Saves};
pub use seat::{Level, Seat};
pub use session::{STRICT_REFUSAL, Session};
pub use setup::{Setup, SetupFailure};
