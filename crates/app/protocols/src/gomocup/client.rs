//! The manager's end of the Gomocup protocol.

use gameplay::text::{printable, quote};
use gameplay::{AnyGame, Forfeit, Unready};
use gomoku::{BLACK, Board, Cell, PASS, Position, Variant, WHITE};

use super::{UNLIMITED_TIME, read_turn, swap2, write_point};
use crate::client::{Client, EngineConfig, Process, Turn, illegal, typed};
use crate::words::split_word;

/// The `timeout_turn` of a move that only depth or nodes limit: an hour.
const UNTIMED_TURN: u128 = 3_600_000;
/// How much is shown of the engine's reason for refusing a game.
const REFUSAL_LENGTH: usize = 200;

#[derive(Default)]
pub(super) struct GomocupClient {
    /// The stones on the engine's board, in order.
    known: Vec<Cell>,
    /// The user's `INFO` lines. They go out after ours, so that they prevail.
    options: String,
}

impl Client for GomocupClient {
    fn check(&self, game: &dyn AnyGame) -> Result<(), String> {
        in_order(game).map(drop).map_err(|reason| reason.to_string())
    }

    fn handshake(&mut self, engine: &mut Process, config: &EngineConfig) -> Result<(), Unready> {
        engine.send("INFO max_memory 0");
        if let Some(threads) = config.resources.threads {
            engine.send(format_args!("INFO thread_num {threads}"));
        }
        if let Some(hash_mb) = config.resources.hash_mb {
            engine.send(format_args!("INFO hash_size {}", hash_mb << 10));
        }
        let options = config.options.iter().map(|(key, value)| format!("INFO {key} {value}\n"));
        self.options = options.collect();
        Ok(())
    }

