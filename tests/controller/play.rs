//! Moves, commands, messages and the form.

use ::controller::{Answer, FieldId, WORDS};
use gameplay::Forfeit;

use super::*;

fn cell(name: &str) -> Command {
    Command::Point(name.parse().unwrap())
}

#[test]
fn no_command_word_is_a_move_and_each_has_one_meaning() {
    for word in WORDS {
        for name in word.names {
            assert_eq!(Command::named(&name.to_uppercase()).as_ref(), Some(&word.command));
            for kind in games::GAMES {
                assert!(kind.open(&Setup::default()).unwrap().after(name).is_none(), "{name}");
            }
        }
    }
}

#[test]
fn undo_returns_to_the_persons_last_choice_and_redo_comes_back() {
    let mut game = Harness::with(Config::new(games::GAMES));
    let setup = Setup { moves: Some("d3 c3 b3 b2 f5 a3 a1 c1 pass e3".into()), ..Setup::default() };
    let session = Session::new(kind("othello"), setup, AGAINST_GREEDY, None, game.now.date);
    game.switch(session.unwrap(), Origin::New);
    assert_eq!(game.enter("undo").message(), "Took back a1, c1, pass, e3.");
    assert_eq!(game.enter("redo").view().moves.len(), 10);
    assert_eq!(game.enter("redo").message(), "There is nothing to redo.");
}

#[test]
fn undo_stops_the_programs_thinking_and_its_late_answer_is_ignored() {
    let mut game = Harness::start("chess", "", AGAINST_GREEDY, "");
    let search = game.think().enter("e4").jobs[0].0;
    assert!(game.enter("undo").jobs.is_empty());
    let effects = game.controller.finish(search, Answer::Move(Ok("e5".into())), game.now);
    assert_eq!(game.take(effects).pass_time(9.0).moves(), "");
}

#[test]
fn a_program_that_fails_or_plays_an_illegal_move_loses() {
    for (choice, reason, termination) in [
        (Ok("a1".to_owned()), "White played an illegal move", "rules infraction"),
        (Err(Forfeit::Failure("crashed".into())), "White crashed", "abandoned"),
    ] {
        let mut game = Harness::start("othello", "", AGAINST_GREEDY, "");
        let search = game.think().enter("f5").jobs[0].0;
        let effects = game.controller.finish(search, Answer::Move(choice), game.now);
        let status = game.take(effects).pass_time(1.0).status();
        assert!(status.starts_with(&format!("Black wins: {reason}")), "{status}");
        assert!(game.last_save().contains(termination));
    }
}

#[test]
fn nothing_is_played_while_looking_back() {
    let mut game = Harness::start("gomoku", "", PEOPLE, "");
    game.enter("h8 i9 back j10");
    assert!(game.message().contains("looking back"));
    assert_eq!(game.view().refused.as_deref(), Some("j10"));
    game.send(cell("j10")).send(cell("j10")).enter("pass");
    assert_eq!((game.moves().as_str(), game.view().ply), ("h8 i9", 1));
}

#[test]
fn a_programs_move_leaves_the_cursor_where_the_player_is_looking() {
    let mut game = Harness::start("chess", "", AGAINST_GREEDY, "");
    game.think().enter("e4 back").think().pass_time(1.0);
    assert_eq!(game.status(), "Looking back: the start.");
}

#[test]
fn a_key_asks_before_resigning_and_only_a_yes_answers() {
    let mut game = Harness::start("chess", "", PEOPLE, "");
    game.send(Command::Resign).send(Command::Resign);
    assert_eq!(game.view().question.as_deref(), Some("Resign for White?"));
    assert_eq!(game.enter("e4 yes").message(), "There is nothing to confirm.");
    game.send(Command::Resign).send(Command::Confirm);
    assert_eq!(game.status(), "White wins: Black resigned.");
}

#[test]
fn between_people_a_draw_offer_stands_until_the_other_side_moves() {
    let mut game = Harness::start("chess", "", PEOPLE, "");
    assert_eq!(game.enter("draw e4").status(), "Black to move. White offers a draw.");
    assert_eq!(game.enter("e5").status(), "White to move.");
    assert_eq!(game.enter("draw Nf3 draw").status(), "Draw: by agreement.");
    assert!(game.last_save().trim_end().ends_with("2. Nf3 1/2-1/2"));
}

#[test]
fn the_computer_takes_a_draw_unless_it_stands_better() {
    for (position, status, message) in [
        ("3qk3/4p3/8/8/8/8/4P3/4K3 w", "White to move.", "Black declines the draw."),
        ("4k3/4p3/8/8/8/8/4P3/3QK3 w", "Draw: by agreement.", ""),
        ("4k3/4p3/8/8/8/8/4P3/4K3 w", "Draw: by agreement.", ""),
    ] {
        let mut game = Harness::start("chess", position, AGAINST_GREEDY, "");
        game.enter("draw").think();
        assert_eq!((game.status().as_str(), game.message().as_str()), (status, message));
    }
}

