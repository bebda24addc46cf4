use harness::Workloads;
use harness::othello::{CASE, DEPTH, WORK};
use othello::{Board, perft};

pub fn add(workloads: &mut Workloads) {
    workloads.add(WORK, CASE, "ours", || perft(&Board::default(), DEPTH));
}
