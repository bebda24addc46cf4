//! Our engine's end of the NBoard protocol.

use gameplay::text::quote;
use gameplay::{Analysis, AnalysisLine, Timing};
use othello::Position;

use super::timed_game::TimedGame;
use super::write_move;
use crate::server::{Job, Link, Reaction, Searcher, Server, ServerOptions};
use crate::words::{number, split_word};
use crate::{NAME, exact_limits};

pub(super) struct NBoardServer {
    searcher: Searcher,
    timed: TimedGame,
    depth: Option<u32>,
    /// From our own `set limits`, which replaces the depth and the game's clock.
    exact_limits: Option<Timing>,
}

impl NBoardServer {
    pub(super) fn new(options: ServerOptions) -> Self {
        let (searcher, timed) = (Searcher::new(options), TimedGame::default());
        Self { searcher, timed, depth: None, exact_limits: None }
    }

    fn set(&mut self, text: &str, link: &mut Link<'_>) -> Result<(), String> {
        match split_word(text) {
            ("depth", depth) => {
                (self.depth, self.exact_limits) = (Some(number(depth)? as u32), None);
                self.searcher.prepare(&self.timed.game)?;
                link.say(format_args!("set myname {NAME}"));
            }
            ("game", ggf) => self.timed = TimedGame::read(ggf)?,
            ("limits", limits) => self.exact_limits = Some(exact_limits::read(limits)?),
            _ => {}
        }
        Ok(())
    }

    fn go(&mut self, link: &mut Link<'_>) -> Result<(), String> {
        let clock = self.timed.clocks[self.timed.game.position().turn().index()];
        let usual =
            Timing { depth: self.depth, clocks: clock.map(|it| [it; 2]), ..Timing::default() };
        let job = Job { timing: self.exact_limits.unwrap_or(usual), ..Job::default() };
        let analysis = self.searcher.search(&self.timed.game, job, link, react, |_| None)?;
        let seconds = analysis.elapsed.as_secs_f64();
        link.say(format_args!("nodestats {} {seconds:.3}", analysis.nodes));
        match analysis.lines.first() {
            Some(line) => {
                let mv = moves(&line.moves[..1]);
                link.say(format_args!("=== {mv}/{:.2}/{seconds:.3}", discs(line)));
            }
            None => link.say("=== PA"),
        }
        Ok(())
    }

    fn hint(&mut self, lines: usize, link: &mut Link<'_>) -> Result<(), String> {
        let timing = Timing { depth: self.depth, ..Timing::default() };
        let empties = self.timed.game.position().empty_squares().len() as u32;
        let describe = |analysis: &_| Some(hints(analysis, empties));
        link.say("status thinking");
        let job = Job { timing, lines, ..Job::default() };
        self.searcher.search(&self.timed.game, job, link, react, describe)?;
        link.say("status");
        Ok(())
    }
}

impl Server for NBoardServer {
    fn obey(&mut self, line: &str, link: &mut Link<'_>) -> Result<(), String> {
        match split_word(line) {
            ("set", rest) => self.set(rest, link)?,
            ("move", mv) => self.timed.play(mv)?,
            ("go", _) => self.go(link)?,
            ("hint", count) => self.hint(number(count).map_or(1, |count| count as usize), link)?,
            ("ping", tag) => link.say(format!("pong {}", quote(tag)).trim_end()),
            ("learn", _) => link.say("learned"),
            ("quit", _) => link.close(),
            // Version 1 sent a bare move.
            (mv, "") if mv.parse::<othello::Move>().is_ok() => self.timed.play(mv)?,
            _ => {}
        }
        Ok(())
    }

    fn complaint(&self, message: &str) -> String {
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
