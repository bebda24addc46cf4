//! Moves and commands, by keys and by mouse.

use std::time::{Duration, Instant};

use super::terminal::{DOWN, ESC, F1, LEFT, PAGE_UP, RIGHT, Terminal, UP};
use crate::support::home::Home;

fn two_people(home: &Home, game: &str) -> Terminal {
    Terminal::open(home, &format!("play {game} --second human"))
}

#[test]
fn typing_arrows_clicks_and_drags_mix_in_one_game() {
    let home = Home::new();
    let mut terminal = two_people(&home, "chess");
    terminal.send("g\x08f4\x7f3\n").sees("1. f3").drag("e7", "e5").sees("White to move");
    // The cursor is where the mouse last went down.
    terminal
        .send(&[DOWN.repeat(5), RIGHT.repeat(2), "\r".into(), UP.repeat(2), "\r".into()].concat());
    terminal.sees("2. g4").click("d8 h4").sees("Black wins: checkmate.");
    terminal.click("a2").sees("The game is over");
    assert_eq!(home.saved_moves(), ["f3 e5 g4 Qh4#"]);
    terminal.control('Z').sees("Took back Qh4#").control('Y').sees("checkmate");
}

#[test]
fn every_game_is_played_by_clicking_on_small_and_large_boards() {
    for (game, clicks, moves) in [
        ("othello", "f5 d6", "f5 d6"),
        ("gomoku", "a15 o1", "a15 o1"),
        ("ttt", "a1 c3", "a1 c3"),
        ("checkers", "a3 b4 b6 a5", "12-16 24-20"),
        ("chess", "b1 g1 f3 h7 h5", "Nf3 h5"),
    ] {
        for size in [(80, 24), (150, 50)] {
            let (home, command) = (Home::new(), format!("play {game} --second human"));
            let mut terminal = Terminal::open_with(&home, &command, size, &[]);
            terminal.click_at((0, 0)).click_at((size.0 - 1, 0)).click(clicks);
            assert!(terminal.control('C').ends().success());
            assert_eq!(home.saved_moves(), [moves]);
        }
    }
}

#[test]
fn a_jump_chain_is_entered_hop_by_hop() {
    let home = Home::new();
    let mut terminal = two_people(&home, "checkers --position B:W14,22,23,29:B4,9");
    terminal.click("a1").sees("can't move").click("g3 e5").loses("can't move").send(ESC);
    terminal.sees("Leave").click("g3 e5").sees("Cancel");
    assert!(home.games().is_empty());
    terminal.click("c7").sees("White to move");
    assert_eq!(home.saved_moves(), ["9x18x27"]);
}

#[test]
fn a_promotion_asks_for_the_piece() {
    let home = Home::new();
    let mut terminal = two_people(&home, "chess --position '7k/P6p/8/8/8/8/8/K7 w - -'");
    terminal.click("a7 a8").sees("Choose the piece").click_on("Knight").sees("1. a8=N");
    terminal.control('Z').send("a7a8\r").sees("Choose the piece").send("r").sees("1. a8=R+");
    terminal.control('Z').send("a8\r").sees("Choose the piece").send("\r").sees("1. a8=Q+");
}

#[test]
fn a_refusal_shows_its_reason_however_the_move_was_entered() {
    let home = Home::new();
    let mut othello = two_people(&home, "othello");
    othello.click("a1").sees("a1 flips nothing").send("d4\r").sees("d4 is taken");
    othello.control('P').sees("can't pass").sees("> d4").send("\x7f3\r").sees("1. d3");
    othello.send("z9\r").sees("> z9").send(ESC).loses("> z9");
    let home = Home::new();
    let mut chess = two_people(&home, "chess --moves 'e4 e6 d4 Bb4'");
    chess.click("e5").sees("White has no piece on e5").click("a2 a3").sees("king");
    assert!(home.games().is_empty());
}

#[test]
fn the_cursor_follows_the_screen_when_the_board_is_flipped() {
    let home = Home::new();
    let mut terminal = two_people(&home, "ttt");
    terminal.send(&format!("{LEFT}{LEFT}{UP}\r")).sees("1. a3");
    terminal.control('F').send(&format!("{LEFT}{UP}\r")).sees("X to move");
    assert_eq!(home.saved_moves(), ["a3 b2"]);
}

#[test]
fn a_forced_pass_is_announced_and_made_with_enter() {
    let home = Home::new();
    let mut terminal = two_people(&home, "othello --moves 'd3 c3 b3 b2 f5 a3 a1 c1'");
    terminal.sees("Black has no move").send("\r").sees("White to move").sees("pass");
}

#[test]
fn looking_back_changes_nothing() {
    let home = Home::new();
    let mut terminal = two_people(&home, "chess --moves 'e4 e5'");
    terminal.send("Nf3\r").sees("2. Nf3").send(PAGE_UP).sees("after 1... e5");
    terminal.click_on("e4").sees("after 1. e4");
    assert_eq!(terminal.cell("e7").contents(), "♟");
    terminal.send("Nc6\r").sees("You are looking").send(ESC).loses("> Nc6");
    terminal.send(ESC).sees("Black to move");
    assert_eq!(home.saved_moves(), ["e4 e5 Nf3"]);
}

