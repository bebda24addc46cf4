//! The binary in a pseudo-terminal, with an emulator to read its screen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use crate::support::binary::BINARY;
use crate::support::home::{Home, words};

/// Reached only when a test fails.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) const UP: &str = "\x1b[A";
pub(super) const DOWN: &str = "\x1b[B";
pub(super) const RIGHT: &str = "\x1b[C";
pub(super) const LEFT: &str = "\x1b[D";
pub(super) const F1: &str = "\x1bOP";
pub(super) const PAGE_UP: &str = "\x1b[5~";
/// In the form that can't be taken for the start of a longer sequence.
pub(super) const ESC: &str = "\x1b[27u";

pub(super) struct Terminal {
    pty: Arc<Pty>,
    child: Child,
    /// The folder lasts as long as the program that writes to it.
    _home: Home,
    chunks: mpsc::Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Everything that the program has written.
    pub(super) output: Vec<u8>,
}

impl Terminal {
    /// An 80x24 terminal with true colour.
    pub(super) fn open(home: &Home, command: &str) -> Self {
        Self::open_with(home, command, (80, 24), &[("COLORTERM", "truecolor")])
    }

    pub(super) fn open_with(
        home: &Home,
        command: &str,
        size: (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        Self::run(Path::new(BINARY), home, command, size, variables)
    }

    pub(super) fn run(
        program: &Path,
        home: &Home,
        command: &str,
        (columns, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(rows, columns)).unwrap();
        let program = Command::new(program).args(words(command)).env_clear();
        let program = program.env("TERM", "xterm").env("BOARDGAMES_HOME", home.path());
        let child = program.envs(variables.iter().copied()).spawn(pts).unwrap();
        let (pty, (sender, chunks)) = (Arc::new(pty), mpsc::channel());
        let source = Arc::clone(&pty);
        thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = (&*source).read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let emulator = vt100::Parser::new(side(rows), side(columns), 0);
        let mut terminal =
            Self { pty, child, _home: home.clone(), chunks, emulator, output: Vec::new() };
        terminal.sees("Esc");
        terminal
    }

    pub(super) fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub(super) fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        Vec::from_iter(rows.map(|row| row.trim_end().to_owned())).join("\n")
    }

    pub(super) fn send(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(super) fn control(&mut self, letter: char) -> &mut Self {
        self.send(&char::from(letter as u8 & 0x1f).to_string())
    }

    /// Waits for a whole frame of which `holds` is true.
    #[track_caller]
    pub(super) fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        let is_whole =
            |output: &[u8]| output.ends_with(b"\x1b[0m") || output.ends_with(b"\x1b[?25h");
        while !(is_whole(&self.output) && holds(self)) {
            assert!(self.read(deadline), "never saw {what:?}:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub(super) fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub(super) fn loses(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text} go"), |terminal| !terminal.text().contains(text))
    }

    /// The column and row at which some text starts.
    pub(super) fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let found = screen.lines().zip(0..).find_map(|(line, y)| {
            line.split_once(text).map(|(before, _)| (before.chars().count() as u16, y))
        });
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    /// The place of a cell such as `e4`, found by the board's coordinates as a player finds it.
    pub(super) fn place(&self, cell: &str) -> (u16, u16) {
        let ((letter, number), screen) = (cell.split_at(1), self.text());
        let is_letters = |line: &&str| {
            let mut words = line.split_whitespace();
            words.by_ref().take(3).filter(|word| word.len() == 1).count() == 3
                && line.trim_start().starts_with(char::is_lowercase)
        };
        let x = screen.lines().find(is_letters).unwrap().find(letter).unwrap();
        let y = screen.lines().position(|line| line.split_whitespace().next() == Some(number));
        (x as u16, y.unwrap() as u16)
    }

    pub(super) fn cell(&self, cell: &str) -> &vt100::Cell {
        let (x, y) = self.place(cell);
        self.screen().cell(y, x).unwrap()
    }

    pub(super) fn click_at(&mut self, (x, y): (u16, u16)) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub(super) fn click_on(&mut self, text: &str) -> &mut Self {
        self.click_at(self.find(text))
    }

    /// Clicks on each of these cells.
    pub(super) fn click(&mut self, cells: &str) -> &mut Self {
        cells.split(' ').for_each(|cell| _ = self.click_at(self.place(cell)));
        self
    }

    pub(super) fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        let [from, to] =
            [from, to].map(|it| self.place(it)).map(|(x, y)| format!("{};{}", x + 1, y + 1));
        self.send(&format!("\x1b[<0;{from}M\x1b[<32;{to}M\x1b[<0;{to}m"))
    }

    pub(super) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(side(rows), side(columns));
        self.pty.resize(Size::new(rows, columns)).unwrap();
        self
    }

    #[cfg(target_os = "linux")]
    pub(super) fn pid(&self) -> u32 {
        self.child.id()
    }

    pub(super) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Waits for the program to end.
    pub(super) fn ends(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        assert!(Instant::now() < deadline, "it never ended:\n{}", self.text());
        self.child.wait().unwrap()
    }

    /// Whether the terminal is as a shell expects it.
    pub(super) fn is_restored(&self) -> bool {
        let (screen, modes) = (self.screen(), tcgetattr(&*self.pty).unwrap().local_modes);
        modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let chunk = self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        let take = |chunk: Vec<u8>| {
            self.emulator.process(&chunk);
            self.output.extend(chunk);
        };
        chunk.map(take).is_ok()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn side(length: u16) -> NonZero<u16> {
    NonZero::new(length).unwrap()
}
