//! The analysis board on the full screen.

use super::terminal::{DOWN, ESC, LEFT, RIGHT, Terminal};
use crate::support::home::Home;

#[test]
fn the_arrows_and_the_mouse_walk_and_edit_the_tree() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "study chess --threads 1 --moves 'e4 e5'");
    terminal.sees("1.e4 e5").send(LEFT).sees("Black to move").click("c7 c5").sees("1...c5");
    terminal
        .send("mark !?\rcomment Sharp\r")
        .sees("c5!? Sharp")
        .send(DOWN)
        .send("Nf3\r")
        .sees("2.Nf3");
    terminal.click_on("1...c5").control('W').sees("1.e4 c5!?").sees("1...e5 2.Nf3");
    terminal
        .send(DOWN)
        .send(RIGHT)
        .send("\x1b[3~")
        .sees("Deleted Nf3")
        .send("arrow d2 d4\r")
        .sees("↑");
    assert!(terminal.send(ESC).ends().success());
    assert_eq!(home.saved_moves(), ["e4 c5"]);
}

#[test]
fn a_game_opens_for_study_with_scores_on_its_cells_and_goes_on_afterwards() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play ttt --second human --moves 'b2 b3'");
    terminal.control('A').sees("W3").click_on("+#3").sees("X wins").send(ESC).sees("X to move");
    terminal.loses("W3").send("b1\r").sees("O to move");
    assert_eq!(home.saved_moves(), ["b2 b3 b1"]);
}
