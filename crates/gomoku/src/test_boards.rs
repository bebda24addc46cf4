//! Positions for tests.

use engine_kit::hash::mix;

use crate::*;

/// The last empty point, d6, would be an overline.
pub(crate) const ONLY_A_FOUL_LEFT: &str = "XXX.XX/OOXXOO/XXOOXO/OOXXOO/XXOOXX/OOXXOO X";

/// The position after these moves on 15x15.
pub(crate) fn after(variant: Variant, moves: &str) -> Board {
    let mut game = Game::new(Rules::new(variant, 15).unwrap());
    game.play_text(moves).unwrap();
    *game.position()
}

pub(crate) fn renju(text: &str) -> Board {
    Board::parse(text, Rules::new(Variant::Renju, 15).unwrap()).unwrap()
}

/// A 15x15 position with these stones, and Black to move.
pub(crate) fn with_stones(variant: Variant, black: &str, white: &str) -> Board {
    let mut board = after(variant, "");
    for (player, cells) in [(BLACK, black), (WHITE, white)] {
        cells.split_whitespace().for_each(|cell| board.stones.put(cell.parse().unwrap(), player));
    }
    board
}

/// The positions of a random game, in which nobody wins while another move is left. It stops
/// short of a forced pass.
pub(crate) fn long_game(variant: Variant, size: u8, seed: u64) -> impl Iterator<Item = Board> {
    let start = Board::start(Rules::new(variant, size).unwrap());
    std::iter::successors(Some(start), move |board| {
        let goal = variant.goals()[board.turn().index()];
        let wins = |cell| board.stones.completes_line(cell, board.turn(), goal);
        let lot = |cell| mix(board.key() ^ mix(seed) ^ board.rules().grid().index(cell) as u64);
        let mut next = *board;
        next.play(board.open_points().iter().min_by_key(|&cell| (wins(cell), lot(cell)))?).unwrap();
        Some(next)
    })
}
