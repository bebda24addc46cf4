//! What a learning loop needs: actions, planes, mirror images and rollouts.

use std::error::Error;

use board_core::{Encode, Game, Outcome, Position, Square, Symmetry};

/// The action of a move, and the number of actions.
fn action<P: Encode>(position: P, text: &str) -> Result<(usize, usize), Box<dyn Error>> {
    Ok((position.action(position.parse_move(text)?), position.action_count()))
}

#[test]
fn actions_are_as_documented() -> Result<(), Box<dyn Error>> {
    // The king's step to g1 and castling have the same ends.
    let board = chess::Board::parse("4k3/1P6/8/8/8/8/8/5K1R w K", "chess960".parse()?)?;
    assert_eq!(action(board, "Kg1")?, (64 * 5 + 6, 4240));
    assert_eq!(action(board, "O-O")?, (64 * 5 + 7, 4240));
    assert_eq!(action(board, "b8=R")?.0, 4096 + 9 + 3 + 2);

    // So have the two ways round a ring.
    let board: checkers::Board = "B:W6,7,14,15:BK2".parse()?;
    assert_ne!(action(board, "2x11x18x9x2")?, action(board, "2x9x18x11x2")?);
    assert_eq!(action(checkers::Board::default(), "11-15")?, (55 * 10, 1761));
    assert_eq!(action("B:W6:B2".parse::<checkers::Board>()?, "2x9")?.0, 55 + 4);
    let board = checkers::Board::start("international".parse()?);
    assert_eq!(action(board, "32-28")?, (50 * 31 + 27, 3012));

    assert_eq!(action(othello::Board::default(), "f5")?, (37, 65));
    let board = gomoku::Board::parse("X..../.O.../..X../...../..... O", "renju".parse()?)?;
    assert_eq!((action(board, "b1")?, action(board, "pass")?), ((1, 26), (25, 26)));
    assert_eq!(board.move_of(25), Some(gomoku::PASS));
    Ok(())
}

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    // Planes for X, O and the turn.
    let board: ttt::Board = "O../XX.".parse()?;
    let mut planes = vec![0.5; board.shape().iter().product()];
    board.observe(&mut planes);
    assert_eq!(board.shape(), [3, 2, 3]);
    let expected = [[1, 1, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0], [1; 6]];
    assert!(planes.iter().copied().eq(expected.as_flattened().iter().map(|&it| it as f32)));

    // A network that knows only White's side sees Black's positions in a mirror.
    let board: chess::Board = "r3k3/8/8/8/3pP3/8/8/4K3 b q e3 0 9".parse()?;
    let as_white = Symmetry::MIRROR_ROWS.swapping_sides();
    let image = board.image(as_white).ok_or("no image")?;
    assert_eq!(image.to_string(), "4k3/8/8/3Pp3/8/8/8/R3K3 w Q e6 0 9");
    let chosen = image.move_of(64 * Square::D5.index() + Square::E6.index()).ok_or("no move")?;
    assert_eq!(image.move_image(chosen, as_white.inverse()), board.parse_move("dxe3")?);
    assert_eq!(board.image(Symmetry::MIRROR_COLUMNS), None);
    let mut planes = [0.0; 16 * 64];
    image.observe(&mut planes);
    let marked = (0..planes.len()).filter(|&at| planes[at] == 1.0).map(|at| (at / 64, at % 64));
    assert!(marked.eq([(0, 35), (3, 0), (5, 4), (6, 36), (11, 60), (13, 0), (14, 44)]));

    // Always the first move: a1 b1 c1 a2 b2 c2 a3.
    assert_eq!(Game::<ttt::Board>::default().rollout(|_, _| 0), Outcome::Win(ttt::X));
    Ok(())
}
