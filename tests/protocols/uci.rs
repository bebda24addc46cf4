use super::script::{answers, answers_without};

const MATE_IN_ONE: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n";

fn results(script: &str) -> Vec<String> {
    answers_without("uci", "info depth", script)
}

fn best_moves(script: &str) -> Vec<String> {
    let lines = results(script);
    let moves = lines.iter().filter_map(|line| line.strip_prefix("bestmove ")?.split(' ').next());
    moves.map(str::to_owned).collect()
}

#[test]
fn the_usual_options_are_offered_and_unknown_words_skipped() {
    let text = results("joho uci\n").join("\n");
    for name in "Hash,Clear Hash,Threads,MultiPV,Ponder,Move Overhead,UCI_Chess960".split(',') {
        assert!(text.contains(&format!("option name {name} type")), "{name}");
    }
    assert!(text.contains("Skill Level type spin default 20") && text.ends_with("uciok"));
}

#[test]
fn commands_behind_a_search_wait_their_turn() {
    let script =
        format!("{MATE_IN_ONE}go depth 3\nposition startpos\ngo depth 2 searchmoves h2h3\n");
    assert_eq!(best_moves(&script), ["a1a8", "h2h3"]);
}

#[test]
fn an_endless_search_answers_isready_and_keeps_its_move_until_released() {
    for (go, release) in [("go infinite", "stop"), ("go ponder depth 2", "ponderhit")] {
        let lines = results(&format!("{MATE_IN_ONE}{go}\nisready\n{release}\n"));
        assert_eq!(lines, ["readyok", "bestmove a1a8"]);
    }
}

#[test]
fn each_stop_ends_the_searches_before_it_and_the_end_of_input_the_rest() {
    assert_eq!(best_moves("go infinite\ngo depth 99\nstop\nstop\ngo infinite\n").len(), 3);
    assert_eq!(best_moves("go movetime 9999999\n").len(), 1);
    assert_eq!(best_moves("go depth 99\nquit\ngo depth 1\n").len(), 1);
}

#[test]
fn there_is_a_move_however_little_time_is_left() {
    for go in ["movetime 0", "wtime -5 btime -5", "nodes 0", "depth -1", "wtime 1e999", "mate 1"] {
        assert_eq!(best_moves(&format!("{MATE_IN_ONE}go {go}\n")).len(), 1, "{go}");
    }
}

#[test]
fn mates_are_counted_in_moves() {
    let lines = answers("uci", &format!("{MATE_IN_ONE}go mate 1\n"));
    assert!(lines[lines.len() - 2].contains("score mate 1 "));
    let lines = answers("uci", "position startpos moves f2f3 e7e5 g2g4 d8h4\ngo\n");
    assert_eq!(lines, ["info depth 0 score mate 0", "bestmove (none)"]);
}

#[test]
fn castling_takes_the_rook_only_in_chess960() {
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo searchmoves e1h1\n";
    let script = format!("{castle}setoption name uci_chess960 value true\n{castle}");
    assert_eq!(best_moves(&script), ["e1g1", "e1h1"]);
}

#[test]
fn play_goes_on_past_an_unclaimed_draw_at_any_skill() {
    let moves = "g1f3 g8f6 f3g1 f6g8 ".repeat(3);
    let script =
        format!("setoption name Skill Level value 0\ngo\nposition startpos moves {moves}\ngo\n");
    let lines = results(&script);
    assert!(lines.len() == 2 && lines.iter().all(|line| !line.contains("none")), "{lines:?}");
}

#[test]
fn a_bad_line_that_is_no_position_is_reported_and_changes_nothing() {
    let long = "x".repeat(3 << 20);
    let lines = results(&format!("{MATE_IN_ONE}setoption name X\n{long}\ngo\n"));
    assert!(lines[0].contains("error: there is no option") && lines[1].contains("1 MiB"));
    assert_eq!(lines[2..], ["bestmove a1a8"]);
}

#[test]
fn after_a_refused_position_there_is_no_move_until_the_next() {
    let long = format!("startpos moves {}", "g1f3 g8f6 f3g1 f6g8 ".repeat(60_000));
    for (bad, cause) in
        [("startpos moves e2e5", "move 1 (e2e5)"), ("fen 8", "bad position"), (&long, "1 MiB")]
    {
        let script =
            format!("{MATE_IN_ONE}position {bad}\ngo infinite\nisready\nstop\n{MATE_IN_ONE}go\n");
        let lines = results(&script);
        assert!(lines[0].contains(cause) && lines[1].contains("no position"), "{lines:?}");
        assert_eq!(lines[2..], ["readyok", "bestmove (none)", "bestmove a1a8"]);
    }
}

#[test]
fn a_flood_of_input_ends_the_search_and_loses_nothing() {
    let flood = format!("{}\n", "x".repeat(1 << 19)).repeat(40);
    assert_eq!(results(&format!("go infinite\n{flood}")).len(), 41);
}

#[test]
fn perft_and_bench_finish_before_a_quit() {
    assert_eq!(results("go perft 3\nquit\n").last().unwrap(), "Nodes searched: 8902");
    let lines = results("bench 3\nbench 3\nquit\n");
    assert_eq!(lines[0].split(' ').next(), lines[1].split(' ').next());
    assert!(results("go perft 30\nstop\n")[0].contains("stopped"));
}

#[test]
fn bench_prints_the_searchs_signature() {
    assert_eq!(results("bench\n")[0].split(' ').next(), Some("95999"));
}
