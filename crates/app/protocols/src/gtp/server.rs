//! Our engine's end of GTP.

use std::time::Instant;

use gameplay::Timing;
use gameplay::text::quote;
use othello::{BLACK, Game, Move, Player, Position, Square};

use super::clock::Clock;
use super::{COLOURS, LIMITS_COMMAND};
use crate::server::{Connection, Reaction, SearchRequest, Searcher, Server, ServerOptions};
use crate::words::{number, seconds, split_word};
use crate::{NAME, VERSION, exact_limits};

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "list_games",
    "set_game",
];

pub(super) struct GtpServer {
    searcher: Searcher,
    game: Game,
    /// The length of the game before each move command. With an implied pass, one makes two plies.
    undo_marks: Vec<usize>,
    full_clock: Clock,
    clocks: [Clock; 2],
    /// What `time_left` has said since the last move, which holds for a new game too.
    told_clocks: [Option<Clock>; 2],
    exact_limits: Option<Timing>,
}

impl GtpServer {
    pub(super) fn new(options: ServerOptions) -> Self {
        Self {
            searcher: Searcher::new(options),
            game: Game::default(),
            undo_marks: Vec::new(),
            full_clock: Clock::default(),
            clocks: Default::default(),
            told_clocks: [None; 2],
            exact_limits: None,
        }
    }

    fn answer(&mut self, words: &[&str], gui: &mut Connection<'_>) -> Result<String, String> {
        let mut commands = COMMANDS.into_iter().chain([LIMITS_COMMAND]);
        Ok(match *words {
            ["protocol_version", ..] => "2".to_owned(),
            ["name", ..] => NAME.to_owned(),
            ["version", ..] => VERSION.to_owned(),
            ["known_command", name] => commands.any(|known| known == name).to_string(),
            ["list_commands", ..] => Vec::from_iter(commands).join("\n"),
            ["list_games", ..] => "Othello".to_owned(),
            ["showboard", ..] => self.diagram(),
            ["final_score", ..] => self.final_score()?,
            ["reg_genmove", side] => self.choose(colour(side)?, gui)?.to_string(),
            ["genmove", side] => {
                let (side, started) = (colour(side)?, Instant::now());
                let mv = self.choose(side, gui)?;
                self.play(side, mv)?;
                self.clocks[side.index()] = self.clocks[side.index()].after_move(started.elapsed());
                mv.to_string()
            }
            [command, ..] if commands.any(|known| known == command) => {
                self.carry_out(words, gui).map(|()| String::new())?
            }
            _ => return Err("unknown command".to_owned()),
        })
    }

    /// The commands whose answer is empty.
    fn carry_out(&mut self, words: &[&str], gui: &mut Connection<'_>) -> Result<(), String> {
        match *words {
            ["quit", ..] => gui.close(),
            ["boardsize", "8"] | ["clear_board", ..] => {
                self.game = Game::default();
                self.clocks = self.told_clocks.map(|told| told.unwrap_or(self.full_clock));
                self.undo_marks.clear();
                self.searcher.clear();
                self.searcher.prepare(&self.game)?;
            }
            ["boardsize", _] => return Err("unacceptable size".to_owned()),
            ["komi", komi] => _ = number(komi)?,
            ["set_game", "othello" | "reversi"] => {}
            ["set_game", ..] => return Err("unsupported game".to_owned()),
            ["play", side, mv] => {
                self.play(
                    colour(side)?,
                    mv.parse().map_err(|error| format!("illegal move: {error}"))?,
                )?;
            }
            ["undo", ..] => {
                let plies = self.undo_marks.pop().ok_or("cannot undo")?;
                while self.game.moves().len() > plies && self.game.undo().is_some() {}
            }
            ["time_settings", main, overtime, moves] => {
                let (main, overtime) = (seconds(number(main)?), seconds(number(overtime)?));
                self.full_clock = Clock::new(main, overtime, number(moves)? as u32);
                (self.clocks, self.exact_limits) = ([self.full_clock; 2], None);
                self.told_clocks = [None; 2];
            }
            ["time_left", side, left, moves] => {
                let side = colour(side)?.index();
                let clock =
                    self.clocks[side].showing(seconds(number(left)?), number(moves)? as u32);
                (self.clocks[side], self.told_clocks[side]) = (clock, Some(clock));
            }
            [LIMITS_COMMAND, ref limits @ ..] => {
                self.exact_limits = Some(exact_limits::read(&limits.join(" "))?);
            }
            _ => return Err("syntax error".to_owned()),
        }
        Ok(())
    }

