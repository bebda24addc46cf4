//! The workloads on other people's crates.

mod chess;
mod othello;
mod pgn;

use std::process::ExitCode;

use harness::Workloads;

fn main() -> ExitCode {
    let mut workloads = Workloads::default();
    chess::add(&mut workloads);
    othello::add(&mut workloads);
    pgn::add(&mut workloads);
    workloads.main()
}
