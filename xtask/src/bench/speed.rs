//! Each game's perft and search speed, through the command line.

use std::process::Command;

use anyhow::Result;

use super::{json_number, medians};
use crate::cargo;

const SEARCH_TIME: &str = "2s";

struct Case {
    game: &'static str,
    perft_depth: &'static str,
    /// The set-up for both measures.
    setup: &'static [&'static str],
}

const CASES: [Case; 5] = [
    Case { game: "chess", perft_depth: "6", setup: &["--moves", "e4 e5 Nf3 Nc6"] },
    Case { game: "othello", perft_depth: "11", setup: &[] },
    Case { game: "checkers", perft_depth: "12", setup: &[] },
    Case { game: "gomoku", perft_depth: "4", setup: &["--moves", "n9 g10 l13 m12 i10"] },
    // The usual 3x3 board is solved before it can be timed.
    Case { game: "ttt", perft_depth: "5", setup: &["--size", "7", "--in-a-row", "5"] },
];

pub(super) fn run() -> Result<()> {
    let binary = cargo::boardgames()?;
    println!("Millions of nodes a second\n");
    println!("| Game     |    Perft | Search, 1 thread | Search, 2 threads | 2 against 1 |");
    println!("|----------|---------:|-----------------:|------------------:|------------:|");
    for Case { game, perft_depth, setup } in CASES {
        let search = |threads| vec!["analyze", game, "--time", SEARCH_TIME, "--threads", threads];
        let commands = [vec!["perft", game, perft_depth], search("1"), search("2")];
        let speeds = medians(&commands, |args| {
            let json = cargo::output(Command::new(&binary).args(args).args(setup).arg("--json"))?;
            Ok(json_number(&json, "nodes")? / json_number(&json, "seconds")? / 1e6)
        })?;
        let (perft, one, two) = (speeds[0], speeds[1], speeds[2]);
        println!("| {game:<8} | {perft:>8.0} | {one:>16.2} | {two:>17.2} | {:>11.2} |", two / one);
    }
    Ok(())
}
