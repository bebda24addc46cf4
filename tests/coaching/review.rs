//! The review, as a library and as a command.

use coach::{Label, Review, ReviewLimits};
use gameplay::{AnyGame, Kind, Limits, Options, Player, Query, StopHandle, Timing};
use serde_json::Value;

use super::coach_for;
use crate::support::binary::{output, run};
use crate::support::home::Home;
use crate::support::set_up;

/// Each game with sound moves, a blunder, and what follows.
const PLANTED: [(&str, &str, &str, &str); 5] = [
    ("chess", "e4 e5 Nf3 Nc6 Bc4", "Qg5", "Nxg5"),
    ("checkers", "11-15 23-19 8-11 22-17", "12-16", "19x12"),
    ("othello", "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7", "g7", ""),
    ("gomoku", "h8 h9 i9 g7 i8 i7 g8", "a1", "f8"),
    ("ttt", "b2 a1 c3", "b1", "c1"),
];

pub(super) fn review(kind: Kind, game: &dyn AnyGame) -> Review {
    review_with(kind, game, 30_000)
}

pub(super) fn review_with(kind: Kind, game: &dyn AnyGame, nodes: u64) -> Review {
    let limits = ReviewLimits::Given(Timing { nodes: Some(nodes), ..Timing::default() });
    let mut reports = Vec::new();
    let review = coach_for(kind)
        .0
        .review(&*game.record(), limits, &StopHandle::new(), &mut |it| reports.push(it));
    assert!(reports.is_sorted() && reports.len() > game.plies() && reports.last() < Some(&101));
    review.unwrap()
}

#[test]
fn a_planted_blunder_is_found_in_each_game_and_can_be_tried_again() {
    for (name, sound, blunder, rest) in PLANTED {
        let (kind, game) = set_up(name, "", &format!("{sound} {blunder} {rest}"));
        let (review, ply) = (review(kind, &*game), sound.split(' ').count());
        let (judged, before) = (&review.moves[ply], game.rewound(ply));
        assert_eq!(judged.label(), Some(Label::Blunder), "{name}: {judged:?}");
        assert!(review.moves.iter().all(|other| other.cost.chance <= judged.cost.chance), "{name}");
        let culprit = judged.played.mover;
        assert!(review.accuracy(culprit) < review.accuracy(!culprit), "{name}");
        assert!(review.graph[ply + 1].percent(culprit) < review.graph[ply].percent(culprit));
        before.duplicate().play_list(&judged.line.join(" ")).unwrap();

        let (mut coach, limits) = coach_for(kind);
        let mut retry = |mv| coach.retry(&*before, judged, mv, limits, &StopHandle::new());
        assert_eq!(retry(blunder).unwrap().label(), Some(Label::Blunder));
        assert_eq!(retry(&judged.line[0]).unwrap().label(), None);
        assert_eq!(retry("z99"), None);
    }
}

#[test]
fn nothing_is_marked_in_a_perfectly_played_ending() {
    let othello = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";
    for (name, position, moves) in [
        ("chess", "8/8/8/8/8/2K5/7R/k7 b", ""),
        ("checkers", "W:WK15,26:B14,K16", ""),
        ("othello", othello, ""),
        ("gomoku", "", "h8 a1 i8 a3 h9 a5 i10 a7"),
        ("ttt", "", ""),
    ] {
        let (kind, mut game) = set_up(name, &set_up(name, position, moves).1.position_text(), "");
        let mut solver = kind.analyst(Options::new().threads(1).hash_mb(4)).unwrap();
        while game.ending().is_none() {
            let proof = solver.prove(&*game, &Query::new(Limits::new()), None).unwrap();
            assert!(proof.outcome.is_some());
            game.play_list(&proof.line.join(" ")).unwrap();
        }
        let review = review(kind, &*game);
        assert!(game.plies() > 3 && review.mistakes().next().is_none(), "{name}: {review:?}");
        // Where the search sees to the end, the chances are those of the result.
        assert_eq!(review.graph[game.plies() - 3], review.graph[game.plies()], "{name}");
    }
}

#[test]
fn what_the_search_overlooks_is_learned_from_the_game() {
    // Within these limits the search takes with the knight, and misses the queen sacrifice.
    let start = "4kb1r/p2B1ppp/4qn2/4p1B1/4P3/1Q6/PPP2PPP/2KR4 b k -";
    let (kind, game) = set_up("chess", start, "Nxd7 Qb8+ Nxb8 Rd8#");
    let review = review(kind, &*game);
    assert_eq!(review.moves[0].line[0], "Qxd7");
    assert!(review.graph.iter().all(|chance| chance.percent(Player::First) > 85.0), "{review:?}");
}

#[test]
fn a_review_that_is_stopped_gives_nothing() {
    let (kind, game) = set_up("chess", "", "e4 e5");
    let (mut coach, stop) = (coach_for(kind).0, StopHandle::new());
    assert_eq!(
        coach.review(&*game.record(), ReviewLimits::Default, &stop, &mut |_| stop.stop()),
        None
    );
}

#[test]
fn a_forced_move_is_never_marked_and_earns_no_accuracy() {
    let (kind, game) = set_up("chess", &set_up("chess", "", "e4 f5 Qh5").1.position_text(), "g6");
    let review = review(kind, &*game);
    assert_eq!((review.moves[0].label(), review.accuracy(Player::Second)), (None, None));
}

