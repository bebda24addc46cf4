//! A board as lines of text.

use gameplay::view::{BoardView, Marks, Surface};
use gameplay::{Cell, Charset};

/// The board with its coordinates, each line ended by a newline.
///
/// Brackets mark the last move, and parentheses the winning line, a king in check or a fault. Where
/// cells have numbers, a key to them stands alongside.
pub(crate) fn diagram(board: &BoardView, is_flipped: bool, charset: Charset) -> String {
    let pieces = framed(board, is_flipped, charset, |cell| draw_cell(board, cell, charset));
    let has_numbers = board.grid.cells().any(|cell| board[cell].number.is_some());
    let number =
        |cell| board[cell].number.map_or("   ".to_owned(), |number| format!("{number:2} "));
    let key = if has_numbers { framed(board, is_flipped, charset, number) } else { Vec::new() };
    let mut key = key.iter().map(String::as_str);
    let join = |line| format!("{line}   {}", key.next().unwrap_or("")).trim_end().to_owned() + "\n";
    pieces.iter().map(join).collect()
}

/// Lines of equal width, in which `draw` gives the three characters of each cell.
fn framed(
    board: &BoardView,
    is_flipped: bool,
    charset: Charset,
    draw: impl Fn(Cell) -> String,
) -> Vec<String> {
    let mut columns = Vec::from_iter(0..board.grid.width());
    let mut rows = Vec::from_iter(board.rows_from_top());
    if is_flipped {
        columns.reverse();
        rows.reverse();
    }
    let [top_left, top_right, bottom_left, bottom_right, across, down] =
        charset.pick(["┌", "┐", "└", "┘", "─", "│"], ["+", "+", "+", "+", "-", "|"]);
    let edge = across.repeat(3 * columns.len());
    let letters: String = columns.iter().map(|it| format!(" {} ", char::from(b'a' + it))).collect();
    let letters = format!("    {letters}    ");
    let rows = rows.into_iter().map(|row| {
        let cells: String = columns.iter().map(|&column| draw(Cell::new(column, row))).collect();
        format!("{number:>2} {down}{cells}{down} {number:<2}", number = row + 1)
    });
    let mut lines = vec![letters.clone(), format!("   {top_left}{edge}{top_right}   ")];
    lines.extend(rows);
    lines.extend([format!("   {bottom_left}{edge}{bottom_right}   "), letters]);
    lines
}

fn draw_cell(board: &BoardView, cell: Cell, charset: Charset) -> String {
    let marks = board[cell].marks;
    let centre = match board[cell].piece {
        Some(piece) => charset.glyph(piece, board.surface),
        None if marks.contains(Marks::OFFERED) => charset.pick('◆', '?'),
        None if marks.contains(Marks::FORBIDDEN) => charset.pick('×', '!'),
        None if marks.contains(Marks::PLAYABLE) => '*',
        None if board.surface == Surface::Chequered && !board.is_dark(cell) => ' ',
        None => charset.pick('·', '.'),
    };
    if marks.intersects(Marks::WINNING | Marks::CHECK | Marks::FAULT) {
        format!("({centre})")
    } else if marks.contains(Marks::LAST_MOVE) {
        format!("[{centre}]")
    } else {
        format!(" {centre} ")
    }
}

#[cfg(test)]
mod tests {
    use gameplay::view::{Figure, PieceView, Shade};
    use gameplay::{Grid, Player};

    use super::*;

    #[test]
    fn a_board_has_labels_marks_and_its_own_way_up() {
        let piece = PieceView { owner: Player::First, shade: Shade::Dark, figure: Figure::Disc };
        let piece_at = |cell| (cell == Cell::new(0, 0)).then_some(piece);
        let mut board = BoardView::new(Grid::new(3, 2).unwrap(), Surface::Squares, piece_at);
        board.mark([Cell::new(0, 0)], Marks::LAST_MOVE);
        board.mark([Cell::new(2, 1)], Marks::PLAYABLE);
        let rows = [" 2 | .  .  * | 2", " 1 |[X] .  . | 1"];
        let drawn = diagram(&board, false, Charset::Ascii);
        assert_eq!(
            Vec::from_iter(drawn.lines().take(4)),
            ["     a  b  c", "   +---------+", rows[0], rows[1]]
        );
        board.row_one_on_top = true;
        assert_eq!(diagram(&board, false, Charset::Ascii).lines().nth(2), Some(rows[1]));
    }
}
