//! Finding, adding, promoting and deleting lines.

use board_core::record::{
    Arrow, Brush, Eval, Format, Node, NodeId, Ply, Reader, Record, Recordable,
};
use board_core::{Outcome, Position};
use fastrand::Rng;

use crate::{movetext, record};

const GAME: &str = "[Result \"1/2-1/2\"] [Termination \"normal\"] \
                    1. e4 e5 (1... c5 2. Nf3 (2. c3) (2. f4 d5)) (1... e6) 2. Nf3 Nc6 1/2-1/2";

fn find<P: Recordable>(record: &Record<P>, moves: &str) -> NodeId {
    let step = |node, text| {
        let mv = Node::<P>::position(node).parse_move(text).unwrap();
        node.child(Ply::Move(mv)).unwrap()
    };
    moves.split_whitespace().fold(record.root(), step).id()
}

fn edited(edit: fn(&mut chess::record::Record, NodeId) -> bool, moves: &str) -> String {
    let mut record = record(GAME);
    let id = find(&record, moves);
    assert!(edit(&mut record, id));
    movetext(&record)
}

#[test]
fn a_node_knows_its_move_its_line_and_its_game() {
    let record = record(GAME);
    let node = record.node(find(&record, "e4 c5 f4")).unwrap();
    assert_eq!((node.text().as_deref(), node.is_main_line()), (Some("f4"), false));
    assert_eq!((record.root().text(), record.root().is_main_line()), (None, true));
    let mut game = chess::Game::default();
    game.play_text("e4 c5 f4").unwrap();
    assert_eq!((node.position(), node.game().unwrap()), (*game.position(), game));
}

#[test]
fn adding_a_move_that_is_there_follows_it() {
    let mut record = record("1. e4 e5 (1... c5 2. c3) *");
    let id = record.root_mut().add_text("e4 c5 c3 d5").unwrap().id();
    assert_eq!(movetext(&record), "1. e4 e5 (1... c5 2. c3 d5) *");
    assert_eq!(id, find(&record, "e4 c5 c3 d5"));
}

#[test]
fn a_line_is_promoted_one_place_or_all_the_way() {
    assert_eq!(
        edited(Record::promote, "e4 c5 f4 d5"),
        "1. e4 e5 (1... c5 2. Nf3 (2. f4 d5) (2. c3)) (1... e6) 2. Nf3 Nc6 1/2-1/2"
    );
    assert_eq!(
        edited(Record::promote, "e4 c5 Nf3"),
        "1. e4 c5 (1... e5 2. Nf3 Nc6) (1... e6) 2. Nf3 (2. c3) (2. f4 d5) *"
    );
    assert_eq!(
        edited(Record::promote_to_main_line, "e4 c5 f4"),
        "1. e4 c5 (1... e5 2. Nf3 Nc6) (1... e6) 2. f4 (2. Nf3) (2. c3) 2... d5 *"
    );
}

#[test]
fn lines_are_deleted_and_truncated() {
    assert_eq!(edited(Record::delete, "e4 c5"), "1. e4 e5 (1... e6) 2. Nf3 Nc6 1/2-1/2");
    assert_eq!(edited(Record::delete, "e4 e5"), "1. e4 c5 (1... e6) 2. Nf3 (2. c3) (2. f4 d5) *");
    assert_eq!(edited(Record::truncate, "e4"), "1. e4 *");
}

#[test]
fn an_edit_that_does_not_apply_changes_nothing() {
    let mut record = record(GAME);
    let [root, e5, c5, c3] = ["", "e4 e5", "e4 c5", "e4 c5 c3"].map(|moves| find(&record, moves));
    assert!(!record.delete(root) && !record.promote(e5) && !record.promote_to_main_line(e5));
    assert!(!record.end_main_line_at(c5) && !record.truncate(c3));
    assert_eq!(record, crate::record(GAME));
    assert!(record.delete(c5) && record.node(c3).is_none() && !record.promote(c3));
}

#[test]
fn the_result_goes_with_the_end_that_it_was_stated_for() {
    let mut record = record(GAME);
    record.promote(find(&record, "e4 e6"));
    assert_eq!((record.outcome(), record.tags().len()), (Some(Outcome::Draw), 2));
    record.end_main_line_at(find(&record, "e4"));
    assert_eq!((record.outcome(), record.tags().len()), (None, 0));
}

#[test]
fn moves_that_are_taken_back_stay_as_a_variation() {
    let mut record = record("1. e4 e5 2. Nf3 {Usual.} Nc6 3. Bb5 *");
    record.end_main_line_at(find(&record, "e4 e5 Nf3"));
    assert_eq!(movetext(&record), "1. e4 e5 2. Nf3 {Usual.} (2. Nf3 Nc6 3. Bb5) *");
    assert!(record.last().next().is_none() && record.last().children().count() == 1);

    let mut other = record.clone();
    other.push(other.end().parse_move("d6").unwrap()).unwrap();
    assert_eq!(movetext(&other), "1. e4 e5 2. Nf3 {Usual.} 2... d6 (2... Nc6 3. Bb5) *");
    record.push(record.end().parse_move("Nc6").unwrap()).unwrap();
    assert_eq!(movetext(&record), "1. e4 e5 2. Nf3 {Usual.} 2... Nc6 (2... Nc6 3. Bb5) *");
    record.promote(find(&record, "e4 e5 Nf3 Nc6 Bb5"));
    assert_eq!(movetext(&record), "1. e4 e5 2. Nf3 {Usual.} 2... Nc6 3. Bb5 *");
}

