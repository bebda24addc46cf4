//! A thread that does one job at a time, so that a front end never waits for a search.

use std::io;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use gameplay::StopHandle;

use crate::Wake;

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A thread that keeps an `S` between its jobs. Dropping it waits for them.
pub(crate) struct Worker<S> {
    running: Option<(mpsc::Sender<Job<S>>, JoinHandle<()>)>,
    wake: Wake,
}

/// A job whose answers are awaited. Dropping it stops the job.
pub(crate) struct Pending<T> {
    answers: mpsc::Receiver<T>,
    stop: StopHandle,
}

impl<S: Default + 'static> Worker<S> {
    pub(crate) fn start(name: &str, wake: Wake) -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel::<Job<S>>();
        let thread = thread::Builder::new().name(name.into()).spawn(move || {
            let mut state = S::default();
            inbox.into_iter().for_each(|job| job(&mut state));
        })?;
        Ok(Self { running: Some((jobs, thread)), wake })
    }

    /// Queues a job, which may answer any number of times.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut S, &StopHandle, &dyn Fn(T)) + Send + 'static,
    ) -> Pending<T> {
        let ((sender, answers), stop) = (mpsc::channel(), StopHandle::new());
        let (handle, wake) = (stop.clone(), self.wake.clone());
        let run = move |state: &mut S| {
            if !handle.is_stopped() {
                job(state, &handle, &|answer| {
                    sender.send(answer).into_iter().for_each(|()| wake());
                });
            }
        };
        if let Some((jobs, _)) = &self.running {
            // This fails only after a panic on the thread, which has been reported.
            let _ = jobs.send(Box::new(run));
        }
        Pending { answers, stop }
    }
}

impl<S> Drop for Worker<S> {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

impl<T> Pending<T> {
    /// The newest answer that has come since the last call.
    pub(crate) fn take(&self) -> Option<T> {
        self.answers.try_iter().last()
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
