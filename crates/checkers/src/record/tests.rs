use super::*;
use crate::{BLACK, WHITE};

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
    let results = ["1-0", "2-0", "0-1", "0–2", "1–1", "*"];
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
    for tags in [
        r#"[GameType "40"]"#,
        r#"[GameType "20,W,12,12,N2,0"]"#,
        r#"[GameType "20"][Variant "Antidraughts"]"#,
        r#"[GameType "25"][Variant "Brazilian"]"#,
    ] {
        assert_eq!(rules(tags).unwrap_err().kind(), RecordErrorKind::Unsupported, "{tags}");
    }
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

fn variant_of(text: &str, given: Option<Variant>) -> Result<Variant, String> {
    let mut reader = Reader::new(text.as_bytes());
    if let Some(variant) = given {
        reader = reader.with_rules(Rules::new(variant));
    }
    let record = reader.next().unwrap().map_err(|error| error.to_string())?;
    Ok(record.start().rules().variant())
}

#[test]
fn a_game_type_overrules_the_given_rules() {
    for (tags, variant) in [
        (r#"[GameType "20,W,10,10,N1,0"][Variant "Standard"]"#, Variant::International),
        (r#"[GameType "21"]"#, Variant::English),
        (r#"[GameType "25"]"#, Variant::Russian),
        (r#"[GameType "26,W,8,8,A0,0"][FEN "W:Wa1:Bh8"]"#, Variant::Brazilian),
        (r#"[Variant "Brazilian"]"#, Variant::Brazilian),
    ] {
        for given in [None, Some(Variant::Russian)] {
            assert_eq!(variant_of(&format!("{tags} *"), given), Ok(variant), "{tags}");
        }
    }
}

#[test]
fn the_large_board_is_known_by_its_squares() {
    for (text, variant) in [
        ("[Event \"\"] {So.} 1. 32-28 19-23 2-0", Variant::International),
        ("[Event \"\"] 1. 32 - 28", Variant::International),
        ("1. 31-27 19-23", Variant::International),
        ("W:W32,46:B5\n46-41 5-10", Variant::International),
        ("[FEN \"W:W46:B5.\"] *", Variant::International),
        ("[FEN \"W:WK1:B9,30\"] 1. 1-45 30-35", Variant::International),
        ("[FEN \"W:W32:B1\"] 1. 32-28 1-6", Variant::English),
    ] {
        assert_eq!(variant_of(text, None), Ok(variant), "{text}");
    }
    let slip = variant_of("[Event \"\"] 1. 11-15 33-28", None).unwrap_err();
    assert!(slip.ends_with("square 33 is off the board"), "{slip}");
}

#[test]
fn letters_that_could_be_russian_or_brazilian_need_a_variant() {
    for text in [
        "[White \"A\"][Black \"B\"] 1. c3-d4 b6-a5 *",
        "1. c3-d4 b6-c5 2. d4:b6",
        "[FEN \"W:WKa1:Bb8\"] 1. a1-h8",
        "[FEN \"W:W22:B5\"] 1. c3-d4",
    ] {
        assert!(variant_of(text, None).unwrap_err().ends_with("--variant russian"), "{text}");
        assert_eq!(variant_of(text, Some(Variant::Brazilian)), Ok(Variant::Brazilian), "{text}");
    }
    let english = "1. c3-d4 b6-c5 2. d4xb6";
    for text in [english, &format!("[Black \"A\"][White \"B\"] {english}")] {
        assert_eq!(variant_of(text, None), Ok(Variant::English), "{text}");
    }
    let named = format!("[White \"A\"][Black \"B\"] {english}");
    assert_eq!(variant_of(&named, Some(Variant::English)), Ok(Variant::English));
}

#[test]
fn each_variant_is_written_with_its_notation_and_its_result() {
    for (game_type, moves, result) in [
        ("20", "1. 32-28 19-23 2. 28x19", "2-0"),
        ("25,W,8,8,A0,0", "1. c3-d4 b6-c5 2. d4:b6", "1-0"),
        ("26,W,8,8,A0,0", "1. c3-d4 b6-c5 2. d4xb6", "1-0"),
    ] {
        let game_type = format!("[GameType \"{game_type}\"]");
        let mut record: Record =
            format!("{game_type} {}", moves.replace(':', "x")).parse().unwrap();
        record.set_player(Player::First, "Ann");
        record.set_outcome(Some(Outcome::Win(record.start().rules().white())));
        let text = record.to_text(PDN).unwrap();
        let tags = format!("[White \"Ann\"]\n[Black \"?\"]\n[Result \"{result}\"]\n{game_type}");
        assert!(text.ends_with(&format!("{tags}\n\n{moves} *\n\n")), "{text}");
        assert_eq!(text.parse::<Record>().unwrap(), record);
    }
}
