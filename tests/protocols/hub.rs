use super::script::answers_without;

fn results(script: &str) -> Vec<String> {
    answers_without("hub", "info", script)
}

#[test]
fn the_greeting_ends_with_wait_and_unknown_commands_are_ignored() {
    let lines = results("hub\nset-param name=book value=false\ndance\ninit\nping\n");
    assert!(lines[0].starts_with("id name=boardgames"));
    assert_eq!(lines[lines.len() - 3..], ["wait", "ready", "pong"]);
}

#[test]
fn a_capture_is_answered_with_its_victim_in_either_view() {
    for (protocol, side) in [("hub", 'B'), ("hub-pydraughts", 'W')] {
        let pos = format!("pos pos={side}bbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\"11-15 22-18\"");
        let lines = answers_without(protocol, "info", &format!("{pos}\nlevel depth=2\ngo think\n"));
        assert!(lines[0].starts_with("done move=15x22x18"), "{lines:?}");
    }
}

#[test]
fn an_endless_search_answers_ping_and_ends_with_done() {
    for search in ["level infinite\ngo analyze\nping\nstop", "go ponder\nping\nponder-hit"] {
        let lines = results(&format!("{search}\n"));
        assert!(lines[0] == "pong" && lines[1].starts_with("done move="), "{lines:?}");
    }
}

#[test]
fn bad_input_gets_an_error_and_play_goes_on() {
    let lines = results("pos pos=Wé\npos moves=\"11-18\"\nlevel depth=x\ngo think\n");
    assert!(lines[..3].iter().all(|line| line.starts_with("error message=\"")));
    assert!(lines[3].starts_with("done move="));
}
