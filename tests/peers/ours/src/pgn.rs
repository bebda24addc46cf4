use std::hint::black_box;
use std::path::Path;

use chess::record::Reader;
use harness::Workloads;
use harness::pgn::{CASE, WORK};

pub fn add(workloads: &mut Workloads) {
    workloads.add_reader(WORK, CASE, "ours", replay);
}

fn replay(path: &Path) -> u64 {
    let plies = Reader::open(path).expect("a readable file").map(|record| {
        let record = record.expect("a sound game");
        black_box(record.end());
        record.main_line().count() as u64
    });
    plies.sum()
}
