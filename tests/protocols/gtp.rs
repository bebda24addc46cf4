use super::script::answers;
use crate::support::conversation::engine;

/// After these, Black has to pass.
const BEFORE_A_PASS: &str = "d3 c3 b3 b2 f5 a3 a1 c1";
const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

fn plays(moves: &str) -> String {
    let sides = ["B", "white"].iter().cycle();
    moves.split(' ').zip(sides).map(|(mv, side)| format!("play {side} {mv}\n")).collect()
}

/// The answers to `script`, once `moves` have been accepted.
fn after(moves: &str, script: &str) -> Vec<String> {
    let mut lines = answers("gtp", &(plays(moves) + script));
    lines.retain(|line| !line.is_empty());
    let rest = lines.split_off(moves.split(' ').count());
    assert!(lines.iter().all(|line| line == "= "), "{lines:?}");
    rest
}

#[test]
fn an_answer_carries_its_id_and_ends_with_a_blank_line() {
    let script = "7 name # who?\n# nothing\n8 dance\nknown_command undo\nboardsize 9\nquit\nname\n";
    let text = answers("gtp", script).join("|");
    assert_eq!(text, "=7 boardgames||?8 unknown command||= true||? unacceptable size||= |");
}

#[test]
fn a_forced_pass_may_be_played_asked_for_or_left_out() {
    for pass in ["play black PASS\n", "genmove b\n", ""] {
        let lines = after(BEFORE_A_PASS, &format!("{pass}play white e3\n"));
        assert!(lines.iter().all(|line| line == "= " || line == "= pass"), "{lines:?}");
    }
}

#[test]
fn undo_takes_back_one_command_with_its_implied_pass() {
    let board = after(BEFORE_A_PASS, "showboard\n");
    assert_eq!(after(BEFORE_A_PASS, "genmove w\nundo\nshowboard\n")[2..], board);
    assert_eq!(after(BEFORE_A_PASS, "reg_genmove w\nshowboard\n")[1..], board);
}

#[test]
fn illegal_moves_are_refused() {
    let lines = after("f5", "play w a1\nplay b f4\nplay w pass\ngenmove b\nplay w\nfinal_score\n");
    assert!(lines.len() == 6 && lines.iter().all(|line| line.starts_with('?')), "{lines:?}");
}

#[test]
fn a_finished_game_is_scored_and_both_sides_pass() {
    let lines = after(WIPE_OUT, "genmove w\ngenmove b\nfinal_score\n");
    assert_eq!(lines, ["= pass", "= pass", "= B+64"]);
}

#[test]
fn time_left_holds_for_a_game_that_is_cleared_after_it() {
    let mut gtp = engine(&["othello"]);
    gtp.ask("time_settings 999999 0 0\ntime_left black 0 0\nclear_board\n7 genmove black", "=7");
    assert!(gtp.ask("showboard", "to move").ends_with("white to move\n"));
}
