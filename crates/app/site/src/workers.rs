//! Web Workers as the runtime's workers.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use controller::{Answer, Job, SearchId};
use gameplay::StopHandle;
use runtime::{Listener, Worker, Workers};
use wasm_bindgen::prelude::*;

/// Each has a hash and the weights of its own.
const MOST_CORES: usize = 4;

#[wasm_bindgen(raw_module = "./engines.js")]
extern "C" {
    fn queue(worker: u32, ticket: u32, job: &str);
    fn stop(ticket: u32);
    fn dismiss(worker: u32);
}

thread_local! {
    /// The jobs that await their last answer.
    static TICKETS: RefCell<BTreeMap<u32, Ticket>> = RefCell::default();
    static LAST_NUMBER: Cell<u32> = Cell::default();
}

struct Ticket {
    id: SearchId,
    stop: StopHandle,
    listener: Rc<Listener>,
}

pub(crate) struct WebWorkers {
    pub(crate) cores: usize,
}

impl Workers for WebWorkers {
    fn cores(&self) -> usize {
        self.cores.clamp(1, MOST_CORES)
    }

    fn start(&self, _: bool, listener: Listener) -> io::Result<Box<dyn Worker>> {
        Ok(Box::new(WebWorker { number: next_number(), listener: listener.into() }))
    }
}

struct WebWorker {
    number: u32,
    listener: Rc<Listener>,
}

impl Worker for WebWorker {
    fn queue(&self, id: SearchId, job: Job, stop: StopHandle) {
        match job.into_text() {
            Ok(job) => {
                let (number, listener) = (next_number(), self.listener.clone());
                TICKETS.with_borrow_mut(|all| all.insert(number, Ticket { id, stop, listener }));
                queue(self.number, number, &job);
            }
            Err(error) => (self.listener)(id, Answer::Failed(error.to_string())),
        }
    }
}

impl Drop for WebWorker {
    fn drop(&mut self) {
        TICKETS
            .with_borrow_mut(|all| all.retain(|_, it| !Rc::ptr_eq(&it.listener, &self.listener)));
        dismiss(self.number);
    }
}

/// Takes in an answer to the job with this ticket.
#[wasm_bindgen]
pub fn hear(ticket: u32, answer: &str) {
    deliver(ticket, Answer::from_text(answer));
}

/// Takes in that a job's worker has broken down.
#[wasm_bindgen]
pub fn fail(ticket: u32, cause: String) {
    deliver(ticket, Answer::Failed(cause));
}

/// No worker can see a handle, so each is told of those that have been stopped.
pub(crate) fn pass_on_stops() {
    TICKETS.with_borrow(|all| {
        all.iter().filter(|(_, it)| it.stop.is_stopped()).for_each(|(&ticket, _)| stop(ticket));
    });
}

fn deliver(ticket: u32, answer: Answer) {
    TICKETS.with_borrow_mut(|all| {
        let is_last = answer.is_last();
        if let Some(Ticket { id, listener, .. }) = all.get(&ticket) {
            listener(*id, answer);
        }
        if is_last {
            all.remove(&ticket);
        }
    });
}

fn next_number() -> u32 {
    LAST_NUMBER.replace(LAST_NUMBER.get() + 1)
}