#[test]
fn a_message_goes_when_it_is_no_longer_true() {
    let mut game = Harness::start("ttt", "", [Seat::Greedy, Seat::Human], "");
    assert_eq!(game.enter("undo").message(), "There is nothing to undo.");
    assert_eq!(game.enter("a1").message(), "Wait for X to move.");
    assert_eq!(game.think().pass_time(1.0).message(), "");
}

#[test]
fn a_failed_save_hides_no_message_and_the_game_is_left_only_on_confirmation() {
    let mut game = Harness::start("ttt", "", PEOPLE, "");
    game.disk_fault = Some("the disk is full");
    game.enter("b2 b2");
    assert_eq!(game.view().alerts, ["Not saved: the disk is full."]);
    assert!(game.message().contains("is taken"));
    assert_eq!(game.enter("restart no").moves(), "b2");
    game.disk_fault = None;
    assert_eq!(game.enter("restart yes").moves(), "");
    assert_eq!((game.saves.len(), game.view().alerts.len()), (2, 0));
}

#[test]
fn a_promotion_waits_for_its_piece_and_can_be_cancelled() {
    let mut game = Harness::start("chess", "8/P6k/8/8/8/8/7P/K7 w", PEOPLE, "");
    assert_eq!(game.send(cell("a7")).send(cell("a8")).view().promotions.len(), 4);
    assert_eq!(game.send(Command::Cancel).view().promotions, []);
    let cells = vec!["a7".parse().unwrap(), "a8".parse().unwrap()];
    assert_eq!(game.send(Command::Move { cells: cells.clone(), choice: None }).moves(), "");
    assert_eq!(game.send(Command::Move { cells, choice: Some("rook".into()) }).moves(), "a8=R");
}

#[test]
fn a_strict_server_leaves_an_opened_game_as_it_was_but_makes_new_ones_strict() {
    let mut lax = Harness::start("ttt", "", PEOPLE, "");
    let mut game = Harness::with(Config { is_strict: true, ..Config::new(games::GAMES) });
    game.open("ttt", lax.enter("b2").last_save(), Origin::Opened);
    for command in ["undo", "hint", "eval", "review"] {
        assert!(game.enter(command).message().contains("strict"), "{command}");
    }
    assert!(!game.enter("a1").last_save().contains("Strict"));
    assert!(game.enter("restart a1").last_save().contains("Strict"));
}

#[test]
fn in_a_review_the_player_retries_a_mistake_and_the_game_is_unchanged() {
    let mut game = Harness::start("ttt", "", PEOPLE, "");
    let saves = game.enter("b2 b3 a3 c1 a1 c3 a2").saves.len();
    game.enter("review").think().send(Command::NextMistake);
    assert_eq!(game.saves.len(), saves);
    assert_eq!(game.status(), "O played b3, a blunder. Find a better move.");
    assert!(game.enter("b1").think().message().starts_with("No, b1 is a blunder"));
    assert!(game.enter("a1").think().message().starts_with("Yes"));
    assert_eq!(game.enter("review").status(), "X wins: 3 in a row.");
    assert_eq!((game.moves().as_str(), game.saves.len() > saves), ("b2 b3 a3 c1 a1 c3 a2", true));
}

fn choose(game: &mut Harness, id: FieldId, value: &str) {
    let field = game.controller.form().fields().into_iter().find(|it| it.id == id).unwrap();
    game.send(Command::Choose(id, field.options.iter().position(|it| it == value).unwrap()));
}

fn chosen(game: &Harness, id: FieldId) -> String {
    let field = game.controller.form().fields().into_iter().find(|it| it.id == id).unwrap();
    field.options[field.chosen].clone()
}

#[test]
fn the_form_keeps_a_chosen_level_when_the_game_changes() {
    let mut game = Harness::with(Config::new(games::GAMES));
    choose(&mut game, FieldId::Game, "Othello");
    assert_eq!(chosen(&game, FieldId::Level), "3 of 10");
    choose(&mut game, FieldId::Game, "Chess");
    choose(&mut game, FieldId::Level, "4 of 10");
    choose(&mut game, FieldId::Game, "Gomoku");
    assert_eq!(game.send(Command::Start).view().players[1].label, "computer, level 4");
}

#[test]
fn whatever_is_chosen_in_the_form_starts_a_game() {
    let (mut game, mut rng) =
        (Harness::with(Config::new(games::GAMES)), fastrand::Rng::with_seed(1));
    for number in 1..=100 {
        let field = rng.choice(game.controller.form().fields()).unwrap();
        let index = rng.usize(..field.options.len());
        game.send(Command::Choose(field.id, index));
        assert_eq!(game.send(Command::Start).view().game_number, number);
        assert_eq!(chosen(&game, field.id), field.options[index]);
    }
}
