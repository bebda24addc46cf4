//! The connection to a GUI, which is heard even while the engine thinks.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, panic, thread};

use gameplay::StopHandle;
use gameplay::lines::read_line;

/// Room for the deepest search in a build without optimisation.
const STACK_BYTES: usize = 16 << 20;
/// The lines that may be read ahead while nobody listens.
const READ_AHEAD: usize = 16;
/// With more than this waiting, a search ends, so that a flood of input can't exhaust memory.
const BACKLOG_BYTES: usize = 16 << 20;
/// Enough of a line to hold its command.
const BEGINNING_BYTES: u64 = 64;
/// Lets a script's short search finish, and is well within what a GUI allows for quitting.
const QUIT_GRACE: Duration = Duration::from_millis(250);

/// What a line means while the engine thinks.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reaction {
    /// It waits its turn.
    Wait,
    /// It is answered at once with this.
    Answer(&'static str),
    /// It ends the search, and then takes its turn.
    Stop,
    /// As `Stop`, after a moment's grace.
    Quit,
    /// The search is no longer on the opponent's time.
    PonderHit,
}

/// When the result of some work may be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Release {
    /// When it is done. Once the input has ended it gets only this long: enough for a script's
    /// request, but an engine whose GUI has died doesn't run on.
    Done(Duration),
    /// Only when it is stopped.
    Stopped,
}

/// The beginning of a line that is too long to read.
pub(super) struct Overlong(pub(super) String);

struct Input {
    line: Result<String, Overlong>,
    arrived: Instant,
}

enum Event {
    Input(Input),
    EndOfInput,
    Progress(String),
    WorkEnded,
}

pub(crate) struct Connection<'a> {
    events: Receiver<Event>,
    sender: SyncSender<Event>,
    backlog: VecDeque<Input>,
    input_ended: bool,
    output: &'a mut dyn Write,
    /// How the conversation ended, once it has.
    end: Option<io::Result<()>>,
    /// Since when the GUI has been waiting for the answer to the current line.
    asked: Instant,
}

impl<'a> Connection<'a> {
    pub(super) fn open(
        mut input: impl BufRead + Send + 'static,
        output: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let (sender, events) = mpsc::sync_channel(READ_AHEAD);
        let reader = sender.clone();
        thread::Builder::new().name("input".to_owned()).spawn(move || {
            while let Ok(Some(line)) = read_command(&mut input)
                && reader.send(Event::Input(Input { line, arrived: Instant::now() })).is_ok()
            {
            }
            let _ = reader.send(Event::EndOfInput);
        })?;
        let (backlog, asked) = (VecDeque::new(), Instant::now());
        Ok(Self { events, sender, backlog, input_ended: false, output, end: None, asked })
    }

    pub(super) fn next_line(&mut self) -> Option<Result<String, Overlong>> {
        while self.end.is_none() {
            if let Some(Input { line, arrived }) = self.backlog.pop_front() {
                self.asked = self.asked.max(arrived);
                return Some(line);
            }
            match (!self.input_ended).then(|| self.events.recv()) {
                Some(Ok(Event::Input(input))) => self.backlog.push_back(input),
                _ => self.close(),
            }
        }
        None
    }

    pub(super) fn finish(self) -> io::Result<()> {
        self.end.unwrap_or(Ok(()))
    }

    /// Writes one or more lines. A failure ends the conversation.
    pub(crate) fn send(&mut self, text: impl Display) {
        let written = self.output.write_all(format!("{text}\n").as_bytes());
        if let Err(error) = written.and_then(|()| self.output.flush()) {
            self.end.get_or_insert(Err(error));
        }
    }

    /// Ends the conversation.
    pub(crate) fn close(&mut self) {
        self.end.get_or_insert(Ok(()));
    }

    /// How long the GUI's clock has run for the current line.
    pub(crate) fn waited(&self) -> Duration {
        self.asked.elapsed()
    }

