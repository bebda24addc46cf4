//! Othello through its own crate alone.

use std::error::Error;

use othello::record::{GGF, PGN, Reader, Record, TRANSCRIPT, Writer};
use othello::{BLACK, Board, Game, Move, MoveErrorKind, Outcome, Position, Rules, Square};
use othello::{WHITE, perft};

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    let text = "--------/--------/--------/---OX---/---XO---/--------/--------/-------- X";
    let board = Board::parse(text, Rules::default())?;
    assert_eq!((board, perft(&board, 4)), (Board::default(), 244));
    assert!(board.legal_moves().map(|mv| board.move_text(mv)).eq(["d3", "c4", "f5", "e6"]));
    assert!(board.flips(Square::F5).iter().eq([Square::E5]));

    let mut game = Game::new(Rules::default());
    let mut refusal = |mv| game.play(mv).map_err(|error| error.kind());
    assert_eq!(refusal(Move::Place(Square::A1)), Err(MoveErrorKind::NothingCaptured));
    assert_eq!(refusal(Move::Place(Square::D4)), Err(MoveErrorKind::Occupied));
    assert_eq!(refusal(Move::Pass), Err(MoveErrorKind::MustMove));

    // The shortest game: the empty squares count for the winner.
    game.play_text("d3c3b3d2e1d6d7e3f4")?;
    let score = game.position().final_score().ok_or("the game is not over")?;
    assert_eq!((score.points(BLACK), score.outcome()), (64, Outcome::Win(BLACK)));
    assert_eq!((game.position().disc_count(BLACK), game.position().disc_count(WHITE)), (13, 0));
    assert_eq!(game.undo(), Some(Move::Place(Square::F4)));
    assert_eq!(game.position().disc_at(Square::F4), None);
    game.redo();

    // A comment on the game, and another first move as a variation.
    let mut record = Record::from(&game);
    record.root_mut().set_comment("A wipe-out.");
    record.root_mut().add_move(Square::F5.into())?.set_comment("Usual.");
    let mut writer = Writer::new(Vec::new(), PGN);
    writer.write(&record)?;
    let file = writer.into_inner();
    let read = Reader::new(file.as_slice()).next().ok_or("no game")??;
    assert_eq!(read, record);
    assert!(read.root().children().map(|node| node.comment()).eq([None, Some("Usual.")]));
    assert_eq!(read.to_text(TRANSCRIPT)?, "d3c3b3d2e1d6d7e3f4\n");
    assert_eq!(read.to_text(GGF)?.parse::<Record>()?.to_game()?, game);
    Ok(())
}
