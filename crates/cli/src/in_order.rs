//! Work on every core, whose results come out in the order of its input.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

/// The weight at which a job is worth handing to another thread.
pub(crate) const JOB_WEIGHT: usize = 64 << 10;
/// Enough that no thread runs out of work while this one does a job of its own.
const JOBS_A_THREAD: usize = 4;

/// Hands `take` what `work` makes of each job, in order, until it fails.
///
/// This thread draws the jobs, takes the results, and works when it is ahead. The weight of the jobs
/// in hand is bounded, so memory doesn't grow with the input.
pub(crate) fn map<T: Send, U: Send, E>(
    threads: usize,
    mut jobs: impl Iterator<Item = (T, usize)>,
    work: impl Fn(T) -> U + Sync,
    mut take: impl FnMut(U) -> Result<(), E>,
) -> Result<(), E> {
    let (sender, queue) = mpsc::channel::<(T, mpsc::Sender<U>)>();
    let queue = Mutex::new(queue);
    // Nobody waits for the result once `take` has failed.
    let run = |(job, reply): (T, mpsc::Sender<U>)| drop(reply.send(work(job)));
    let serve = || std::iter::from_fn(|| queue.lock().ok()?.recv().ok()).for_each(run);
    thread::scope(|scope| {
        // Moved here, so that the other threads end when this closure does.
        let sender = sender;
        let mut pending = VecDeque::<(Receiver<U>, usize)>::new();
        let (mut running, mut in_hand) = (1, 0);
        let mut room = threads * JOBS_A_THREAD * JOB_WEIGHT;
        while room > 0 {
            if let Some((job, weight)) = jobs.next() {
                if !pending.is_empty() && running < threads {
                    // Without it, the others do its share.
                    let _ = thread::Builder::new().spawn_scoped(scope, serve);
                    running += 1;
                }
                let (reply, result) = mpsc::channel();
                let _ = sender.send((job, reply));
                pending.push_back((result, weight));
                in_hand += weight;
            } else {
                room = 0;
            }
            while let Some((result, weight)) = pending.front() {
                let done = match result.try_recv() {
                    Err(TryRecvError::Empty) if in_hand < room => break,
                    // A thread that holds the queue is waiting for a job, or about to take one.
                    Err(_) => match queue.try_lock().ok().and_then(|it| it.try_recv().ok()) {
                        Some(job) => {
                            run(job);
                            continue;
                        }
                        None => result.recv().expect("a job ends unless it panics"),
                    },
                    Ok(done) => done,
                };
                in_hand -= weight;
                pending.pop_front();
                take(done)?;
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn results_keep_their_order_and_few_jobs_are_in_hand() {
        for threads in [1, 2, 5] {
            let (drawn, mut taken) = (Cell::new(0), Vec::new());
            let jobs = (0..500).inspect(|_| drawn.set(drawn.get() + 1)).map(|it| (it, JOB_WEIGHT));
            let take = |square| {
                assert!(drawn.get() - taken.len() <= threads * JOBS_A_THREAD);
                taken.push(square);
                Ok::<_, ()>(())
            };
            assert_eq!(map(threads, jobs, |it| it * it, take), Ok(()));
            assert!(taken.into_iter().eq((0..500).map(|it| it * it)));
        }
    }

    #[test]
    fn a_failure_ends_an_endless_input() {
        let take = |it| if it < 100 { Ok(()) } else { Err(it) };
        assert_eq!(map(3, (0..).map(|it| (it, JOB_WEIGHT)), |it| it, take), Err(100));
    }
}
