use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use board_core::{DrawRule, Outcome, Position, SetupError};
use engine_kit::view::{
    BoardView, Figure, GameInfo, Marks, PieceView, Present, Route, RuleChoice, Shade, Surface,
};

use crate::moves::capturers;
use crate::square::Spot;
use crate::{Board, Move, Piece, PieceKind, Rules, SIDE_NAMES, Square, Variant};

#[doc(hidden)]
impl Present for Board {
    const INFO: GameInfo = GameInfo {
        name: "checkers",
        aliases: &["draughts"],
        title: "Checkers",
        sides: SIDE_NAMES,
        variants: Variant::NAMES,
        move_help: "Type the squares by number or by coordinates: 11-15 or a3-b4, and 9x18x27 for \
                    a capture.",
    };

    fn choose_rules(choice: &RuleChoice) -> Result<Rules, SetupError> {
        let rules = Rules::new(Variant::ALL[choice.variant_index(&Self::INFO)?]);
        choice.require_size(&Self::INFO, rules.grid())?;
        choice.require_no_line(&Self::INFO)?;
        Ok(rules)
    }

    fn rule_choice(rules: Rules) -> RuleChoice {
        RuleChoice::of_variant(Self::INFO.variants[rules.variant() as usize])
    }

    fn explain_rules(rules: Rules) -> String {
        let (jumps, win) = match rules.variant() {
            Variant::English => {
                ("and the piece jumps on while it can", "A side with no piece or no move loses.")
            }
            Variant::Damisah => (
                "one jump a turn",
                "A blocked side passes, and only capturing every piece wins; if both sides are \
                 blocked it is a draw.",
            ),
        };
        format!(
            "Black moves first. A man steps one square diagonally forward, or captures by jumping \
             an opposing piece onto the empty square behind it. Capturing is compulsory, {jumps}. \
             A man that reaches the far row is crowned, which ends the move; a king also moves \
             backward. {win} The game is drawn when a position stands for the third time, or after \
             40 moves each with no capture and no move of a man."
        )
    }

    fn board(&self) -> BoardView {
        let rules = self.rules();
        let piece_at = |cell| self.piece_on(Spot::from_cell(cell)?).map(piece_view);
        let mut view = BoardView::new(rules.grid(), Surface::Chequered, piece_at);
        for cell in rules.grid().cells() {
            view[cell].number = rules.square_at(cell).map(Square::number);
        }
        view.mark(capturers(self), Marks::MUST_CAPTURE);
        view
    }

    fn route(&self, mv: Move) -> Route {
        Route { cells: mv.landings().map(Spot::cell).collect(), choice: None }
    }

    fn ending(&self, draw_rule: Option<DrawRule>) -> String {
        match (draw_rule, self.outcome().and_then(Outcome::winner)) {
            (Some(DrawRule::Repetition), _) => "threefold repetition".into(),
            (Some(_), _) => "40 moves with no capture and no move of a man".into(),
            (None, None) => "both sides are blocked".into(),
            (None, Some(winner)) => {
                let loser = SIDE_NAMES[winner.opponent().index()].to_lowercase();
                let fate = if self.side(!winner).is_empty() { "is left" } else { "can move" };
                format!("no {loser} piece {fate}")
            }
        }
    }

    fn notice(&self) -> Option<String> {
        self.must_capture().then(|| "must capture".into())
    }

    fn victims(&self, mv: Move) -> Vec<PieceView> {
        mv.captured().filter_map(|square| self.piece_at(square)).map(piece_view).collect()
    }
}

pub(crate) fn piece_view(Piece { owner, kind }: Piece) -> PieceView {
    let figure = if kind == PieceKind::King { Figure::CrownedDisc } else { Figure::Disc };
    PieceView { owner, shade: Shade::Dark.for_player(owner), figure }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BLACK;
    use crate::testing::{damisah, english};

    #[test]
    fn black_is_at_the_bottom_with_a_light_square_at_each_right_hand() {
        let view = Board::default().board();
        assert!(!view.row_one_on_top);
        assert_eq!(view[Spot::A3.cell()].number, Some(12));
        assert_eq!(view[Spot::A3.cell()].piece, Some(piece_view(Piece::man(BLACK))));
        assert!(!view.is_dark(Spot::H1.cell()) && !view.is_dark(Spot::A8.cell()));
        assert!(view.grid.cells().all(|cell| view.is_dark(cell) == view[cell].number.is_some()));
    }

    #[test]
    fn a_capture_is_pointed_out_and_its_victims_leave_the_board() {
        let mut board = english("B:W14,23,29:B4,9");
        assert_eq!(board.notice().unwrap(), "must capture");
        assert_eq!(board.board()[Spot::G3.cell()].marks, Marks::MUST_CAPTURE);
        let mv = board.parse_move("9x27").unwrap();
        assert_eq!(board.route(mv).cells, [Spot::G3, Spot::E5, Spot::C7].map(Spot::cell));
        assert_eq!(board.victims(mv), [piece_view(Piece::man(!BLACK)); 2]);
        board.play(mv).unwrap();
        let view = board.board();
        assert_eq!(view.grid.cells().filter_map(|cell| view[cell].piece).count(), 3);
    }

    #[test]
    fn each_ending_is_named() {
        assert_eq!(english("W:W:B18").ending(None), "no white piece is left");
        assert_eq!(english("B:W8,11:B4").ending(None), "no black piece can move");
        assert_eq!(damisah("B:W17-32:B1-16").ending(None), "both sides are blocked");
    }

    #[test]
    fn variants_are_chosen_by_name() {
        for rules in Variant::ALL.iter().copied().map(Rules::new) {
            assert_eq!(Board::choose_rules(&Board::rule_choice(rules)), Ok(rules));
        }
        let house_rules = Board::choose_rules(&RuleChoice::of_variant("damisah"));
        assert_eq!(house_rules, Ok(Rules::new(Variant::Damisah)));
    }
}