    /// The game with `side` to move, after the other's pass if that was left out.
    fn with_turn(&self, side: Player) -> Result<Game, String> {
        let mut game = self.game.clone();
        if game.position().turn() != side && game.play(Move::Pass).is_err() {
            return Err(format!("illegal move: it is not {}'s turn", COLOURS[side.index()]));
        }
        Ok(game)
    }

    fn is_blocked(&self, side: Player) -> bool {
        self.game.position().playable(side).is_empty()
    }

    fn play(&mut self, side: Player, mv: Move) -> Result<(), String> {
        let (plies, board) = (self.game.moves().len(), self.game.position());
        // Controllers pass out of turn, and after the end.
        let is_due = board.turn() == side && board.outcome().is_none();
        if mv != Move::Pass || is_due || !self.is_blocked(side) {
            let mut game = self.with_turn(side)?;
            game.play(mv).map_err(|error| format!("illegal move: {error}"))?;
            self.game = game;
        }
        self.undo_marks.push(plies);
        self.told_clocks = [None; 2];
        Ok(())
    }

    fn choose(&mut self, side: Player, gui: &mut Connection<'_>) -> Result<Move, String> {
        if self.is_blocked(side) {
            return Ok(Move::Pass);
        }
        let timing = self.exact_limits.unwrap_or_else(|| self.clocks[side.index()].timing());
        let (game, request) = (self.with_turn(side)?, SearchRequest::new(timing));
        let analysis = self.searcher.search(&game, request, gui, react, |_| None)?;
        Ok(analysis.best_move().and_then(|mv| mv.parse().ok()).unwrap_or(Move::Pass))
    }

    fn final_score(&self) -> Result<String, String> {
        let score = self.game.position().final_score().ok_or("cannot score")?;
        Ok(match score.margin(BLACK) {
            0 => "0".to_owned(),
            lead @ 1.. => format!("B+{lead}"),
            lead => format!("W+{}", -lead),
        })
    }

    fn diagram(&self) -> String {
        let board = self.game.position();
        let disc = |index| board.disc_at(Square::from_index_wrapping(index));
        let symbol = |index| disc(index).map_or(" -", |owner| [" X", " O"][owner.index()]);
        let row = |row: usize| {
            format!("{}{}\n", row + 1, String::from_iter((8 * row..8 * row + 8).map(symbol)))
        };
        let (rows, mover) = (String::from_iter((0..8).map(row)), COLOURS[board.turn().index()]);
        format!("\n  a b c d e f g h\n{rows}{mover} to move")
    }
}

impl Server for GtpServer {
    fn execute(&mut self, line: &str, gui: &mut Connection<'_>) -> Result<(), String> {
        let (id, request) = read_request(line);
        let words = Vec::from_iter(request.split_whitespace());
        if !(id.is_empty() && words.is_empty()) {
            match self.answer(&words, gui) {
                Ok(answer) => gui.send(format_args!("={id} {answer}\n")),
                Err(error) => gui.send(format_args!("?{id} {error}\n")),
            }
        }
        Ok(())
    }

    fn error_line(&self, message: &str) -> String {
        format!("? {message}\n")
    }
}

/// The id, which may be empty, and the rest in lower case, without comment or control characters.
fn read_request(line: &str) -> (String, String) {
    let kept = line.chars().take_while(|&c| c != '#').filter(|&c| c == '\t' || !c.is_control());
    let line = String::from_iter(kept).to_ascii_lowercase();
    match split_word(&line) {
        (id, rest) if id.bytes().all(|byte| byte.is_ascii_digit()) => (id.into(), rest.into()),
        _ => (String::new(), line),
    }
}

fn react(line: &str) -> Reaction {
    if read_request(line).1.trim() == "quit" { Reaction::Quit } else { Reaction::Wait }
}

fn colour(word: &str) -> Result<Player, String> {
    let is_called =
        |side: &Player| [COLOURS[side.index()], &COLOURS[side.index()][..1]].contains(&word);
    let side = Player::ALL.into_iter().find(is_called);
    side.ok_or_else(|| format!("syntax error: '{}' is not a colour", quote(word)))
}
