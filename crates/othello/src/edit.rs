//! Setting a position up disc by disc.

use alloc::vec::Vec;

use board_core::{Bitboard, Player, Square};
use engine_kit::edit::{Draft, Edit, Fault};
use engine_kit::view::PieceView;

use crate::view::disc;
use crate::{Board, Rules};

#[doc(hidden)]
impl Edit for Board {
    fn palette() -> Vec<PieceView> {
        Player::ALL.map(disc).into()
    }

    fn from_draft(draft: &Draft, rules: Rules) -> Result<Self, Vec<Fault>> {
        let [black, white]: [Bitboard; 2] = Player::ALL.map(|player| {
            let own = draft.pieces().filter(|(_, disc)| disc.owner == player);
            own.filter_map(|(cell, _)| Square::from_cell(cell)).collect()
        });
        let board = Self::from_discs(black, white, draft.turn, rules);
        board.map_err(|error| Vec::from([Fault::new(black & white, error)]))
    }
}
