use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use engine_kit::view::{
    BoardView, Fact, Figure, GameInfo, Marks, Present, Route, RuleChoice, Surface,
};

use crate::{Board, Cell, CellSet, DrawRule, Outcome, PASS, Position, Rules, SetupError, Variant};

pub(crate) const FIGURES: [Figure; 2] = [Figure::Disc; 2];

#[doc(hidden)]
impl Present for Board {
    const INFO: GameInfo = GameInfo {
        name: "gomoku",
        aliases: &[],
        title: "Gomoku",
        sides: ["Black", "White"],
        variants: Variant::NAMES,
        move_help: "Type the letter and number of a point, such as h8.",
    };
    const NUMBERS_SINGLY: bool = true;

    fn choose_rules(choice: &RuleChoice) -> Result<Rules, SetupError> {
        let variant = Variant::ALL[choice.variant_index(&Self::INFO)?];
        choice.require_no_line(&Self::INFO)?;
        let usual = Rules::default().size();
        let (width, height) = choice.size.unwrap_or((usual, usual));
        Rules::with_sides(variant, width, height)
    }

    fn rule_choice(rules: Rules) -> RuleChoice {
        let name = Self::INFO.variants[rules.variant as usize];
        RuleChoice { size: Some((rules.size(), rules.size())), ..RuleChoice::of_variant(name) }
    }

    fn explain_rules(rules: Rules) -> String {
        let details = match rules.variant {
            Variant::Freestyle => "A longer line wins too.",
            Variant::Standard => "A longer line counts for nothing.",
            Variant::Renju => {
                "A longer line wins for White only. Unless the move makes five, Black may not make \
                 six or more in a row, two fours at once or two open threes at once. After the first \
                 three moves either side may pass, and two passes in succession draw."
            }
            Variant::Caro => {
                "A five with opposing stones at both ends counts for nothing; the edge doesn't \
                 block. A longer line always wins."
            }
            Variant::CaroExact => {
                "A five with opposing stones at both ends counts for nothing, and so does a longer \
                 line. The edge doesn't block."
            }
        };
        format!(
            "Black and White take turns to place a stone on an empty point, Black first. Five in a \
             row, across, down or diagonally, wins. {details} A full board is a draw."
        )
    }

    fn board(&self) -> BoardView {
        let goals = self.rules().variant.goals();
        let mut view = self.stones.view(Surface::Crossings, FIGURES, goals);
        view.mark(fouls_to_avoid(self), Marks::FORBIDDEN);
        view
    }

    fn route(&self, cell: Cell) -> Route {
        Route { cells: Vec::from_iter((cell != PASS).then_some(cell)), choice: None }
    }

    fn ending(&self, _: Option<DrawRule>) -> String {
        match (self.losing_foul(), self.stones.outcome()) {
            (Some(foul), _) => format!("a forbidden {foul}"),
            (None, Some(Outcome::Win(_))) => "five in a row".into(),
            (None, Some(Outcome::Draw)) => "the board is full".into(),
            (None, None) => DrawRule::Passes.to_string(),
        }
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let mut forbidden: Vec<Cell> = fouls_to_avoid(self).iter().collect();
        forbidden.sort_unstable();
        vec![("forbidden", Fact::Cells(forbidden))]
    }
}

fn fouls_to_avoid(board: &Board) -> CellSet {
    let applies = board.mover_is_restricted() && board.outcome().is_none();
    if applies { board.forbidden_cells() } else { CellSet::EMPTY }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_boards::{ONLY_A_FOUL_LEFT, after, renju};

    #[test]
    fn fouls_are_shown_only_on_blacks_turn_in_renju() {
        let h8 = Cell::new(7, 7);
        for (variant, moves, cells) in [
            (Variant::Renju, "f8 a1 g8 a3 h6 a5 h7 a7", vec![h8]),
            (Variant::Renju, "f8 a1 g8 a3 h6 a5 h7", vec![]),
            (Variant::Standard, "f8 a1 g8 a3 h6 a5 h7 a7", vec![]),
        ] {
            let board = after(variant, moves);
            assert_eq!(board.board()[h8].marks == Marks::FORBIDDEN, !cells.is_empty());
            assert_eq!(board.facts(), [("forbidden", Fact::Cells(cells))]);
        }
    }

    #[test]
    fn each_ending_is_named() {
        let mut board = renju(ONLY_A_FOUL_LEFT);
        let passed = after(Variant::Renju, "h8 h9 h10 pass pass");
        assert_eq!(passed.ending(passed.draw_rule()), "both sides passed");
        board.play_allowing_foul(Cell::new(3, 5)).unwrap();
        assert_eq!(board.ending(None), "a forbidden overline");
        assert_eq!(renju("XXXXX/OOOO./...../...../.....").ending(None), "five in a row");
        assert_eq!(renju("XXOOX/OOXXO/XXOOX/OOXXO/XXOOX").ending(None), "the board is full");
    }

    #[test]
    fn chosen_rules_round_trip() {
        for rules in Variant::ALL.iter().copied().map(|variant| Rules::new(variant, 9).unwrap()) {
            assert_eq!(Board::choose_rules(&Board::rule_choice(rules)), Ok(rules));
        }
        assert_eq!(Board::choose_rules(&RuleChoice::default()), Ok(Rules::default()));
    }
}
