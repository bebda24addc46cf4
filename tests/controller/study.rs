//! Study mode: the tree, its edits, and what the engine draws.

use super::*;

fn study(game: &str) -> Harness {
    // Tic-tac-toe's search ends by itself, with exact scores however busy the machine is.
    let evaluation_time = Duration::from_millis(if game == "ttt" { 60_000 } else { 100 });
    let config = Config { study_time: None, evaluation_time, ..Config::new(games::GAMES) };
    let mut this = Harness::with(config);
    let session = Session::new(kind(game), Setup::default(), PEOPLE, None, this.now.date);
    this.switch(session.unwrap().into_study(), Origin::New);
    this
}

/// Each row with a dot for each level, and `+` where a variation opens.
fn rows(game: &Harness) -> Vec<String> {
    let row = |row: &::controller::TreeRow| {
        let moves = row.moves.iter().map(|mv| {
            let comment = mv.comment.iter().map(|it| format!(" {{{it}}}"));
            format!(
                "{}{}{}{}",
                mv.number.as_deref().unwrap_or(""),
                mv.text,
                mv.mark,
                String::from_iter(comment)
            )
        });
        format!(
            "{}{}{}",
            ".".repeat(row.depth),
            if row.opens { "+" } else { "" },
            Vec::from_iter(moves).join(" ")
        )
    };
    game.controller.tree().unwrap().rows.iter().map(row).collect()
}

fn line(game: &mut Harness, text: &str) -> String {
    game.send(Command::Type(text.to_owned())).message()
}

fn on_show(game: &Harness) -> String {
    Vec::from_iter(game.controller.game_on_show().history().map(|mv| mv.text)).join(" ")
}

#[test]
fn another_move_starts_a_variation_and_the_same_one_is_followed() {
    let mut game = study("chess");
    game.enter("e4 e5 Nf3 back back c5 Nf3 back Nc3 back back e6 back e5 Nf3 Nc6");
    assert_eq!(rows(&game), ["1.e4 e5", ".+1...c5 2.Nf3", "..+2.Nc3", ".+1...e6", "2.Nf3 Nc6"]);
    assert_eq!(on_show(game.enter("next")), "e4 c5");
    assert_eq!(on_show(game.enter("forward next")), "e4 c5 Nc3");
    assert_eq!(on_show(game.send(Command::Select(6))), "e4 e6");
    assert_eq!(on_show(game.send(Command::PreviousLine)), "e4 c5");
}

#[test]
fn lines_are_promoted_and_deleted_and_every_edit_can_be_undone() {
    let mut game = study("othello");
    game.enter("f5 d6 c3 back back f6 promote");
    assert_eq!(rows(&game), ["1.f5 2.f6", ".+2.d6 3.c3"]);
    assert_eq!(game.enter("promote").message(), "This is the main line.");
    assert_eq!(rows(game.enter("delete")), ["1.f5 2.d6 3.c3"]);
    assert_eq!(rows(game.enter("undo undo")), ["1.f5 2.d6", ".+2.f6", "3.c3"]);
    assert_eq!((rows(game.enter("redo")).len(), on_show(&game).as_str()), (2, "f5 f6"));
}

#[test]
fn comments_marks_and_arrows_are_saved_as_data_and_shown_as_words_and_shapes() {
    for (name, mv, arrow, saved) in [
        ("chess", "e4", "g1 f3 red", "[%cal Rg1f3]"),
        ("checkers", "11-15", "9 f4 red", "[%cal R0914]"),
        ("othello", "f5", "c3-d4 red", "[%cal Rc3d4]"),
        ("gomoku", "h8", "a1 o15 red", "[%cal Ra1o15]"),
        ("ttt", "b2", "a1 c3 red", "[%cal Ra1c3]"),
    ] {
        let mut game = study(name);
        game.enter(mv);
        for text in
            ["comment Well played", "mark ?", "mark !?", &format!("arrow {arrow}"), "arrow a1"]
        {
            assert_eq!(line(&mut game, text), "", "{text}");
        }
        assert!(game.last_save().replace('\\', "").contains(saved), "{}", game.last_save());
        let again = Harness::opened(name, game.last_save());
        assert_eq!(rows(&again), [format!("1.{mv}!? {{Well played}}")]);
        let shapes =
            Vec::from_iter(again.view().shapes.iter().map(|it| (it.cells.len(), it.brush)));
        assert_eq!(shapes, [(2, "red"), (1, "green")]);
        line(&mut game, &format!("arrow {arrow}"));
        assert_eq!(game.view().shapes.len(), 1);
        assert!(line(&mut game, "arrow z99").starts_with("Name one or two cells"));
    }
}

