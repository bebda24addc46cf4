//! Tic-tac-toe through its own crate alone.

use std::error::Error;

use ttt::record::{Record, SGF};
use ttt::{Board, Cell, Game, MoveErrorKind, O, Outcome, Position, Rules, SetupErrorKind};
use ttt::{X, perft};

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    assert_eq!(perft(&Board::default(), 5), 15_120);
    let board: Board = "X.O/.X./...".parse()?;
    assert_eq!((board.turn(), board.mark_at(Cell::new(2, 2))), (O, Some(O)));
    let moves = board.legal_moves().map(|mv| board.move_text(mv));
    assert!(moves.eq(["a1", "b1", "c1", "a2", "c2", "b3"]));
    let two_winners = "XXX/OOO/... X".parse::<Board>().map_err(|error| error.kind());
    assert_eq!(two_winners, Err(SetupErrorKind::Impossible));

    let mut game = Game::new(Rules::new(4, 3, 3)?);
    game.play_text("a1 a2 b2 a3")?;
    let mut refusal = |cell| game.play(cell).map_err(|error| error.kind());
    assert_eq!(refusal("b2".parse()?), Err(MoveErrorKind::Occupied));
    assert_eq!(refusal("e1".parse()?), Err(MoveErrorKind::OffBoard));

    // A refused list is not played at all.
    let error = game.play_text("c3 d1").err().ok_or("played past the end")?;
    assert_eq!((error.number(), error.move_error().kind()), (2, MoveErrorKind::GameOver));
    assert_eq!(game.moves().len(), 4);

    game.play("c3".parse()?)?;
    assert_eq!(game.outcome(), Some(Outcome::Win(X)));
    assert_eq!(game.position().winning_line(), game.position().marks(X));
    assert_eq!(game.undo(), Some(Cell::new(2, 2)));
    assert_eq!(game.outcome(), None);

    // A comment on the game, and another first move as a variation.
    let mut record = Record::from(&game);
    record.set_player(X, "Ann");
    record.root_mut().set_comment("X wins next.");
    record.root_mut().add_move("b2".parse()?)?.set_comment("Central.");
    let read: Record = record.to_text(SGF)?.parse()?;
    assert_eq!(read, record);
    assert_eq!((read.player(X), read.start().rules().grid().width()), (Some("Ann"), 4));
    assert!(read.root().children().map(|node| node.comment()).eq([None, Some("Central.")]));
    Ok(())
}
