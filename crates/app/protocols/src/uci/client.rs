//! The GUI's end of UCI.

use chess::{Board, Game, Position, Variant};
use gameplay::{Forfeit, Timing, Unready};

use crate::client::{Client, DeclaredOptions, EngineConfig, Process, Turn, illegal, typed};
use crate::words::split_word;

const CHESS960: &str = "UCI_Chess960";

pub(super) struct UciClient {
    declared: DeclaredOptions,
    last_score: Option<i32>,
}

impl UciClient {
    pub(super) fn new() -> Self {
        let declared = DeclaredOptions::new(|name, value| match value {
            "" => format!("setoption name {name}"),
            _ => format!("setoption name {name} value {value}"),
        });
        Self { declared, last_score: None }
    }
}

impl Client for UciClient {
    fn handshake(&mut self, engine: &mut Process, config: &EngineConfig) -> Result<(), Unready> {
        engine.send("uci");
        engine.read_until(|line| {
            let option = line.strip_prefix("option name ").and_then(|it| it.split_once(" type "));
            match option {
                Some((name, _)) => self.declared.add(name.trim()).err().map(Err),
                None => (line == "uciok").then_some(Ok(())),
            }
        })??;
        self.declared.set_resources(engine, config.resources);
        // A book would take the place of the match's openings.
        self.declared.set(engine, "OwnBook", "false");
        self.declared.set_all(engine, &config.options)
    }

    fn new_game(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<(), Unready> {
        let rules = typed::<Board>(turn.game)?.position().rules();
        let is_chess960 = rules.variant() == Variant::Chess960;
        if !self.declared.set(engine, CHESS960, &is_chess960.to_string()) && is_chess960 {
            return Err(Unready::Unfit(format!("the engine has no {CHESS960}, so no Chess960")));
        }
        engine.send("ucinewgame\nisready");
        Ok(engine.expect("readyok")?)
    }

    fn best_move(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<String, Forfeit> {
        let game = typed(turn.game)?;
        engine.send(position(game) + "\n" + &go(&turn.timing));
        self.last_score = None;
        let text = engine.read_until(|line| match split_word(line) {
            ("bestmove", rest) => Some(split_word(rest).0.to_owned()),
            ("info", rest) => {
                self.last_score = best_score(rest).or(self.last_score);
                None
            }
            _ => None,
        })?;
        let board = game.position();
        let mv = board.parse_uci(&text.to_ascii_lowercase());
        Ok(board.move_text(mv.map_err(|error| illegal(&text, error))?))
    }

    fn last_score(&self) -> Option<i32> {
        self.last_score
    }
}

/// The score in an `info` about the best line. A mate counts as the greatest lead.
fn best_score(info: &str) -> Option<i32> {
    let words = Vec::from_iter(info.split_ascii_whitespace().take_while(|&word| word != "string"));
    let after = |name| words.windows(2).find(|pair| pair[0] == name)?[1].parse::<i16>().ok();
    let mate = after("mate").map(|moves| if moves > 0 { i16::MAX } else { -i16::MAX });
    after("cp").or(mate).filter(|_| after("multipv").is_none_or(|rank| rank == 1)).map(i32::from)
}

fn position(game: &Game) -> String {
    let start = game.positions()[0];
    let mut line = match start == Board::default() {
        true => "position startpos".to_owned(),
        false => format!("position fen {start}"),
    };
    if !game.moves().is_empty() {
        line += " moves";
    }
    let moves = game.positions().iter().zip(game.moves());
    line.extend(moves.map(|(board, &mv)| format!(" {}", board.uci_text(mv))));
    line
}

fn go(timing: &Timing) -> String {
    // Many engines take a time of zero for none at all.
    let ms = |time: std::time::Duration| time.as_millis().max(1);
    let increment = timing.increment.as_millis();
    let limits = [
        timing.clocks.map(|clocks| clocks.map(ms)).map(|[white, black]| {
            format!(" wtime {white} btime {black} winc {increment} binc {increment}")
        }),
        timing.time.map(|time| format!(" movetime {}", ms(time))),
        timing.depth.map(|depth| format!(" depth {depth}")),
        timing.nodes.map(|nodes| format!(" nodes {nodes}")),
    ];
    format!("go{}", String::from_iter(limits.into_iter().flatten()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_best_line_has_a_score() {
        assert_eq!(best_score("depth 3 multipv 1 score cp -25 pv e2e4"), Some(-25));
        assert_eq!(best_score("score mate -2"), Some(-32_767));
        for other in ["multipv 2 score cp 9", "string score cp 9", "score cp", "score cp x"] {
            assert_eq!(best_score(other), None, "{other}");
        }
    }
}
