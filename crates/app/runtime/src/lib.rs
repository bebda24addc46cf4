//! Carries out the controller's effects on this machine: searches, the clock, saves and settings.
//!
//! A front end hands a [`Runtime`] its commands, calls [`Runtime::advance`] whenever it is woken,
//! and draws the controller's view. This crate is internal, names no game and knows no screen.
//! In a browser it is given other [`Workers`] and another [`Disk`].

mod backup;
mod catalog;
mod deck;
mod disk;
mod home;
mod paths;
mod progress;
mod record_file;
mod report;
mod reviews;
mod saves;
pub mod settings;
mod stored;
mod worker;

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use controller::{Answer, Command, Config, Controller, Effect, Now, Origin};
use controller::{Screen, SearchId};
use gameplay::{Session, StopHandle};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use web_time::Instant;

pub use self::backup::{Backup, Restored};
pub use self::catalog::{Catalog, Contents, Prepare, Shelf};
pub use self::disk::{Disk, FileInfo, NewSave, replace_file};
pub use self::home::Home;
pub use self::paths::{complete_path, typed_path};
pub use self::record_file::{RecordFile, Upload};
pub use self::report::FileReport;
pub use self::reviews::Reviews;
pub use self::saves::{Listing, OpenError, SaveFile, SaveWarning, SavedGame, Saves};
pub use self::stored::StoreError;
use self::worker::forward;
pub use self::worker::{Listener, Threads, Worker, Workers};

/// How often a save is looked at, to follow what another program does to it.
const FOLLOW_INTERVAL: Duration = Duration::from_millis(500);

/// Called from another thread when [`Runtime::advance`] has work to do.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// What a runtime is made with.
#[derive(Clone)]
#[expect(missing_debug_implementations, reason = "a function has nothing to show")]
pub struct Launch {
    /// The controller's terms.
    pub config: Config,
    /// Where saves and settings are kept.
    pub home: Home,
    /// What searches.
    pub workers: Arc<dyn Workers>,
}

/// A controller at work. It runs at most two searches at once: the opponent's and the coach's.
#[expect(missing_debug_implementations, reason = "threads and channels have nothing to show")]
pub struct Runtime {
    controller: Controller,
    home: Home,
    saves: Saves,
    saves_at_once: bool,
    file: SaveFile,
    /// The file of a game that has been opened, until the controller switches to it.
    next_file: Option<SaveFile>,
    /// Whether another program had the game last.
    is_following: bool,
    /// Whether a command may write to the user's own files.
    may_write: bool,
    /// The list of the file that was opened last, while no front end shows it.
    collection: Option<Catalog>,
    /// The review of many games that was asked for last.
    report: Option<FileReport>,
    /// The game on the board as the player's progress last took it in.
    counted: Option<coach::FinishedGame>,
    wake: Wake,
    /// The saves that were put into the bin, the latest last.
    deleted: Vec<PathBuf>,
    epoch: Instant,
    wake_at: Option<Duration>,
    searches: HashMap<SearchId, StopHandle>,
    answers: mpsc::Receiver<(SearchId, Answer)>,
    workers: Arc<dyn Workers>,
    opponent: Box<dyn Worker>,
    coach: Box<dyn Worker>,
}

/// The date that a new game gets, in UTC.
pub fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

impl Runtime {
    /// Starts the workers.
    ///
    /// # Errors
    /// If they can't be started, or there is no game to offer.
    pub fn new(launch: Launch, wake: Wake) -> io::Result<Self> {
        let (sender, answers) = mpsc::channel();
        let start = || launch.workers.start(false, forward(&sender, &wake));
        let now = Now { elapsed: Duration::ZERO, date: today() };
        let saves = Saves::new(&launch.home, launch.config.kinds);
        Ok(Self {
            controller: Controller::new(launch.config, now).map_err(io::Error::other)?,
            file: saves.new_file(),
            next_file: None,
            is_following: false,
            may_write: false,
            collection: None,
            report: None,
            counted: None,
            wake: wake.clone(),
            deleted: Vec::new(),
            epoch: Instant::now(),
            wake_at: None,
            searches: HashMap::new(),
            answers,
            opponent: start()?,
            coach: start()?,
            workers: launch.workers,
            saves,
            saves_at_once: false,
            home: launch.home,
        })
    }

