//! A back end that keeps its games as JSON, and lets players claim their draws.

use std::error::Error;

use chess::{DrawRule, Outcome, Position};
use serde_json::{from_str, from_value, json, to_value};

#[test]
fn program() -> Result<(), Box<dyn Error>> {
    // Rules are text, for a column of their own.
    let rules: gomoku::Rules = "renju 9x9".parse()?;
    assert_eq!((rules.variant(), rules.size()), (gomoku::Variant::Renju, 9));
    assert_eq!(ttt::Rules::new(7, 6, 4)?.to_string(), "7x6 4-in-a-row");
    assert!("renju".parse::<chess::Rules>().is_err());

    // A game comes back with its variant, and with the moves to redo.
    let mut game = chess::Game::new("chess960".parse()?);
    game.play_text("e4 e5 Nf3")?;
    game.undo();
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let stored =
        json!({"rules": "chess960", "start": start, "moves": ["e4", "e5"], "undone": ["Nf3"]});
    assert_eq!(to_value(&game)?, stored);
    assert_eq!(from_value::<chess::Game>(stored)?, game);

    let forged = json!({"rules": "standard", "start": start, "moves": ["e4", "e4"]});
    let refusal = from_value::<chess::Game>(forged).err().ok_or("it was read")?;
    assert!(refusal.to_string().starts_with("move 2 (e4): "));

    // So do positions, moves and outcomes.
    let board: checkers::Board = from_str(r#"{"rules": "damisah", "position": "B:W14:B9"}"#)?;
    assert_eq!(board.rules().variant(), checkers::Variant::Damisah);
    assert_eq!(to_value(board.parse_move("9x18")?)?, "9x18");
    assert_eq!(from_value::<chess::Move>(json!("Ng1f3"))?, game.position().parse_move("Nf3")?);
    let outcomes = [Outcome::Win(chess::BLACK), Outcome::Draw];
    assert_eq!(to_value(outcomes)?, json!([{"win": "second"}, "draw"]));

    // The third occurrence may be claimed, and the fifth needs no claim.
    let (mut game, round) = (chess::Game::default(), "Nf3 Nf6 Ng1 Ng8 ");
    game.play_on_text(&round.repeat(3))?;
    assert_eq!((game.draw_rule(), game.forced_draw()), (Some(DrawRule::Repetition), None));
    game.play_on_text(round)?;
    assert_eq!(game.forced_draw(), Some(DrawRule::FivefoldRepetition));
    assert_eq!(from_value::<chess::Game>(to_value(&game)?)?, game);
    Ok(())
}
