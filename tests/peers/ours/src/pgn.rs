use std::hint::black_box;
use std::path::Path;

use chess::record::Reader;
use harness::Workloads;
use harness::pgn::{RATING, REPLAYS, TAG_CASES, TAGS};

pub fn add(workloads: &mut Workloads) {
    for (work, case) in REPLAYS {
        workloads.add_reader(work, case, "ours", replay);
    }
    for case in TAG_CASES {
        workloads.add_reader(TAGS, case, "ours", sum_ratings);
    }
}

fn replay(path: &Path) -> u64 {
    let plies = Reader::open(path).expect("a readable file").map(|record| {
        let record = record.expect("a sound game");
        black_box(record.end());
        record.main_line().count() as u64
    });
    plies.sum()
}

fn sum_ratings(path: &Path) -> u64 {
    let ratings = Reader::open(path).expect("a readable file").tags_only().map(|record| {
        record.expect("sound tags").tag(RATING).and_then(|it| it.parse().ok()).unwrap_or(0)
    });
    ratings.sum()
}
