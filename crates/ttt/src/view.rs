use alloc::string::String;
use alloc::{format, vec};

use board_core::internal::text::quote;
use engine_kit::view::{BoardView, Figure, GameInfo, Present, Route, RuleChoice, Surface};

use crate::{
    Board, Cell, DrawRule, Grid, MoveError, MoveErrorKind, Outcome, Position, Rules, SetupError,
};

pub(crate) const FIGURES: [Figure; 2] = [Figure::Cross, Figure::Ring];

#[doc(hidden)]
impl Present for Board {
    const INFO: GameInfo = GameInfo {
        name: "ttt",
        aliases: &["tic-tac-toe", "tictactoe"],
        title: "Tic-tac-toe",
        sides: ["X", "O"],
        variants: &["standard"],
        move_help: "Type a cell, such as b2, or its row and column counted from 0 at the top left, \
                    such as 1 2.",
    };
    const NUMBERS_SINGLY: bool = true;

    fn choose_rules(choice: &RuleChoice) -> Result<Rules, SetupError> {
        choice.variant_index(&Self::INFO)?;
        let usual = Rules::default();
        let (width, height) = choice.size.unwrap_or((usual.grid.width(), usual.grid.height()));
        Rules::new(width, height, choice.in_a_row.unwrap_or(usual.in_a_row))
    }

    fn rule_choice(rules: Rules) -> RuleChoice {
        RuleChoice {
            size: Some((rules.grid.width(), rules.grid.height())),
            in_a_row: Some(rules.in_a_row),
            ..RuleChoice::of_variant(Self::INFO.variants[0])
        }
    }

    fn explain_rules(Rules { grid, in_a_row }: Rules) -> String {
        format!(
            "X and O take turns to mark an empty cell of the {grid} board, X first. The first to \
             get {in_a_row} in a row, across, down or diagonally, wins. If the board fills up \
             before that, the game is a draw."
        )
    }

    fn board(&self) -> BoardView {
        self.stones.view(Surface::Squares, FIGURES, [self.rules().goal(); 2])
    }

    fn route(&self, cell: Cell) -> Route {
        Route { cells: vec![cell], choice: None }
    }

    fn ending(&self, _: Option<DrawRule>) -> String {
        match self.outcome() {
            Some(Outcome::Win(_)) => format!("{} in a row", self.rules().in_a_row),
            _ => "the board is full".into(),
        }
    }

    fn parse_typed_move(&self, text: &str) -> Result<Cell, MoveError> {
        let text = text.trim();
        if text.starts_with(|first: char| first.is_ascii_alphabetic()) {
            return self.allow(text.parse().map_err(|error: MoveError| match error.kind() {
                MoveErrorKind::Syntax => unreadable(text),
                _ => error,
            }));
        }
        self.allow(parse_row_and_column(text, self.stones.grid()))
    }
}

/// Reads `1 2` or `1,2`, counted from 0 at the top left.
fn parse_row_and_column(text: &str, grid: Grid) -> Result<Cell, MoveError> {
    let is_number = |word: &str| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let (row, column) = text
        .split_once(',')
        .or_else(|| text.split_once(char::is_whitespace))
        .map(|(row, column)| (row.trim(), column.trim()))
        .filter(|&(row, column)| is_number(row) && is_number(column))
        .ok_or_else(|| unreadable(text))?;
    let below = |count: u8, name: &str, word: &str| {
        word.parse::<u8>().ok().filter(|&number| number < count).ok_or_else(|| {
            let (word, last) = (quote(word), count - 1);
            let message = format_args!("{name} {word} is off the board: {name}s are 0 to {last}");
            MoveError::new(MoveErrorKind::OffBoard, message)
        })
    };
    let from_top = below(grid.height(), "row", row)?;
    Ok(Cell::new(below(grid.width(), "column", column)?, grid.height() - 1 - from_top))
}

fn unreadable(text: &str) -> MoveError {
    let text = quote(text);
    let message =
        format_args!("'{text}' is not a cell such as b2, or a row and column such as 1 2");
    MoveError::new(MoveErrorKind::Syntax, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> Result<String, MoveError> {
        let board: Board = "..../.X../....".parse().unwrap();
        board.parse_typed_move(text).map(|cell| cell.to_string())
    }

    #[test]
    fn rows_and_columns_count_from_the_top_left() {
        for (text, cell) in [("0 0", "a3"), ("1,2", "c2"), (" 2 ,\t3 ", "d1"), ("C1", "c1")] {
            assert_eq!(typed(text).as_deref(), Ok(cell));
        }
    }

    #[test]
    fn off_the_board_and_taken_have_different_messages() {
        let refusal = |text| typed(text).unwrap_err().to_string();
        assert_eq!(refusal("3 0"), "row 3 is off the board: rows are 0 to 2");
        assert_eq!(refusal("0 -1"), "column -1 is off the board: columns are 0 to 3");
        assert_eq!(refusal("1 1"), "b2 is taken");
        assert_eq!(typed("99999999999999999999 0").unwrap_err().kind(), MoveErrorKind::OffBoard);
    }

    #[test]
    fn letters_and_stray_numbers_are_refused() {
        for text in ["", "1", "x y", "1 b", "1 2 3", "1,", "- -", "é 1"] {
            assert_eq!(typed(text), Err(unreadable(text)));
        }
    }

    #[test]
    fn chosen_rules_round_trip() {
        let rules = Rules::new(7, 2, 5).unwrap();
        assert_eq!(Board::choose_rules(&Board::rule_choice(rules)), Ok(rules));
        assert_eq!(Board::choose_rules(&RuleChoice::default()), Ok(Rules::default()));
        let refusal = Board::choose_rules(&RuleChoice::of_variant("renju")).unwrap_err();
        assert_eq!(refusal.kind(), crate::SetupErrorKind::Unsupported);
    }
}
