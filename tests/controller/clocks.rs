//! Clocks, flags and pauses.

use super::*;

#[test]
fn only_the_movers_clock_runs_and_the_caller_is_woken_when_its_face_changes() {
    let mut game = Harness::start("chess", "", PEOPLE, "1+2");
    game.pass_time(10.0).enter("e4").pass_time(4.25);
    assert_eq!(game.clocks(), "0:52 0:55");
    assert_eq!(game.wake_at, Some(Duration::from_millis(15_001)));
    assert!(game.last_save().contains("e4 {[%clk 0:00:52]}"), "{}", game.last_save());
}

#[test]
fn take_backs_add_no_time_and_redo_costs_none() {
    let mut game = Harness::start("chess", "", PEOPLE, "1+10");
    for _ in 0..5 {
        game.pass_time(1.0).enter("e4 undo");
    }
    assert_eq!(game.clocks(), "0:55 1:00");
    assert_eq!(game.enter("redo").clocks(), "1:05 1:00");
}

#[test]
fn a_flag_or_a_resignation_loses_only_to_a_side_that_can_mate() {
    for (position, result, tag) in [
        ("8/8/4k3/8/8/8/8/K6Q w", "Draw: White {}, but Black can't win.", "1/2-1/2"),
        ("8/8/4k3/2b5/8/8/8/K6R w", "Draw: White {}, but Black can't win.", "1/2-1/2"),
        ("8/8/4k3/2n5/8/8/7P/K7 w", "Black wins: White {}.", "0-1"),
    ] {
        let mut game = Harness::start("chess", position, PEOPLE, "1");
        assert_eq!(game.pass_time(60.0).status(), result.replace("{}", "ran out of time"));
        assert!(game.last_save().contains("[Termination \"time forfeit\"]"));
        assert!(game.last_save().contains(&format!("[Result \"{tag}\"]")));
        assert_eq!(game.enter("undo").clocks(), "0:06.0 1:00");
        assert_eq!(game.enter("resign").status(), result.replace("{}", "resigned"));
    }
}

#[test]
fn a_move_that_comes_after_the_flag_is_not_played() {
    let mut game = Harness::start("othello", "", PEOPLE, "1");
    game.now.elapsed = Duration::from_secs(61);
    assert_eq!(game.enter("f5").status(), "White wins: Black ran out of time.");
    assert_eq!(game.moves(), "");
}

#[test]
fn the_clocks_wait_in_a_pause_behind_a_dialog_and_behind_a_question() {
    let pauses = [
        (Command::Pause, Command::Pause),
        (Command::Hold(true), Command::Hold(false)),
        (Command::Resign, Command::Cancel),
    ];
    for (stop, go_on) in pauses {
        let mut game = Harness::start("chess", "", PEOPLE, "1");
        game.enter("e4").pass_time(5.0).send(stop).pass_time(500.0);
        assert_eq!((game.clocks().as_str(), game.wake_at), ("1:00 0:55", None));
        assert!(game.last_save().contains("[SecondClock \"55.000\"]"));
        assert_eq!(game.send(go_on).pass_time(5.0).clocks(), "1:00 0:50");
    }
}

#[test]
fn after_a_resume_the_clocks_wait_for_a_move_and_nothing_is_saved() {
    let mut first = Harness::start("chess", "", PEOPLE, "1");
    let mut game = Harness::opened("chess", first.pass_time(3.0).enter("e4").last_save());
    game.pass_time(500.0).enter("back forward flip").send(Command::Hold(true));
    assert_eq!((game.status().as_str(), game.saves.len()), ("Black to move. The clocks wait.", 0));
    game.send(Command::Hold(false)).enter("e5").pass_time(7.0);
    assert_eq!(game.clocks(), "0:50 1:00");
}

#[test]
fn a_program_pays_for_its_thinking_but_not_for_the_delay() {
    let mut game = Harness::start("ttt", "", AGAINST_GREEDY, "10s");
    game.think().enter("b2").pass_time(0.25).think();
    assert_eq!((game.moves().as_str(), game.wake_at), ("b2", Some(Duration::from_millis(500))));
    assert_eq!(game.pass_time(0.25).view().moves.len(), 2);
    assert_eq!(game.clocks(), "0:10 0:09.7");
}

#[test]
fn a_game_that_went_on_elsewhere_is_followed_and_stands_still() {
    let mut here = Harness::start("chess", "", AGAINST_GREEDY, "1");
    here.think().enter("e4").think().pass_time(1.0);
    let mut there = Harness::opened("chess", here.last_save());
    let saves = here.saves.len();
    here.now.elapsed += Duration::from_secs(500);
    here.open("chess", there.enter("a3").last_save(), Origin::Followed);
    here.think().pass_time(500.0).send(Command::Hold(true));
    assert_eq!((here.moves(), here.saves.len()), (there.moves(), saves));
    assert_eq!(here.status(), "Paused. Black to move.");
}

#[test]
fn a_game_between_programs_is_saved_once_it_is_paused_and_opens_paused() {
    let mut game = Harness::start("ttt", "", [Seat::Greedy, Seat::Random], "");
    game.think().pass_time(1.0);
    assert_eq!((game.view().moves.len(), game.saves.len()), (1, 0));
    game.enter("pause").think().pass_time(9.0);
    assert_eq!((game.view().moves.len(), game.saves.len()), (1, 1));
    let mut again = Harness::opened("ttt", game.last_save());
    assert_eq!(again.think().pass_time(9.0).moves(), game.moves());
    again.enter("pause").think().pass_time(1.0);
    assert_eq!((again.view().moves.len(), again.saves.len()), (2, 1));
}
