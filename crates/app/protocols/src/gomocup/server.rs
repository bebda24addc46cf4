//! Our engine's end of the Gomocup protocol.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use gameplay::Analysis;
use gameplay::text::quote;
use gomoku::{BLACK, Board, Cell, Game, PASS, Position, Rules, Variant};

use super::settings::Settings;
use super::stones::Stones;
use super::swap2::{self, Answer};
use super::{coordinates, read_coordinates, read_point, read_turn, write_point};
use crate::server::{
    Connection, NO_POSITION, Reaction, SearchRequest, Searcher, Server, ServerOptions,
};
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
    size: Option<u8>,
    /// `None` after a refused board.
    stones: Option<Stones>,
    /// The coordinates of the moves that are left out. Yixin-Board sends `START` for every search.
    blocked: BTreeSet<(u8, u8)>,
    /// A command whose lines run until `DONE`, with those so far.
    open_list: Option<(String, Vec<String>)>,
    /// Whether a person watches, who wants to see the search.
    is_watched: bool,
}

impl GomocupServer {
    pub(super) fn new(options: ServerOptions) -> Self {
        let (mut searcher, mut settings) = (Searcher::new(options.clone()), Settings::default());
        searcher.overhead = OVERHEAD;
        settings.threads = options.resources.threads;
        settings.hash_mb = options.resources.hash_mb;
        Self {
            searcher,
            settings,
            size: None,
            stones: None,
            blocked: BTreeSet::new(),
            open_list: None,
            is_watched: false,
        }
    }

    fn size(&self) -> Result<u8, &'static str> {
        self.size.ok_or("there is no board before START")
    }

    fn stones(&mut self) -> Result<&mut Stones, &'static str> {
        self.size()?;
        self.stones.as_mut().ok_or(NO_POSITION)
    }

    fn point(&self, text: &str) -> Result<Cell, String> {
        read_point(text, self.size()?)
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

    fn start(&mut self, size: u8, gui: &mut Connection<'_>) -> Result<(), String> {
        Rules::new(Variant::default(), size).map_err(|error| error.to_string())?;
        (self.size, self.stones) = (Some(size), Some(Stones::empty(size)));
        self.settings.refill_clock();
        self.searcher.clear();
        self.prepare()?;
        gui.send("OK");
        Ok(())
    }

    fn think(&mut self, lines: usize, gui: &mut Connection<'_>) -> Result<(), String> {
        let (game, started) = (self.game()?, Instant::now());
        let size = game.position().rules().size();
        let board = *game.position();
        let is_open =
            |&cell: &Cell| cell == PASS || !self.blocked.contains(&coordinates(cell, size));
        let mut among =
            Vec::from_iter(game.legal_moves().filter(is_open).map(|it| board.move_text(it)));
        let centre = board.rules().grid().centre().to_string();
        let opens_renju =
            board.rules().variant() == Variant::Renju && board == Board::start(board.rules());
        if opens_renju && among.contains(&centre) {
            among = vec![centre];
        }
        if among.len() == game.legal_moves().len() {
            among.clear();
        } else if among.is_empty() {
            return Err("every point is blocked".to_owned());
        }
        let request = SearchRequest { lines, among, ..SearchRequest::new(self.settings.timing()) };
        let is_shown = self.is_watched || lines > 1;
        let describe = |analysis: &_| is_shown.then(|| messages(analysis, size));
        let analysis = self.searcher.search(&game, request, gui, react, describe)?;
        let cell = analysis
            .best_move()
            .and_then(|mv| board.parse_move(mv).ok())
            .ok_or("the game is over")?;
        self.stones()?.play(cell)?;
        self.settings.spend(started.elapsed());
        gui.send(write_point(cell, size));
        Ok(())
    }

    fn swap2(&mut self, lines: &[String], gui: &mut Connection<'_>) -> Result<(), String> {
        let (size, started) = (self.size()?, Instant::now());
        self.stones = None;
        let shown: Vec<_> = lines.iter().map(|it| self.point(it)).collect::<Result<_, _>>()?;
        let mut stones = Stones::empty(size);
        shown.iter().try_for_each(|&cell| stones.play(cell))?;
        let (kind, rules) = (self.searcher.kind, Rules::new(self.settings.variant()?, size));
        let empty = Game::new(rules.map_err(|error| error.to_string())?);
        let placed =
            match swap2::answer(kind, kind.erase(&empty)?, &shown, &self.settings.timing())? {
                Answer::TakesWhite => {
                    self.stones = Some(stones);
                    return self.think(1, gui);
                }
                Answer::TakesBlack => Vec::new(),
                Answer::Places(cells) => cells,
            };
        placed.iter().try_for_each(|&cell| stones.play(cell))?;
        self.stones = Some(stones);
        self.settings.spend(started.elapsed());
        gui.send(swap2::write_answer(&placed, size));
        Ok(())
    }

    fn finish_list(
        &mut self,
        command: &str,
        lines: &[String],
        gui: &mut Connection<'_>,
    ) -> Result<(), String> {
        let points = lines.iter().map(|line| read_coordinates(line, self.size.unwrap_or(u8::MAX)));
        match command {
            "BOARD" | "YXBOARD" => {
                let (size, is_continuous) = (self.size()?, self.settings.is_continuous());
                self.stones = None;
                self.stones = Some(Stones::read(size, lines, command == "BOARD", is_continuous)?);
            }
            "SWAP2BOARD" => self.swap2(lines, gui)?,
            "YXBLOCK" => self.blocked.append(&mut points.collect::<Result<_, _>>()?),
            "YXBLOCKUNDO" => self.blocked = &self.blocked - &points.collect::<Result<_, _>>()?,
            // The answer is a line for each entry, and we have no database.
            _ if command.starts_with("YXQUERYDATABASE") => {}
            _ => gui.send(format_args!("UNKNOWN {} is not supported", quote(command))),
        }
        if command == "BOARD" { self.think(1, gui) } else { Ok(()) }
    }

    fn forbidden_points(&mut self) -> Result<String, String> {
        let board = *self.game()?.position();
        let cells = board.forbidden_cells().iter().filter(|_| board.turn() == BLACK);
        let points = cells.map(|cell| coordinates(cell, board.rules().size()));
        Ok(points.map(|(x, y)| format!("{x:02}{y:02}")).collect())
    }
}

