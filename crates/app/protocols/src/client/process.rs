//! A running engine, which can't block us and doesn't outlive us.

use std::fmt::Display;
use std::io::{self, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gameplay::lines::{LineTooLong, read_line};
use gameplay::text::printable;
use gameplay::{Forfeit, StopHandle};

use super::group::Group;

/// How often a wait looks at the stop handle.
const POLL: Duration = Duration::from_millis(10);
/// How long an engine may take to obey a stop or a quit.
const GRACE: Duration = Duration::from_millis(300);
/// The lines that are read ahead. Beyond these, a talkative engine waits for us.
const READ_AHEAD: usize = 4;
/// The commands that may wait for an engine that doesn't read. Beyond these, its input is closed.
const WRITE_AHEAD: usize = 1024;
const STDERR_TAIL_LENGTH: usize = 200;

pub(crate) struct Process {
    child: Child,
    group: Option<Group>,
    /// Another thread does the writing, since an engine that doesn't read would block it.
    commands: Option<SyncSender<String>>,
    lines: Receiver<Result<String, LineTooLong>>,
    /// Ends with the last line of the engine's standard error.
    stderr_tail: Option<JoinHandle<Option<String>>>,
    wait: Wait,
}

/// The present wait for an answer.
struct Wait {
    deadline: Instant,
    on_timeout: Forfeit,
    stop: StopHandle,
    stop_command: Option<&'static str>,
}

impl Process {
    pub(super) fn start(words: &[String]) -> io::Result<Self> {
        let (engine_input, mut input) = io::pipe()?;
        let (output, engine_output) = io::pipe()?;
        let (errors, engine_errors) = io::pipe()?;
        let (commands, to_write) = mpsc::sync_channel::<String>(WRITE_AHEAD);
        let (read, lines) = mpsc::sync_channel(READ_AHEAD);
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| input.write_all(text.as_bytes())))?;
        thread::Builder::new()
            .spawn(move || lines_of(output).all(|line| read.send(line).is_ok()))?;
        let stderr_tail = thread::Builder::new()
            .spawn(move || lines_of(errors).flatten().filter(|line| !line.is_empty()).last())?;

        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(engine_input).stdout(engine_output).stderr(engine_errors);
        let group = Group::around(&mut command);
        let (deadline, stop) = (Instant::now(), StopHandle::new());
        Ok(Self {
            child: command.spawn()?,
            group,
            commands: Some(commands),
            lines,
            stderr_tail: Some(stderr_tail),
            wait: Wait { deadline, on_timeout: Forfeit::Time, stop, stop_command: None },
        })
    }

    /// Sets how long the next answers may take in all, and what is said of a late engine.
    pub(super) fn set_deadline(
        &mut self,
        time: Duration,
        on_timeout: Forfeit,
        stop: &StopHandle,
        stop_command: Option<&'static str>,
    ) {
        let deadline = Instant::now() + time;
        self.wait = Wait { deadline, on_timeout, stop: stop.clone(), stop_command };
    }

    /// Sends one or more lines. If the engine has gone, the next read tells.
    pub(crate) fn send(&mut self, text: impl Display) {
        if let Some(commands) = &self.commands
            && let Err(TrySendError::Full(_)) = commands.try_send(format!("{text}\n"))
        {
            self.commands = None;
        }
    }

    /// Reads lines, without the space around them, until `pick` makes something of one.
    pub(crate) fn read_until<T>(
        &mut self,
        mut pick: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Forfeit> {
        loop {
            if let Some(picked) = pick(self.read()?.trim()) {
                return Ok(picked);
            }
        }
    }

    /// Reads up to this very line.
    pub(crate) fn expect(&mut self, answer: &str) -> Result<(), Forfeit> {
        self.read_until(|line| (line == answer).then_some(()))
    }

    pub(super) fn is_alive(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// Asks the engine to end, before it is killed.
    pub(super) fn quit(mut self, quit_command: &str) {
        self.send(quit_command);
        self.commands = None;
        self.exit_status();
    }

    fn read(&mut self) -> Result<String, Forfeit> {
        loop {
            if self.wait.stop.is_stopped() {
                let command = self.wait.stop_command;
                let grace = command.map_or(Duration::ZERO, |_| GRACE);
                let late = Forfeit::Failure("was interrupted".to_owned());
                self.set_deadline(grace, late, &StopHandle::new(), None);
                if let Some(command) = command {
                    self.send(command);
                }
            }
            let left = self.wait.deadline.saturating_duration_since(Instant::now());
            if left.is_zero() {
                return Err(self.wait.on_timeout.clone());
            }
            match self.lines.recv_timeout(left.min(POLL)) {
                Ok(Ok(line)) => return Ok(line),
                Ok(Err(LineTooLong)) => {}
                Err(RecvTimeoutError::Timeout) if self.is_alive() => {}
                // A child of the engine may hold the pipe open. What was written is still read.
                Err(RecvTimeoutError::Timeout) => self.group = None,
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            }
        }
    }

    fn crash(&mut self) -> Forfeit {
        let status = self.exit_status();
        let mut cause = status.map_or("it closed its output".to_owned(), |it| it.to_string());
        self.kill();
        if let Some(reader) = self.stderr_tail.take()
            && within_grace(|| reader.is_finished().then_some(())).is_some()
            && let Ok(Some(line)) = reader.join()
        {
            cause += "; ";
            cause.extend(printable(&line).chars().take(STDERR_TAIL_LENGTH));
        }
        Forfeit::Failure(format!("crashed ({cause})"))
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        within_grace(|| self.child.try_wait().ok().flatten())
    }

    fn kill(&mut self) {
        self.group = None;
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn within_grace<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + GRACE;
    loop {
        match poll() {
            None if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
            result => return result,
        }
    }
}

fn lines_of(pipe: impl Read) -> impl Iterator<Item = Result<String, LineTooLong>> {
    let mut pipe = BufReader::new(AnyLineEnding(pipe));
    std::iter::from_fn(move || read_line(&mut pipe).ok().flatten())
}

/// Some engines end a line with a carriage return alone. The others now add blank lines.
struct AnyLineEnding<R>(R);

impl<R: Read> Read for AnyLineEnding<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        for byte in buffer[..length].iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
        Ok(length)
    }
}