    /// Lets [`Command::Write`] name files, for a front end that only their owner can reach.
    pub fn allow_writing(&mut self) {
        self.may_write = true;
    }

    /// Has each game saved before its first move, so that a restarted server finds it.
    pub fn save_at_once(&mut self) {
        self.saves_at_once = true;
    }

    /// What there is to show.
    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    /// Where saves and settings are kept.
    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The saved games.
    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    /// Where the game on the board is saved.
    pub fn file(&self) -> &SaveFile {
        &self.file
    }

    /// Tells the player of trouble, given as a phrase.
    pub fn warn(&mut self, trouble: impl ToString) {
        self.controller.warn(trouble);
    }

    /// Tells the player something, given as sentences.
    pub fn note(&mut self, text: &str) {
        self.controller.note(text);
    }

    /// Proposes a game like this one in the form.
    pub fn propose(&mut self, session: &Session) {
        self.controller.propose(session);
    }

    /// Reads the player's deck afresh, since another program may have changed it.
    pub fn read_deck(&mut self) {
        self.controller.set_deck(self.home.deck().map_err(|error| error.to_string()));
    }

    /// Puts a game on the board: one that was opened, with its file, or else a new one.
    pub fn open(&mut self, session: Session, file: Option<SaveFile>) {
        let origin = if file.is_some() { Origin::Opened } else { Origin::New };
        self.next_file = file;
        self.step(|controller, now| controller.open(session, origin, now));
    }

    /// Carries a command out. Returns what the front end is to show of its own.
    pub fn handle(&mut self, command: Command) -> Option<Screen> {
        if command.opens_deck() {
            self.read_deck();
        }
        if self.controller.session().out_of_time(self.epoch.elapsed()).is_some() {
            let seen = self.controller.session().record().moves();
            self.follow();
            let acts = matches!(&command, Command::Type(text) if !matches!(Command::typed(text.trim()), Some(Command::Show(_))));
            if acts && self.controller.session().record().moves() != seen {
                self.warn("this game has gone on in another window since you saw it");
                return None;
            }
        }
        self.step(|controller, now| controller.handle(command, now))
    }

    /// Follows the save, takes in what the searches have found, and does whatever has come due.
    pub fn advance(&mut self) {
        self.follow();
        self.await_report(Duration::ZERO);
        while let Ok(answer) = self.answers.try_recv() {
            self.finish(answer);
        }
        self.step(Controller::wake);
    }

    /// How long a front end may sleep before it calls [`advance`](Self::advance) unasked.
    pub fn timeout(&self) -> Duration {
        let due = self.wake_at.map(|time| time.saturating_sub(self.epoch.elapsed()));
        due.map_or(FOLLOW_INTERVAL, |due| due.min(FOLLOW_INTERVAL))
    }

    /// Whether nothing is due and no other program is known to have the game, so that a front end
    /// may sleep until it is woken, and [`follow`](Self::follow) then.
    pub fn is_idle(&self) -> bool {
        self.wake_at.is_none() && !self.is_following
    }

    /// Waits for one answer or until something is due, for a front end with nothing else to do.
    pub fn wait(&mut self) {
        match self.answers.recv_timeout(self.timeout()) {
            Ok(answer) => self.finish(answer),
            Err(_) => drop(self.step(Controller::wake)),
        }
    }

    /// Stops the clocks and saves them, with anything else that is not on the disk yet.
    pub fn close(&mut self) {
        self.handle(Command::Hold(true));
        if self.file.warning().is_some() {
            self.handle(Command::Save);
        }
    }

