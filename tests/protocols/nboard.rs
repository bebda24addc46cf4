use super::script::{answers, answers_without};

const START: &str = "-------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";

fn set_game(moves: &str) -> String {
    format!(
        "nboard 2\nset game (;GM[Othello]PB[a]PW[b]RB[1]TI[15:00//2:00]BO[8 {START}]{moves};)\n"
    )
}

fn moves(script: &str) -> Vec<String> {
    let lines = answers("nboard", &format!("set depth 2\n{script}"));
    lines.iter().filter_map(|line| Some(line.strip_prefix("=== ")?[..2].to_owned())).collect()
}

#[test]
fn go_leaves_the_position_alone_and_a_pass_is_a_move() {
    let game = set_game("B[D3]W[c3/0.5/1.2]B[B3//2.4]W[B2]B[F5]W[A3]B[A1]");
    let moves = moves(&format!("{game}move C1/0/1\ngo\ngo\nmove PA\ngo\n"));
    assert!(moves[..2] == ["PA", "PA"] && ["E3", "F6"].contains(&moves[2].as_str()), "{moves:?}");
}

#[test]
fn ping_stops_a_search_and_is_answered_after_it() {
    let lines = answers("nboard", "set depth 60\nhint 4\nping 3\nlearn\n");
    assert_eq!(lines[lines.len() - 3..], ["status", "pong 3", "learned"]);
}

#[test]
fn a_hint_has_a_line_for_each_of_the_best_moves() {
    let script = format!("set depth 1\n{}hint 9\n", set_game("B[F5]"));
    let lines = answers("nboard", &script);
    let mut hinted =
        Vec::from_iter(lines.iter().filter_map(|it| it.strip_prefix("search ")?.get(..2)));
    hinted.sort_unstable();
    assert_eq!(hinted, ["D6", "F4", "F6"]);
}

#[test]
fn a_bad_game_or_move_is_reported_and_other_lines_are_ignored() {
    let script = format!("{}move Z9\nset game (;;)\nhello there\nping 1\n", set_game("B[A1]"));
    assert_eq!(answers("nboard", &script).len(), 4);
    assert_eq!(answers_without("nboard", "status error", &script), ["pong 1"]);
}

#[test]
fn a_refused_game_or_move_leaves_nothing_to_search() {
    let (game, anti) = (set_game("B[F5]"), set_game("TY[8a]"));
    for refused in [&set_game("B[A1]"), "move A1\n", &anti] {
        let moves = moves(&format!("{game}{refused}go\n{game}go\n"));
        assert!(moves[0] == "PA" && ["D6", "F4", "F6"].contains(&moves[1].as_str()), "{moves:?}");
    }
}
