//! `play` through pipes.

use crate::support::binary::output;

fn two_people(game: &str, setup: &[&str], input: impl Into<Vec<u8>>) -> String {
    output(&[&["play", game, "--second", "human", "--ascii"], setup].concat(), input)
}

/// Asserts that the phrases come in this order.
#[track_caller]
fn assert_says(transcript: &str, phrases: &[&str]) {
    let mut rest = transcript;
    for phrase in phrases {
        let found = rest.split_once(phrase);
        rest = found.unwrap_or_else(|| panic!("no {phrase:?} in its place in:\n{transcript}")).1;
    }
}

#[test]
fn every_game_shows_a_board_and_ends_with_its_input() {
    for game in
        ["gomoku", "othello", "reversi", "ttt", "tic-tac-toe", "checkers", "draughts", "chess"]
    {
        let transcript = output(&["play", game], "");
        assert_says(&transcript, &["computer, level", " a  b  c", " 1 ", "to move"]);
    }
}

#[test]
fn rows_and_columns_are_read_and_each_mistake_gets_its_reason() {
    let transcript = two_people("ttt", &[], "3 0\nrow\n1 1\n1 1\n0 0\n0 2\n0 1\n2 0\nb1\n");
    let refusals = ["off the board", "Refused", "X plays b2", "is taken", "O plays a3"];
    assert_says(&transcript, &refusals);
    assert_says(&transcript, &[" 1 |(X) .  . |", "X wins", "the game is over"]);
}

#[test]
fn a_full_board_is_a_draw() {
    assert_says(&two_people("ttt", &[], "b2\na3\nc3\na1\na2\nc2\nb3\nb1\nc1\n"), &["Draw"]);
}

#[test]
fn the_computer_answers_each_piped_move_and_may_move_first() {
    assert_says(&output(&["play", "othello"], "f5\n"), &["Black plays f5", "White plays", "Score"]);
    assert_says(
        &output(&["play", "chess", "--first", "computer"], ""),
        &["White plays", "Black> "],
    );
}

#[test]
fn two_programs_play_to_the_end_and_announce_their_passes() {
    let setup = ["--moves", "d3c3b3b2f5a3a1c1", "--seed", "1"];
    let seats = ["play", "othello", "--first", "random", "--second", "greedy"];
    assert_says(&output(&[&seats[..], &setup].concat(), ""), &["Black passes", "Score", " wins: "]);
}

#[test]
fn a_pass_is_refused_while_a_move_exists_and_may_be_typed_or_implied() {
    assert_says(&two_people("othello", &[], "pass\n"), &["can't pass"]);
    for input in ["pass\ne3\n", "e3\n"] {
        let transcript = two_people("othello", &["--moves", "d3c3b3b2f5a3a1c1"], input);
        assert_says(&transcript, &["must pass", "Black passes", "White plays e3"]);
    }
}

#[test]
fn check_is_announced_and_has_to_be_answered() {
    let transcript = two_people("chess", &[], "E2 E4\nf5\nQh5\na6\ng6\nundo\nundo\nundo\ne5\n");
    assert_says(
        &transcript,
        &["Qh5+", "Black to move: check", "Refused", "check", "plays g6", "plays e5"],
    );
}

#[test]
fn a_captured_piece_leaves_the_board() {
    let transcript = two_people("checkers", &["--position", "B:W16,32:B12"], "a3-c5\n");
    let last_board = transcript.rsplit_once("Black plays 12x19").unwrap().1;
    let rows = last_board.lines().filter(|line| line.contains('|'));
    assert_eq!(rows.map(|row| row.matches('w').count()).sum::<usize>(), 1, "{last_board}");
}

#[test]
fn moves_are_listed_in_reading_order() {
    let listed = "Legal moves: 9-13 9-14 10-14 10-15 11-15 11-16 12-16";
    assert_says(&two_people("checkers", &[], "moves\n"), &[listed]);
}

#[test]
fn every_command_answers() {
    let input =
        "help\nmoves\nundo\nredo\nb2\nhint\nundo\nredo\nresign\nmoves\nundo\nnew\nquit\nb2\n";
    let transcript = two_people("ttt", &[], input);
    assert_says(
        &transcript,
        &[
            "resign ",
            "Legal moves: ",
            "nothing to undo",
            "nothing to redo",
            "X plays b2",
            "Hint: ",
            "Took back b2",
            "X plays b2",
            "X wins: O resigned",
            "game is over",
            "O to move",
            "against",
            "X to move",
        ],
    );
    assert!(transcript.ends_with("quit\n"), "{transcript}");
}

#[test]
fn undo_against_the_computer_takes_back_both_moves() {
    let transcript = output(&["play", "chess", "--level", "1"], "e4\nundo\nd4\n");
    assert_says(&transcript, &["Took back e4, ", "White to move", "White plays d4"]);
}

#[test]
fn hostile_lines_are_refused_harmlessly_and_play_goes_on() {
    let input = [b"\x1b[2J\x07\n\xff\xfe\n", &vec![b'a'; 2 << 20][..], b"\nB2\r\n"].concat();
    let transcript = two_people("ttt", &[], input);
    assert_says(&transcript, &["Refused", "Refused", "1 MiB", "X plays b2"]);
    assert!(!transcript.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn figures_are_unicode_unless_ascii_is_asked_for() {
    assert!(output(&["play", "chess", "--plain"], "").contains('♞'));
    for game in ["gomoku", "othello", "ttt", "checkers", "chess"] {
        assert!(two_people(game, &[], "help\nmoves\n").is_ascii());
    }
}

#[test]
fn a_study_is_edited_and_printed_by_words() {
    let input = "e4\ne5\nback\nc5\ncomment Sharp.\npromote\nNf3\ndelete\nback\nforward\ntree\nrecord\nquit\n";
    let transcript = output(&["study", "chess", "--plain"], input);
    assert_says(
        &transcript,
        &["a study", "1. e4 c5 {Sharp.}\n- 1... e5", "1. e4 c5 {Sharp.} (1... e5) *"],
    );
    let transcript = output(&["study", "ttt", "--moves", "b2 b3"], "eval\nline 1\n");
    assert_says(&transcript, &["Chances: X 100%", "X wins"]);
}

#[test]
fn a_position_is_edited_pasted_and_copied() {
    let input = "edit\nclear\nput K e1\nput P a8\nremove a8\nput k e8\nput R h1\ncastling K\ndone\ncopy\n\
                 paste 1. O-O Kd7\ncopy moves\npaste 8/8 w\n";
    let phrases = [
        "put PIECE CELLS",
        "Castling: KQkq.",
        "Fault: White has no king.",
        " 8 |(P)",
        "Fault at a8: A pawn can't stand on a8.",
        "Edit> done",
        "\n4k3/8/8/8/8/8/8/4K2R w K - 0 1\n",
        "\nO-O Kd7\n",
        "Refused: bad position: bad FEN: '8/8' is not 8 ranks",
    ];
    assert_says(&two_people("chess", &[], input), &phrases);
}

#[test]
fn show_draws_a_diagram() {
    let svg = output(&["show", "ttt", "--size", "4x3", "--moves", "b2", "--svg"], "");
    assert_says(&svg, &["<svg xmlns=", ">d</text>", ">O to move.<", "data-at=\"b2\"", "</svg>\n"]);
}
