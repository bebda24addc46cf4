//! The menu, and the choice of colours.

use std::fs;

use vt100::Color;

use super::terminal::{DOWN, ESC, LEFT, RIGHT, Terminal, UP};
use crate::support::home::Home;

#[test]
fn the_menu_sets_up_a_game_and_continues_it() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.sees("Gomoku").send(&[DOWN, RIGHT, RIGHT, DOWN, RIGHT, DOWN, DOWN, RIGHT].concat());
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
    terminal.click_on("Open a").send("/no/such/file\r").sees("/no/such/file:").send(ESC);
    terminal.sees("Open a").send(&format!("\r'{}'\r", path.display())).sees("1. d4");
}

const TWO_GAMES: &str = "[White \"Ann\"]\n\n1. e4 e5 *\n\n[White \"Bo\"]\n\n1. d4 Nf6 *\n";

#[test]
fn tab_completes_a_path_and_a_file_of_several_games_is_listed() {
    let home = Home::new();
    let folder = home.put("club 1.pgn", TWO_GAMES).with_file_name("cl");
    home.put("club 2.pgn", "");
    let mut terminal = Terminal::open(&home, "");
    terminal.click_on("Open a").send(&format!("{}\t", folder.display())).sees("club 2.pgn");
    terminal.send("1\t\r").sees("2 games").send("bo").sees("1 of 2 games").send("\r").sees("1. d4");
    terminal.send("list\r").sees("1 of 2 games").send(ESC).sees("1. d4");
}

#[test]
fn the_flags_apply_to_the_game_that_is_chosen_from_the_list() {
    let home = Home::new();
    let path = home.put("club.pgn", TWO_GAMES);
    let command = format!("play chess --second human --open '{}'", path.display());
    let mut terminal = Terminal::open(&home, &command);
    terminal.click_on("Bo").sees("1. d4").send("c4\r").sees("Black to move").send("e6\rwrite\r");
    terminal.sees("Wrote game 2");
    assert!(fs::read_to_string(path).unwrap().contains("2. c4 e6"));
    assert!(Terminal::open(&home, &command).send(ESC).ends().success());
}

#[test]
fn a_save_is_deleted_and_brought_back() {
    let (home, delete) = (Home::new(), "\x1b[3~");
    home.output("play othello --second human", "f5\n");
    let mut terminal = Terminal::open(&home, "");
    terminal.click_on("Saved games").sees("1 game").send(delete).sees("0 games");
    assert_eq!(home.saved_moves(), [""; 0]);
    terminal.control('Z').sees("1 game").send(delete).sees("0 games");
    terminal.send("\t").sees("Restore").send("\r").sees("1. f5");
    assert_eq!(home.saved_moves(), ["f5"]);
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
