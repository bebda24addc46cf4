//! Puzzles: finding, judging, importing and keeping them.

mod command;
mod deck;
mod finder;

use coach::Puzzle;

use crate::support::home::Home;

/// A mate in one and a fork, as lichess would list them.
const CSV: &str = "\
PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
one,3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30,d8d2 e1e8,620,80,90,10,backRankMate mate mateIn1,,
two,6k1/5ppp/8/8/3n4/8/5PPP/R5K1 w - - 0 1,a1c1 d4e2 g1f1 e2c1,1450,80,90,10,fork short,,
";

/// What a `puzzles` command that has to succeed prints.
fn found(home: &Home, args: &str, input: &str) -> Vec<Puzzle> {
    let lines = home.output(&format!("puzzles {args} --json"), input);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
