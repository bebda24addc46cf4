//! Heavy and absurd use. The ignored tests are the same ones at full size:
//! `cargo test --workspace --test workspace stress -- --ignored`.

use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use gameplay::view::RuleChoice;
use gameplay::{Seat, Session, Setup};
use runtime::Saves;

use crate::support::binary::{BINARY, run};
use crate::support::conversation::engine;
use crate::support::home::{Home, words};

#[test]
fn random_games_come_back_from_their_saves() {
    save_and_load(10);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_random_games_come_back_from_their_saves() {
    save_and_load(10_000);
}

#[test]
fn each_engine_answers_every_go_and_stop() {
    go_and_stop(20);
}

#[test]
#[ignore = "takes minutes"]
fn each_engine_answers_a_thousand_of_them() {
    go_and_stop(1_000);
}

/// So many games of each game and variant. Every other one is cut off at random.
fn save_and_load(games: u64) {
    let home = Home::new();
    let saves = Saves::new(&runtime::Home::at(home.path()), games::GAMES);
    for &kind in games::GAMES {
        for (variant, seed) in
            kind.info().variants.iter().flat_map(|it| (0..games).map(move |seed| (it, seed)))
        {
            let setup =
                Setup { seed: Some(seed), ..Setup::of_rules(&RuleChoice::of_variant(variant)) };
            let seats = [Seat::Human, Seat::Greedy];
            let mut session = Session::new(kind, setup, seats, None, runtime::today()).unwrap();
            let mut rng = fastrand::Rng::with_seed(seed);
            let plies = if seed % 2 == 0 { usize::MAX } else { rng.usize(..60) };
            while let Some(mv) =
                rng.choice(session.game().legal_moves()).filter(|_| session.game().plies() < plies)
            {
                session.play(&mv.text, Duration::ZERO).unwrap();
            }
            let mut file = saves.new_file();
            file.store(kind, &*session.to_save(Duration::ZERO));
            let path = file.path().unwrap();
            let loaded = saves.open(path, kind, &RuleChoice::default(), None, 1).unwrap().session;
            let [before, after] = [&session, &loaded].map(|it| {
                let (game, moves) = (it.game(), Vec::from_iter(it.game().history()));
                (game.rule_choice(), game.start_text(), moves, game.position_text(), it.ending())
            });
            assert_eq!(before, after, "{} {variant}, seed {seed}", kind.info().name);
            std::fs::remove_file(path).unwrap();
        }
    }
}

/// Each search has eight threads, and is stopped at once or within milliseconds.
fn go_and_stop(rounds: usize) {
    // The arguments, an endless search, what stops it, and the end of the answer.
    let cases = [
        ("chess", "position startpos moves e2e4\ngo infinite", "stop", "bestmove "),
        ("checkers", "new-game\nlevel infinite\ngo think", "stop", "done move="),
        ("gomoku", "start 15\ninfo max_depth 99\nplay 0,0\nturn 7,7", "yxstop\nabout", "name="),
        ("othello --protocol nboard", "set depth 60\nhint 2", "ping 1", "pong 1"),
        // GTP can't stop a search, so each is over as soon as it has begun.
        ("othello", "boardgames-limits time=0.001\nclear_board", "genmove b\nname", "= boardgames"),
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for (args, search, stop, end) in cases {
        let mut engine = engine(&words(&format!("{args} --threads 8 --hash 4")));
        for _ in 0..rounds {
            engine.ask(search, "");
            thread::sleep(Duration::from_micros(rng.u64(..4_000).saturating_sub(1_000)));
            let answer = engine.ask(stop, end).to_lowercase();
            let faults = ["error", "?", "0000", "none", "unknown"];
            assert!(
                !faults.iter().any(|fault| answer
                    .lines()
                    .any(|line| line.split(' ').any(|word| word == *fault))),
                "{args}: {answer}"
            );
        }
        engine.child.stdin = None;
        assert!(engine.child.wait().unwrap().success(), "{args}");
    }
}

#[test]
fn absurd_numbers_are_refused_by_name() {
    let (huge, counts) = ("99999999999999999999999", ["0", "-1", "4294967296", "1e9"]);
    let times = ["-1s", "1e400s", "NaNs", "99999999999999999999s"];
    let cases: [(&str, &str, &[&str]); 24] = [
        ("analyze chess", "--hash", &counts),
        ("analyze chess", "--threads", &counts),
        ("analyze chess", "--depth", &counts),
        ("analyze chess", "--lines", &counts),
        ("analyze chess", "--nodes", &["0", "-1"]),
        ("analyze chess", "--time", &times),
        ("solve ttt", "--time", &times),
        ("perft chess 1", "--threads", &counts),
        ("show ttt", "--size", &["-1", "256", "3x", "3x999"]),
        ("show ttt", "--in-a-row", &["-1", "256"]),
        ("show ttt", "--shuffle", &["-1", "4294967296"]),
        ("show ttt", "--seed", &["-1"]),
        ("play ttt", "--level", &counts),
        ("play ttt", "--clock", &["0+0", "-1+0", "1e400+0", "1+1e400"]),
        ("play ttt", "--timeout", &times),
        ("review ttt -", "--index", &counts),
        ("engine chess", "--hash", &counts),
        ("serve", "--port", &["-1", "65536"]),
        ("match ttt random random", "--games", &counts),
        ("match ttt random random", "--concurrency", &counts),
        ("match ttt random random", "--resign", &counts),
        ("match ttt random random", "--draw", &["-1", "4294967296"]),
        ("match ttt random random", "--sprt", &["0,0", "5,0", "0,1e400", "NaN,1"]),
        ("match ttt random random", "--first-limit", &["depth=0", "depth=4294967296", "time=-1s"]),
    ];
    for (command, flag, values) in cases {
        for value in values.iter().chain([&huge]) {
            let done = run(&words(&format!("{command} {flag}={value}")), "");
            assert!(done.status == Some(2) && done.err.contains(flag), "{flag}={value}: {done:?}");
        }
    }
    // These have limits that only the game or the engine knows.
    for (command, limit) in [
        ("show ttt --size 0", "16"),
        ("show gomoku --size 255", "22"),
        ("show ttt --in-a-row 0", "16"),
        ("match ttt computer random --first-option hash=4294967296", "hash"),
        ("match ttt computer random --first-option threads=0", "threads"),
    ] {
        let done = run(&words(command), "");
        assert!(
            matches!(done.status, Some(1 | 2)) && done.err.contains(limit),
            "{command}: {done:?}"
        );
    }
}

#[test]
fn a_closed_output_pipe_is_no_error() {
    let home = Home::new();
    home.output("play ttt --second human", "b2\n");
    let input = home.put("input", "uci\ngo infinite\n");
    let record = home.put("game.txt", "b2 a1 c3\n").display().to_string();
    for command in [
        "--help",
        "games",
        "show chess",
        "perft chess 2 --divide",
        "analyze chess --time 1h",
        "solve ttt",
        "play chess --first random --second random",
        "engine chess",
        "match ttt random random --games 2",
        &format!("replay ttt '{record}'"),
        &format!("convert ttt '{record}' --to sgf"),
        &format!("review ttt '{record}'"),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut program = Command::new(BINARY);
        program.args(words(command)).env("BOARDGAMES_HOME", home.path()).stdout(writer);
        let done =
            program.stdin(Stdio::from(std::fs::File::open(&input).unwrap())).output().unwrap();
        assert!(done.status.success() && done.stderr.is_empty(), "{command}: {done:?}");
    }
}
