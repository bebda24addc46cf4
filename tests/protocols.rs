//! `boardgames engine`, as a process. The modules test each protocol's commands.

mod gomocup;
mod gtp;
mod hub;
mod nboard;
mod script;
mod uci;

use std::thread;
use std::time::Duration;

use crate::support::binary::{output, run};
use crate::support::conversation::engine;

#[test]
fn a_found_mate_is_held_back_until_the_gui_asks() {
    let mut uci = engine(&["chess"]);
    for (go, release) in [("go infinite", "stop"), ("go ponder movetime 1", "ponderhit")] {
        uci.ask(&format!("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -\n{go}"), "mate 1");
        thread::sleep(Duration::from_millis(100));
        assert!(!uci.ask("isready", "readyok").contains("bestmove"));
        assert!(uci.ask(release, "bestmove").ends_with("bestmove a1a8\n"));
    }
}

#[test]
fn each_protocol_stops_a_search_that_is_under_way() {
    let cases: [(&[&str], _, _, _, _); 4] = [
        (&["chess"], "go depth 99", "depth 3", "stop", "bestmove"),
        (&["checkers"], "level depth=99\ngo think", "depth=3", "stop", "done move="),
        (&["othello", "--protocol=nboard"], "set depth 60\nhint 2", "search", "ping 1", "pong 1"),
        (
            &["gomoku"],
            "yxshowinfo\nstart 15\ninfo max_depth 99\nplay 0,0\nturn 7,7",
            "depth 2",
            "yxstop\nabout",
            "name=",
        ),
    ];
    for (args, search, progress, stop, answer) in cases {
        let mut engine = engine(args);
        engine.ask(search, progress);
        engine.ask(stop, answer);
        engine.child.stdin = None;
        assert!(engine.child.wait().unwrap().success());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_memory_limit_that_comes_after_start_is_kept() {
    let mut brain = engine(&["gomoku"]);
    brain.ask("START 20", "OK");
    brain.ask("INFO max_memory 41943040\nINFO hash_size 500000\nINFO max_depth 5\nTURN 9,9", ",");
    let status = std::fs::read_to_string(format!("/proc/{}/status", brain.child.id())).unwrap();
    let kilobytes = |field| -> u32 {
        status.split_once(field).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    };
    // How much of the program's file is mapped depends on the build and on the system's cache.
    let allocated = kilobytes("VmHWM:") - kilobytes("RssFile:");
    assert!((12..28).contains(&(allocated >> 10)), "{allocated} KB for a table of 16 MB");
}

#[cfg(unix)]
#[test]
fn a_link_starts_the_engine_of_its_name() {
    use std::process::Command;

    use crate::support::binary::BINARY;
    use crate::support::conversation::Conversation;

    let folder = tempfile::tempdir().unwrap();
    for (name, greeting, answer) in [
        ("pbrain-boardgames", "START 15", "OK"),
        ("boardgames-uci", "uci", "uciok"),
        ("boardgames-gtp", "protocol_version", "= 2"),
        ("boardgames-nboard", "ping 1", "pong 1"),
        ("boardgames-hub", "hub", "wait"),
    ] {
        let link = folder.path().join(name);
        std::os::unix::fs::symlink(BINARY, &link).unwrap();
        let lines = Conversation::start(&mut Command::new(link)).ask(greeting, answer);
        assert_eq!(lines.lines().last(), Some(answer));
    }
}

#[test]
fn noise_neither_ends_an_engine_nor_reaches_the_terminal() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise = Vec::from_iter((0..20_000).map(|_| rng.u8(..)));
    let cases: [(&[&str], _, _); 5] = [
        (&["chess"], "isready", "readyok"),
        (&["gomoku"], "START 15", "OK"),
        (&["othello"], "name", "= boardgames"),
        (&["othello", "--protocol=NBoard"], "ping 5", "pong 5"),
        (&["checkers"], "ping", "pong"),
    ];
    for (args, line, answer) in cases {
        let input = [&noise, &b"\n"[..], line.as_bytes()].concat();
        let out = output(&[&["engine"], args].concat(), input);
        assert!(out.trim_end().ends_with(answer), "{args:?}");
        assert!(!out.contains(|c: char| c.is_control() && c != '\n'), "{args:?}");
    }
}

#[test]
fn a_game_has_only_its_own_protocols() {
    let done = run(&["engine", "chess", "--protocol=gtp"], "");
    assert!(done.status == Some(1) && done.err.contains("choose uci"), "{done:?}");
}
