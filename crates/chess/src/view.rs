//! Chess for front ends.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use board_core::{DrawRule, Grid, Position, SetupError, Square};
use engine_kit::view::{
    BoardView, Fact, Figure, GameInfo, Marks, PieceView, Present, Route, RuleChoice, Shade, Surface,
};

use crate::PieceKind::{self, *};
use crate::chess960::ARRAYS;
use crate::{Board, Move, Piece, Rules, Variant, side};

#[doc(hidden)]
impl Present for Board {
    const INFO: GameInfo = GameInfo {
        name: "chess",
        aliases: &[],
        title: "Chess",
        sides: side::NAMES,
        variants: Variant::NAMES,
        move_help: "Type a move in algebraic notation (e4, Nf3, exd5, O-O, e8=Q) or as two squares (e2e4).",
    };

    fn choose_rules(choice: &RuleChoice) -> Result<Rules, SetupError> {
        choice.require_size(&Self::INFO, Grid::EIGHT_BY_EIGHT)?;
        choice.require_no_line(&Self::INFO)?;
        Ok(Rules::new(Variant::ALL[choice.variant_index(&Self::INFO)?]))
    }

    fn rule_choice(rules: Rules) -> RuleChoice {
        RuleChoice::of_variant(Self::INFO.variants[rules.variant() as usize])
    }

    fn explain_rules(rules: Rules) -> String {
        let castling = match rules.variant() {
            Variant::Standard => "To castle, move the king two squares towards a rook",
            Variant::Chess960 => {
                "The home rows are shuffled. To castle, move the king onto a rook: they end on the \
                 g- and f-files or the c- and d-files"
            }
        };
        format!(
            "White moves first. Win by checkmate: attack the king so that it can't escape. Rooks \
             move along ranks and files, bishops along diagonals, the queen along both, and the \
             king one step. Knights jump in an L. Pawns step forward, or two squares on their \
             first move, capture diagonally (en passant too) and are promoted on the last rank. \
             {castling}; neither may have moved, and the king may not leave, cross or enter \
             check. Stalemate, a third repetition, fifty moves without a capture or pawn move, \
             and too little material to mate are draws."
        )
    }

    fn board(&self) -> BoardView {
        let piece_at = |cell| self.piece_at(Square::from_cell(cell)?).map(piece_view);
        let mut view = BoardView::new(Grid::EIGHT_BY_EIGHT, Surface::Chequered, piece_at);
        view.mark(self.is_check().then(|| self.king(self.mover())), Marks::CHECK);
        view
    }

    fn route(&self, mv: Move) -> Route {
        // In Chess960 the castling king may stay put, or go where a plain step also leads.
        let end = if self.rules.variant() == Variant::Chess960 { mv.target } else { mv.to() };
        Route { cells: vec![mv.from.cell(), end.cell()], choice: mv.promotion().map(figure) }
    }

    fn ending(&self, draw_rule: Option<DrawRule>) -> String {
        match draw_rule {
            Some(DrawRule::Repetition) => "threefold repetition",
            Some(DrawRule::MoveLimit) => "fifty moves without a capture or pawn move",
            Some(_) => "insufficient material",
            None if self.is_check() => "checkmate",
            None => "stalemate",
        }
        .into()
    }

    fn drawn_start(rules: Rules, lot: u64) -> Self {
        let drawn = Self::chess960((lot % u64::from(ARRAYS)) as u16).ok();
        drawn.filter(|board| board.rules == rules).unwrap_or_else(|| Self::start(rules))
    }

    fn notice(&self) -> Option<String> {
        self.is_check().then(|| "check".into())
    }

    fn victims(&self, mv: Move) -> Vec<PieceView> {
        let owner = !self.mover();
        Vec::from_iter(self.captured_by(mv).map(|kind| piece_view(Piece { owner, kind })))
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        vec![("check", Fact::Flag(self.is_check()))]
    }
}

pub(crate) fn piece_view(Piece { owner, kind }: Piece) -> PieceView {
    PieceView { owner, shade: Shade::Light.for_player(owner), figure: figure(kind) }
}

pub(crate) fn figure(kind: PieceKind) -> Figure {
    match kind {
        Pawn => Figure::Pawn,
        Knight => Figure::Knight,
        Bishop => Figure::Bishop,
        Rook => Figure::Rook,
        Queen => Figure::Queen,
        King => Figure::King,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::BLACK;
    use crate::testing::{board, random_game, seeded};

    #[test]
    fn a_check_is_marked_and_announced() {
        let board = board("4k3/8/8/8/8/8/8/r3K3 w");
        assert_eq!(board.board()[Square::E1.cell()].marks, Marks::CHECK);
        assert_eq!(board.notice().as_deref(), Some("check"));
        assert_eq!(board.facts(), [("check", Fact::Flag(true))]);
    }

    #[test]
    fn a_capture_has_its_victim_and_a_promotion_has_none() {
        let board = board("1r2k3/P7/8/3pP3/8/8/8/4K2R w K d6");
        let victims = |text| {
            let taken = board.victims(board.parse_move(text).unwrap());
            Vec::from_iter(taken.iter().map(|piece| (piece.owner, piece.figure)))
        };
        assert_eq!(victims("axb8=Q"), [(BLACK, Figure::Rook)]);
        assert_eq!(victims("exd6"), [(BLACK, Figure::Pawn)]);
        assert_eq!([victims("a8=Q"), victims("O-O")], [[]; 2]);
    }

    #[test]
    fn only_chess960_draws_its_start_by_lot() {
        assert_eq!(Board::drawn_start(Rules::default(), 7), Board::default());
        assert_eq!(Ok(Board::drawn_start(Rules::new(Variant::Chess960), 967)), Board::chess960(7));
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn no_two_moves_share_a_route(game in random_game()) {
            for board in game {
                let routes = board.legal_moves().map(|mv| board.route(mv));
                let distinct: HashSet<_> = routes.map(|route| (route.cells, route.choice)).collect();
                prop_assert_eq!(distinct.len(), board.count_moves());
            }
        }
    }
}
