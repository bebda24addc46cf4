use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use board_core::{DrawRule, Player, Position, SetupError, Square};
use engine_kit::view::{
    BoardView, Fact, Figure, GameInfo, Marks, PieceView, Present, Route, RuleChoice, Shade, Surface,
};

use crate::{Board, Move, Rules};

#[doc(hidden)]
impl Present for Board {
    const INFO: GameInfo = GameInfo {
        name: "othello",
        aliases: &["reversi"],
        title: "Othello",
        sides: ["Black", "White"],
        variants: &["standard"],
        move_help: "Type a square, such as f5, or pass if you have no move.",
    };
    const NUMBERS_SINGLY: bool = true;

    fn choose_rules(choice: &RuleChoice) -> Result<Rules, SetupError> {
        let rules = Rules::new();
        choice.variant_index(&Self::INFO)?;
        choice.require_size(&Self::INFO, rules.grid())?;
        choice.require_no_line(&Self::INFO)?;
        Ok(rules)
    }

    fn rule_choice(_: Rules) -> RuleChoice {
        RuleChoice::of_variant(Self::INFO.variants[0])
    }

    fn explain_rules(_: Rules) -> String {
        "Black moves first. Place a disc so that a straight line of the opponent's discs lies \
         between it and another of yours; every such line is flipped to your colour. If you have \
         no such move you pass, and you may not pass otherwise. When neither side can move, the \
         one with more discs wins, and the empty squares count for the winner."
            .into()
    }

    fn board(&self) -> BoardView {
        let piece_at = |cell| self.disc_at(Square::from_cell(cell)?).map(disc);
        let mut view = BoardView::new(self.rules().grid(), Surface::Squares, piece_at);
        view.row_one_on_top = true;
        view.mark(self.playable(self.turn()), Marks::PLAYABLE);
        view
    }

    fn route(&self, mv: Move) -> Route {
        Route { cells: Vec::from_iter(mv.square().map(Square::cell)), choice: None }
    }

    fn ending(&self, _: Option<DrawRule>) -> String {
        match Player::ALL.map(|player| self.disc_count(player)) {
            _ if self.empty_squares().is_empty() => "the board is full".into(),
            [0, white] if white > 0 => "every disc is white".into(),
            [black, 0] if black > 0 => "every disc is black".into(),
            _ => "neither side can move".into(),
        }
    }

    fn tally(&self) -> Option<[u32; 2]> {
        Some(Player::ALL.map(|player| self.disc_count(player) as u32))
    }

    fn score_note(&self) -> Option<String> {
        let score = self.final_score()?;
        let squares = match self.empty_squares().len() {
            0 => return None,
            1 => "the empty square counts".into(),
            count => format!("the {count} empty squares count"),
        };
        let is_level = score.points(Player::First) == score.points(Player::Second);
        let side = if is_level { "half for each side" } else { "for the winner" };
        Some(format!("The score is {score}: {squares} {side}."))
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let score = self.final_score().map(|score| Fact::Text(score.to_string()));
        vec![("score", score.unwrap_or(Fact::Absent))]
    }
}

pub(crate) fn disc(owner: Player) -> PieceView {
    PieceView { owner, shade: Shade::Dark.for_player(owner), figure: Figure::Disc }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{BLACK_MUST_PASS, WIPE_OUT, after};

    #[test]
    fn the_start_is_drawn_from_row_one_with_its_moves_marked() {
        let view = Board::default().board();
        assert_eq!(view.rows_from_top().next(), Some(0));
        assert_eq!(view[Square::D4.cell()].piece.unwrap().shade, Shade::Light);
        let marked = view.grid.cells().filter(|&cell| view[cell].marks == Marks::PLAYABLE);
        assert!(marked.map(|cell| cell.to_string()).eq(["d3", "c4", "f5", "e6"]));
    }

    #[test]
    fn a_pass_has_no_route_and_is_not_the_end() {
        let board = after(BLACK_MUST_PASS);
        assert_eq!(board.route(Move::Pass), Route::default());
        assert_eq!(board.facts(), [("score", Fact::Absent)]);
    }

    #[test]
    fn the_end_has_a_score_and_a_reason() {
        let board = after(WIPE_OUT);
        assert_eq!(board.facts(), [("score", Fact::Text("64-0".into()))]);
        assert_eq!(board.tally(), Some([13, 0]));
        let note = "The score is 64-0: the 51 empty squares count for the winner.";
        assert_eq!(board.score_note().unwrap(), note);
        assert_eq!(board.ending(None), "every disc is black");
    }

    #[test]
    fn other_sizes_are_refused() {
        let sized = |side| RuleChoice { size: Some((side, side)), ..RuleChoice::default() };
        assert_eq!(Board::choose_rules(&sized(8)), Ok(Rules::new()));
        let refusal = Board::choose_rules(&sized(6)).unwrap_err();
        assert_eq!(refusal.kind(), crate::SetupErrorKind::Unsupported);
    }
}
