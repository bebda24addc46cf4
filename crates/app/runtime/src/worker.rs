//! A thread that does one search at a time, so that a front end never waits for one.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use controller::{Answer, Job, SearchId, Searcher};
use gameplay::StopHandle;

use crate::Wake;

type Order = (SearchId, Job, StopHandle);

/// Dropping it waits for its jobs.
pub(crate) struct Worker(Option<(Sender<Order>, JoinHandle<()>)>);

impl Worker {
    pub(crate) fn start(
        name: &str,
        mut searcher: Searcher,
        answers: Sender<(SearchId, Answer)>,
        wake: Wake,
    ) -> io::Result<Self> {
        let (orders, inbox) = mpsc::channel::<Order>();
        let thread = thread::Builder::new().name(name.into()).spawn(move || {
            for (id, job, stop) in inbox.into_iter().filter(|order| !order.2.is_stopped()) {
                searcher.run(job, &stop, &mut |answer| {
                    if answers.send((id, answer)).is_ok() {
                        wake();
                    }
                });
            }
        })?;
        Ok(Self(Some((orders, thread))))
    }

    /// Returns what stops the job.
    pub(crate) fn queue(&self, id: SearchId, job: Job) -> StopHandle {
        let stop = StopHandle::new();
        if let Some((orders, _)) = &self.0 {
            // This fails only after a panic on the thread, which has been reported.
            let _ = orders.send((id, job, stop.clone()));
        }
        stop
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.0.take() {
            drop(orders);
            let _ = thread.join();
        }
    }
}
