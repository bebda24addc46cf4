use std::convert::Infallible;
use std::fs::File;
use std::hint::black_box;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;

use harness::Workloads;
use harness::pgn::{RATING, REPLAYS, TAG_CASES, TAGS};
use rival_pgn_reader::shakmaty::{Chess, Position};
use rival_pgn_reader::{RawTag, Reader, SanPlus, Visitor};

pub fn add(workloads: &mut Workloads) {
    for (work, case) in REPLAYS {
        workloads.add_reader(work, case, "pgn-reader", |path| visit(path, PlyCounter(0)).0);
    }
    for case in TAG_CASES {
        workloads.add_reader(TAGS, case, "pgn-reader", |path| visit(path, RatingSum(0)).0);
    }
}

/// The reader has a buffer of its own, and its documentation advises against another.
fn visit<V: Visitor>(path: &Path, mut visitor: V) -> V {
    let mut reader = Reader::new(File::open(path).expect("a readable file"));
    reader.visit_all_games(&mut visitor).expect("sound games");
    visitor
}

/// The least that replays a game: unlike ours, it keeps no tag, move, clock or comment.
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

/// It copies no tag, and breaks off before the moves, which the reader then skips in its quickest way.
struct RatingSum(u64);

impl Visitor for RatingSum {
    type Tags = ();
    type Movetext = Infallible;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        Continue(())
    }

    fn tag(&mut self, (): &mut (), name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        if name == RATING.as_bytes() {
            let rating = str::from_utf8(value.as_bytes()).ok().and_then(|it| it.parse().ok());
            self.0 += rating.unwrap_or(0);
        }
        Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Infallible> {
        Break(())
    }

    fn end_game(&mut self, _: Infallible) {}
}
