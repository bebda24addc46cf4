//! Opening statistics, by keys that can be stored.

use std::collections::HashMap;
use std::error::Error;

use board_core::{Game, StableKey};

fn key_after<P: StableKey>(rules: P::Rules, moves: &str) -> Result<u64, Box<dyn Error>> {
    let mut game = Game::<P>::new(rules);
    game.play_text(moves)?;
    Ok(game.position().stable_key())
}

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    let chess = |moves| key_after::<chess::Board>(chess::Rules::default(), moves);
    let mut counts = HashMap::new();
    for line in ["d4 d5 Nf3 Nf6", "Nf3 Nf6 d4 d5", "Nf3 d5 d4 Nf6", "e4"] {
        *counts.entry(chess(line)?).or_insert(0) += 1;
    }
    assert_eq!((counts.len(), counts[&0x823c_9b50_fd11_4196]), (2, 1));
    // Polyglot's key counts a pinned pawn beside a double step.
    assert_eq!(chess("e4 e5 f4 exf4 e5 Qe7 a3 d5")?, 0xb431_d0e5_6aa8_5b34);

    // These follow from the documentation, by its lines of Python.
    let checkers = |rules: &str| key_after::<checkers::Board>(rules.parse()?, "");
    assert_eq!(checkers("english")?, 0x296f_b77e_e552_4c4a);
    assert_eq!(checkers("damisah")?, 0x89bf_ec95_3922_0c23);
    assert_eq!(checkers("international")?, 0xdbd4_a79a_b924_2f9f);
    assert_eq!(checkers("russian")?, 0xa666_9b26_fd46_ec74);
    let renju = key_after::<gomoku::Board>("renju 5x5".parse()?, "c3 a1 e5 pass")?;
    assert_eq!(renju, 0xc6ab_1d42_02a8_60a2);
    assert_eq!(key_after::<othello::Board>("standard".parse()?, "")?, 0x1689_171c_3c37_e17e);
    assert_eq!(key_after::<ttt::Board>("3x3 3-in-a-row".parse()?, "b2")?, 0x54eb_d4fa_3495_2838);
    Ok(())
}