#[test]
fn studying_a_game_never_changes_its_moves_its_result_or_its_clocks() {
    let mut game = Harness::start("chess", "", AGAINST_GREEDY, "1");
    game.enter("study e4 e5").pass_time(500.0).enter("study");
    assert_eq!(
        (game.moves().as_str(), game.clocks().as_str(), game.view().bar),
        ("", "1:00 1:00", None)
    );
    let mut game = Harness::opened("chess", "[Termination \"normal\"]\n\n1. d4 d5 0-1");
    game.enter("study c4");
    assert!(game.last_save().contains("[Termination \"normal\"]"));
    assert!(game.last_save().contains("1. d4 d5 (1... d5 2. c4) 0-1"), "{}", game.last_save());
    assert!(!game.view().is_study);
    assert!(game.enter("promote").message().contains("goes on as a study"));
    assert_eq!(rows(&game), ["1.d4 d5 {Result taken back. Black wins.} 2.c4"]);
    assert!(game.view().is_study);
}

#[test]
fn a_strict_game_is_not_studied_until_it_is_over() {
    let mut game = Harness::with(Config { is_strict: true, ..Config::new(games::GAMES) });
    assert!(game.send(Command::Start).enter("study").message().contains("strict"));
    assert_eq!(game.enter("resign study").view().tree_revision, Some(1));
}

#[test]
fn the_engine_scores_each_cell_and_its_line_is_played_into_the_tree() {
    let mut game = study("ttt");
    game.enter("b2 b3 eval").think();
    let scores = game.view().scores;
    let drawn =
        Vec::from_iter(scores.iter().filter(|it| it.text == "0").map(|it| it.cell.to_string()));
    assert_eq!((scores.len(), drawn, scores[0].text.as_str()), (7, vec!["b1".to_owned()], "W3"));
    assert_eq!(game.enter("line").status(), "X wins: 3 in a row.");

    let mut game = study("chess");
    let brushes =
        Vec::from_iter(game.enter("eval").think().view().shapes.iter().map(|it| it.brush));
    assert_eq!((brushes, game.view().scores), (vec!["best", "other", "other"], vec![]));
    assert!(line(&mut game, "line e4 e5 Ke3").contains("Ke3") && rows(&game).is_empty());
}

#[test]
fn play_from_here_starts_a_game_and_leaves_the_study_saved() {
    let mut game = study("chess");
    line(game.enter("e4 e5 back c5 Nf3"), "play 2");
    let view = game.view();
    assert_eq!((game.moves().as_str(), view.is_study, view.bar), ("e4 c5 Nf3", false, None));
    assert_eq!(view.players.map(|it| it.label), ["computer, level 2", "you"]);
    assert_eq!(game.message(), "The old game stays saved.");
}

#[test]
fn a_review_is_saved_in_the_tree_and_argued_with() {
    let mut game = study("ttt");
    game.enter("b2 b3 a3 c1 a1 c3 a2 review").think().send(Command::NextMistake);
    assert_eq!(game.view().tree_revision, None);
    assert!(game.enter("c1").think().message().starts_with("Yes"));
    assert_eq!(on_show(game.enter("a1 c3")), "b2 c1 a1 c3");
    let mut again = Harness::opened("ttt", game.last_save());
    assert!(rows(&again)[0].starts_with("1.b2 2.b3?? {A blunder"), "{:?}", rows(&again));
    assert_eq!(on_show(again.send(Command::NextMistake)), "b2 b3");
}

#[test]
fn any_edits_leave_a_tree_that_shows_every_move_and_is_saved_whole() {
    let words =
        ["back", "back", "back", "forward", "next", "promote", "delete", "undo", "redo", "study"];
    for (kind, seed) in games::GAMES.iter().zip(1..) {
        let (name, mut rng) = (kind.info().name, fastrand::Rng::with_seed(seed));
        let mut game = study(name);
        for _ in 0..300 {
            let moves = game.controller.game_on_show().legal_moves();
            match rng.choice(moves.iter().take(3)).filter(|_| rng.bool()) {
                Some(mv) => game.enter(&mv.text),
                None => game.enter(rng.choice(words).unwrap()),
            };
        }
        assert_eq!(rows(&Harness::opened(name, game.last_save())), rows(&game), "{name}");
        let count: usize =
            game.controller.tree().unwrap().rows.iter().map(|it| it.moves.len()).sum();
        for index in 0..=count {
            assert_eq!(game.send(Command::Select(index)).view().cursor, index);
        }
    }
}
