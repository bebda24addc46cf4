//! The search behind every protocol.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use gameplay::{Agent, Analysis, Analyst, AnyGame, Clock, Level, Limits, Options};
use gameplay::{Book, Kind, Query, Seat, StopHandle, Timing, built_in_agent};

use super::{Connection, Reaction, Release, ServerOptions};

const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
const DEFAULT_HASH_MB: usize = 64;
const DEFAULT_OVERHEAD: Duration = Duration::from_millis(10);
/// How long a search may go on once the input has ended.
const GRACE: Duration = Duration::from_secs(2);

/// One search, as a GUI asks for it.
#[derive(Clone, Debug, Default)]
pub(crate) struct SearchRequest {
    /// With no limit in it, the search takes the engine's default limits.
    pub(crate) timing: Timing,
    pub(crate) moves_to_go: Option<u32>,
    /// It ends once it finds a win within this many plies.
    pub(crate) win_within: Option<i32>,
    /// The number of best lines, if more than one.
    pub(crate) lines: usize,
    /// The moves to choose among; all if empty.
    pub(crate) among: Vec<String>,
    /// The answer waits for a stop.
    pub(crate) infinite: bool,
    /// The answer waits for a stop or a ponder hit, and until then no time counts.
    pub(crate) ponder: bool,
}

impl SearchRequest {
    /// The best move within these limits.
    pub(crate) fn new(timing: Timing) -> Self {
        Self { timing, ..Self::default() }
    }

    /// Searches nothing, but returns only once the GUI expects an answer.
    pub(crate) fn decline(
        &self,
        gui: &mut Connection<'_>,
        react: fn(&str) -> Reaction,
    ) -> Result<(), String> {
        let stop = StopHandle::new();
        stop.set_pondering(self.ponder);
        gui.run_search(&stop, self.release(), react, |_| ())
    }

    fn release(&self) -> Release {
        if self.infinite { Release::Stopped } else { Release::Done(GRACE) }
    }
}

pub(crate) struct Searcher {
    pub(crate) kind: Kind,
    pub(crate) threads: usize,
    pub(crate) hash_mb: usize,
    pub(crate) level: Level,
    /// The time that an answer needs to reach the GUI.
    pub(crate) overhead: Duration,
    pub(crate) book: Option<Arc<Book>>,
    pub(crate) follows_book: bool,
    default_limits: Timing,
    engine: Option<(Options, Box<dyn Analyst>)>,
    /// Chooses the moves below full strength.
    weak_player: Option<(Level, Box<dyn Agent>)>,
}

impl Searcher {
    pub(crate) fn new(
        ServerOptions { kind, resources, level, default_limits, book }: ServerOptions,
    ) -> Self {
        Self {
            kind,
            threads: resources.threads.unwrap_or(1),
            hash_mb: resources.hash_mb.unwrap_or(DEFAULT_HASH_MB),
            level,
            overhead: DEFAULT_OVERHEAD,
            follows_book: book.is_some(),
            book,
            default_limits: default_limits.or_time(DEFAULT_MOVE_TIME),
            engine: None,
            weak_player: None,
        }
    }

    /// Does now what would otherwise cost the next move time. If the system refuses the memory or
    /// the threads, it says so and leaves the least of both for the next try.
    pub(crate) fn prepare(&mut self, game: &dyn Any) -> Result<(), String> {
        let options = Options::new().threads(self.threads).hash_mb(self.hash_mb);
        if self.engine.as_ref().is_none_or(|(made_with, _)| *made_with != options) {
            // The old table goes first, so that the two never count against a limit together.
            if self.engine.take().is_none() {
                warm_up(self.kind, self.kind.erase(game)?);
            }
            let engine =
                self.kind.analyst(options).inspect_err(|_| (self.threads, self.hash_mb) = (1, 1));
            self.engine = Some((options, engine.map_err(|error| error.to_string())?));
        }
        if self.level == Level::FULL {
            self.weak_player = None;
        } else if self.weak_player.as_ref().is_none_or(|(level, _)| *level != self.level) {
            let player =
                built_in_agent(&Seat::Computer(self.level), self.kind, gameplay::Options::new());
            self.weak_player =
                player.map_err(|error| error.to_string())?.map(|it| (self.level, it));
        }
        Ok(())
    }

