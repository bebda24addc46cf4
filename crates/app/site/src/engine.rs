//! What a searching worker runs.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use controller::{Answer, Job, Searcher};
use gameplay::{Agent, AgentError, AnyGame, Limits, Options, Query, Seat, StopHandle};
use games::GAMES;
use wasm_bindgen::prelude::*;
use web_time::Instant;

/// A phone has to hold several of them.
const HASH_MB: usize = 32;

#[wasm_bindgen(raw_module = "./job.js")]
extern "C" {
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
    fn tell(answer: &str, is_last: bool);
}

/// Does jobs one at a time.
#[wasm_bindgen]
pub struct Engine(Searcher);

#[wasm_bindgen]
impl Engine {
    /// One that has seated nobody yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Searcher::new(Arc::new(ready_agent), options()))
    }

    /// Does a job, and tells each answer as it comes.
    pub fn run(&mut self, job: &str) {
        let mut answer = |answer: Answer| tell(&answer.to_text(), answer.is_last());
        match Job::from_text(job, GAMES) {
            Ok(job) => self.0.run(job, &StopHandle::when(is_stopped), &mut answer),
            Err(error) => answer(Answer::Failed(error.to_string())),
        }
    }
}

pub(crate) fn options() -> Options {
    fn now() -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
    Options::new().threads(1).hash_mb(HASH_MB).timer(now)
}

/// A first search fetches the game's weights, so that no clock runs meanwhile.
pub(crate) fn ready_agent(
    seat: &Seat,
    game: &dyn AnyGame,
) -> Result<Option<Box<dyn Agent>>, AgentError> {
    let kind = games::find(game.info().name)?;
    if matches!(seat, Seat::Computer(_)) {
        let mut analyst = kind.analyst(options().hash_mb(1).endgame_tables(false))?;
        analyst.analyse(game, &Query::new(Limits::new().depth(1)), None);
    }
    gameplay::built_in_agent(seat, kind, options())
}