    fn new_game(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<(), Unready> {
        let (rules, timing) = (typed::<Board>(turn.game)?.position().rules(), turn.timing);
        let rule = match rules.variant() {
            Variant::Freestyle => 0,
            Variant::Standard => 1,
            Variant::Renju => 4,
            Variant::Caro => 8,
            Variant::CaroExact => 9,
            _ => return Err(Unready::Unfit("the protocol has no such rule".to_owned())),
        };
        let clock = timing.clocks.map_or(0, |[one, other]| one.max(other).as_millis().max(1));
        let mut settings = format!("INFO rule {rule}\nINFO timeout_match {clock}\n");
        settings += &format!("INFO time_increment {}\n", timing.increment.as_millis());
        if let Some(depth) = timing.depth {
            settings += &format!("INFO max_depth {depth}\n");
        }
        if let Some(nodes) = timing.nodes {
            settings += &format!("INFO max_node {nodes}\n");
        }
        settings += &self.options;
        // Before START, what takes time is done off the clock. Some engines then forget the rule.
        engine.send(format_args!("{settings}START {}", rules.size()));
        let answer = engine.read_until(|line| match first_word(line).as_str() {
            "OK" => Some(Ok(())),
            "ERROR" => Some(Err(printable(line).chars().take(REFUSAL_LENGTH).collect::<String>())),
            _ => None,
        })?;
        answer.map_err(|error| Unready::Unfit(format!("the engine refuses the game: {error}")))?;
        engine.send(settings.trim_end());
        self.known.clear();
        Ok(())
    }

    /// Not every engine clears its board for `BOARD`, so only a new game gets one.
    fn can_follow(&self, game: &dyn AnyGame) -> bool {
        let follows = |cells: Vec<Cell>| {
            cells.split_last().is_some_and(|(&last, earlier)| last != PASS && earlier == self.known)
        };
        self.known.is_empty() || in_order(game).is_ok_and(follows)
    }

    fn best_move(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<String, Forfeit> {
        let (board, cells) = (typed::<Board>(turn.game)?.position(), in_order(turn.game)?);
        let size = board.rules().size();
        let request = match cells.last() {
            None => "BEGIN".to_owned(),
            Some(&last) if !self.known.is_empty() => format!("TURN {}", write_point(last, size)),
            Some(_) => whole_board(board, &cells),
        };
        send_with_times(engine, turn, &request);
        let (mut cell, is_suggestion) = read_move(engine, board)?;
        if is_suggestion {
            engine.send(format_args!("PLAY {}", write_point(cell, size)));
            (cell, _) = read_move(engine, board)?;
        }
        self.known = cells;
        self.known.push(cell);
        Ok(board.move_text(cell))
    }

    fn opening_rule(&self) -> Option<&'static str> {
        Some(swap2::RULE)
    }

    fn open(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<String, Forfeit> {
        let (size, cells) =
            (typed::<Board>(turn.game)?.position().rules().size(), in_order(turn.game)?);
        let lines = String::from_iter(cells.iter().map(|&cell| write_point(cell, size) + "\n"));
        send_with_times(engine, turn, &format!("SWAP2BOARD\n{lines}DONE"));
        let answer = engine.read_until(|line| match first_word(line).as_str() {
            "ERROR" | "UNKNOWN" => {
                Some(Err(Forfeit::Failure(format!("answered '{}'", quote(line)))))
            }
            word => (swap2::is_swap(line) || is_point(word)).then(|| Ok(line.to_owned())),
        })??;
        // The game goes on with `BOARD`.
        self.known.clear();
        swap2::read_answer(&answer, cells.len(), size).map_err(|error| illegal(&answer, error))
    }
}

fn send_with_times(engine: &mut Process, turn: &Turn<'_>, request: &str) {
    let time = turn.timing.allowance(turn.game.turn()).map_or(UNTIMED_TURN, |it| it.as_millis());
    let left = turn.clock().map_or(UNLIMITED_TIME.into(), |left| left.as_millis());
    engine.send(format_args!("INFO timeout_turn {time}\nINFO time_left {left}\n{request}"));
}

fn is_point(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
}

fn first_word(line: &str) -> String {
    split_word(line).0.to_ascii_uppercase()
}

/// The engine's legal move, and whether it only suggests it and waits for `PLAY`.
fn read_move(engine: &mut Process, board: &Board) -> Result<(Cell, bool), Forfeit> {
    let (text, is_suggestion) = engine.read_until(|line| match first_word(line).as_str() {
        "ERROR" => Some(Err(Forfeit::Failure(format!("answered '{}'", quote(line))))),
        "SUGGEST" => Some(Ok((split_word(line).1.to_owned(), true))),
        word if is_point(word) => Some(Ok((line.to_owned(), false))),
        _ => None,
    })??;
    let cell = read_turn(&text, board.rules().size()).map_err(|error| illegal(&text, error))?;
    board.parse_move(&board.move_text(cell)).map_err(|error| illegal(&text, error))?;
    Ok((cell, is_suggestion))
}

/// Every stone or pass, the colours in turn: that is all from which an engine can tell its own.
fn in_order(game: &dyn AnyGame) -> Result<Vec<Cell>, Forfeit> {
    let game = typed::<Board>(game)?;
    let start = &game.positions()[0];
    let (black, white) = (start.stones(BLACK), start.stones(WHITE));
    if black.len() != white.len() + start.turn().index() {
        let reason = "the Gomocup protocol can't set up stones that were not played in turn";
        return Err(Forfeit::Failure(reason.to_owned()));
    }
    let mut replies = white.iter();
    let set_up = black.iter().flat_map(|cell| [Some(cell), replies.next()]).flatten();
    Ok(set_up.chain(game.moves().iter().copied()).collect())
}

fn whole_board(board: &Board, cells: &[Cell]) -> String {
    let lines = cells.iter().filter(|&&cell| cell != PASS).map(|&cell| {
        let field = if board.stone_at(cell) == Some(board.turn()) { 1 } else { 2 };
        format!("{},{field}\n", write_point(cell, board.rules().size()))
    });
    format!("BOARD\n{}DONE", String::from_iter(lines))
}
