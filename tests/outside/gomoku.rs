//! Gomoku and renju through their own crate alone.

use std::error::Error;

use gomoku::record::{POS, Record, SGF};
use gomoku::{BLACK, Board, Cell, Foul, Game, MoveErrorKind, Outcome, Position, Rules};
use gomoku::{SetupErrorKind, Variant, WHITE};

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    let too_small = Rules::new(Variant::Standard, 4).map_err(|error| error.kind());
    assert_eq!(too_small, Err(SetupErrorKind::Unsupported));
    assert!(Variant::ALL.iter().all(|variant| variant.to_string().parse() == Ok(*variant)));
    assert!("pente".parse::<Variant>().is_err());

    // The text sets the size.
    let mut board: Board = "...../OOOO./XXXX./...../.....".parse()?;
    assert_eq!((board.rules().size(), board.turn(), board.legal_moves().len()), (5, BLACK, 17));
    board.play("e3".parse()?)?;
    assert_eq!(board.outcome(), Some(Outcome::Win(BLACK)));
    assert_eq!(board.winning_line(), board.stones(BLACK));

    let mut game = Game::new(Rules::new(Variant::Renju, 15)?);
    game.play_text("f8 a1 g8 a3 h6 a5 h7 a7")?;
    let centre = game.position().rules().grid().centre();
    assert_eq!(game.position().foul_at(centre), Some(Foul::DoubleThree));
    assert!(game.position().forbidden_cells().iter().eq([centre]));
    assert_eq!(game.play(centre).map_err(|error| error.kind()), Err(MoveErrorKind::Forbidden));
    let mut board = *game.position();
    board.play_allowing_foul(centre)?;
    assert_eq!(board.outcome(), Some(Outcome::Win(WHITE)));

    let cell = Cell::new(4, 7);
    game.play(cell)?;
    assert_eq!(game.position().stone_at(cell), Some(BLACK));
    assert_eq!(game.undo(), Some(cell));
    assert_eq!(game.position().stone_at(cell), None);

    // A comment on the game, and another first move as a variation.
    let mut record = Record::from(&game);
    record.root_mut().set_comment("Black has to avoid h8.");
    record.root_mut().add_move(centre)?.set_comment("Usual.");
    let read: Record = record.to_text(SGF)?.parse()?;
    assert_eq!(read, record);
    assert_eq!(read.start().rules().variant(), Variant::Renju);
    assert!(read.root().children().map(|node| node.comment()).eq([None, Some("Usual.")]));
    assert_eq!("h8 i9".parse::<Record>()?.to_text(POS)?, "h8i9\n");
    Ok(())
}
