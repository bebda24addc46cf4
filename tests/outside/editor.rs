//! An editor: positions from pieces, with every fault and its squares.

use std::error::Error;

use board_core::{Pieces, SetupError};
use chess::{BLACK, Cell, FaultKind, Piece, PieceKind, Setup, Square, WHITE};

/// Each fault as its kind and the names of its cells.
fn faults(built: Result<impl Pieces, SetupError>) -> Vec<(FaultKind, String)> {
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
    let all = built.as_ref().err().map_or(&[][..], SetupError::faults);
    all.iter().map(|fault| (fault.kind, names(&fault.cells))).collect()
}

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    let piece = |owner, kind| Piece { owner, kind };
    let mut setup = Setup::empty(chess::Rules::default());
    setup.put(Square::E1, piece(WHITE, PieceKind::King));
    setup.put(Square::D8, piece(WHITE, PieceKind::Pawn));
    setup.turn = BLACK;
    setup.extras.castling.insert(Square::H1);
    setup.extras.en_passant = Some(Square::D3);
    setup.extras.fullmove_number = 0;
    let found = [
        (FaultKind::Missing, ""),
        (FaultKind::Misplaced, "d8"),
        (FaultKind::Extras, "h1"),
        (FaultKind::Extras, "d3"),
        (FaultKind::Extras, ""),
    ];
    assert_eq!(faults(setup.build()), found.map(|(kind, cells)| (kind, cells.to_owned())));

    let pawn = setup.remove(Square::D8).ok_or("no pawn")?;
    setup.put(Square::D4, pawn).put(Square::E4, Piece { owner: BLACK, ..pawn });
    setup.put(Square::H1, piece(WHITE, PieceKind::Rook));
    setup.put(Square::E8, piece(BLACK, PieceKind::King));
    setup.extras.fullmove_number = 12;
    assert_eq!(setup.build()?.to_string(), "4k3/8/8/8/3Pp3/8/8/4K2R b K d3 0 12");

    // In Chess960 either of two rooks on a wing may castle, but not both.
    setup.rules = "chess960".parse()?;
    setup.put(Square::G1, piece(WHITE, PieceKind::Rook)).extras.castling.insert(Square::G1);
    assert_eq!(faults(setup.build()), [(FaultKind::Extras, "g1 h1".to_owned())]);

    // The other games work the same way.
    let mut setup = ttt::Setup::of(&"XXX/OO./...".parse()?);
    setup.put("c2".parse::<Cell>()?, ttt::O);
    assert_eq!(faults(setup.build()), [(FaultKind::BothWon, "a2 b2 c2 a3 b3 c3".to_owned())]);
    let mut setup = gomoku::Setup::empty("freestyle 9x9".parse()?);
    setup.extras.passes = 1;
    assert_eq!(faults(setup.build()), [(FaultKind::Extras, String::new())]);
    Ok(())
}
