//! The thread that owns the table. Requests reach it one at a time, and it publishes what to show.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, SystemTime};

use gameplay::settings::Settings;
use gameplay::{Home, SaveFile, Saves, Seat, Session, Setup};
use serde_json::Value;
use table::{Crew, Table, Venue};
use tokio::sync::{oneshot, watch};

use crate::{ServeError, view};

/// With no page open for this long, the clocks stop and the computer rests.
const UNWATCHED_TIME: Duration = Duration::from_secs(5);

enum Mail {
    Job(Box<dyn FnOnce(&mut Host) + Send>),
    Wake,
    Stop,
}

/// What every tab shows, as JSON, with a number that rises whenever it changes.
#[derive(Clone, Default)]
pub(crate) struct Snapshot {
    pub(crate) version: u64,
    pub(crate) json: String,
}

pub(crate) struct Host {
    pub(crate) table: Table,
    pub(crate) saves: Saves,
    pub(crate) home: Home,
    pub(crate) settings: Settings,
    /// Whether there was no saved game to show, and none has been chosen since.
    pub(crate) is_new: bool,
    /// Numbers count from here, so that those of an earlier run of the server are all lower.
    epoch: u64,
    shown: Value,
    /// When a page was last heard from; `None` while the table rests.
    last_visit: Option<Instant>,
    watchers: Arc<AtomicUsize>,
    inbox: mpsc::Receiver<Mail>,
    snapshots: watch::Sender<Snapshot>,
}

/// The way to the host from a request.
#[derive(Clone)]
pub(crate) struct Line {
    mail: mpsc::Sender<Mail>,
    snapshots: watch::Receiver<Snapshot>,
    watchers: Arc<AtomicUsize>,
}

/// Ends a running server.
#[derive(Debug)]
pub struct Stopper(mpsc::Sender<Mail>);

impl Stopper {
    /// Has the server save its game and return.
    pub fn stop(&self) {
        let _ = self.0.send(Mail::Stop);
    }
}

impl Host {
    /// Sets the table with the newest save.
    pub(crate) fn new(venue: Venue) -> Result<(Self, Line), ServeError> {
        let (mail, inbox) = mpsc::channel();
        let waker = mail.clone();
        let crew = Crew::start(&venue, Arc::new(move || drop(waker.send(Mail::Wake))))?;
        let saves = Saves::new(&venue.home, venue.kinds);
        let newest = saves.list().games.into_iter().next().map(|it| (it.session, it.file));
        let is_new = newest.is_none();
        let (session, file) = newest.or_else(|| first_game(&saves)).ok_or(ServeError::NoGame)?;
        let mut table = Table::new(session, file, crew);
        table.stand_still();
        let epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64 * 1000;
        let (snapshots, receiver) =
            watch::channel(Snapshot { version: epoch, json: String::new() });
        let line = Line { mail, snapshots: receiver, watchers: Arc::default() };
        let host = Self {
            table,
            saves,
            home: venue.home,
            settings: Settings::default(),
            is_new,
            epoch,
            shown: Value::Null,
            last_visit: None,
            watchers: line.watchers.clone(),
            inbox,
            snapshots,
        };
        Ok((host, line))
    }

    pub(crate) fn run(mut self) {
        loop {
            let unwatched = self.last_visit.map(|visit| visit + UNWATCHED_TIME);
            let mail = match unwatched.into_iter().chain(self.table.next_change()).min() {
                Some(due) => {
                    self.inbox.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
                }
                None => self.inbox.recv().ok(),
            };
            match mail {
                Some(Mail::Job(job)) => job(&mut self),
                Some(Mail::Stop) => break,
                Some(Mail::Wake) | None => self.keep_time(),
            }
        }
        if self.last_visit.is_some() {
            self.table.leave();
        }
    }

    /// Names the position that a move is meant for.
    pub(crate) fn stamp(&self) -> u64 {
        self.epoch + self.table.revision()
    }

    /// Brings the table up to date, and tells every tab if anything has changed.
    pub(crate) fn publish(&mut self) -> Snapshot {
        self.table.advance();
        let mut state = view::state(self);
        if state != self.shown {
            self.shown = state.clone();
            let version = self.snapshots.borrow().version + 1;
            state["version"] = version.into();
            self.snapshots.send_replace(Snapshot { version, json: state.to_string() });
        }
        self.snapshots.borrow().clone()
    }

    /// Takes in what a terminal has done to the settings and to this game's save.
    pub(crate) fn catch_up(&mut self) {
        let file = self.table.file();
        let changed = file.path().filter(|_| file.is_saved() && file.is_outdated());
        if let Some(Ok(saved)) =
            changed.map(|path| self.saves.open_any(path, self.table.session().kind()))
        {
            self.table.replace_game(saved.session, saved.file);
        }
        let (settings, fault) = Settings::load(&self.home);
        self.settings = settings;
        fault.into_iter().for_each(|fault| self.table.warn(fault));
    }

    fn note_visit(&mut self) {
        if self.last_visit.replace(Instant::now()).is_none() {
            self.catch_up();
            self.table.resume();
        }
    }

    fn keep_time(&mut self) {
        let Some(visit) = self.last_visit else { return };
        if self.watchers.load(Relaxed) > 0 || self.table.review_progress().is_some() {
            self.note_visit();
        } else if visit.elapsed() >= UNWATCHED_TIME {
            self.last_visit = None;
            return self.table.leave();
        }
        self.publish();
    }
}

fn first_game(saves: &Saves) -> Option<(Session, SaveFile)> {
    let kind = *saves.kinds().last()?;
    let seats = [Seat::Human, Seat::Computer(kind.casual_level())];
    let session = Session::new(kind, Setup::default(), seats, None).ok()?;
    Some((session, saves.new_file()))
}

impl Line {
    pub(crate) fn stopper(&self) -> Stopper {
        Stopper(self.mail.clone())
    }

    /// Runs a job on the host's thread. There is no answer if the server is stopping.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Host) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        let job = move |host: &mut Host| {
            // Requests that were given up don't pile up as work.
            if !reply.is_closed() {
                host.note_visit();
                let _ = reply.send(job(host));
            }
        };
        self.mail.send(Mail::Job(Box::new(job))).ok()?;
        answer.await.ok()
    }

    /// The next snapshot that is not of this version, or after `patience` the same one.
    pub(crate) async fn watch(&self, seen: u64, patience: Duration) -> Option<Snapshot> {
        struct Watcher<'a>(&'a AtomicUsize);
        impl Drop for Watcher<'_> {
            fn drop(&mut self) {
                self.0.fetch_sub(1, Relaxed);
            }
        }
        self.watchers.fetch_add(1, Relaxed);
        let _watcher = Watcher(&self.watchers);
        self.ask(Host::publish).await?;
        let mut snapshots = self.snapshots.clone();
        let news = snapshots.wait_for(|snapshot| snapshot.version != seen);
        drop(tokio::time::timeout(patience, news).await);
        Some(snapshots.borrow().clone())
    }
}
