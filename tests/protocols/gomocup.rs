use super::script::answers_without;

/// Black's double three at 7,7, in order of play.
const DOUBLE_THREE: &str = "5,7,1\n0,0,2\n6,7,1\n0,2,2\n7,5,1\n0,4,2\n7,6,1\n0,6,2\n";

fn results(script: &str) -> Vec<String> {
    answers_without("gomocup", "MESSAGE", script)
}

fn board(own: &str, other: &str) -> String {
    let lines = |points: &str, field| {
        String::from_iter(points.split(' ').map(|at| format!("{at},{field}\n")))
    };
    format!("BOARD\n{}{}DONE\n", lines(own, 1), lines(other, 2))
}

#[test]
fn commands_come_in_either_case_and_with_any_line_ending() {
    let lines =
        results("about\r\nstart 15 15\r\ninfo folder x\r\nRECTSTART 20,20\nrestart\nhello\n");
    assert!(lines[0].starts_with("name=\"boardgames\"") && lines[4].starts_with("UNKNOWN"));
    assert_eq!(lines[1..4], ["OK"; 3]);
}

#[test]
fn the_rule_decides_whether_six_win_for_either_colour() {
    let position = board("0,1 1,1 2,1 4,1 5,1", "0,9 1,9 2,9 3,9 9,4");
    let answer = |rule| results(&format!("START 15\nINFO rule {rule}\n{position}")).remove(1);
    assert_eq!([0, 1, 4].map(answer), ["3,1", "4,9", "4,9"]);
    let as_white = board("0,1 1,1 2,1 4,1 5,1", "0,9 1,9 2,9 3,9 9,4 12,12");
    assert_eq!(results(&format!("INFO rule 4\nSTART 15\n{as_white}"))[1], "3,1");
}

#[test]
fn in_caro_a_blocked_five_does_not_win_and_six_do_only_under_rule_8() {
    let answer = |rule, position: &str| {
        results(&format!("START 15\nINFO rule {rule}\n{position}")).remove(1)
    };
    let blocked = board("1,1 2,1 4,1 5,1 9,9 12,12", "0,1 6,1 0,9 1,9 2,9 3,9");
    assert_eq!([0, 8, 9].map(|rule| answer(rule, &blocked)), ["3,1", "4,9", "4,9"]);
    let six = board("0,1 1,1 2,1 4,1 5,1", "0,9 1,9 2,9 3,9 9,4");
    assert_eq!([8, 9].map(|rule| answer(rule, &six)), ["3,1", "4,9"]);
}

#[test]
fn swap2board_places_three_stones_or_takes_the_better_side() {
    let answer = |stones: &str| {
        let lines = String::from_iter(stones.split_whitespace().map(|it| format!("{it}\n")));
        results(&format!("START 15\nINFO timeout_turn 200\nSWAP2BOARD\n{lines}DONE\n")).remove(1)
    };
    let points = |line: String| line.split(' ').filter(|it| it.contains(',')).count();
    assert_eq!(["7,7 0,0 7,8", "7,7 0,0 7,8 14,0 8,7"].map(answer), ["SWAP"; 2]);
    assert_eq!(["", "0,0 7,7 14,14", "0,0 7,7 14,14 7,8 0,14"].map(answer).map(points), [3, 1, 1]);
    for bad in ["7,7", "7,7 7,7 1,1", "7,7 1,1 15,0"] {
        assert!(answer(bad).starts_with("ERROR"), "{bad}");
    }
}

#[test]
fn renju_opens_in_the_centre() {
    assert_eq!(results("START 15\nINFO rule 4\nBEGIN\n")[1], "7,7");
}

#[test]
fn fouls_are_shown_only_when_black_is_to_move() {
    let show = |more| format!("yxboard\n{DOUBLE_THREE}{more}done\nyxshowforbid\n");
    let lines = results(&format!("START 15\nINFO rule 4\n{}{}", show(""), show("14,14,1\n")));
    assert_eq!(lines, ["OK", "FORBID 0707.", "FORBID ."]);
}

#[test]
fn a_stone_taken_back_can_be_played_again() {
    let lines = results("START 15\nPLAY 7,7\nTURN 7,7\nTAKEBACK 7,7\nTAKEBACK 7,7\nPLAY 7,7\n");
    assert_eq!(lines[1..], ["7,7", "ERROR 7,7 is taken", "OK", "ERROR 7,7 is empty", "7,7"]);
}

#[test]
fn each_fault_gets_one_error_and_play_goes_on() {
    let faults = "BEGIN\nSTART 99\nSTART 15\nTURN 15,0\nTURN x\nBOARD\n1,1,3\n2,2,1\nDONE\n";
    let lines = results(&format!("{faults}INFO rule 16\nBEGIN\nINFO rule 0\nBEGIN\n"));
    let errors = Vec::from_iter(lines.iter().map(|line| line.starts_with("ERROR")));
    assert_eq!(errors, [true, true, false, true, true, true, true, false]);
}

#[test]
fn yxstop_gets_the_move_and_blocked_points_are_left_out() {
    let position = board("0,1 1,1 2,1 3,1", "0,9 2,9 4,9 6,9");
    let script =
        format!("START 15\nINFO max_depth 99\nYXBLOCK\n4,1\nDONE\n{position}YXSTOP\nABOUT\n");
    let lines = results(&script);
    assert!(lines.len() == 3 && lines[1] != "4,1" && !lines[1].starts_with("ERROR"), "{lines:?}");
}

#[test]
fn rule_2_is_renju_only_for_yixins_gui() {
    let forbidden = |hello| {
        results(&format!("{hello}\ninfo rule 2\nyxboard\n{DOUBLE_THREE}done\nyxshowforbid\n"))
            .remove(1)
    };
    let answers = ["START 15", "yxshowinfo\nstart 15", "start 15 15"].map(forbidden);
    assert_eq!(answers, ["FORBID .", "FORBID 0707.", "FORBID 0707."]);
}

#[test]
fn a_continuous_game_goes_on_beside_its_earlier_fives() {
    let dead = "4,1,3\n5,1,3\n6,1,3\n7,1,3\n8,1,3\nDONE";
    let position = board("0,1 1,1 2,1 3,1", "0,9 1,9 2,9 3,9").replace("DONE", dead);
    assert_eq!(results(&format!("INFO rule 2\nSTART 15\n{position}")), ["OK", "4,9"]);
}

#[test]
fn blocked_points_outlast_start_until_they_are_undone() {
    let position = board("1,1 2,1 3,1 4,1", "0,9 2,9 4,9 6,9");
    let block = |command, point| format!("{command}\n{point}\ndone\nstart 15\n{position}");
    let script = [
        block("yxblock", "0,1"),
        "yxblock\n5,1\ndone\nyxquerydatabaseall\n7,7\ndone\n".to_owned(),
        block("yxblockundo", "0,1"),
    ];
    assert_eq!(results(&script.concat()), ["OK", "5,1", "OK", "0,1"]);
}

#[test]
fn a_refused_board_or_size_leaves_nothing_to_search() {
    for refused in ["YXBOARD\n1,1,1\n1,1,2\nDONE", "START 99"] {
        let lines = results(&format!("START 15\nPLAY 7,7\n{refused}\nYXNBEST 1\nTURN 0,0\n"));
        assert!(lines[3].starts_with("ERROR there is no") && lines[3] == lines[4], "{lines:?}");
    }
}
