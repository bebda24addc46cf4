//! What the variants of checkers that White opens ask of the controller.

use ::controller::{Command, FieldId};

use super::{Harness, PEOPLE};

fn checkers() -> Harness {
    Harness::start("checkers", "", PEOPLE, "")
}

fn paste(game: &mut Harness, text: &str) -> String {
    game.send(Command::Paste(text.to_owned())).view().title
}

#[test]
fn the_form_names_the_sides_of_its_variant() {
    let mut game = checkers();
    let first_side = |game: &Harness| {
        game.controller.form().fields().iter().find(|it| it.id == FieldId::First).unwrap().label
    };
    assert_eq!(first_side(&game), "Black");
    game.send(Command::Choose(FieldId::Variant, 2));
    assert_eq!(first_side(&game), "White");
}

#[test]
fn a_capture_is_pointed_out_along_any_route_or_by_its_end() {
    for (fen, cells, written) in [
        ("W:W38,46:B5,22,23,32,33", "e3 g5 e7 c5 e3", "38x38"),
        ("W:W38,46:B5,22,23,32,33", "e3 c5 e7 g5 e3", "38x38"),
        ("W:WK46:B1,14,37", "a1 f6 j10", "46x5"),
        ("W:WK46:B1,14,37", "a1 j10", "46x5"),
        ("W:WK47,50:B1,14,19,22,31,42", "c1 h6 f8 c5 a3", "47x24x13x27x36"),
    ] {
        let mut game = Harness::opened("checkers", &format!("[FEN \"{fen}\"] *"));
        for cell in cells.split(' ') {
            game.send(Command::Point(cell.parse().unwrap()));
        }
        assert_eq!(game.moves(), written, "{cells}");
    }
}

#[test]
fn a_paste_finds_the_large_board_and_keeps_a_chosen_variant() {
    for text in ["W:W31-50:B1-20", "1. 32-28 19-23", "[White \"A\"]\n1. 32-28 2-0"] {
        assert_eq!(paste(&mut checkers(), text), "Checkers (international)", "{text}");
    }
    let (unnamed, mut english) = ("[White \"A\"]\n[Black \"B\"]\n1. c3-d4 1-0", checkers());
    paste(&mut english, unnamed);
    assert!(english.message().contains("Russian or Brazilian"), "{}", english.message());
    let mut brazilian = Harness::opened("checkers", "[GameType \"26\"] *");
    assert_eq!(paste(&mut brazilian, unnamed), "Checkers (brazilian)");
    assert_eq!(brazilian.controller.session().record().players(), [Some("A"), Some("B")]);
}
