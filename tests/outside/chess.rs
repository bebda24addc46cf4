//! Chess through its own crate alone.

use std::error::Error;

use chess::record::{PGN, Record};
use chess::{BLACK, Board, DrawRule, Game, MoveErrorKind, Outcome, Piece, PieceKind, Position};
use chess::{Rules, Square, Variant, WHITE, Wing, attacks, perft};

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    assert_eq!(perft(&Board::default(), 3), 8902);
    assert_eq!(Board::chess960(0)?.rules().variant(), Variant::Chess960);
    let board = Board::parse("1k6/8/8/8/8/8/8/1K3R2 w K -", Rules::new("Chess960".parse()?))?;
    assert_eq!(board.castling_rook(WHITE, Wing::Kingside), Some(Square::F1));
    assert_eq!(board.uci_text(board.parse_move("O-O")?), "b1f1");

    // A pinned knight has no move.
    let board: Board = "4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1".parse()?;
    assert_eq!(board.piece_at(Square::E2), Some(Piece { owner: WHITE, kind: PieceKind::Knight }));
    assert_eq!(
        board.pieces().next(),
        Some((Square::B1, Piece { owner: WHITE, kind: PieceKind::Knight }))
    );
    assert_eq!(board.piece_count(Piece { owner: WHITE, kind: PieceKind::Knight }), 2);
    assert!(board.pinned(WHITE).contains(Square::E2));
    assert!(attacks::knight(Square::E2).contains(Square::F4));
    assert!(board.legal_moves().all(|mv| mv.from() != Square::E2));
    assert_eq!(board.parse_move("Nf4").map_err(|error| error.kind()), Err(MoveErrorKind::Check));

    let mut game = Game::default();
    game.play_text("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")?;
    assert_eq!(game.draw_rule(), Some(DrawRule::Repetition));

    let mut game = Game::default();
    game.play_text("1. f3 e5 2. g4")?;
    let mate = game.position().find_move(Square::D8, Square::H4, None)?;
    game.play(mate)?;
    assert_eq!(game.outcome(), Some(Outcome::Win(BLACK)));
    assert_eq!(game.undo(), Some(mate));
    assert_eq!(game.redo(), Some(mate));

    // A comment on the game, and a better first move as a variation.
    let mut record = Record::from(&game);
    record.set_player(WHITE, "Ann");
    record.root_mut().set_comment("The shortest mate.");
    let better = record.start().parse_move("e4")?;
    record.root_mut().add_move(better)?.set_comment("Safer.");
    assert!(record.root_mut().add_text("d4 d5 Ke3").is_err());
    let read: Record = record.to_text(PGN)?.parse()?;
    assert_eq!(read, record);
    assert!(read.move_texts().eq(["f3", "e5", "g4", "Qh4#"]));
    assert!(read.root().children().map(|node| node.comment()).eq([None, Some("Safer.")]));
    Ok(())
}
