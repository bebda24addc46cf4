//! The game is its record: nothing in it is lost, and nothing false is added.

use super::*;

const CHESS: &str = r#"[Event "Club"]
[Date "1997.05.11"]
[WhiteElo "2000"]
[TimeControl "40/7200"]

{Before.} 1. e4! {[%eval 0.3] [%cal Gd2d4] best} (1. d4 d5) 1... e5?! {[%clk 0:59:00]} *
{After.}"#;

/// A game, an annotated record of it, and a move that follows.
const ANNOTATED: [(&str, &str, &str); 7] = [
    ("chess", CHESS, "Nf3"),
    ("checkers", "[Event \"Club\"]\n\n1. 11-15! {Old Faithful} (1. 9-13) 23-19 *", "8-11"),
    ("othello", "[Event \"Club\"]\n\n1. f5 {usual} d6?! (1... f6) *", "c3"),
    (
        "othello",
        "(;GM[Othello]PC[Club]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]B[F5/1.50/2.0]W[D6];)",
        "c3",
    ),
    ("gomoku", "(;GM[4]SZ[15]EV[Club];B[hh]N[Centre]TR[hh]TE[1](;W[ih]C[close])(;W[ig]))", "j10"),
    ("ttt", "(;GM[4]SZ[3]RU[3 in a row]EV[Club];B[bb]C[best](;W[aa]BM[1])(;W[ba]))", "c1"),
    ("chess", "1. e4 {a null move shows the threat} -- 2. d4 d5 *", "e5"),
];

/// What the game holds, in its standard format, with each run of white space as one space.
fn download(game: &Harness) -> String {
    let format = game.controller.session().kind().records().standard().name;
    Vec::from_iter(game.controller.export(format).unwrap().split_whitespace()).join(" ")
}

/// Every node, with its place and all that is said about it, and every tag.
fn content(game: &Harness) -> Vec<String> {
    let record = game.controller.session().record();
    let mut facts = Vec::from_iter(record.tags().into_iter().map(|tag| format!("{tag:?}")));
    let mut pending = vec![record.root()];
    while let Some(id) = pending.pop() {
        let is_main = record.main_line().contains(&id);
        facts.push(format!(
            "{} {is_main} {:?}",
            record.game_at(id).position_text(),
            record.node(id)
        ));
        pending.extend(record.children(id));
    }
    facts
}

#[test]
fn an_annotated_record_survives_open_a_move_undo_save_and_download() {
    for (name, text, mv) in ANNOTATED {
        let mut game = Harness::opened(name, text);
        let (before, moves) = (content(&game), game.moves());
        game.think().enter(mv).think().pass_time(1.0).enter("undo");
        let resumed = Harness::opened(name, game.last_save());
        assert_eq!(download(&resumed), download(&game));
        let downloaded = Harness::opened(name, &download(&resumed));
        let after = content(&downloaded);
        assert_eq!(downloaded.moves(), moves);
        for fact in before {
            assert!(after.contains(&fact), "{fact} in {after:#?}");
        }
        let session = downloaded.controller.session();
        let taken_back = session.record().children(session.record().last())[0];
        assert_eq!(session.record().played(taken_back).unwrap().text, mv);
        assert_eq!(session.record().players(), [None, None]);
        assert!(!download(&resumed).contains("2031") && !download(&resumed).contains("Seat"));
    }
}

#[test]
fn a_records_marks_and_comments_are_on_show_without_its_commands() {
    let mut game = Harness::opened("chess", &CHESS.replace("best", "[%emt 0:00:03] best"));
    assert_eq!(Vec::from_iter(game.view().moves.iter().map(|mv| mv.mark)), ["!", "?!"]);
    assert_eq!(game.enter("back").view().commentary.as_deref(), Some("best"));
}

#[test]
fn a_new_game_has_its_date_and_its_seats_for_names() {
    let text = download(Harness::start("chess", "", AGAINST_GREEDY, "").enter("e4"));
    assert!(text.contains(r#"[Date "2031.02.03"] [Round "?"] [White "human"] [Black "greedy"]"#));
}

#[test]
fn moves_taken_back_stay_as_a_variation_even_from_a_finished_game() {
    let mut game = Harness::start("chess", "", PEOPLE, "");
    game.enter("f3 e5 g4 Qh4 undo undo");
    let mut resumed = Harness::opened("chess", game.last_save());
    assert_eq!((resumed.moves().as_str(), resumed.status().as_str()), ("f3 e5", "White to move."));
    assert_eq!(resumed.enter("redo redo").status(), "Black wins: checkmate.");
    assert!(download(game.enter("e4")).ends_with("1. f3 e5 2. e4 (2. g4 Qh4#) *"));
    assert!(download(game.enter("undo g4")).contains("2. g4 (2. "));
    assert_eq!(game.moves(), "f3 e5 g4");
}

#[test]
fn a_result_that_is_taken_back_stays_in_a_comment_and_redo_restores_it() {
    let text = "[Result \"0-1\"]\n[Termination \"Time forfeit\"]\n\n1. d4 d5 {Oops.} 0-1";
    let mut game = Harness::opened("chess", text);
    let before = download(&game);
    assert_eq!(game.status(), "Black wins: Time forfeit.");
    let reopened = download(game.enter("undo"));
    assert!(
        reopened.ends_with("{Oops. Result taken back. Black wins: Time forfeit.} *"),
        "{reopened}"
    );
    assert!(!reopened.contains("Termination"));
    assert_eq!(download(game.enter("undo redo redo")), before);
    let mut game = Harness::opened("othello", "[Result \"40-24\"]\n\n1. f5 d6 40-24");
    assert!(download(game.enter("undo")).contains("{Result 40-24 taken back. Black wins.}"));
}

#[test]
fn a_list_of_cells_opens_as_the_game_that_explains_it() {
    for (chosen, text, title) in [
        ("chess", "f5d6c3d3c4", "Othello"),
        ("gomoku", "f5d6c3d3c4f4c5b3c2e6", "Othello"),
        ("gomoku", "f5 d6", "Gomoku"),
        ("othello", "h8i9h9", "Gomoku"),
        ("checkers", "e4 e5 d4", "Chess"),
        ("chess", "b2 a1 c3", "Tic-tac-toe"),
    ] {
        assert_eq!(Harness::opened(chosen, text).controller.session().kind().info().title, title);
    }
}

/// Whatever is done, in any order, no move that was ever played leaves the record.
#[test]
fn any_commands_keep_every_move_and_a_save_that_opens_as_it_stands() {
    let commands =
        ["undo", "undo", "redo", "back", "forward", "resign", "draw", "pause", "pass", "no"];
    for (kind, seed) in games::GAMES.iter().zip(1..) {
        let (name, mut rng) = (kind.info().name, fastrand::Rng::with_seed(seed));
        let (mut game, mut played) = (Harness::start(name, "", PEOPLE, "5+1"), Vec::new());
        for _ in 0..120 {
            match rng.choice(game.controller.session().game().legal_moves()).filter(|_| rng.bool())
            {
                Some(mv) => game.enter(&mv.text),
                None => game.enter(rng.choice(commands).unwrap()),
            };
            played.push(game.controller.session().game().position_text());
        }
        let resumed = Harness::opened(name, game.pass_time(1.0).enter("save").last_save());
        assert_eq!((resumed.moves(), resumed.clocks()), (game.moves(), game.clocks()));
        assert_eq!(resumed.controller.session().ending(), game.controller.session().ending());
        let kept = content(&resumed);
        for position in played {
            assert!(kept.iter().any(|fact| fact.starts_with(&position)), "{name}: {position}");
        }
    }
}
