//! Checkers through its own crate alone.

use std::error::Error;

use checkers::record::{PDN, Record};
use checkers::{BLACK, Board, Game, MoveErrorKind, Outcome, Piece, Position, Rules, Square};
use checkers::{Variant, WHITE, perft};

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    assert_eq!(perft(&Board::default(), 4), 1469);

    // The same position under both variants: a chain, or one jump.
    let mut board: Board = "B:W14,23:B9".parse()?;
    let damisah = Board::parse("B:W14,23:B9", Rules::new(Variant::Damisah))?;
    assert!(damisah.legal_moves().map(|mv| damisah.move_text(mv)).eq(["9x18"]));
    assert_eq!((board.piece_count(Piece::man(WHITE)), board.must_capture()), (2, true));
    let chain = board.parse_move("9x27")?;
    assert!(chain.captured().map(Square::number).eq([14, 23]));
    board.play(chain)?;
    assert!(board.pieces().eq([(Square::new(27), Piece::man(BLACK))]));
    assert_eq!(board.outcome(), Some(Outcome::Win(BLACK)));
    assert_eq!(board.rules().cell_of(Square::new(12)), Some("a3".parse()?));

    let mut game = Game::default();
    game.play_text("1. 11-15 22-18")?;
    let refusal = game.position().parse_move("9-13").map_err(|error| error.kind());
    assert_eq!(refusal, Err(MoveErrorKind::MustCapture));
    let capture = game.position().parse_move("15x22")?;
    game.play(capture)?;
    assert_eq!(game.position().piece_at("18".parse()?), None);
    assert_eq!(game.undo(), Some(capture));
    assert_eq!(game.position().piece_at(Square::new(18)), Some(Piece::man(WHITE)));

    // A comment on the first move, and another reply as a variation.
    let mut record = Record::from(&game);
    let id = record.root().next().ok_or("no first move")?.id();
    let mut first = record.node_mut(id).ok_or("no such node")?;
    first.set_comment("The usual start.");
    first.add_text("23-19")?.set_comment("Quieter.");
    let read: Record = record.to_text(PDN)?.parse()?;
    assert_eq!(read, record);
    assert_eq!(read.to_game()?.moves(), game.moves());
    let first = read.root().next().ok_or("no first move")?;
    assert!(first.children().map(|node| node.comment()).eq([None, Some("Quieter.")]));
    Ok(())
}
