//! A UCI engine as the teacher.
//!
//! A search takes a fraction of a millisecond, so the pipes are used with no thread in between.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use chess::{Board, Position};

use super::teacher::{LINES, PrincipalVariation, Teacher};

/// An engine that finishes no answer for this long is killed.
const PATIENCE: Duration = Duration::from_secs(60);
const LONGEST_LINE: u64 = 1 << 20;

pub(super) struct Engine {
    name: String,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    has_answered: Arc<AtomicBool>,
    /// Dropping this ends the engine.
    _leash: Sender<()>,
}

impl Engine {
    pub(super) fn start(command: &str) -> Result<Self> {
        let words = shell_words::split(command).context("can't read the teacher's command")?;
        let (program, arguments) = words.split_first().context("the teacher's command is empty")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("can't start the teacher '{program}'"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let has_answered = Arc::new(AtomicBool::new(false));
        let _leash = watch(child, has_answered.clone());
        let (name, output) = (command.to_owned(), BufReader::new(output));
        let mut engine = Self { name, input, output, has_answered, _leash };
        let mut name = None;
        engine.ask("uci\n", "uciok", |line| {
            name = line.strip_prefix("id name ").map(str::to_owned).or(name.take());
        })?;
        engine.name = name.unwrap_or(engine.name);
        let options = format!(
            "setoption name Hash value 1\nsetoption name MultiPV value {LINES}\nucinewgame\nisready\n"
        );
        engine.ask(&options, "readyok", |_| ())?;
        Ok(engine)
    }

    /// Passes on each line of the answer before the one that begins with `last`.
    fn ask(&mut self, question: &str, last: &str, mut visit: impl FnMut(&str)) -> Result<()> {
        let gone = || format!("the teacher '{}' ended or hung before '{last}'", self.name);
        self.input.write_all(question.as_bytes()).with_context(gone)?;
        let mut line = Vec::new();
        while !line.starts_with(last.as_bytes()) {
            visit(String::from_utf8_lossy(&line).trim());
            line.clear();
            let length = (&mut self.output).take(LONGEST_LINE).read_until(b'\n', &mut line);
            ensure!(length.with_context(gone)? > 0, gone());
        }
        self.has_answered.store(true, Relaxed);
        Ok(())
    }
}

/// Kills the engine once it stops answering, or the result is dropped.
fn watch(mut child: Child, has_answered: Arc<AtomicBool>) -> Sender<()> {
    let (leash, dropped) = mpsc::channel();
    thread::spawn(move || {
        while dropped.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout)
            && has_answered.swap(false, Relaxed)
        {}
        let _ = child.kill().and_then(|()| child.wait());
    });
    leash
}

impl Teacher for Engine {
    fn identity(&self) -> Vec<u8> {
        self.name.clone().into_bytes()
    }

    fn best_lines(&mut self, board: &Board, depth: u32) -> Result<Vec<PrincipalVariation>> {
        // Engines shrink their scores as the fifty moves run out, which no network can see.
        let fen = board.to_string();
        let placed = fen.rsplitn(3, ' ').last().unwrap_or_default();
        let question = format!("position fen {placed} 0 1\ngo depth {depth}\n");
        let mut lines = [const { None }; LINES];
        self.ask(&question, "bestmove", |info| {
            if let Some((rank @ 1..=LINES, line)) = read_line(board, info) {
                lines[rank - 1] = Some(line);
            }
        })?;
        Ok(lines.into_iter().flatten().collect())
    }
}

/// The rank and the line of an `info` that has an exact score and a legal first move.
fn read_line(board: &Board, info: &str) -> Option<(usize, PrincipalVariation)> {
    let mut words = info.strip_prefix("info ")?.split_ascii_whitespace();
    let (mut rank, mut score) = (1, None);
    loop {
        match words.next()? {
            "multipv" => rank = words.next()?.parse().ok()?,
            "cp" => score = Some(Some(words.next()?.parse::<i16>().ok()?.into())),
            "mate" => score = Some(None),
            "string" | "lowerbound" | "upperbound" => return None,
            "pv" => break,
            _ => {}
        }
    }
    let mut position = *board;
    let moves = words
        .map_while(|word| position.parse_uci(word).ok().inspect(|&mv| position.play_unchecked(mv)));
    let moves: Vec<_> = moves.collect();
    (!moves.is_empty()).then_some((rank, PrincipalVariation { score: score?, moves }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_info_gives_its_rank_its_score_and_its_legal_moves() {
        let read = |info| {
            let (rank, line) = read_line(&Board::default(), info)?;
            Some((rank, line.score, line.moves.len()))
        };
        assert_eq!(read("info depth 1 multipv 2 score cp -7 pv e2e4 e7e5"), Some((2, Some(-7), 2)));
        assert_eq!(read("info score mate 9 pv e2e4 e2e4 e7e5"), Some((1, None, 1)));
        for useless in [
            "info score cp 5 lowerbound pv e2e4",
            "info string score cp 5 pv e2e4",
            "info score cp 5 pv e2e5",
            "info depth 3 pv e2e4",
            "info score cp",
        ] {
            assert_eq!(read(useless), None, "{useless}");
        }
    }

    #[test]
    fn a_teacher_that_cannot_start_is_named() {
        let error = Engine::start("no-such-teacher --uci").err().unwrap();
        assert!(error.to_string().contains("no-such-teacher"));
    }
}
