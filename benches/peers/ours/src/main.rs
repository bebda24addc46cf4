//! The workloads on our crates.

mod chess;

use std::process::ExitCode;

use harness::Workloads;

fn main() -> ExitCode {
    let mut workloads = Workloads::default();
    chess::add(&mut workloads);
    workloads.main()
}
