//! What owns the game. Requests reach it one at a time.

use std::io;
use std::sync::mpsc;
use std::time::Duration;

use controller::Command;
use runtime::settings::Settings;
use runtime::{Launch, Runtime, Wake};
use web_time::{Instant, SystemTime};

use crate::reports::ReportPage;
use crate::wire::State;
use crate::{Request, Response};

/// How long a request for news waits. An open page asks again at once, and so shows that it is there.
const NEWS_PATIENCE: Duration = Duration::from_secs(2);
/// With no request for this long, the clocks stop and the computer rests.
const UNWATCHED_TIME: Duration = Duration::from_secs(5);

/// A game, and the answers to a page's requests about it.
#[expect(missing_debug_implementations, reason = "threads and channels have nothing to show")]
pub struct Host {
    pub(crate) runtime: Runtime,
    pub(crate) settings: Settings,
    /// Whether the tab that was used last has a dialog open.
    pub(crate) is_covered: bool,
    /// Rises with each file of several games that is sent.
    pub(crate) uploads: u64,
    is_held: bool,
    last_request: Option<Instant>,
    /// Numbers count from here, so that those of an earlier run of the server are all lower.
    epoch: u64,
    shown: State,
    /// The requests for news, each with the version that it knows and the time when it came.
    waiting: Vec<(u64, Instant, mpsc::Sender<Response>)>,
}

impl Host {
    /// `wake` is called when there is a [`step`](Self::step) to take.
    ///
    /// # Errors
    /// As [`Runtime::new`].
    pub fn new(launch: Launch, wake: Wake) -> io::Result<Self> {
        let mut runtime = Runtime::new(launch, wake)?;
        runtime.save_at_once();
        let epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64 * 1000;
        let settings = Settings::default();
        Ok(Self {
            shown: State::new(runtime.controller(), &settings, epoch),
            runtime,
            settings,
            is_covered: false,
            uploads: epoch,
            is_held: false,
            last_request: None,
            epoch,
            waiting: Vec::new(),
        })
    }

    /// Does whatever has come due, and takes a request. The answer to one for news comes in a later step.
    pub fn step(&mut self, request: Option<(Request, mpsc::Sender<Response>)>) {
        self.runtime.advance();
        match request {
            Some((request, answer)) => self.receive(&request, answer),
            None => self.update_hold(),
        }
        self.send_news();
    }

    /// How long the next step may wait.
    pub fn timeout(&self) -> Duration {
        self.runtime.timeout()
    }

    /// The saved games.
    pub fn saves(&self) -> &runtime::Saves {
        self.runtime.saves()
    }

    /// Saves the game with its clocks.
    pub fn close(mut self) {
        self.runtime.close();
    }

    /// What every tab is to show now.
    pub(crate) fn state(&mut self) -> State {
        self.update_hold();
        let mut state = State::new(self.runtime.controller(), &self.settings, self.epoch);
        state.report = self.runtime.report().ok().map(ReportPage::new);
        state.version = self.shown.version;
        if state != self.shown {
            state.version += 1;
            self.shown = state.clone();
        }
        state
    }

    fn receive(&mut self, request: &Request, answer: mpsc::Sender<Response>) {
        // Not before a page asks, since opening a game takes it over from a terminal.
        if self.last_request.replace(Instant::now()).is_none()
            && let Some(newest) = self.runtime.saves().list().games.into_iter().next()
        {
            self.runtime.open(newest.session, Some(newest.file));
        }
        match request.path.strip_prefix("/api/news/").map(str::parse) {
            Some(Ok(seen)) => self.waiting.push((seen, Instant::now(), answer)),
            _ => drop(answer.send(self.route(request).unwrap_or_else(|refusal| refusal))),
        }
    }

    fn send_news(&mut self) {
        if !self.waiting.is_empty() {
            let state = self.state();
            let is_due = |(seen, since, _): &mut (u64, Instant, _)| {
                *seen != state.version || since.elapsed() >= NEWS_PATIENCE
            };
            for (_, _, answer) in self.waiting.extract_if(.., is_due) {
                let _ = answer.send(Response::json(200, &state));
            }
        }
    }

    fn update_hold(&mut self) {
        let is_watched = self.last_request.is_some_and(|time| time.elapsed() < UNWATCHED_TIME);
        if self.is_held != (self.is_covered || !is_watched) {
            self.is_held = !self.is_held;
            self.runtime.handle(Command::Hold(self.is_held));
        }
    }
}
