//! However the program ends, the terminal and the game survive.

use std::time::Duration;

use rustix::process::Signal;

use super::terminal::{ESC, Terminal};
use crate::support::home::Home;

#[test]
fn the_terminal_is_restored_after_each_way_of_leaving() {
    let signals = [Signal::TERM, Signal::INT, Signal::HUP].map(Ok);
    for way in signals.into_iter().chain([ESC, "\x03", "quit\r"].map(Err)) {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "play chess --level 10 --threads 1 --clock 900+0");
        assert!(!terminal.send("a3\r").sees("thinking").is_restored());
        match way {
            Ok(signal) => terminal.signal(signal),
            Err(keys) => terminal.send(keys),
        };
        assert!(terminal.ends().success() && terminal.is_restored(), "{way:?}");
        assert!(terminal.text().contains("boardgames play chess --resume"), "{way:?}");
        assert_eq!(home.saved_moves(), ["a3"]);
    }
}

/// Run in a terminal by the test below, as a program whose seat can't be filled without a panic.
#[test]
#[ignore = "needs a terminal"]
fn panicking_program() {
    let Some(_) = std::env::var_os("PANIC_IN_TERMINAL") else { return };
    let launch = runtime::Launch {
        config: controller::Config::new(games::GAMES),
        home: runtime::Home::find(),
        workers: std::sync::Arc::new(runtime::Threads {
            agents: std::sync::Arc::new(|_, _| panic!("a planted fault")),
            options: Default::default(),
        }),
    };
    tui::run(launch, gameplay::Charset::Ascii, tui::Opening::Menu).unwrap();
}

#[test]
fn the_terminal_is_restored_before_a_panic_is_reported() {
    let (home, tests) = (Home::new(), std::env::current_exe().unwrap());
    let (command, variables) =
        ("panicking_program --ignored --nocapture", [("PANIC_IN_TERMINAL", "1")]);
    let mut terminal = Terminal::run(&tests, &home, command, (80, 50), &variables);
    assert!(!terminal.send("\r").ends().success() && terminal.is_restored());
    assert!(terminal.text().contains("a planted fault"), "{}", terminal.text());
}

#[test]
fn a_kill_loses_no_move_that_was_shown() {
    let (home, mut rng) = (Home::new(), fastrand::Rng::with_seed(5));
    let moves =
        Vec::from_iter(('a'..='o').flat_map(|file| [1, 3].map(|row| format!("{file}{row}"))));
    let moves =
        Vec::from_iter(moves.chunks(2).zip(0..).flat_map(|(it, n)| [&it[n % 2], &it[1 - n % 2]]));
    home.output("play gomoku --second human", &format!("{}\n", moves[0]));
    let mut made = 1;
    while made < moves.len() {
        let mut terminal = Terminal::open(&home, "play gomoku --resume");
        let sent = &moves[made..moves.len().min(made + 6)];
        sent.iter().for_each(|mv| _ = terminal.send(&format!("{mv}\r")));
        terminal.until("a move", |it| {
            it.text()
                .lines()
                .any(|line| !line.contains('>') && line.contains(&format!(" {}", sent[0])))
        });
        std::thread::sleep(Duration::from_micros(rng.u64(..5_000)));
        terminal.signal(Signal::KILL).ends();
        let [saved] = home.saved_moves().try_into().unwrap();
        made = saved.split(' ').count();
        assert!(saved.split(' ').eq(moves[..made].iter().copied()), "{saved}");
        let listed = terminal.text().lines().filter(|line| !line.contains('>')).collect::<String>();
        assert!(moves[made..].iter().all(|mv| !listed.contains(&format!(" {mv}"))), "{listed}");
    }
}

#[test]
fn a_game_that_cant_be_saved_goes_on_and_is_not_left_by_one_key() {
    let home = Home::new();
    let obstacle = home.put("saves", "");
    let mut terminal = Terminal::open(&home, "play ttt --second human");
    terminal.send("a1\r").sees("Not saved").send(ESC).sees("anyway?").send("n").loses("anyway?");
    std::fs::remove_file(obstacle).unwrap();
    terminal.send("b2\r").loses("Not saved");
    assert_eq!(home.saved_moves(), ["a1 b2"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_idle_game_never_wakes() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play othello --level 2");
    terminal.send("f5\r").sees("1. f5").sees("Black to move");
    let activity = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", terminal.pid())).unwrap();
        let status =
            threads.flat_map(|it| std::fs::read_to_string(it.unwrap().path().join("status")));
        let text = String::from_iter(status);
        let lines = text.lines().filter(|line| line.contains("ctxt") || line.starts_with("State"));
        String::from_iter(lines)
    };
    let is_still = |_| {
        let before = activity();
        std::thread::sleep(Duration::from_millis(1100));
        before == activity() && !before.contains("running")
    };
    assert!((0..20).any(is_still));
}