    /// Runs `work` on another thread, passes on what it says, and meanwhile listens to the GUI.
    pub(crate) fn run_search<T: Send>(
        &mut self,
        stop: &StopHandle,
        release: Release,
        react: fn(&str) -> Reaction,
        work: impl FnOnce(&dyn Fn(String)) -> T + Send,
    ) -> Result<T, String> {
        let sender = self.sender.clone();
        let work = move || {
            let channel = WorkerChannel(sender);
            work(&|text| channel.send(Event::Progress(text)))
        };
        thread::scope(|scope| {
            let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
            let worker = worker.map_err(|error| format!("can't start a thread: {error}"))?;
            self.listen(Watch { stop, release, react, deadline: None, backlog_bytes: 0 });
            self.asked = Instant::now();
            Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    }

    fn listen(&mut self, mut watch: Watch<'_>) {
        for input in mem::take(&mut self.backlog) {
            self.receive(input, &mut watch);
        }
        let mut is_working = true;
        loop {
            if self.input_ended {
                watch.stop_within(Duration::MAX);
            }
            let now = Instant::now();
            if self.end.is_some() || watch.deadline.is_some_and(|deadline| deadline <= now) {
                watch.stop.stop();
            }
            if !is_working && (watch.stop.is_stopped() || !watch.is_held()) {
                return;
            }
            let event = match watch.deadline.filter(|_| !watch.stop.is_stopped()) {
                Some(deadline) => self.events.recv_timeout(deadline - now).ok(),
                None => self.events.recv().ok(),
            };
            match event {
                Some(Event::Input(input)) => self.receive(input, &mut watch),
                Some(Event::EndOfInput) => self.input_ended = true,
                Some(Event::Progress(text)) => self.send(text),
                Some(Event::WorkEnded) => is_working = false,
                None => {}
            }
        }
    }

    fn receive(&mut self, input: Input, watch: &mut Watch<'_>) {
        // What follows a stop is meant for the time after this search.
        let line = input.line.as_deref().ok();
        match line.filter(|_| !watch.stop.is_stopped()).map_or(Reaction::Wait, watch.react) {
            Reaction::Answer(answer) => return self.send(answer),
            Reaction::PonderHit if watch.stop.is_pondering() => {
                return watch.stop.set_pondering(false);
            }
            Reaction::Stop => watch.stop.stop(),
            Reaction::Quit => watch.stop_within(QUIT_GRACE),
            Reaction::PonderHit | Reaction::Wait => {}
        }
        watch.backlog_bytes += size_of::<Input>() + line.map_or(0, str::len);
        if watch.backlog_bytes > BACKLOG_BYTES {
            watch.stop.stop();
        }
        self.backlog.push_back(input);
    }
}

fn read_command(input: &mut impl BufRead) -> io::Result<Option<Result<String, Overlong>>> {
    let mut beginning = Vec::new();
    if input.take(BEGINNING_BYTES).read_until(b'\n', &mut beginning)? == 0 {
        return Ok(None);
    }
    let line = read_line(&mut beginning.chain(input))?;
    Ok(line.map(|line| line.map_err(|_| Overlong(String::from_utf8_lossy(&beginning).into()))))
}

/// The state of one piece of work.
struct Watch<'a> {
    stop: &'a StopHandle,
    release: Release,
    react: fn(&str) -> Reaction,
    deadline: Option<Instant>,
    backlog_bytes: usize,
}

impl Watch<'_> {
    fn is_held(&self) -> bool {
        self.release == Release::Stopped || self.stop.is_pondering()
    }

    fn stop_within(&mut self, most: Duration) {
        let grace = match self.release {
            Release::Done(grace) if !self.is_held() => grace.min(most),
            _ => Duration::ZERO,
        };
        let deadline = Instant::now() + grace;
        self.deadline = Some(self.deadline.map_or(deadline, |earlier| earlier.min(deadline)));
    }
}

/// Reports the end of the work however it comes, so that a panic is no hang.
struct WorkerChannel(SyncSender<Event>);

impl WorkerChannel {
    fn send(&self, event: Event) {
        // The connection outlives its worker.
        let _ = self.0.send(event);
    }
}

impl Drop for WorkerChannel {
    fn drop(&mut self) {
        self.send(Event::WorkEnded);
    }
}
