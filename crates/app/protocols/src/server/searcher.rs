//! The search behind every protocol.

use std::any::Any;
use std::time::Duration;

use gameplay::{Agent, AgentOptions, Analysis, Analyst, AnyGame, Clock, Level, Limits, Options};
use gameplay::{Kind, Query, Seat, StopHandle, Timing, hire_built_in};

use super::{Link, Reaction, Release, ServerOptions};

const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
const DEFAULT_HASH_MB: usize = 64;
const DEFAULT_OVERHEAD: Duration = Duration::from_millis(10);
/// How long a search may go on once the input has ended.
const GRACE: Duration = Duration::from_secs(2);

/// One search, as a GUI asks for it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Job {
    /// With no limit in it, the search keeps the engine's own pace.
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

pub(crate) struct Searcher {
    pub(crate) kind: Kind,
    pub(crate) threads: usize,
    pub(crate) hash_mb: usize,
    pub(crate) level: Level,
    /// The time that an answer needs to reach the GUI.
    pub(crate) overhead: Duration,
    pace: Timing,
    engine: Option<(Options, Box<dyn Analyst>)>,
    /// Chooses the moves below full strength.
    weak_player: Option<(Level, Box<dyn Agent>)>,
}

impl Searcher {
    pub(crate) fn new(ServerOptions { kind, resources, level, pace }: ServerOptions) -> Self {
        let time = pace.time.or((pace == Timing::default()).then_some(DEFAULT_MOVE_TIME));
        Self {
            kind,
            threads: resources.threads.unwrap_or(1),
            hash_mb: resources.hash_mb.unwrap_or(DEFAULT_HASH_MB),
            level,
            overhead: DEFAULT_OVERHEAD,
            pace: Timing { time, ..pace },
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
                hire_built_in(&Seat::Computer(self.level), self.kind, AgentOptions::default());
            self.weak_player =
                player.map_err(|error| error.to_string())?.map(|it| (self.level, it));
        }
        Ok(())
    }

    /// Forgets what earlier searches found.
    pub(crate) fn clear(&mut self) {
        self.engine.iter_mut().for_each(|(_, engine)| engine.clear());
        self.weak_player.iter_mut().for_each(|(_, player)| player.new_game(fastrand::u64(..)));
    }

    /// Searches while listening to the GUI, which gets what `describe` makes of each iteration.
    pub(crate) fn search(
        &mut self,
        game: &dyn Any,
        job: Job,
        link: &mut Link<'_>,
        react: fn(&str) -> Reaction,
        describe: impl Fn(&Analysis) -> Option<String> + Send,
    ) -> Result<Analysis, String> {
        // A GUI waits for its move, so a smaller engine is better than none.
        self.prepare(game).or_else(|_| self.prepare(game))?;
        let game = self.kind.erase(game)?;
        let timing = self.timing_for(&job, link.waited());
        let limits = limits(&timing, job.moves_to_go, game);
        let (stop, lines) = (StopHandle::new(), job.lines.max(1));
        stop.set_pondering(job.ponder);
        let release = if job.infinite { Release::Stopped } else { Release::Done(GRACE) };
        let is_analysis = job.infinite || !job.among.is_empty() || job.win_within.is_some();
        let mut query = Query { lines, among: job.among, stop: stop.clone(), ..Query::new(limits) };
        let weak_player = self.weak_player.as_mut().filter(|_| !is_analysis);
        let (_, engine) = self.engine.as_mut().ok_or("there is no engine")?;
        link.attend(&stop, release, react, move |say| {
            if let Some((_, player)) = weak_player
                && let Ok(choice) = player.choose(game, &timing, &query.stop)
            {
                // This search only puts a score on the move.
                query = Query { among: vec![choice], limits: Limits::new().depth(1), ..query };
            }
            let mut on_progress = |analysis: &Analysis| {
                describe(analysis).into_iter().for_each(say);
                let win_in = analysis.lines.first().and_then(|line| line.score.win_in());
                let is_found =
                    win_in.zip(job.win_within).is_some_and(|(n, most)| 0 < n && n <= most);
                if is_found && !job.infinite && !query.stop.is_pondering() {
                    query.stop.stop();
                }
            };
            engine.analyse(game, &query, Some(&mut on_progress))
        })
    }

    /// The job's limits, less the time that is already gone and that the answer needs.
    fn timing_for(&self, job: &Job, waited: Duration) -> Timing {
        let keeps_pace = job.timing == Timing::default() && !job.infinite;
        let timing = if keeps_pace { self.pace } else { job.timing };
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
    timing.clocks.zip(moves_to_go).map_or(limits, |(clocks, moves)| {
        let clock = Clock::new(clocks[game.turn().index()]).increment(timing.increment);
        limits.clock(clock.moves_to_go(moves))
    })
}

/// Builds the tables that a game makes on first use, and leaves no trace in the real engine.
fn warm_up(kind: Kind, game: &dyn AnyGame) {
    if let Ok(mut engine) = kind.analyst(Options::new().threads(1).hash_mb(1)) {
        engine.analyse(game, &Query::new(Limits::new().depth(1).nodes(1000)), None);
    }
}
