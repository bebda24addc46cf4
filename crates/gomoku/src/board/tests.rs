use crate::test_boards::{ONLY_A_FOUL_LEFT, after, long_game, renju};
use crate::*;

const BEFORE_BLACK_SIX: &str = "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9";
const WHITE_SIX: &str = "a1 e8 a3 f8 a5 g8 a7 i8 a9 j8 a11 h8";
const H8: Cell = Cell::new(7, 7);

#[test]
fn six_in_a_row_depends_on_the_variant_and_the_side() {
    let black_six = |variant| {
        let mut board = after(variant, BEFORE_BLACK_SIX);
        board.play(H8).map(|()| board.outcome()).map_err(|error| error.to_string())
    };
    assert_eq!(black_six(Variant::Freestyle), Ok(Some(Outcome::Win(BLACK))));
    assert_eq!(black_six(Variant::Standard), Ok(None));
    assert_eq!(black_six(Variant::Renju), Err("h8 is forbidden to Black: overline".into()));
    let white_six =
        Variant::ALL.iter().copied().map(|variant| after(variant, WHITE_SIX).winning_line().len());
    let white_six = Vec::from_iter(white_six);
    assert_eq!(white_six, [6, 0, 6, 6, 0]);
}

#[test]
fn a_full_board_is_a_draw_unless_the_last_stone_wins() {
    let fill = |text: &str| {
        let mut board: Board = text.parse().unwrap();
        board.play(Cell::new(4, 4)).unwrap();
        board.outcome()
    };
    assert_eq!(fill("XXOO./OOXXO/XXOOX/OOXXO/XXOOX"), Some(Outcome::Draw));
    assert_eq!(fill("XXXX./OOXXO/XOOOX/OOXXO/XOOOX"), Some(Outcome::Win(BLACK)));
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let (open, over) = (after(Variant::Renju, BEFORE_BLACK_SIX), after(Variant::Renju, WHITE_SIX));
    for (before, cell, kind) in [
        (open, Cell::new(0, 0), MoveErrorKind::Occupied),
        (open, Cell::new(15, 7), MoveErrorKind::OffBoard),
        (open, Cell::new(7, 255), MoveErrorKind::OffBoard),
        (open, H8, MoveErrorKind::Forbidden),
        (over, Cell::new(14, 14), MoveErrorKind::GameOver),
    ] {
        let mut board = before;
        assert_eq!(board.play(cell).unwrap_err().kind(), kind);
        assert_eq!(board.parse_move(&cell.to_string()).unwrap_err().kind(), kind);
        assert_eq!(board, before);
        assert_eq!(board.play_allowing_foul(cell).is_ok(), kind == MoveErrorKind::Forbidden);
    }
}

#[test]
fn a_played_foul_loses() {
    let mut board = after(Variant::Renju, BEFORE_BLACK_SIX);
    board.play_allowing_foul(H8).unwrap();
    assert_eq!((board.outcome(), board.count_moves()), (Some(Outcome::Win(WHITE)), 0));
    assert_eq!((board.stone_at(H8), board.losing_foul()), (Some(BLACK), Some(Foul::Overline)));
    assert_eq!(renju(&board.to_string()), board);
}

#[test]
fn black_passes_with_only_fouls_left() {
    let board = renju(ONLY_A_FOUL_LEFT);
    assert_eq!((board.outcome(), board.count_moves()), (None, 1));
    assert_eq!((board.forced_pass(), board.optional_pass()), (Some(PASS), None));
    assert!(board.legal_moves().eq([PASS]));
    let mut game = Game::from_position(board);
    game.play_text("pass d6").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn only_renju_has_a_pass_and_not_in_the_first_three_moves() {
    for (variant, moves) in [(Variant::Renju, "h8 h9"), (Variant::Standard, "h8 h9 h10")] {
        let mut board = after(variant, moves);
        assert_eq!(board.optional_pass(), None);
        assert_eq!(board.play(PASS).unwrap_err().kind(), MoveErrorKind::MustMove);
    }
    let board = after(Variant::Renju, "h8 h9 h10");
    assert_eq!((board.parse_move("Pass"), board.move_text(PASS)), (Ok(PASS), "pass".into()));
    assert_eq!((board.optional_pass(), board.count_moves()), (Some(PASS), 222));
}

#[test]
fn only_two_passes_in_succession_draw_and_the_text_keeps_them() {
    for (moves, rule) in
        [("pass", None), ("pass a1 pass", None), ("pass pass", Some(DrawRule::Passes))]
    {
        let board = after(Variant::Renju, &format!("h8 h9 h10 {moves}"));
        assert_eq!((board.draw_rule(), renju(&board.to_string())), (rule, board));
    }
}

#[test]
fn in_caro_a_five_between_two_stones_is_no_win() {
    let wins = |row: &str| {
        [Variant::Caro, Variant::CaroExact].map(|variant| {
            let text = format!("{}{} X", "......../".repeat(7), row.replace('*', "."));
            let mut board = Board::parse(&text, Rules::new(variant, 8).unwrap()).unwrap();
            board.play(Cell::new(row.find('*').unwrap() as u8, 0)).unwrap();
            assert_eq!(Board::parse(&board.to_string(), board.rules()), Ok(board));
            board.outcome() == Some(Outcome::Win(BLACK))
        })
    };
    assert_eq!(wins("OXX*XXO."), [false; 2]);
    assert_eq!(wins("OXX*XX.O"), [true; 2]);
    assert_eq!(wins("XX*XXO.."), [true; 2]);
    assert_eq!(wins("OXX*XXXO"), [true, false]);
}

#[test]
fn positions_that_cannot_be_judged_are_refused() {
    let kind = |text: &str| text.parse::<Board>().unwrap_err().kind();
    assert_eq!(kind("XXXXX/OOOOO/...../...../....."), SetupErrorKind::Impossible);
    assert_eq!(kind("..../..../..../...."), SetupErrorKind::Unsupported);
    assert_eq!(kind("...../...../...../...../...../....."), SetupErrorKind::Unsupported);
}

#[test]
fn early_move_counts_are_falling_products() {
    assert_eq!(perft(&Board::default(), 3), 225 * 224 * 223);
}

#[test]
fn random_games_keep_the_promises_of_a_position() {
    for (seed, size) in (0..).zip([5, 6, 7, 8, 9, 15, 22]) {
        for board in Variant::ALL.iter().copied().flat_map(|variant| long_game(variant, size, seed))
        {
            assert_eq!(Board::parse(&board.to_string(), board.rules()), Ok(board));
            assert_eq!(board.count_moves(), board.legal_moves().len());
            assert_eq!(board.outcome().is_some(), board.count_moves() == 0);
        }
    }
}
