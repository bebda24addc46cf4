//! Lessons and puzzles on the full screen.

use super::terminal::{ESC, RIGHT, Terminal};
use crate::support::home::Home;

#[test]
fn the_menu_offers_the_lessons_and_a_finished_one_stays_ticked() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.sees("Gomoku").send(&RIGHT.repeat(2)).sees("0 of 4 done").click_on("Lessons");
    terminal
        .sees("Never lose")
        .send("\r")
        .sees("Three in a row")
        .sees("Mark any")
        .click("b2")
        .sees("Enter: Next");
    terminal.send("\r").sees("Finish your").click("c1").sees("Enter: Try again").send("\r");
    terminal
        .loses("Try again")
        .control('T')
        .sees("column c")
        .send("c3\r")
        .sees("X wins")
        .send("\r");
    terminal.sees("Columns and").control('V').sees("Enter: Next lesson").send(ESC).sees("✓ Three");
    terminal.send(ESC).sees("Start a new game");
    assert!(home.output("practice ttt --lessons", "").contains("✓  1  Three in a row"));
    assert_eq!(home.saved_moves(), [""; 0]);
}

#[test]
fn a_puzzle_that_was_given_up_is_due_no_more_today() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "practice ttt");
    terminal.sees("Puzzle 1 of").control('V').sees("The answer").control('C').ends();
    let dealt = |home: &Home| {
        let text = home.output("practice ttt", "");
        text.split_once("Puzzle 1 of ").unwrap().1.split('.').next().unwrap().parse::<usize>()
    };
    assert_eq!(dealt(&home).unwrap() + 1, dealt(&Home::new()).unwrap());
}
