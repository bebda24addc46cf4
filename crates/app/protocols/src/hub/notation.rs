//! Hub's positions and moves.

use checkers::{Board, Move, Piece, Player, Position, Rules, Square, Variant};
use gameplay::text::quote;

/// Hub's name for international draughts.
pub(super) const NORMAL: &str = "normal";

fn letters(rules: Rules) -> [(char, Piece); 4] {
    let (black, white) = (rules.black(), rules.white());
    [
        ('b', Piece::man(black)),
        ('w', Piece::man(white)),
        ('B', Piece::king(black)),
        ('W', Piece::king(white)),
    ]
}

/// How a position is written. Moves always have the real numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Upright,
    /// As pydraughts sends English checkers: turned half round, with the colours swapped.
    Turned,
}

impl View {
    pub(super) fn write(self, board: &Board) -> String {
        let rules = board.rules();
        let letter =
            |piece| letters(rules).iter().find(|it| Some(it.1) == piece).map_or('e', |it| it.0);
        let turn = letter(Some(Piece::king(board.turn())));
        let squares = rules.squares().map(|square| letter(board.piece_at(square)));
        self.apply(&String::from_iter([turn].into_iter().chain(squares)), rules)
    }

    /// Fifty squares are international draughts under any rules, as few GUIs name that variant.
    pub(super) fn read(self, text: &str, rules: Rules) -> Result<Board, String> {
        let large = Rules::new(Variant::International);
        let rules = if text.len() == 1 + large.squares().count() { large } else { rules };
        let (upright, count) = (self.apply(text, rules), rules.squares().count());
        let fault = || format!("'{}' is not B or W and {count} of b, w, B, W and e", quote(text));
        let (turn, squares) = match upright.split_at_checked(1) {
            Some(("B", squares)) => (rules.black(), squares),
            Some(("W", squares)) => (rules.white(), squares),
            _ => return Err(fault()),
        };
        if squares.len() != count || !squares.chars().all(|c| "bwBWe".contains(c)) {
            return Err(fault());
        }
        let pieces = squares.chars().zip(rules.squares()).filter_map(|(letter, square)| {
            letters(rules).iter().find(|it| it.0 == letter).map(|it| (square, it.1))
        });
        Board::from_pieces(pieces, turn, rules).map_err(|error| error.to_string())
    }

    /// Turning twice changes nothing, so this serves both ways.
    fn apply(self, text: &str, rules: Rules) -> String {
        if self == Self::Upright || rules.white() == Player::First {
            return text.to_owned();
        }
        let pieces = letters(rules);
        let swapped = |c| pieces.iter().position(|it| it.0 == c).map_or(c, |at| pieces[at ^ 1].0);
        let mut letters = text.chars().map(swapped);
        letters.next().into_iter().chain(letters.rev()).collect()
    }
}

/// `11-15`, or for a capture its start, its end and each captured square.
pub(super) fn write_move(mv: Move) -> String {
    let numbers = Vec::from_iter(squares_of(mv).iter().map(u8::to_string));
    match numbers.len() {
        0 => mv.to_string(),
        _ => numbers.join(if mv.is_capture() { "x" } else { "-" }),
    }
}

/// Routes that read the same lead to the same position, so any of them will do.
pub(super) fn read_move(board: &Board, text: &str) -> Result<Move, String> {
    let numbers = text.split(['-', 'x']).map(|number| number.parse().ok());
    let mut squares: Vec<u8> = numbers.collect::<Option<_>>().unwrap_or_default();
    if let Some(captured) = squares.get_mut(2..) {
        captured.sort_unstable();
    }
    let found = board.legal_moves().find(|&mv| !squares.is_empty() && squares_of(mv) == squares);
    // The usual notation is taken too, and gives the reason for a refusal.
    found.map_or_else(|| board.parse_move(text).map_err(|error| error.to_string()), Ok)
}

fn squares_of(mv: Move) -> Vec<u8> {
    let mut captured = Vec::from_iter(mv.captured());
    captured.sort_unstable();
    mv.from().into_iter().chain(mv.to()).chain(captured).map(Square::number).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pydraughts_sends_the_start_with_white_to_move() {
        let start = Board::default();
        assert_eq!(View::Upright.write(&start), "Bbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww");
        assert_eq!(View::Turned.write(&start), "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww");
        let board: Board = "W:WK3,22:B1,K30".parse().unwrap();
        for view in [View::Upright, View::Turned] {
            assert_eq!(view.read(&view.write(&board), Rules::default()), Ok(board));
        }
    }

    #[test]
    fn the_large_board_is_known_by_its_length_and_never_turned() {
        let start = Board::start(Rules::new(Variant::International));
        let text = format!("W{}{}{}", "b".repeat(20), "e".repeat(10), "w".repeat(20));
        for view in [View::Upright, View::Turned] {
            assert_eq!(
                (view.write(&start), view.read(&text, Rules::default())),
                (text.clone(), Ok(start))
            );
        }
    }

    #[test]
    fn a_capture_names_its_victims_in_any_order() {
        let board: Board = "B:W6,7,14,15:BK2".parse().unwrap();
        assert_eq!(write_move(read_move(&board, "2x2x15x6x14x7").unwrap()), "2x2x6x7x14x15");
        assert_eq!(
            read_move(&board, "2x2x6x7").unwrap_err(),
            board.parse_move("2x2x6x7").unwrap_err().to_string()
        );
    }
}
