use checkers::{Board, Position, Rules, Variant, perft};
use harness::Workloads;

pub fn add(workloads: &mut Workloads) {
    workloads.add("checkers-bulk", "start", "ours", || perft(&Board::default(), 12));
    let start = Board::start(Rules::new(Variant::International));
    workloads.add("draughts-bulk", "start", "ours", move || perft(&start, 10));
}
