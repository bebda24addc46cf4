//! Our engine's end of the Gomocup protocol.

use std::time::{Duration, Instant};

use gameplay::Analysis;
use gameplay::text::quote;
use gomoku::{BLACK, Cell, Game, Position, Rules, Variant};

use super::settings::Settings;
use super::stones::Stones;
use super::{coordinates, read_point, write_point};
use crate::server::{Job, Link, Reaction, Searcher, Server, ServerOptions};
use crate::words::{number, split_word};
use crate::{AUTHOR, NAME, VERSION};

/// A manager gives a late move no grace.
const OVERHEAD: Duration = Duration::from_millis(30);
/// More lines than any board has points, so that a list that is cut here still has a fault.
const LONGEST_LIST: usize = 500;

pub(super) struct GomocupServer {
    searcher: Searcher,
    settings: Settings,
    /// There is no board before `START`.
    stones: Option<Stones>,
    /// The moves that an analysis leaves out.
    blocked: Vec<Cell>,
    /// A command whose lines run until `DONE`, with those so far.
    open_list: Option<(String, Vec<String>)>,
    /// Whether a person watches, who wants to see the search.
    is_watched: bool,
}

impl GomocupServer {
    pub(super) fn new(options: ServerOptions) -> Self {
        let (mut searcher, mut settings) = (Searcher::new(options), Settings::default());
        searcher.overhead = OVERHEAD;
        settings.threads = options.resources.threads;
        settings.hash_mb = options.resources.hash_mb;
        let blocked = Vec::new();
        Self { searcher, settings, stones: None, blocked, open_list: None, is_watched: false }
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "there is no board before START".to_owned())
    }

    fn point(&mut self, text: &str) -> Result<Cell, String> {
        read_point(text, self.stones()?.size())
    }

    fn game(&mut self) -> Result<Game, String> {
        let variant = self.settings.variant()?;
        self.stones()?.board(variant).map(Game::from_position)
    }

    fn prepare(&mut self) -> Result<(), String> {
        (self.searcher.threads, self.searcher.hash_mb) = self.settings.resources();
        let game = self.game()?;
        self.searcher.prepare(&game)
    }

    fn start(&mut self, size: u8, link: &mut Link<'_>) -> Result<(), String> {
        Rules::new(Variant::default(), size).map_err(|error| error.to_string())?;
        self.stones = Some(Stones::empty(size));
        self.blocked.clear();
        self.settings.refill_clock();
        self.searcher.clear();
        self.prepare()?;
        link.say("OK");
        Ok(())
    }

    fn think(&mut self, lines: usize, link: &mut Link<'_>) -> Result<(), String> {
        let (game, started) = (self.game()?, Instant::now());
        let size = game.position().rules().size();
        let open = game.legal_moves().filter(|cell| !self.blocked.contains(cell));
        let among =
            open.filter(|_| !self.blocked.is_empty()).map(|cell| cell.to_string()).collect();
        let job = Job { timing: self.settings.timing(), lines, among, ..Job::default() };
        let is_shown = self.is_watched || lines > 1;
        let describe = |analysis: &_| is_shown.then(|| messages(analysis, size));
        let analysis = self.searcher.search(&game, job, link, react, describe)?;
        let cell = analysis.best_move().and_then(|mv| mv.parse().ok()).ok_or("the game is over")?;
        self.stones()?.play(cell)?;
        self.settings.spend(started.elapsed());
        link.say(write_point(cell, size));
        Ok(())
    }

    fn finish_list(
        &mut self,
        command: &str,
        lines: &[String],
        link: &mut Link<'_>,
    ) -> Result<(), String> {
        let size = self.stones()?.size();
        match command {
            "BOARD" | "YXBOARD" => {
                self.stones = Some(Stones::read(size, lines, command == "BOARD")?);
            }
            "YXBLOCK" => {
                let cells = lines.iter().map(|line| read_point(line, size));
                self.blocked.extend(cells.collect::<Result<Vec<_>, _>>()?);
            }
            _ => link.say(format_args!("UNKNOWN {command} is not supported")),
        }
        if command == "BOARD" { self.think(1, link) } else { Ok(()) }
    }

    fn forbidden_points(&mut self) -> Result<String, String> {
        let board = *self.game()?.position();
        let cells = board.forbidden_cells().iter().filter(|_| board.turn() == BLACK);
        let points = cells.map(|cell| coordinates(cell, board.rules().size()));
        Ok(points.map(|(x, y)| format!("{x:02}{y:02}")).collect())
    }
}

