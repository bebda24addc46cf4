//! What does one search at a time, away from the front end, so that it never waits for one.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use controller::{AgentFactory, Answer, Job, SearchId, Searcher};
use gameplay::{AgentOptions, StopHandle};

/// Takes in a worker's answers, perhaps on another thread.
pub type Listener = Box<dyn Fn(SearchId, Answer) + Send>;

/// A [`Searcher`] that runs beside its owner.
pub trait Worker {
    /// Adds a job, which ends soon after `stop` is given. Every job gets its last answer.
    fn queue(&self, id: SearchId, job: Job, stop: StopHandle);
}

/// Where workers come from.
pub trait Workers: Send + Sync {
    /// How many can keep a core each.
    fn cores(&self) -> usize;

    /// Starts one. If it `is_one_of_many`, it searches on one core.
    ///
    /// # Errors
    /// If the system refuses.
    fn start(&self, is_one_of_many: bool, listener: Listener) -> io::Result<Box<dyn Worker>>;
}

/// Workers that are threads of this process.
#[expect(missing_debug_implementations, reason = "a function has nothing to show")]
pub struct Threads {
    /// Fills the seats.
    pub agents: AgentFactory,
    /// What the coach may use.
    pub options: AgentOptions,
}

impl Threads {
    /// Threads that seat nobody.
    pub fn for_coaching(options: AgentOptions) -> Self {
        Self { agents: Arc::new(|_, _| Ok(None)), options }
    }
}

impl Workers for Threads {
    fn cores(&self) -> usize {
        let all = || thread::available_parallelism().map_or(1, usize::from);
        self.options.threads.unwrap_or_else(all)
    }

    fn start(&self, is_one_of_many: bool, listener: Listener) -> io::Result<Box<dyn Worker>> {
        let options = self.options.for_engine();
        let options = if is_one_of_many { options.threads(1) } else { options };
        let mut searcher = Searcher::new(self.agents.clone(), options);
        let (orders, inbox) = mpsc::channel::<Order>();
        let thread = thread::Builder::new().name("worker".into()).spawn(move || {
            for (id, job, stop) in inbox {
                searcher.run(job, &stop, &mut |answer| listener(id, answer));
            }
        })?;
        Ok(Box::new(Thread(Some((orders, thread)))))
    }
}

type Order = (SearchId, Job, StopHandle);

/// Dropping it waits for its jobs.
struct Thread(Option<(Sender<Order>, JoinHandle<()>)>);

impl Worker for Thread {
    fn queue(&self, id: SearchId, job: Job, stop: StopHandle) {
        if let Some((orders, _)) = &self.0 {
            // This fails only after a panic on the thread, which has been reported.
            let _ = orders.send((id, job, stop));
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.0.take() {
            drop(orders);
            let _ = thread.join();
        }
    }
}

/// A listener that sends the answers on, and then calls `wake`.
pub(crate) fn forward(answers: &Sender<(SearchId, Answer)>, wake: &crate::Wake) -> Listener {
    let (answers, wake) = (answers.clone(), wake.clone());
    Box::new(move |id, answer| {
        if answers.send((id, answer)).is_ok() {
            wake();
        }
    })
}
