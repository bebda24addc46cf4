//! Outside engines that misbehave.

use serde_json::{Value, json};

use super::mock::Mock;
use crate::support::binary::{output, run};

fn against_random<'a>(mock: &'a Mock, more: &[&'a str]) -> Vec<&'a str> {
    [&["match", "chess", "random", &mock.seat, "--games=2", "--seed=1", "--json"], more].concat()
}

#[test]
fn each_fault_forfeits_with_its_reason_and_the_engine_is_restarted() {
    for (fault, limit, reason) in [
        ("crash", "depth=1", "out of ?[31mluck"),
        ("illegal", "depth=1", "played an illegal move ('a1h7'"),
        ("hang", "time=10ms", "ran out of time"),
        ("babble", "time=10ms", "ran out of time"),
        ("slow", "clock=0.5s+0.01s", "ran out of time"),
    ] {
        let mock = Mock::new(fault);
        let more = ["--first-limit=none", "--second-limit", limit];
        let done = run(&against_random(&mock, &more), "");
        let standing: Value = serde_json::from_str(&done.out).unwrap();
        assert_eq!((&standing["wins"], &standing["forfeits"]), (&json!(2), &json!([0, 2])));
        assert_eq!(done.err.matches(reason).count(), 2, "{fault}: {done:?}");
        assert_eq!((done.status, mock.count("start")), (Some(0), 2), "{fault}");
        mock.assert_gone();
    }
}

#[test]
fn an_engine_that_never_gets_ready_or_hangs_with_no_time_limit_forfeits() {
    for (fault, reason) in [
        ("stillborn", "crashed"),
        ("options", "more than 4096 options"),
        ("hang", "gave no move in 50ms"),
    ] {
        let mock = Mock::new(fault);
        let done = run(&against_random(&mock, &["--depth=1", "--timeout=50ms"]), "");
        assert_eq!(done.err.matches(reason).count(), 2, "{done:?}");
    }
}

#[test]
fn a_forfeit_is_recorded_in_pgns_words_and_draws_if_the_other_side_cant_mate() {
    for (fault, termination) in
        [("hang", "time forfeit"), ("crash", "abandoned"), ("illegal", "rules infraction")]
    {
        let (mock, out) = (Mock::new(fault), super::file_of(""));
        let more = [
            "--position=8/8/4k3/8/8/8/8/K6R b",
            "--first-limit=none",
            "--time=10ms",
            "--out",
            super::path(&out),
        ];
        let standing: Value =
            serde_json::from_str(&run(&against_random(&mock, &more), "").out).unwrap();
        assert_eq!([&standing["wins"], &standing["draws"]], [1, 1], "{fault}");
        assert_eq!(standing["forfeits"], json!([0, 2]));
        let text = std::fs::read_to_string(&out).unwrap().replace('\n', " ");
        assert_eq!(text.matches(&format!("[Termination \"{termination}\"]")).count(), 2, "{text}");
        assert!(text.contains("but Black can't win.}"), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn a_gomocup_engine_that_suggests_a_move_is_told_to_play_it() {
    let script = "while read c p; do case $c in START) echo OK;; BOARD) echo SUGGEST 4,0;; PLAY) echo $p;; esac; done";
    let (seat, position) =
        (format!("gomocup:sh -c '{script}'"), "--position=XXXX./OOOO./...../...../..... X");
    let (standing, games) = super::play("gomoku", &[&seat, "random", position, "--games=1"]);
    assert_eq!((&standing["wins"], &games[0]["moves"]), (&json!(1), &json!(["e5"])));
}

#[test]
fn a_sound_engine_gets_its_options_and_limits_and_is_ended_even_if_deaf_to_quit() {
    let mock = Mock::new("deaf");
    let more = ["--depth=3", "--second-option", "style=very bold"];
    assert!(output(&against_random(&mock, &more), "").contains(r#""forfeits":[0,0]"#));
    assert_eq!([mock.count("start"), mock.count("ucinewgame")], [1, 2]);
    assert!(
        mock.count("setoption name Style value very bold") == 1 && mock.count("go depth 3") > 2
    );
    mock.assert_gone();
}

#[test]
fn what_an_engine_lacks_is_an_error_not_a_forfeit() {
    for (argument, message) in
        [("--option=Hush=1", "no option 'Hush'; it has Style"), ("--variant=chess960", "Chess960")]
    {
        let mock = Mock::new("none");
        let done = run(&against_random(&mock, &[argument]), "");
        assert!(done.status == Some(1) && done.err.contains(message), "{done:?}");
        assert_eq!((done.out.as_str(), mock.count("go")), ("", 0));
        mock.assert_gone();
    }
}

#[test]
fn an_engine_forfeits_in_play_too() {
    let mock = Mock::new("illegal");
    let out = output(&["play", "chess", "--second", &mock.seat, "--option=Style=x"], "e4\n");
    assert!(out.contains("White wins: Black played an illegal move"), "{out}");
    assert_eq!(mock.count("setoption name Style value x"), 1);
    mock.assert_gone();
}

#[cfg(unix)]
#[test]
fn a_signal_loses_no_game_and_leaves_no_engine() {
    use std::process::{Command, Stdio};

    use super::mock::wait_until;
    use crate::support::binary::BINARY;

    for signal in ["INT", "TERM", "KILL"] {
        let (mock, file) = (Mock::new("hang-later"), tempfile::NamedTempFile::new().unwrap());
        let path = file.path().to_str().unwrap();
        let args = ["match", "chess", "random", &mock.seat, "--depth=1", "--json", "--out", path];
        let child = Command::new(BINARY).args(args).stdout(Stdio::piped()).spawn().unwrap();
        let saved = || std::fs::read_to_string(path).unwrap().matches("[Round ").count();
        wait_until("two games are saved", || saved() == 2 && mock.count("ucinewgame") == 3);
        let kill = format!("kill -s {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let out = child.wait_with_output().unwrap().stdout;
        if signal != "KILL" {
            let standing: Value = serde_json::from_slice(&out).unwrap();
            assert_eq!((super::games(&standing), &standing["forfeits"]), (2, &json!([0, 0])));
        }
        assert_eq!(saved(), 2);
        mock.assert_gone();
    }
}