impl Server for GomocupServer {
    fn obey(&mut self, line: &str, link: &mut Link<'_>) -> Result<(), String> {
        let (command, rest) = split_word(line);
        let command = command.to_ascii_uppercase();
        match (command.as_str(), &mut self.open_list) {
            ("END", _) => link.close(),
            ("INFO", _) => {
                self.settings.set(rest);
                if self.settings.resources() != (self.searcher.threads, self.searcher.hash_mb) {
                    // A fault is reported at the next command that has an answer.
                    let _ = self.prepare();
                }
            }
            ("DONE", list @ Some(_)) => {
                let (command, lines) = list.take().unwrap_or_default();
                self.finish_list(&command, &lines, link)?;
            }
            (_, Some((_, lines))) => {
                lines.extend((lines.len() < LONGEST_LIST).then(|| quote(line)));
            }
            ("BOARD" | "YXBOARD" | "YXBLOCK" | "SWAP2BOARD", list) => {
                *list = Some((command, Vec::new()));
            }
            ("START" | "RECTSTART", _) => self.start(read_size(rest)?, link)?,
            ("RESTART", _) => {
                self.stones().map(|it| it.size()).and_then(|it| self.start(it, link))?;
            }
            ("BEGIN", _) => self.think(1, link)?,
            ("TURN", _) => {
                self.settings.variant()?;
                self.point(rest).and_then(|cell| self.stones()?.play(cell))?;
                self.think(1, link)?;
            }
            ("TAKEBACK", _) => {
                self.point(rest).and_then(|cell| self.stones()?.take_back(cell))?;
                link.say("OK");
            }
            ("PLAY", _) => {
                let cell = self.point(rest)?;
                self.stones()?.play(cell)?;
                link.say(write_point(cell, self.stones()?.size()));
            }
            ("ABOUT", _) => {
                link.say(format_args!(r#"name="{NAME}", version="{VERSION}", author="{AUTHOR}""#));
            }
            ("YXNBEST", _) => self.think(number(rest)? as usize, link)?,
            ("YXSHOWFORBID", _) => link.say(format_args!("FORBID {}.", self.forbidden_points()?)),
            ("YXSHOWINFO", _) => {
                self.is_watched = true;
                // The table's limit is a power of two, in KB.
                link.say("MESSAGE INFO MAX_HASH_SIZE 26\nMESSAGE INFO MAX_THREAD_NUM 1024");
            }
            ("YXHASHCLEAR", _) => self.searcher.clear(),
            ("YXBLOCKRESET", _) => self.blocked.clear(),
            ("YXSTOP", _) => {}
            _ => link.say(format_args!("UNKNOWN command '{}'", quote(line))),
        }
        Ok(())
    }

    fn complaint(&self, message: &str) -> String {
        format!("ERROR {message}")
    }
}

fn react(line: &str) -> Reaction {
    match split_word(line).0.to_ascii_uppercase().as_str() {
        "YXSTOP" => Reaction::Stop,
        "END" => Reaction::Quit,
        _ => Reaction::Wait,
    }
}

/// Reads `15`, `15 15` or `15,15`.
fn read_size(text: &str) -> Result<u8, String> {
    let mut sides = text.split([' ', '\t', ',']).filter(|side| !side.is_empty());
    let side = sides.next().filter(|&first| sides.all(|other| other == first));
    let size = side.and_then(|side| side.parse().ok());
    size.ok_or_else(|| format!("'{}' is not the size of a square board", quote(text)))
}

fn messages(analysis: &Analysis, size: u8) -> String {
    let Analysis { depth, nodes, elapsed, .. } = analysis;
    let lines = analysis.lines.iter().zip(1..).map(|(line, rank)| {
        let cells = line.moves.iter().flat_map(|mv| mv.parse());
        let moves = Vec::from_iter(cells.map(|cell| write_point(cell, size))).join(" ");
        let (score, time) = (line.score, elapsed.as_millis());
        format!("MESSAGE ({rank}) depth {depth} score {score} nodes {nodes} time {time} pv {moves}")
    });
    Vec::from_iter(lines).join("\n")
}
