//! Many games under review side by side, each on one thread, so that no race changes a result.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use coach::{Coach, Entry, ReviewLimits, Reviewed};
use gameplay::{AgentOptions, Kind, StopHandle};

use crate::Wake;

/// Reviews that are being made. Dropping this stops them.
#[derive(Debug)]
pub struct Reviews {
    shared: Arc<Shared>,
    results: Receiver<(usize, Reviewed)>,
    /// Those that are done, by their place, until all before them are.
    early: BTreeMap<usize, Reviewed>,
    taken: usize,
    is_running: bool,
}

#[derive(Debug)]
struct Shared {
    queue: Mutex<std::iter::Enumerate<std::vec::IntoIter<Entry>>>,
    total: usize,
    /// The sum of how far each game has got, in percent.
    percents: AtomicUsize,
    stop: StopHandle,
}

impl Reviews {
    /// Starts a thread for each core, or as many as the options say. `wake` is called with news.
    ///
    /// # Errors
    /// If an engine or a thread can't be made.
    pub fn start(
        kind: Kind,
        entries: Vec<Entry>,
        limits: ReviewLimits,
        options: AgentOptions,
        wake: &Wake,
    ) -> Result<Self, String> {
        let (total, (sender, results)) = (entries.len(), mpsc::channel());
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let queue = Mutex::new(entries.into_iter().enumerate());
        let shared = Arc::new(Shared { queue, total, percents: 0.into(), stop: StopHandle::new() });
        let this = Self { shared, results, early: BTreeMap::new(), taken: 0, is_running: true };
        for _ in 0..options.threads.unwrap_or_else(cores).min(total) {
            let coach = Coach::new(kind, options.for_engine().threads(1));
            let mut coach = coach.map_err(|error| error.to_string())?;
            let (shared, sender, wake) = (this.shared.clone(), sender.clone(), wake.clone());
            let work = move || {
                shared.work(&mut coach, limits, sender, &wake);
                wake();
            };
            thread::Builder::new()
                .name("review".into())
                .spawn(work)
                .map_err(|it| it.to_string())?;
        }
        Ok(this)
    }

    /// The reviews that have come since the last call, in the games' order. It waits this long for one.
    pub fn take(&mut self, mut patience: Duration) -> Vec<Reviewed> {
        self.is_running = loop {
            match self.results.recv_timeout(std::mem::take(&mut patience)) {
                Ok((place, reviewed)) => drop(self.early.insert(place, reviewed)),
                Err(error) => break error == RecvTimeoutError::Timeout,
            }
        };
        let mut ready = Vec::new();
        // After a stop, there may be gaps.
        while let Some(first) = self.early.first_entry()
            && (*first.key() == self.taken || !self.is_running)
        {
            ready.push(first.remove());
            self.taken += 1;
        }
        ready
    }

    /// How far they have got, in percent, until the last has been taken.
    pub fn percent(&self) -> Option<u8> {
        let sum = self.shared.percents.load(Ordering::Relaxed);
        self.is_running.then(|| (sum / self.shared.total.max(1)) as u8)
    }

    /// What ends them early. Those that are done can still be taken.
    pub fn stopper(&self) -> &StopHandle {
        &self.shared.stop
    }
}

impl Drop for Reviews {
    fn drop(&mut self) {
        self.shared.stop.stop();
    }
}

impl Shared {
    fn work(
        &self,
        coach: &mut Coach,
        limits: ReviewLimits,
        done: Sender<(usize, Reviewed)>,
        wake: &Wake,
    ) {
        while let Some((place, entry)) = self.queue.lock().ok().and_then(|mut queue| queue.next()) {
            let mut reported = 0;
            let mut report = |percent: u8| {
                let gain = usize::from(percent).saturating_sub(reported);
                reported += gain;
                let before = self.percents.fetch_add(gain, Ordering::Relaxed);
                if (before + gain) / self.total != before / self.total {
                    wake();
                }
            };
            let review = coach.review(&*entry.record, limits, &self.stop, &mut report);
            let Some(review) = review else { return };
            report(100);
            // If nobody listens any more, the stop has been given too.
            let _ = done.send((place, Reviewed { entry, review }));
            wake();
        }
    }
}