impl Server for GomocupServer {
    fn execute(&mut self, line: &str, gui: &mut Connection<'_>) -> Result<(), String> {
        let (command, rest) = split_word(line);
        let command = command.to_ascii_uppercase();
        match (command.as_str(), &mut self.open_list) {
            ("END", _) => gui.close(),
            ("INFO", _) => {
                self.settings.set(rest);
                if self.settings.resources() != (self.searcher.threads, self.searcher.hash_mb) {
                    // A fault is reported at the next command that has an answer.
                    let _ = self.prepare();
                }
            }
            ("DONE", list @ Some(_)) => {
                let (command, lines) = list.take().unwrap_or_default();
                self.finish_list(&command, &lines, gui)?;
            }
            (_, Some((_, lines))) if lines.len() < LONGEST_LIST => lines.push(quote(line)),
            (_, Some(_)) => {}
            (_, list) if opens_list(&command) => *list = Some((command, Vec::new())),
            ("START" | "RECTSTART", _) => {
                self.settings.is_yixin |= command == "START" && !split_word(rest).1.is_empty();
                self.size = None;
                self.start(read_size(rest)?, gui)?;
            }
            ("RESTART", _) => self.start(self.size()?, gui)?,
            ("BEGIN", _) => {
                self.stones.get_or_insert(Stones::empty(self.size()?));
                self.think(1, gui)?;
            }
            ("TURN", _) => {
                self.settings.variant()?;
                read_turn(rest, self.size()?).and_then(|cell| self.stones()?.play(cell))?;
                self.think(1, gui)?;
            }
            ("TAKEBACK", _) => {
                self.point(rest).and_then(|cell| self.stones()?.take_back(cell))?;
                gui.send("OK");
            }
            ("PLAY", _) => {
                let cell = self.point(rest)?;
                self.stones()?.play(cell)?;
                gui.send(write_point(cell, self.size()?));
            }
            ("ABOUT", _) => {
                gui.send(format_args!(r#"name="{NAME}", version="{VERSION}", author="{AUTHOR}""#));
            }
            ("YXNBEST", _) => self.think(number(rest)? as usize, gui)?,
            ("YXSHOWFORBID", _) => gui.send(format_args!("FORBID {}.", self.forbidden_points()?)),
            ("YXSHOWINFO", _) => {
                (self.is_watched, self.settings.is_yixin) = (true, true);
                // The table's limit is a power of two, in KB.
                gui.send("MESSAGE INFO MAX_HASH_SIZE 26\nMESSAGE INFO MAX_THREAD_NUM 1024");
            }
            ("YXHASHCLEAR", _) => self.searcher.clear(),
            ("YXBLOCKRESET", _) => self.blocked.clear(),
            ("YXSTOP", _) => {}
            _ => gui.send(format_args!("UNKNOWN command '{}'", quote(line))),
        }
        Ok(())
    }

    /// In a list, it is an entry that will be refused.
    fn skip(&mut self, _beginning: &str) {
        if let Some((_, lines)) = &mut self.open_list {
            *lines = vec![String::new()];
        }
    }

    fn error_line(&self, message: &str) -> String {
        format!("ERROR {message}")
    }
}

/// Whether lines follow the command, up to `DONE`.
fn opens_list(command: &str) -> bool {
    const LISTS: [&str; 7] = [
        "BOARD",
        "YXBOARD",
        "SWAP2BOARD",
        "YXBLOCK",
        "YXBLOCKUNDO",
        "YXBLOCKPATH",
        "YXBLOCKPATHUNDO",
    ];
    const DATABASE_LISTS: [&str; 5] =
        ["YXQUERYDATABASE", "YXDELETEDATABASE", "YXEDIT", "YXSETBESTMOVE", "YXCLEARBESTMOVE"];
    LISTS.contains(&command) || DATABASE_LISTS.iter().any(|start| command.starts_with(start))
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
