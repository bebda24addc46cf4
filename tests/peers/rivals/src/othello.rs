use harness::Workloads;
use harness::othello::{CASE, DEPTH, WORK};
use rival_magpie::othello::{self as magpie, Stone};
use rival_othello::Game;
use rival_reversi_core::board::Board as CoreBoard;

pub fn add(workloads: &mut Workloads) {
    workloads.add(WORK, CASE, "othello", || perft(Game::default(), DEPTH));
    workloads.add(WORK, CASE, "rust_reversi_core", || perft(CoreBoard::new(), DEPTH));
    workloads.add(WORK, CASE, "magpie", || perft((magpie::Board::standard(), Stone::Black), DEPTH));
}

/// What perft needs of a library. Squares are bits, in the library's own order.
trait Rival {
    fn playable(&mut self) -> u64;
    fn placed(&self, bit: u32) -> Self;
    fn passed(&self) -> Self;
}

fn perft(mut board: impl Rival, depth: u32) -> u64 {
    let mut playable = board.playable();
    if playable == 0 {
        let mut next = board.passed();
        return match (next.playable(), depth) {
            (0, _) => 0,
            (_, 1) => 1,
            _ => perft(next, depth - 1),
        };
    }
    if depth == 1 {
        return playable.count_ones().into();
    }
    let mut nodes = 0;
    while playable != 0 {
        let mut next = board.placed(playable.trailing_zeros());
        // Spares the last ply a call, as our own perft does.
        let replies = if depth == 2 { next.playable().count_ones() } else { 0 };
        nodes += if replies > 0 { replies.into() } else { perft(next, depth - 1) };
        playable &= playable - 1;
    }
    nodes
}

impl Rival for Game {
    fn playable(&mut self) -> u64 {
        self.available_moves()
    }

    fn placed(&self, bit: u32) -> Self {
        // SAFETY: the move is legal. The crate's documentation offers this as its unchecked move.
        unsafe { self.make_move(bit as usize).unwrap_unchecked() }
    }

    fn passed(&self) -> Self {
        let mut next = self.clone();
        next.pass_move();
        next
    }
}

impl Rival for CoreBoard {
    fn playable(&mut self) -> u64 {
        self.get_legal_moves()
    }

    fn placed(&self, bit: u32) -> Self {
        let mut next = self.clone();
        next.reverse(1 << bit);
        next.passed()
    }

    fn passed(&self) -> Self {
        let ((own, other, turn), mut next) = (self.get_board(), self.clone());
        next.set_board(other, own, turn.opposite());
        next
    }
}

impl Rival for (magpie::Board, Stone) {
    fn playable(&mut self) -> u64 {
        self.0.moves_for(self.1).raw()
    }

    fn placed(&self, bit: u32) -> Self {
        let mut next = self.passed();
        next.0.play(self.1, (1u64 << bit).try_into().expect("one square"));
        next
    }

    fn passed(&self) -> Self {
        (self.0.clone(), self.1.flip())
    }
}
