//! Talking to a running engine.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::binary::BINARY;

/// An engine whose input stays open, as it does under a GUI.
pub(crate) struct Conversation {
    pub(crate) child: Child,
    lines: Receiver<String>,
}

impl Conversation {
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (child.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { child, lines }
    }

    /// Sends `text`, and returns the lines up to the first that holds `end`.
    pub(crate) fn ask(&mut self, text: &str, end: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{text}").unwrap();
        let mut answer = String::new();
        while !answer.contains(end) {
            answer += &self.lines.recv_timeout(Duration::from_secs(60)).expect(end);
            answer += "\n";
        }
        answer
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub(crate) fn engine(args: &[&str]) -> Conversation {
    Conversation::start(Command::new(BINARY).arg("engine").args(args))
}
