//! A UCI engine that misbehaves to order: this test binary, run again.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use chess::{Game, Position};
use tempfile::TempDir;

const ARGUMENTS: [&str; 4] = ["--exact", "matches::mock::engine", "--ignored", "--nocapture"];
/// Longer than any test, but a mock that is wrongly left running does end.
const FOR_EVER: Duration = Duration::from_secs(300);

/// The mock's seat, and its log. Each of its processes holds a shared lock on that while it lives.
pub(super) struct Mock {
    pub(super) seat: String,
    log: PathBuf,
    _folder: TempDir,
}

impl Mock {
    pub(super) fn new(fault: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (log, program) = (folder.path().join("log"), env::current_exe().unwrap());
        let (program, arguments) = (program.display(), ARGUMENTS.join(" "));
        let seat = format!("uci:\"{program}\" {arguments} fault={fault} \"log={}\"", log.display());
        Self { seat, log, _folder: folder }
    }

    /// `start` for each run, and every line that was received.
    pub(super) fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap_or_default()
    }

    pub(super) fn count(&self, start: &str) -> usize {
        self.log().lines().filter(|line| line.starts_with(start)).count()
    }

    pub(super) fn assert_gone(&self) {
        let log = File::open(&self.log).unwrap();
        wait_until("the engine and its child are gone", || log.try_lock().is_ok());
    }
}

pub(super) fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "timed out waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
#[ignore = "this is the mock's main function"]
fn engine() {
    let argument = |key| env::args().find_map(|arg| arg.strip_prefix(key).map(str::to_owned));
    if let Some((fault, log)) = argument("fault=").zip(argument("log=")) {
        run(&fault, log.as_ref());
        process::exit(0);
    }
}

fn run(fault: &str, path: &Path) {
    let mut log = OpenOptions::new().read(true).append(true).create(true).open(path).unwrap();
    log.lock_shared().unwrap();
    let mut note = |line: &str| log.write_all(format!("{line}\n").as_bytes()).unwrap();
    match fault {
        "linger" => return thread::sleep(FOR_EVER),
        "stillborn" => return,
        _ => note("start"),
    }
    // Only Unix has process groups. The child shares our output, and keeps it open.
    let _child = cfg!(unix).then(|| {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(ARGUMENTS).arg("fault=linger").arg(format!("log={}", path.display()));
        command.stdin(Stdio::null()).spawn()
    });
    let (mut game, mut games) = (Game::default(), 0);
    for line in io::stdin().lines().map(Result::unwrap) {
        note(&line);
        match (line.split(' ').next().unwrap(), fault) {
            ("uci", "options") => loop {
                println!("option name Style type string");
            },
            ("uci", _) => println!("\noption name Style type string\nuciok"),
            ("isready", _) => println!("\nreadyok"),
            ("ucinewgame", _) => games += 1,
            ("position", _) => {
                let (start, moves) = line.split_once("moves").unwrap_or((&line, ""));
                let board = start.split_once("fen").map(|(_, fen)| fen.parse().unwrap());
                game = Game::from_position(board.unwrap_or_default());
                game.play_text(moves).unwrap();
            }
            ("go", "crash") => {
                eprintln!("out of \u{1b}[31mluck");
                process::exit(3);
            }
            ("go", "hang") | ("quit", "deaf") => thread::sleep(FOR_EVER),
            ("go", "hang-later") if games > 2 => thread::sleep(FOR_EVER),
            ("go", "babble") => loop {
                println!("info string thinking");
            },
            ("go", "illegal") => println!("\nbestmove a1h7"),
            ("go", _) => {
                thread::sleep(Duration::from_millis(if fault == "slow" { 300 } else { 0 }));
                let (board, mv) = (game.position(), game.position().legal_moves().next().unwrap());
                println!("\nbestmove {}", board.uci_text(mv));
            }
            _ => {}
        }
    }
}