#[test]
fn a_whole_game_that_is_taken_back_is_hidden_from_other_readers_of_pgn() {
    let mut record = record("1. e4 {One\ntwo} e5 *");
    record.end_main_line_at(record.root().id());
    let text = record.to_text(chess::record::PGN).unwrap();
    assert!(text.ends_with("\n\n%taken-back 1. e4 {One\n%two} 1... e5\n*\n\n"), "{text}");
    assert_eq!(crate::record(&text), record);
    let played_on = crate::record(&text.replace("\n*", "\n1. d4 *"));
    assert_eq!(movetext(&played_on), "1. d4 (1. e4 {One two} 1... e5) *");
}

#[test]
fn sgf_ends_the_main_line_with_its_first_variation() {
    let mut record: gomoku::record::Record = "h8 i9".parse().unwrap();
    for (moves, end) in [("h8", "(;B[hh])\n(;B[hh];W[ig]))\n"), ("", "(;)\n(;B[hh];W[ig]))\n")] {
        record.end_main_line_at(find(&record, moves));
        let text = record.to_text(gomoku::record::SGF).unwrap();
        assert!(text.ends_with(end), "{text}");
    }
}

#[test]
fn a_move_that_a_file_has_twice_stays_twice() {
    for text in [
        "1. e4 (1. e4 c5) 1... e5 *",
        "1. e4 (1. e4 {Again.} 1... c5) *",
        "1. e4 (1. e4) *",
        "1. e4 (1. e4 c5) (1. d4) *",
        "1. e4 (1. e4 c5) (1. e4 e5) *",
    ] {
        assert_eq!(movetext(&record(text)), text);
    }
}

/// Each node with the position that a replay gives it, and whether `next` leads to it from the root.
fn walk<P: Recordable>(record: &Record<P>) -> Vec<(NodeId, P, bool)> {
    let mut nodes = vec![(record.root().id(), *record.start(), true)];
    let mut index = 0;
    while let Some(&(id, before, is_main)) = nodes.get(index) {
        let node = record.node(id).unwrap();
        for child in node.children() {
            let mut position = before;
            position.play(child.ply().and_then(Ply::legal_move).unwrap()).unwrap();
            assert_eq!(child.parent().map(Node::id), Some(id));
            let is_next = node.next().map(Node::id) == Some(child.id());
            nodes.push((child.id(), position, is_main && is_next));
        }
        index += 1;
    }
    nodes
}

fn edit_at_random<P: Recordable>(record: &mut Record<P>, rng: &mut Rng) {
    let nodes = walk(record);
    let (id, position, _) = rng.choice(&nodes).copied().unwrap();
    let (choice, end) = (rng.u8(..24), *record.end());
    let mut pick = |position: P| position.legal_moves().take(3).nth(rng.usize(..3));
    match (choice, pick(position), pick(end)) {
        (0, ..) => _ = record.delete(id),
        (1, ..) => _ = record.truncate(id),
        (2..5, ..) => _ = record.promote(id),
        (5..7, ..) => _ = record.promote_to_main_line(id),
        (7..11, ..) => _ = record.end_main_line_at(id),
        (11..15, _, Some(mv)) => _ = record.push(mv).unwrap(),
        (15..22, Some(mv), _) => _ = record.node_mut(id).unwrap().add_move(mv).unwrap(),
        _ => {
            let arrows = [Arrow::new(Brush::Red, "a1", "b2").unwrap()];
            let mut node = record.node_mut(id).unwrap();
            node.set_eval(Some(Eval::from_score(0.5))).set_arrows(&arrows);
            node.set_comment_before("Or").set_comment("So.");
        }
    }
    let after = Vec::from_iter(walk(record).into_iter().map(|(id, ..)| id));
    for (id, ..) in nodes {
        assert_eq!(record.node(id).is_some(), after.contains(&id));
        assert!(choice < 2 || after.contains(&id));
    }
}

fn random_edits_keep_the_tree_sound<P: Recordable>(start: P, formats: &[Format<P>]) {
    for seed in 0..20 {
        let (mut rng, mut record) = (Rng::with_seed(seed), Record::new(start));
        for _ in 0..40 {
            edit_at_random(&mut record, &mut rng);
            let nodes = walk(&record);
            for &(id, position, is_main) in &nodes {
                let node = record.node(id).unwrap();
                assert_eq!((node.position(), node.is_main_line()), (position, is_main));
            }
            let (last, end, _) = *nodes.iter().rfind(|(.., is_main)| *is_main).unwrap();
            assert_eq!((record.last().id(), *record.end()), (last, end));
            for &format in formats {
                let text = record.to_text(format).unwrap();
                let read = Vec::from_iter(Reader::new(text.repeat(2).as_bytes()).flatten());
                assert!(read == [record.clone(), record.clone()], "{text}");
                assert_eq!(*read[0].end(), end);
            }
        }
    }
}

#[test]
fn random_edits_keep_the_tree_sound_in_each_format() {
    random_edits_keep_the_tree_sound(chess::Board::default(), &[chess::record::PGN]);
    random_edits_keep_the_tree_sound(checkers::Board::default(), &[checkers::record::PDN]);
    random_edits_keep_the_tree_sound(gomoku::Board::default(), &[gomoku::record::SGF]);
    // A forced pass is one move away.
    let near_pass: othello::record::Record = "d3c3b3d2e1d6d7".parse().unwrap();
    let formats = [othello::record::PGN, othello::record::GGF];
    random_edits_keep_the_tree_sound(*near_pass.end(), &formats);
}