#[test]
fn help_and_escape_work_in_the_middle_of_typing() {
    let mut terminal = two_people(&Home::new(), "checkers");
    terminal.send("a3-").send(F1).sees("Capturing is").sees("Ctrl-Z").send(ESC).sees("> a3-");
    terminal.send(ESC).loses("> a3-");
    assert!(terminal.send(ESC).ends().success());
}

#[test]
fn the_computer_takes_half_a_second_and_undo_cancels_it() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play ttt --second random");
    let start = Instant::now();
    terminal.send("a1\r").sees("1. a1").sees("X to move");
    assert!(start.elapsed() >= Duration::from_millis(500));
    // On so long a clock the engine would think for many minutes.
    let mut terminal = Terminal::open(&home, "play chess --level 10 --threads 1 --clock 900+0");
    terminal.send("a3\r").sees("Black is thinking").click("h2").sees("Wait for Black");
    terminal.control('Z').sees("Took back a3").send("h3\r").sees("Black is thinking");
    terminal.control('R').sees("old game stays saved").sees("White to move");
    assert!(terminal.control('C').ends().success());
    assert_eq!(home.saved_moves()[0], "h3");
}

#[test]
fn a_hint_finds_the_win_and_resigning_can_be_taken_back() {
    let home = Home::new();
    let mut terminal = two_people(&home, "ttt --moves 'a1 a2 b1 b2'");
    terminal.click_on("Hint").sees("Hint: c1").send("resign\r").sees("O wins: X resigned");
    assert_eq!(home.games()[0]["result"], "second");
    terminal.control('Z').sees("X to move");
    assert!(home.games()[0]["result"].is_null());
    terminal.control('U').sees("old game stays saved").loses("3. b1").sees("1. ");
    terminal.control('R').sees("3. b1");
}

#[test]
fn the_resign_key_asks_first_and_a_dialog_or_a_pause_stops_the_clocks() {
    let home = Home::new();
    let mut terminal = two_people(&home, "chess --clock 90");
    terminal.send("e4\r").control('G').sees("Resign for Black?").control('G').send("\rn");
    terminal.loses("Resign for").control('S').sees("Paused").control('S').loses("Paused");
    let path = home.games()[0]["path"].as_str().unwrap().to_owned();
    let before = std::fs::read(&path).unwrap();
    terminal.send(F1).sees("Ctrl-Z");
    assert_ne!(std::fs::read(&path).unwrap(), before, "the stopped clocks are saved");
    terminal.send(ESC).sees("Black to move").control('G').send("y").sees("Black resigned");
}

#[test]
fn the_screen_follows_its_game_into_another_window() {
    let home = Home::new();
    let mut terminal = two_people(&home, "chess --clock 90");
    terminal.send("e4\r").sees("Black to move");
    home.output("play chess --resume", "");
    terminal.sees("The clocks");
    home.output("play chess --resume", "e5\nNf3\n");
    assert!(terminal.sees("2. Nf3").control('C').ends().success());
    assert_eq!(home.saved_moves(), ["e4 e5 Nf3"]);
}

#[test]
fn a_clock_in_a_narrow_panel_leaves_the_level_whole() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play chess --level 10 --clock 5m");
    terminal.resize(140, 36).sees("computer, level 10");
    terminal.resize(104, 36).loses("computer").sees("level 10").sees("5:00");
}

#[test]
fn a_flag_falls_with_no_key_pressed() {
    let home = Home::new();
    two_people(&home, "othello --clock 0.3s").sees("ran out");
    assert_eq!(home.games()[0]["result"], "second");
}

#[test]
fn a_seat_that_cant_be_filled_is_reported_and_loses_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play chess --second uci:/no/such/engine");
    terminal.sees("/no/such").send("e4\r").sees("Black can't play");
    assert!(home.games()[0]["result"].is_null());
}

#[test]
fn random_keys_clicks_and_resizes_never_end_in_a_fault() {
    let keys =
        [UP, DOWN, LEFT, RIGHT, F1, PAGE_UP, "\r", "\r", "\x7f", "a1", "é", "漢", "\x1b[F", "\t"];
    for (game, seed) in ["chess", "checkers", "othello", "gomoku", "ttt"].into_iter().zip(0..) {
        let (home, mut rng) = (Home::new(), fastrand::Rng::with_seed(seed));
        let mut terminal = two_people(&home, game);
        for _ in 0..250 {
            // Clicks stay above the line of keys, where one would leave.
            let place = (rng.u16(..80), rng.u16(..14));
            match rng.u8(..20) {
                0 => terminal.resize(rng.u16(20..130), rng.u16(15..45)),
                1..4 => terminal.control(rng.choice(*b"ZYPFGRUNKEOTSD").unwrap().into()),
                4..12 => terminal.click_at(place),
                _ => terminal.send(rng.choice(keys).unwrap()),
            };
        }
        assert!(terminal.control('C').ends().success(), "{}", terminal.text());
        assert_eq!(home.run("games", "").err, "");
    }
}
