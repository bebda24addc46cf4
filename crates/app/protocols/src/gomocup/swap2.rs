//! `SWAP2BOARD`, at both ends. Its stones have no colour, and `SWAP` always takes Black.

use gameplay::opening::{Opening, Start, Strategist};
use gameplay::{AnyGame, Kind, StopHandle, Timing};
use gomoku::Cell;

use super::{read_point, write_point};

pub(super) const RULE: &str = "swap2";
const SWAP: &str = "SWAP";

/// What our engine does with the stones that it is shown.
pub(super) enum Answer {
    TakesBlack,
    /// Its move is still to be found.
    TakesWhite,
    Places(Vec<Cell>),
}

/// Plays our turn after these stones, on the board of `empty`.
pub(super) fn answer(
    kind: Kind,
    empty: &dyn AnyGame,
    stones: &[Cell],
    timing: &Timing,
) -> Result<Answer, String> {
    let Start::Rule(rule) = Start::named(RULE, empty)? else {
        return Err("there is no swap2".into());
    };
    let (mut opening, mut game) = (Opening::new(rule), empty.duplicate());
    let names = Vec::from_iter(stones.iter().map(Cell::to_string));
    let turns = match names.len() {
        0 => Vec::new(),
        3 => vec![names.join(" ")],
        5 => vec![names[..3].join(" "), format!("two {}", names[3..].join(" "))],
        count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
    };
    for turn in turns {
        opening.take_turn(&mut *game, &turn).map_err(|error| error.to_string())?;
    }
    loop {
        let strategist = Strategist::new(kind).map_err(|error| error.to_string())?;
        let words =
            strategist.propose(&*game, &opening, timing, fastrand::u64(..), &StopHandle::new());
        match words.as_str() {
            "black" => return Ok(Answer::TakesBlack),
            "white" => return Ok(Answer::TakesWhite),
            "two" => opening.take_turn(&mut *game, &words).map_err(|error| error.to_string())?,
            _ => return Ok(Answer::Places(words.split(' ').flat_map(str::parse).collect())),
        }
    }
}

/// The line for an answer that needs no more search.
pub(super) fn write_answer(placed: &[Cell], size: u8) -> String {
    match placed {
        [] => SWAP.to_owned(),
        _ => Vec::from_iter(placed.iter().map(|&cell| write_point(cell, size))).join(" "),
    }
}

pub(super) fn is_swap(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case(SWAP)
}

/// Another engine's answer to so many stones, in the words of an opening.
pub(super) fn read_answer(line: &str, stones: usize, size: u8) -> Result<String, String> {
    if is_swap(line) && stones > 0 {
        return Ok("black".to_owned());
    }
    let points = line.split_whitespace().map(|point| Ok(read_point(point, size)?.to_string()));
    let points: Vec<String> = points.collect::<Result<_, String>>()?;
    match (stones, points.len()) {
        (0, 3) | (3 | 5, 1) => Ok(points.join(" ")),
        (3, 2) => Ok(format!("two {}", points.join(" "))),
        (_, count) => Err(format!("{count} stones are no answer to {stones}")),
    }
}
