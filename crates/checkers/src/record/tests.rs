use super::*;
use crate::Position;

fn moves(text: &str) -> String {
    Vec::from_iter(text.parse::<Record>().unwrap().move_texts()).join(" ")
}

#[test]
fn moves_are_read_as_books_print_them() {
    for text in [
        "1. 11-15 22-18 2. 15x22 25x18 3. 9-13",
        "1.11x15! 22 - 18(?) 2. 15-22* 25:18 3. 9- 13 1-1",
        "1 11–15 22-18 2 15 x 22 25x\n18 3 9-13",
    ] {
        assert_eq!(
            moves(&format!("[Event \"\"]\n{text}")),
            "11-15 22-18 15x22 25x18 9-13",
            "{text}"
        );
    }
    assert_eq!(moves("11-15, 22-18, 15-22"), "11-15 22-18 15x22");
}

#[test]
fn the_first_number_of_a_result_is_blacks_whoever_moves_first() {
    let outcome = |result| {
        let text = format!("[FEN \"W:W31,27:B5,1.\"] 1. 27-23 {result}");
        text.parse::<Record>().unwrap().outcome().map(Outcome::winner)
    };
    let (black, white) = (Some(Some(BLACK)), Some(Some(WHITE)));
    let results = ["1-0", "2-0", "0-1", "0-2", "1-1", "*"];
    assert_eq!(results.map(outcome), [black, black, white, white, Some(None), None]);
}

#[test]
fn a_move_number_is_written_once_in_each_line() {
    let record: Record = "1. 11-15 {Best.} 1... 22-18 (1... 23-19) 2. 15x22".parse().unwrap();
    let text = record.to_text(PDN).unwrap();
    assert!(text.ends_with("\n1. 11-15 {Best.} 22-18 (1... 23-19) 2. 15x22 *\n\n"), "{text}");
}

#[test]
fn a_problem_begins_with_move_1_even_for_white() {
    let record: Record = "[FEN \"W:W27:B1\"] 1... 27-23 2. 1-5".parse().unwrap();
    assert!(record.to_text(PDN).unwrap().ends_with("\n1. 27-23 1-5 *\n\n"));
}

#[test]
fn a_capture_with_two_routes_must_name_one() {
    let game = |mv| format!("[FEN \"B:W14,15,22,23:BK10\"] 1. {mv}").parse::<Record>();
    assert!(game("10x10").unwrap_err().to_string().contains("more than one route"));
    assert_eq!(game("10x17x26x19x10").unwrap().end().to_string(), "W:W:BK10");
}

#[test]
fn other_kinds_of_draughts_are_refused() {
    let rules =
        |tags: &str| format!("{tags} *").parse().map(|record: Record| record.start().rules());
    assert_eq!(rules("[GameType \"21,B,8,8,N1,0\"]").unwrap().variant(), Variant::English);
    assert_eq!(rules("[Variant \"damisah\"]").unwrap().variant(), Variant::Damisah);
    assert_eq!(rules("[GameType \"20\"]").unwrap_err().kind(), RecordErrorKind::Unsupported);
}

#[test]
fn pdn_has_short_captures_and_ends_with_an_asterisk() {
    let written = |text: &str| text.parse::<Record>().unwrap().to_text(PDN).unwrap();
    let text = written("[FEN \"B:W14,23:B9\"] 1. 9x18x27 1-0");
    assert!(text.contains("[Result \"1-0\"]") && text.ends_with("\n1. 9x27 *\n\n"), "{text}");
    assert!(written("[FEN \"B:W6,7,14,15:B2\"] 1. 2x9x18").ends_with("\n1. 2x9x18 *\n\n"));
}

#[test]
fn letters_count_from_the_side_that_begins() {
    for (side, fen) in [("B", "B:Wh8:Bc3,Ka1"), ("W", "W:Bh8:Wc3,Ka1")] {
        let text = format!("[GameType \"21,{side},8,8,A0,0\"][FEN \"{fen}\"] 1. c3-d4");
        assert_eq!(text.parse::<Record>().unwrap().end().to_string(), "W:W29:BK4,15");
    }
    assert_eq!(moves("W:W27:B1\n27-23 1-5"), "27-23 1-5");
}