    /// If another program has taken the game over, shows it as that program left it.
    pub fn follow(&mut self) {
        let session = self.controller.session();
        let runs_by_itself = session.clocks().is_some() || !session.has_person();
        let is_taken = runs_by_itself && session.ending().is_none() && self.file.is_claimed();
        if self.file.is_saved()
            && (is_taken || self.file.is_outdated())
            && let Some(saved) = self.saves.reopen(&self.file, session.kind())
        {
            self.next_file = Some(saved.file);
            let effects = self.controller.open(saved.session, Origin::Followed, self.now());
            self.carry_out(effects);
        }
    }

    fn now(&self) -> Now {
        Now { elapsed: self.epoch.elapsed(), date: today() }
    }

    fn finish(&mut self, (id, answer): (SearchId, Answer)) {
        if answer.is_last() {
            self.searches.remove(&id);
        }
        self.step(|controller, now| controller.finish(id, answer, now));
    }

    fn step(&mut self, call: impl FnOnce(&mut Controller, Now) -> Vec<Effect>) -> Option<Screen> {
        // A flag must not fall in a position that the game has left behind elsewhere.
        if self.controller.session().out_of_time(self.epoch.elapsed()).is_some() {
            self.follow();
        }
        let now = self.now();
        let effects = call(&mut self.controller, now);
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> Option<Screen> {
        let mut shown = None;
        self.wake_at = None;
        for effect in effects {
            match effect {
                Effect::Search(id, job) => {
                    let worker = if job.is_opponents() { &self.opponent } else { &self.coach };
                    worker.queue(id, *job, self.searches.entry(id).or_default().clone());
                }
                Effect::Cancel(id) => {
                    if let Some(search) = self.searches.remove(&id) {
                        search.stop();
                    }
                }
                // These clocks belong to a game that has gone on elsewhere.
                Effect::Save { is_clock_only: true, .. }
                    if self.file.is_outdated() || self.file.is_claimed() => {}
                Effect::Save { kind, record, .. } => {
                    let is_fork = self.file.is_outdated() && self.file.exists();
                    self.file.store(kind, &*record);
                    if is_fork && self.file.is_saved() {
                        self.controller.alert("This game's save was changed elsewhere, so your moves go on in a new one.");
                    }
                    self.is_following = false;
                    self.report_save();
                }
                Effect::Switched(origin) => self.switch_file(origin),
                Effect::WakeAt(time) => self.wake_at = Some(time),
                Effect::Write(name) => self.write(name.trim()),
                Effect::ChangeDeck(change) => {
                    let stored = self.home.change_deck(&change).map(|(deck, _)| deck);
                    self.controller.set_deck(stored.map_err(|error| error.to_string()));
                }
                Effect::Show(screen) => shown = Some(screen),
            }
        }
        self.track_progress();
        shown
    }

    fn switch_file(&mut self, origin: Origin) {
        let next =
            self.next_file.take().filter(|_| matches!(origin, Origin::Opened | Origin::Followed));
        let mut old =
            std::mem::replace(&mut self.file, next.unwrap_or_else(|| self.saves.new_file()));
        if matches!(origin, Origin::Followed | Origin::Forked) {
            self.file.source = old.source.take();
        }
        if old.path() != self.file.path() {
            old.discard_if_provisional();
        }
        self.is_following = origin == Origin::Followed;
        if origin == Origin::Opened {
            self.file.claim();
        }
        let session = self.controller.session();
        if self.saves_at_once
            && session.has_person()
            && self.file.path().is_none()
            && origin != Origin::Forked
        {
            self.file.store(session.kind(), &*session.to_save(self.epoch.elapsed()));
            self.file.set_provisional(origin == Origin::New);
        }
        self.report_save();
    }

    fn report_save(&mut self) {
        self.controller.saved(self.file.warning().map_or(Ok(()), |it| Err(it.cause.clone())));
    }
}

impl Drop for Runtime {
    /// The workers then wait for their threads.
    fn drop(&mut self) {
        self.searches.values().for_each(StopHandle::stop);
    }
}
