//! Our engine's end of the NBoard protocol.

use gameplay::text::quote;
use gameplay::{Analysis, AnalysisLine, Timing};
use othello::Game;

use super::timed_game::TimedGame;
use super::write_move;
use crate::server::{
    Connection, NO_POSITION, Reaction, SearchRequest, Searcher, Server, ServerOptions,
};
use crate::words::{number, split_word};
use crate::{NAME, exact_limits};

pub(super) struct NBoardServer {
    searcher: Searcher,
    /// `None` after a refused game or move.
    timed: Option<TimedGame>,
    depth: Option<u32>,
    /// From our own `set limits`, which replaces the depth and the game's clock.
    exact_limits: Option<Timing>,
}

impl NBoardServer {
    pub(super) fn new(options: ServerOptions) -> Self {
        let (searcher, timed) = (Searcher::new(options), Some(TimedGame::default()));
        Self { searcher, timed, depth: None, exact_limits: None }
    }

    fn set(&mut self, text: &str, gui: &mut Connection<'_>) -> Result<(), String> {
        match split_word(text) {
            ("depth", depth) => {
                (self.depth, self.exact_limits) = (Some(number(depth)? as u32), None);
                self.searcher.prepare(&Game::default())?;
                gui.send(format_args!("set myname {NAME}"));
            }
            ("game", ggf) => {
                self.timed = None;
                self.timed = Some(TimedGame::read(ggf)?);
            }
            ("limits", limits) => self.exact_limits = Some(exact_limits::read(limits)?),
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, text: &str) -> Result<(), String> {
        let mut timed = self.timed.take().ok_or(NO_POSITION)?;
        timed.play(text)?;
        self.timed = Some(timed);
        Ok(())
    }

    fn go(&mut self, gui: &mut Connection<'_>) -> Result<(), String> {
        let Some(timed) = &self.timed else {
            gui.send(self.error_line(NO_POSITION) + "\n=== PA");
            return Ok(());
        };
        let usual = Timing { depth: self.depth, ..timed.timing() };
        let request = SearchRequest::new(self.exact_limits.unwrap_or(usual));
        let analysis = self.searcher.search(&timed.game, request, gui, react, |_| None)?;
        let seconds = analysis.elapsed.as_secs_f64();
        gui.send(format_args!("nodestats {} {seconds:.3}", analysis.nodes));
        match analysis.lines.first() {
            Some(line) => {
                let mv = moves(&line.moves[..1]);
                gui.send(format_args!("=== {mv}/{:.2}/{seconds:.3}", discs(line)));
            }
            None => gui.send("=== PA"),
        }
        Ok(())
    }

    fn hint(&mut self, lines: usize, gui: &mut Connection<'_>) -> Result<(), String> {
        let timing = Timing { depth: self.depth, ..Timing::default() };
        let game = &self.timed.as_ref().ok_or(NO_POSITION)?.game;
        let empties = game.position().empty_squares().len() as u32;
        let describe = |analysis: &_| Some(hints(analysis, empties));
        gui.send("status thinking");
        let request = SearchRequest { lines, ..SearchRequest::new(timing) };
        self.searcher.search(game, request, gui, react, describe)?;
        gui.send("status");
        Ok(())
    }
}

impl Server for NBoardServer {
    fn execute(&mut self, line: &str, gui: &mut Connection<'_>) -> Result<(), String> {
        match split_word(line) {
            ("set", rest) => self.set(rest, gui)?,
            ("move", mv) => self.play(mv)?,
            ("go", _) => self.go(gui)?,
            ("hint", count) => self.hint(number(count).map_or(1, |count| count as usize), gui)?,
            ("ping", tag) => gui.send(format!("pong {}", quote(tag)).trim_end()),
            ("learn", _) => gui.send("learned"),
            ("quit", _) => gui.close(),
            // Version 1 sent a bare move.
            (mv, "") if mv.parse::<othello::Move>().is_ok() => self.play(mv)?,
            _ => {}
        }
        Ok(())
    }

    fn skip(&mut self, beginning: &str) {
        let (command, rest) = split_word(beginning);
        if command == "move" || (command, split_word(rest).0) == ("set", "game") {
            self.timed = None;
        }
    }

    fn error_line(&self, message: &str) -> String {
        format!("status error: {message}")
    }
}

fn react(line: &str) -> Reaction {
    match split_word(line).0 {
        "ping" => Reaction::Stop,
        "quit" => Reaction::Quit,
        _ => Reaction::Wait,
    }
}

fn hints(analysis: &Analysis, empties: u32) -> String {
    let lines = analysis.lines.iter().map(|line| {
        let is_exact = line.score.margin().is_some() && analysis.depth >= empties;
        let depth = if is_exact { "100%".to_owned() } else { analysis.depth.to_string() };
        format!("search {} {:.2} 0 {depth}\n", moves(&line.moves), discs(line))
    });
    let seconds = analysis.elapsed.as_secs_f64();
    format!("{}nodestats {} {seconds:.3}", String::from_iter(lines), analysis.nodes)
}

fn moves(texts: &[String]) -> String {
    texts.iter().flat_map(|text| text.parse()).map(write_move).collect()
}

fn discs(line: &AnalysisLine) -> f64 {
    (f64::from(line.score.value()) / 100.0).clamp(-64.0, 64.0)
}
