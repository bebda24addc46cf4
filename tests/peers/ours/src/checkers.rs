use checkers::{Board, perft};
use harness::Workloads;

pub fn add(workloads: &mut Workloads) {
    workloads.add("checkers-bulk", "start", "ours", || perft(&Board::default(), 12));
}
