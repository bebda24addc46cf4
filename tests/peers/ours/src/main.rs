//! The workloads on our crates.

mod checkers;
mod chess;
mod othello;
mod pgn;

use std::process::ExitCode;

use harness::Workloads;

fn main() -> ExitCode {
    let mut workloads = Workloads::default();
    checkers::add(&mut workloads);
    chess::add(&mut workloads);
    othello::add(&mut workloads);
    pgn::add(&mut workloads);
    workloads.main()
}
