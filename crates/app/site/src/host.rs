//! What the worker that has the game runs.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use controller::Config;
use games::GAMES;
use runtime::{Backup, Home, Launch};
use wasm_bindgen::prelude::*;
use web::{Request, Response};

use crate::storage::{Storage, time_of};
use crate::upload::SentFile;
use crate::workers::{self, WebWorkers};

/// The game of one tab.
#[wasm_bindgen]
pub struct Host {
    host: web::Host,
    /// The requests that have no answer yet, by their numbers.
    open: Vec<(u32, Receiver<Response>)>,
}

/// The answer to a request.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    /// The request's.
    pub number: u32,
    /// As in HTTP.
    pub status: u16,
    /// What was asked for, or why it is refused.
    pub body: String,
}

#[wasm_bindgen]
impl Host {
    /// One on a machine with so many cores.
    #[wasm_bindgen(constructor)]
    pub fn new(cores: usize) -> Result<Self, JsError> {
        let launch = Launch {
            config: Config::new(GAMES),
            home: Home::on(&Storage, ""),
            workers: Arc::new(WebWorkers { cores }),
        };
        // Each answer of a worker is followed by a step anyway.
        Ok(Self { host: web::Host::new(launch, Arc::new(|| ()))?, open: Vec::new() })
    }

    /// Takes a request, whose answer comes with a later [`step`](Self::step).
    pub fn ask(
        &mut self,
        number: u32,
        method: String,
        path: String,
        body: String,
        file: Option<u32>,
    ) {
        let file = file.map(|number| Arc::new(SentFile(number)) as _);
        let request = Request { method, path, body: body.into(), file, ..Request::default() };
        let (sender, answer) = mpsc::channel();
        self.open.push((number, answer));
        self.host.step(Some((request, sender)));
    }

    /// Does whatever has come due, and returns the answers that are ready.
    pub fn step(&mut self) -> Vec<Reply> {
        self.host.step(None);
        workers::pass_on_stops();
        let mut replies = Vec::new();
        self.open.retain(|&(number, ref answer)| {
            let Ok(Response { status, body, .. }) = answer.try_recv() else { return true };
            replies.push(Reply { number, status, body });
            false
        });
        replies
    }

    /// How long the next step may wait, in milliseconds.
    pub fn timeout(&self) -> f64 {
        self.host.timeout().as_secs_f64() * 1000.0
    }

    /// Keeps what another tab has written to a file of which this one has another version.
    /// Says whether it could.
    pub fn adopt(&self, name: String, modified: f64, text: String) -> bool {
        let backup = Backup::of_file(name, time_of(modified), text);
        self.host.saves().restore_backup(&backup).is_ok_and(|it| it.is_whole())
    }
}
