//! A parallel alpha-beta search for two-player board games.
//!
//! An [`Engine`] searches a [`Game`] within some [`Limits`] and returns a [`Report`]. It plays any
//! type that implements [`Position`] and [`Evaluate`] (see `examples/connect_four.rs`), and the
//! games of this workspace once their `engine` feature is on.
//!
//! ```
//! use std::time::Duration;
//! use ai::{Engine, EngineError, Game, Limits, Options, Searchable};
//!
//! fn play_to_the_end<P: Searchable>(game: &mut Game<P>) -> Result<(), EngineError> {
//!     let mut engine = Engine::new(Options::new())?;
//!     let limits = Limits::new().time(Duration::from_millis(100));
//!     while game.outcome().is_none() {
//!         let best = engine.search(game, limits).best_move().expect("the game is not over");
//!         game.play(best).expect("the engine's moves are legal");
//!     }
//!     Ok(())
//! }
//! ```
//!
//! To play one of those by an evaluation of your own, hand the engine an [`Evaluator`] with
//! [`Engine::set_evaluator`].
//!
//! The search is selective, so its scores are estimates, not proofs; [`Engine::solve`] proves.
//! On one thread, with limits of depth or nodes only, a new or cleared engine always gives the same
//! result.
//!
//! With one thread an engine starts no other, so it runs on `wasm32-unknown-unknown` too. There,
//! hand it the time with [`Options::timer`], and a stop signal with [`StopHandle::when`].
//!
//! `P: ai::Searchable` is the bound for generic code. There is nothing to implement: every
//! [`Evaluate`] has it, and so have our games.

mod budget;
mod engine;
mod evaluator;
mod frontier;
mod history;
mod limits;
mod memory;
mod options;
mod prove;
mod report;
mod request;
mod score;
mod search;
mod solution;
mod solve;
mod stop;
mod supervisor;
mod tablebase;
mod timer;
mod transposition;

pub use board_core::{
    DrawRule, Evaluate, Game, MoveError, MoveErrorKind, MoveListError, Outcome, Player, Position,
    SetupError, SetupErrorKind,
};
pub use engine::Engine;
#[doc(hidden)]
pub use engine_kit::search::Searchable;
pub use evaluator::Evaluator;
pub use limits::{Clock, Limits};
pub use options::{EngineError, EngineErrorKind, Options};
pub use report::{Line, Report};
pub use request::{SearchRequest, SolveRequest};
pub use score::Score;
pub use solution::Solution;
pub use stop::StopHandle;
