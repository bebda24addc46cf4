//! The Othello solver on a file of problems, beside Zebra if its `scrzebra` is given.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail};

use super::json_number;
use crate::cargo;

/// The length of a position's text: the squares, a space and the side to move.
const POSITION_LENGTH: usize = 66;

pub(super) fn run(args: &[String]) -> Result<()> {
    let (file, scrzebra) = match args {
        [file] => (file, None),
        [file, flag, program] if flag == "--scrzebra" => (file, Some(fs::canonicalize(program)?)),
        _ => bail!("usage: cargo xtask bench endgames FILE [--scrzebra PROGRAM]"),
    };
    let text = fs::read_to_string(file).with_context(|| format!("can't read {file}"))?;
    let positions: Vec<_> = text.lines().filter_map(|line| line.get(..POSITION_LENGTH)).collect();
    let binary = cargo::boardgames()?;
    println!("{} problems; times are of whole processes", positions.len());
    for threads in ["1", "2"] {
        let (started, mut nodes) = (Instant::now(), 0.0);
        for position in &positions {
            let args = ["solve", "othello", "--json", "--threads", threads, "--position", position];
            nodes += json_number(&cargo::output(Command::new(&binary).args(args))?, "nodes")?;
        }
        let ours = started.elapsed().as_secs_f64();
        print!("threads: {threads}  ours {ours:.2}s, {:.0}M nodes", nodes / 1e6);
        if let Some(program) = &scrzebra {
            let theirs = time_zebra(program, threads, &positions)?;
            print!("  Zebra {theirs:.2}s  our share of its time {:.2}", ours / theirs);
        }
        println!();
    }
    Ok(())
}

fn time_zebra(program: &Path, threads: &str, positions: &[&str]) -> Result<f64> {
    let [script, answers] =
        ["in", "out"].map(|end| cargo::root().join(format!("target/zebra.{end}")));
    fs::create_dir_all(cargo::root().join("target"))?;
    fs::write(&script, positions.join("\n") + "\n")?;
    let mut command = Command::new(program);
    // It looks for its weights in the working folder.
    command.current_dir(program.parent().unwrap_or(program));
    command.args(["-n", threads, "-e", "0", "-line", "1", "-script"]).args([script, answers]);
    let started = Instant::now();
    cargo::output(&mut command)?;
    Ok(started.elapsed().as_secs_f64())
}
