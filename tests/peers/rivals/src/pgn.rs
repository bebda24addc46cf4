use std::fs::File;
use std::hint::black_box;
use std::ops::ControlFlow::{self, Continue};
use std::path::Path;

use harness::Workloads;
use harness::pgn::{CASE, WORK};
use rival_pgn_reader::shakmaty::{Chess, Position};
use rival_pgn_reader::{Reader, SanPlus, Visitor};

pub fn add(workloads: &mut Workloads) {
    workloads.add_reader(WORK, CASE, "pgn-reader", replay);
}

fn replay(path: &Path) -> u64 {
    let mut reader = Reader::new(File::open(path).expect("a readable file"));
    let mut counter = PlyCounter(0);
    while reader.read_game(&mut counter).expect("a sound game").is_some() {}
    counter.0
}

/// The least that replays a game: unlike ours, it keeps no tag, move or clock.
struct PlyCounter(u64);

impl Visitor for PlyCounter {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Chess> {
        Continue(Chess::default())
    }

    fn san(&mut self, board: &mut Chess, text: SanPlus) -> ControlFlow<()> {
        board.play_unchecked(text.san.to_move(board).expect("a legal move"));
        self.0 += 1;
        Continue(())
    }

    fn end_game(&mut self, board: Chess) {
        black_box(&board);
    }
}
