//! Hints, the evaluation bar and the review, on the full screen.

use super::terminal::{ESC, PAGE_UP, Terminal};
use crate::support::home::Home;

#[test]
fn a_hint_has_its_reason_and_the_bar_follows_the_game() {
    let mut terminal = Terminal::open(&Home::new(), "play ttt --second human --moves 'b2 a1 b1'");
    terminal.control('T').sees("Hint: b3, which stops").control('E').sees("X  50%");
    terminal.send("c1\r").sees("X 100%").sees("+#1 b3").send(PAGE_UP).sees("X  50%");
    terminal.control('E').loses("50%");
}

#[test]
fn one_key_reviews_a_game_and_each_mistake_is_tried_again() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play ttt --second human --moves 'b2 b1 b3 a1 c3 a3'");
    terminal.send("c1\rc2\ra2\r").sees("Draw").sees("Ctrl-O reviews").control('O').sees("c2??");
    terminal.control('G').sees("End the review");
    terminal.send("\t").sees("O played b1, a blunder").click("a2").sees("No, a2 is a blunder");
    terminal.click("c3").sees("Yes").send("\t").sees("X played b3, a blunder");
    terminal.control('T').sees("Best was").sees("Line:").send("\x1b[Z").sees("O played b1, a");
    terminal.click_on("b3??").sees("A blunder: 100% to 50%").send(ESC).sees("Ctrl-O reviews");
    assert_eq!(home.saved_moves(), ["b2 b1 b3 a1 c3 a3 c1 c2 a2"]);
}

#[test]
fn a_review_in_the_middle_holds_the_game_and_can_be_called_off() {
    let mut terminal =
        Terminal::open(&Home::new(), "play chess --level 10 --threads 1 --clock 900+0");
    terminal.send("a3\r").sees("Black is thinking").control('O').loses("thinking");
    terminal.send(ESC).sees("Black is thinking");
}

#[test]
fn a_strict_game_has_no_help_until_it_is_over() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play ttt --second human --strict");
    assert!(!terminal.text().contains("Undo") && !terminal.text().contains("Hint"));
    for (mv, key) in [("b2", 'Z'), ("b1", 'T'), ("a1", 'E'), ("a2", 'O')] {
        terminal.send(&format!("{mv}\r")).control('F').loses("strict").control(key).sees("strict");
    }
    terminal
        .send("c3\r")
        .sees("X wins")
        .control('O')
        .sees("b1??")
        .control('O')
        .control('Z')
        .sees("strict");
    terminal.control('R').sees("X to move").control('T').sees("strict");
    assert_eq!(home.saved_moves(), ["b2 b1 a1 a2 c3"]);
}

#[test]
fn a_list_is_reviewed_for_a_player_and_an_example_opens_on_the_board() {
    let home = Home::new();
    let game = |names| format!("(;FF[4]GM[4]SZ[3]RU[3 in a row]{names};B[bb];W[ba];B[aa];W[cc])");
    let path = home.put("club.sgf", game("PB[Bo]PW[Ann]") + &game("PB[Cy]PW[Ann]"));
    let mut terminal = Terminal::open(&home, &format!("study ttt --open '{}'", path.display()));
    terminal.sees("Review these").control('O').sees("All players").click_on("Ann");
    terminal.sees("Ann: 2 games").sees("Esc Back").click_on("1. b2, as O");
    terminal.sees("O played b3, a blunder").sees("Bo - Ann");
    terminal.send("report\r").sees("By phase").send(ESC).sees("O played b3");
}

#[test]
fn the_menu_and_the_end_of_a_game_name_the_level_to_try_next() {
    let mut terminal = Terminal::open(&Home::new(), "play ttt --level 3");
    terminal.control('G').send("y").sees("Try level 3 next.").control('N').sees("try level 3");
    terminal.click_on("Progress").sees("1 game: 0 won, 0 drawn, 1 lost");
}