    /// Forgets what earlier searches found.
    pub(crate) fn clear(&mut self) {
        if let Some((_, engine)) = &mut self.engine {
            engine.clear();
        }
        if let Some((_, player)) = &mut self.weak_player {
            player.new_game(fastrand::u64(..));
        }
    }

    /// Searches while listening to the GUI, which gets what `describe` makes of each iteration.
    pub(crate) fn search(
        &mut self,
        game: &dyn Any,
        request: SearchRequest,
        gui: &mut Connection<'_>,
        react: fn(&str) -> Reaction,
        describe: impl Fn(&Analysis) -> Option<String> + Send,
    ) -> Result<Analysis, String> {
        // A GUI waits for its move, so a smaller engine is better than none.
        self.prepare(game).or_else(|_| self.prepare(game))?;
        let game = self.kind.erase(game)?;
        let timing = self.timing_for(&request, gui.waited());
        let limits = limits(&timing, request.moves_to_go, game);
        let (stop, lines) = (StopHandle::new(), request.lines.max(1));
        stop.set_pondering(request.ponder);
        let release = request.release();
        let is_analysis =
            request.infinite || !request.among.is_empty() || request.win_within.is_some();
        let mut query =
            Query { lines, among: request.among, stop: stop.clone(), ..Query::new(limits) };
        let weak_player = self.weak_player.as_mut().filter(|_| !is_analysis);
        let book = self.book.as_ref().filter(|_| self.follows_book && !is_analysis && lines == 1);
        let book_move = book.and_then(|book| book.pick(game, fastrand::u64(..)));
        let (_, engine) = self.engine.as_mut().ok_or("there is no engine")?;
        gui.run_search(&stop, release, react, move |send| {
            let weak_move = || weak_player?.1.choose(game, &timing, &query.stop).ok();
            if let Some(choice) = book_move.or_else(weak_move) {
                // This search only puts a score on the move.
                query = Query { among: vec![choice], limits: Limits::new().depth(1), ..query };
            }
            let mut on_progress = |analysis: &Analysis| {
                if let Some(text) = describe(analysis) {
                    send(text);
                }
                let win_in = analysis.lines.first().and_then(|line| line.score.win_in());
                let is_found =
                    win_in.zip(request.win_within).is_some_and(|(n, most)| 0 < n && n <= most);
                if is_found && !request.infinite && !query.stop.is_pondering() {
                    query.stop.stop();
                }
            };
            engine.analyse(game, &query, Some(&mut on_progress))
        })
    }

    /// The request's limits, less the time that is already gone and that the answer needs.
    fn timing_for(&self, request: &SearchRequest, waited: Duration) -> Timing {
        let has_no_limit = request.timing == Timing::default() && !request.infinite;
        let timing = if has_no_limit { self.default_limits } else { request.timing };
        let of_clock = |left: Duration| left.saturating_sub(waited + self.overhead);
        let of_move = |time: Duration| time.saturating_sub(waited + self.overhead.min(time / 4));
        Timing {
            clocks: timing.clocks.map(|clocks| clocks.map(of_clock)),
            time: timing.time.map(of_move),
            ..timing
        }
    }
}

fn limits(timing: &Timing, moves_to_go: Option<u32>, game: &dyn AnyGame) -> Limits {
    let limits = timing.limits(game.turn());
    timing.clock(game.turn()).zip(moves_to_go).map_or(limits, |(left, moves)| {
        limits.clock(Clock::new(left).increment(timing.increment).moves_to_go(moves))
    })
}

/// Builds the tables that a game makes on first use, and leaves no trace in the real engine.
fn warm_up(kind: Kind, game: &dyn AnyGame) {
    if let Ok(mut engine) = kind.analyst(Options::new().threads(1).hash_mb(1)) {
        engine.analyse(game, &Query::new(Limits::new().depth(1).nodes(1000)), None);
    }
}