#[test]
fn the_command_prints_json_and_writes_the_games_own_record() {
    for (name, sound, blunder, rest) in PLANTED {
        let (home, moves) = (Home::new(), format!("{sound} {blunder} {rest}"));
        let (source, out) = (home.put("game.txt", format!("{moves}\n")), home.path().join("out"));
        let [source, out] = [source, out].map(|path| path.display().to_string());
        let limits = "--nodes 20000 --threads 1 --hash 4";
        let report: Value = home
            .output(&format!("review {name} '{source}' {limits} --json --out '{out}'"), "")
            .parse()
            .unwrap();
        let judged = &report["moves"][sound.split(' ').count()];
        assert_eq!([&judged["move"], &judged["label"]], [blunder, "blunder"]);
        assert!(judged["best"].is_string() && judged["best"] != blunder);
        assert!(
            report["accuracy"]["first"].is_number() && report["accuracy"]["second"].is_number()
        );
        let written = std::fs::read_to_string(&out).unwrap().replace('\n', " ");
        assert!(written.contains("A blunder") && written.contains('('), "{written}");
        let replayed: Value =
            home.output(&format!("replay {name} '{out}' --json"), "").parse().unwrap();
        assert_eq!(replayed["moves"], Value::from_iter(moves.split_whitespace()));
    }
}

#[test]
fn the_text_has_a_graph_the_faults_and_each_sides_accuracy() {
    let text =
        output(&["review", "ttt", "-", "--index", "2", "--ascii"], "1. a1 b2\n1. b2 a1 c3 b1 c1\n");
    let expected =
        ["X's chances", "100% |", "O played b1??", "50% to 0%", "X: accuracy 100%", "1 blunder"];
    assert!(text.is_ascii() && expected.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn a_game_with_no_moves_or_past_a_draw_is_reviewed() {
    let review = |moves: &str| -> Value {
        let record = format!("[Event \"?\"]\n\n{moves} *\n");
        output(&["review", "chess", "-", "--nodes=3000", "--threads=1", "--json"], record)
            .parse()
            .unwrap()
    };
    assert!(review("")["accuracy"]["first"].is_null());
    let repeated = review(&format!("e4 Nf6 Qg4 Nxg4 {} d4", "Nc3 Nf6 Nb1 Ng4 ".repeat(3)));
    // The first repetition costs nothing. The last, which lets White claim a draw, throws the win away.
    assert!(repeated["moves"][7]["label"].is_null() && repeated["moves"][15]["label"] == "blunder");
    assert_eq!(repeated["moves"][16]["move"], "d4");
}

#[test]
fn a_review_goes_on_past_a_null_move() {
    let record = "[Event \"?\"]\n\n1. e4 -- 2. Nf3 e5 3. -- Qg5 4. Nxg5 *\n";
    let command = ["review", "chess", "-", "--nodes=3000"];
    let report: Value = output(&[&command[..], &["--json"]].concat(), record).parse().unwrap();
    let moves = report["moves"].as_array().unwrap();
    let texts = Vec::from_iter(moves.iter().map(|it| &it["move"]));
    assert_eq!(texts, ["e4", "--", "Nf3", "e5", "--", "Qg5", "Nxg5"]);
    assert!(moves[1]["label"].is_null() && moves[5]["label"] == "blunder", "{report}");
    assert!(output(&command, record).contains("3. Black played Qg5??"));
}

#[test]
fn a_missing_game_and_an_output_over_the_input_are_refused() {
    let home = Home::new();
    let path = home.put("game.txt", "b2 a1 c3\n").display().to_string();
    for (flags, cause) in
        [(["--index", "2"], "fewer than 2 games"), (["--out", &path], "would replace")]
    {
        let done = run(&[&["review", "ttt", &path], flags.as_slice()].concat(), "");
        assert!(done.status == Some(1) && done.err.contains(cause), "{done:?}");
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), "b2 a1 c3\n");
}

#[test]
fn an_existing_file_is_replaced_only_by_force() {
    let home = Home::new();
    let path = home.put("old.sgf", "six games").display().to_string();
    let command = ["review", "ttt", "-", "--out", &path];
    let done = run(&command, "b2 a1 c3\n");
    assert!(done.status == Some(1) && done.err.contains("--force"), "{done:?}");
    assert_eq!((&*done.out, &*std::fs::read_to_string(&path).unwrap()), ("", "six games"));
    output(&[&command[..], &["--force"]].concat(), "b2 a1 c3\n");
    assert!(output(&["replay", "ttt", &path, "--json"], "").contains(r#"["b2","a1","c3"]"#));
}

#[test]
fn line_mode_has_the_coach_unless_the_game_is_strict() {
    let (home, input) = (Home::new(), "b2\nb1\nhint\neval\nreview\nundo\n");
    let open = home.output("play ttt --second human", input);
    assert!(
        ["wins in 3", "X 100%, O 0%", "O played b1??", "Took back"]
            .iter()
            .all(|it| open.contains(it)),
        "{open}"
    );
    let strict = home.output("play ttt --second human --strict", input);
    assert_eq!(strict.matches("strict").count(), 4, "{strict}");
    let resumed = home.output("play ttt --resume", "undo\nresign\nundo\nreview\n");
    assert!(resumed.matches("is strict").count() == 2 && resumed.contains("b1??"), "{resumed}");
}
