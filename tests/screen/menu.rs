//! The menu, and the choice of colours.

use std::fs;

use vt100::Color;

use super::terminal::{DOWN, ESC, LEFT, RIGHT, Terminal, UP};
use crate::support::home::Home;

#[test]
fn the_menu_sets_up_a_game_and_continues_it() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.sees("Gomoku").send(&[DOWN, LEFT, DOWN, RIGHT, DOWN, DOWN, RIGHT].concat());
    terminal.loses("Level").send(&[DOWN, LEFT, "\r"].concat()).sees("renju, 16x16").sees("30:00");
    terminal.send("p16\r").sees("White to move").send(ESC).sees("Gomoku, move 2");
    terminal.click_on("Gomoku, move 2").sees("1. p16").send("a1\r").sees("Black to move");
    assert_eq!(home.saved_moves(), ["p16 a1"]);
}

#[test]
fn switching_games_keeps_the_old_one() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play othello --second human");
    terminal.send("f5\r").control('N').sees("Othello, move 2").send(ESC).sees("1. f5");
    terminal.control('N').sees("Saved games").click_on("›").sees("Tic-tac-toe");
    terminal.click_on("Start").sees("X to move").send("b2\r").sees("O to move");
    assert_eq!(home.saved_moves(), ["b2", "f5"]);
}

#[test]
fn a_record_file_of_any_game_is_opened_by_its_path() {
    let home = Home::new();
    let path = home.put("my game.pgn", "[Event \"Club\"]\n\n1. d4 Nf6 *\n");
    let mut terminal = Terminal::open(&home, "");
    terminal.click_on("Open").send("/no/such/file\r").sees("/no/such/file:").send(ESC);
    terminal.sees("Open a").send(&format!("\r'{}'\r", path.display())).sees("1. d4");
}

#[test]
fn chosen_colours_show_at_once_and_are_kept() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play chess");
    terminal
        .control('K')
        .sees("Theme")
        .send(&[LEFT, DOWN, "mauve\r"].concat())
        .sees("not a colour");
    terminal.send(&["#102030\r", DOWN, DOWN, LEFT, UP, RIGHT].concat()).sees("white");
    assert_eq!(terminal.cell("a2").bgcolor(), Color::Rgb(0x10, 0x20, 0x30));
    terminal.send(ESC).sees("White to move");
    let text = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert!(text.contains("theme = \"high-contrast\""), "{text}");
    let mut again = Terminal::open(&home, "play chess");
    assert_eq!(again.cell("a2").bgcolor(), Color::Rgb(0x10, 0x20, 0x30));
    assert_eq!(again.cell("a1").bgcolor(), Color::Rgb(255, 255, 255));
    assert_eq!(again.cell("a1").fgcolor(), Color::Rgb(0, 0, 0));
    again.control('K').sees("own colours").send(RIGHT).sees("high-contrast");
    assert_ne!(again.cell("a2").bgcolor(), Color::Rgb(0x10, 0x20, 0x30));
    again.send(LEFT).sees("own colours");
    assert_eq!(again.cell("a2").bgcolor(), Color::Rgb(0x10, 0x20, 0x30));
}

#[test]
fn bad_settings_get_their_line_and_are_never_overwritten() {
    let (home, text) = (Home::new(), "# mine\ntheme = wood\n");
    let path = home.put("settings.toml", text);
    let mut terminal = Terminal::open(&home, "play ttt");
    terminal.sees("quoted").control('K').send(RIGHT).send(ESC).sees("not saved");
    terminal.control('C').ends();
    assert!(terminal.screen().contents().contains("settings.toml, line 2"), "{}", terminal.text());
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
