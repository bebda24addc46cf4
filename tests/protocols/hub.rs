use super::script::{answers, answers_without};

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
fn the_large_board_is_chosen_by_its_variant_or_by_its_squares() {
    let squares = format!("pos pos=W{}{}{}", "b".repeat(20), "e".repeat(10), "w".repeat(20));
    let named = |name| format!("set-param name=variant value={name}\npos");
    for pos in [squares, named("normal"), named("international")] {
        let lines = results(&format!("{pos} moves=\"32-28 19-23\"\nlevel depth=2\ngo think\n"));
        assert!(lines[0].starts_with("done move=28x19x23"), "{lines:?}");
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
fn a_refused_position_or_variant_gets_no_move_until_it_is_mended() {
    let long = format!("pos moves=\"{}\"", "x".repeat(2 << 20));
    let mend = "set-param name=variant value=english\npos\nlevel depth=x\ngo think";
    for bad in ["pos pos=Wé", "pos moves=\"11-18\"", "set-param name=variant value=frisian", &long]
    {
        let lines = results(&format!("pos\n{bad}\ngo think\n{mend}\n"));
        assert!(lines[..2].iter().all(|line| line.starts_with("error message=\"")), "{lines:?}");
        assert_eq!(lines[2..4], ["done", "error message=\"'x' is not a number\""]);
        assert!(lines[4].starts_with("done move="), "{lines:?}");
    }
}

#[test]
fn level_lines_add_up_until_the_next_position() {
    let depth = |script| {
        let lines = answers("hub", &format!("{script}\ngo think\n"));
        lines[lines.len() - 2].split(' ').nth(1).unwrap().to_owned()
    };
    assert_eq!(depth("pos\nlevel depth=2\nlevel nodes=5000"), "depth=2");
    assert_eq!(depth("level depth=2\nnew-game\npos"), "depth=2");
    assert_eq!(depth("level nodes=1\npos\nlevel depth=4"), "depth=4");
}

#[test]
fn play_goes_on_past_an_unclaimed_repetition() {
    let (squares, moves) =
        (format!("Bbbb{}wwwW", "e".repeat(24)), "1-5 32-28 5-1 28-32 ".repeat(3));
    for level in [1, 10] {
        let pos = format!("pos pos=B{squares} moves=\"{moves}\"");
        let lines = results(&format!("set-param name=level value={level}\n{pos}\ngo think\n"));
        assert!(lines[0].starts_with("done move="), "{lines:?}");
    }
}
