//! What the screen shows, at each size and in each kind of terminal.

use runtime::settings::{Colour, Theme};

use super::terminal::{F1, Terminal};
use crate::support::home::Home;

const GAMES: [(&str, &str); 5] = [
    ("chess", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6"),
    ("checkers", "11-15 22-18 15x22 25x18 8-11 29-25"),
    ("othello", "f5 d6 c3 d3 c4 f4"),
    ("gomoku", "h8 h9 i9 g7 i8 i7"),
    ("ttt", "b2 a1 c3"),
];

fn shown(command: &str, size: (u16, u16), variables: &[(&str, &str)]) -> Terminal {
    Terminal::open_with(&Home::new(), &format!("play {command} --second human"), size, variables)
}

fn snapshot_each_game(name: &str, size: (u16, u16), variables: &[(&str, &str)]) {
    for (game, moves) in GAMES {
        let text = shown(&format!("{game} --moves '{moves}'"), size, variables).text();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{game}_{name}"), text);
        });
    }
}

#[test]
fn each_game_at_80x24() {
    snapshot_each_game("80x24", (80, 24), &[("COLORTERM", "truecolor")]);
}

#[test]
fn each_game_in_a_large_window() {
    snapshot_each_game("130x44", (130, 44), &[("COLORTERM", "truecolor")]);
}

#[test]
fn each_game_in_ascii_with_no_colour() {
    snapshot_each_game("plain", (80, 24), &[("NO_COLOR", "1"), ("LANG", "C")]);
}

#[test]
fn the_largest_boards_fit_80x24() {
    for (game, corner) in
        [("gomoku --size 20", "t20"), ("gomoku --size 22", "v22"), ("ttt --size 16", "p16")]
    {
        shown(game, (80, 24), &[]).click(corner).sees(&format!("1. {corner}"));
    }
}

#[test]
fn a_terminal_gets_only_the_colours_and_characters_that_it_has() {
    let forms = [";38;2;", ";38;5;", ";97"];
    for (variable, form) in [
        (("COLORTERM", "truecolor"), Some(forms[0])),
        (("TERM", "xterm-256color"), Some(forms[1])),
        (("TERM", "xterm"), Some(forms[2])),
        (("NO_COLOR", "1"), None),
    ] {
        let mut terminal = shown("chess --ascii --moves 'e4 d5 exd5'", (80, 24), &[variable]);
        terminal.send(F1).sees("castle").send(" ").sees("to move").control('N').sees("Variant");
        terminal.control('K').sees("Theme");
        let output = String::from_utf8(terminal.output.clone()).unwrap();
        assert!(output.is_ascii());
        for other in &forms[..2] {
            assert_eq!(output.contains(other), form == Some(other), "{variable:?}");
        }
        assert!(form.is_none_or(|form| output.contains(form)), "{variable:?}");
        let is_coloured = terminal.cell("a1").bgcolor() != vt100::Color::Default;
        assert_eq!(is_coloured, form.is_some());
    }
}

#[test]
fn every_mark_shows_in_every_kind_of_terminal() {
    // The marked cell, and an unmarked one of the same colour that holds the same.
    let cases = [
        ("chess --moves e4", "e2", "e6", "( )"),
        ("chess --moves 'e4 f5 Qh5'", "e8", "c8", "!k!"),
        ("checkers --moves '11-15 22-18'", "d4", "a3", "!b!"),
        ("othello --moves 'f5 f6 e6 f4'", "e4", "d5", "'O'"),
        ("gomoku --moves 'a1 a2 b1 b2 c1 c2 h8 h9 d1 d2 e1'", "c1", "h8", "=X="),
    ];
    for (command, marked, unmarked, plainly) in cases {
        for variable in [("COLORTERM", "truecolor"), ("TERM", "xterm-256color"), ("TERM", "xterm")]
        {
            let terminal = shown(&format!("{command} --ascii"), (80, 24), &[variable]);
            let [marked, unmarked] = [marked, unmarked].map(|cell| terminal.cell(cell).bgcolor());
            assert_ne!(marked, unmarked, "{command} {variable:?}");
        }
        let terminal = shown(&format!("{command} --ascii"), (80, 24), &[("NO_COLOR", "1")]);
        let (x, y) = terminal.place(marked);
        assert_eq!(terminal.screen().contents_between(y, x - 1, y, x + 2), plainly, "{command}");
    }
}

#[test]
fn checkers_numbers_every_square_at_80x24() {
    for (flags, variable) in
        [("", ("COLORTERM", "truecolor")), ("--ascii", ("TERM", "xterm")), ("", ("NO_COLOR", "1"))]
    {
        let text = shown(&format!("checkers {flags}"), (80, 24), &[variable]).text();
        let numbers =
            Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u8>));
        // The rows have the numbers up to 8 as well.
        let count = |number| numbers.iter().filter(|&&it| it == number).count();
        assert!((1..=32).all(|number| count(number) > usize::from(number <= 8)), "{text}");
    }
}

#[test]
fn the_piece_in_hand_and_its_dots_stand_out_on_every_theme() {
    let colour = |shown| match shown {
        vt100::Color::Rgb(red, green, blue) => Colour([red, green, blue]),
        other => panic!("{other:?}"),
    };
    for (theme, _) in Theme::NAMED {
        let home = Home::new();
        home.put("settings.toml", format!("theme = '{theme}'").as_str());
        let mut chess =
            Terminal::open_with(&home, "play chess", (80, 24), &[("COLORTERM", "truecolor")]);
        let square = colour(chess.cell("g1").bgcolor());
        chess.click("g1").until("targets", |it| it.text().matches('•').count() == 2);
        assert!(colour(chess.cell("g1").bgcolor()).contrast(square) >= 3.0, "{theme}");
        let dot = chess.cell("f3");
        assert!(colour(dot.fgcolor()).contrast(colour(dot.bgcolor())) >= 3.0, "{theme}");
    }
}

#[test]
fn fouls_and_legal_targets_are_marked() {
    let renju = shown("gomoku --variant renju --moves 'f8 a1 g8 a3 h6 a5 h7 a7'", (80, 24), &[]);
    assert_eq!(renju.cell("h8").contents(), "×");
    let mut chess = shown("chess", (80, 24), &[]);
    chess.click("g1").until("targets", |it| it.text().matches('•').count() == 2);
    assert_eq!(["f3", "h3"].map(|cell| chess.cell(cell).contents()), ["•"; 2]);
}

#[test]
fn too_small_a_window_says_what_it_needs_and_keeps_the_game() {
    let mut terminal = shown("gomoku --moves h8", (80, 24), &[]);
    terminal.resize(50, 10).sees("63x17").resize(1, 1).send("h9\r");
    terminal.resize(63, 17).sees("Black to move").sees("h9");
}
