//! Many games under review side by side, each on one core, so that no race changes a result.

use std::collections::{BTreeMap, VecDeque};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use coach::{Entry, Review, ReviewLimits, Reviewed};
use controller::{Answer, Job, SearchId};
use gameplay::{Kind, StopHandle};

use crate::Wake;
use crate::worker::{Worker, Workers, forward};

/// Reviews that are being made. Dropping this stops them.
#[expect(missing_debug_implementations, reason = "threads and channels have nothing to show")]
pub struct Reviews {
    kind: Kind,
    limits: ReviewLimits,
    stop: StopHandle,
    /// A worker's jobs all have its index as their id.
    workers: Vec<(Box<dyn Worker>, Option<Begun>)>,
    answers: Receiver<(SearchId, Answer)>,
    waiting: VecDeque<Entry>,
    /// Those that are done, by their place, until all before them are.
    early: BTreeMap<usize, Reviewed>,
    total: usize,
    taken: usize,
    failure: Option<String>,
}

/// The game that a worker has.
struct Begun {
    place: usize,
    entry: Entry,
    percent: u8,
    review: Option<Review>,
}

impl Reviews {
    /// Starts a worker for each core. `wake` is called with news.
    ///
    /// # Errors
    /// If a worker can't be started.
    pub fn start(
        kind: Kind,
        entries: Vec<Entry>,
        limits: ReviewLimits,
        workers: &dyn Workers,
        wake: &Wake,
    ) -> Result<Self, String> {
        let (total, (sender, answers)) = (entries.len(), mpsc::channel());
        let start = |_| workers.start(true, forward(&sender, wake)).map(|it| (it, None));
        let workers = (0..workers.cores().min(total)).map(start).collect::<Result<_, _>>();
        let mut this = Self {
            kind,
            limits,
            stop: StopHandle::new(),
            workers: workers.map_err(|error| error.to_string())?,
            answers,
            waiting: entries.into(),
            early: BTreeMap::new(),
            total,
            taken: 0,
            failure: None,
        };
        (0..this.workers.len()).for_each(|worker| this.begin_next(worker));
        Ok(this)
    }

    /// The reviews that have come since the last call, in the games' order. It waits this long for news.
    pub fn take(&mut self, patience: Duration) -> Vec<Reviewed> {
        // A browser can't wait, even for no time.
        if !patience.is_zero() && self.is_running() {
            match self.answers.recv_timeout(patience) {
                Ok(answer) => self.hear(answer),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => self.workers.clear(),
            }
        }
        while let Ok(answer) = self.answers.try_recv() {
            self.hear(answer);
        }
        let (mut ready, is_running) = (Vec::new(), self.is_running());
        if !is_running {
            self.workers.clear();
        }
        // After a stop, there may be gaps.
        while let Some(first) = self.early.first_entry()
            && (*first.key() == self.taken || !is_running)
        {
            ready.push(first.remove());
            self.taken += 1;
        }
        ready
    }

    /// How far they have got, in percent, until the last has been taken.
    pub fn percent(&self) -> Option<u8> {
        let begun = self.workers.iter().flat_map(|it| &it.1).map(|it| usize::from(it.percent));
        let sum = 100 * (self.taken + self.early.len()) + begun.sum::<usize>();
        self.is_running().then(|| (sum / self.total) as u8)
    }

    /// What ends them early. Those that are done can still be taken.
    pub fn stopper(&self) -> &StopHandle {
        &self.stop
    }

    /// Tells once why they have ended early by themselves, if they have.
    ///
    /// # Errors
    /// If a worker had no engine.
    pub fn check(&mut self) -> Result<(), String> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn is_running(&self) -> bool {
        self.workers.iter().any(|(_, begun)| begun.is_some())
    }

    fn hear(&mut self, (SearchId(worker), answer): (SearchId, Answer)) {
        let Some((_, Some(begun))) = self.workers.get_mut(worker as usize) else { return };
        match answer {
            Answer::Progress(percent) => begun.percent = percent,
            Answer::Review(review) => begun.review = Some(review),
            last => {
                if let Answer::Failed(cause) = last {
                    self.failure = Some(cause);
                    self.stop.stop();
                }
                self.begin_next(worker as usize);
            }
        }
    }

    fn begin_next(&mut self, index: usize) {
        let (worker, begun) = &mut self.workers[index];
        if let Some(Begun { place, entry, review: Some(review), .. }) = begun.take() {
            self.early.insert(place, Reviewed { entry, review });
        }
        let place = self.total - self.waiting.len();
        if let Some(entry) = self.waiting.pop_front().filter(|_| !self.stop.is_stopped()) {
            let job = Job::review(self.kind, &*entry.record, self.limits);
            worker.queue(SearchId(index as u64), job, self.stop.clone());
            *begun = Some(Begun { place, entry, percent: 0, review: None });
        }
    }
}

impl Drop for Reviews {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
