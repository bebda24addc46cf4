//! The `puzzles` command, with its import and its worksheet.

use std::fs;

use super::{CSV, found};
use crate::support::binary::run;
use crate::support::home::Home;

#[test]
fn a_lichess_puzzle_starts_after_the_opponents_move() {
    let home = Home::new();
    let [mate, fork] = <[_; 2]>::try_from(found(&home, "chess -", CSV)).unwrap();
    assert_eq!(mate.position, "6k1/5ppp/8/8/8/8/3r1PPP/4R1K1 w - - 1 31");
    assert_eq!((mate.solution.join(" ").as_str(), mate.difficulty), ("Re8#", 1));
    assert_eq!(mate.notes(), "Back-rank mate, mate, mate in 1. From lichess one.");
    assert_eq!((fork.solution.join(" ").as_str(), fork.difficulty), ("Ne2+ Kf1 Nxc1", 3));
    assert_eq!(found(&home, "chess - --motif Fork", CSV), std::slice::from_ref(&fork));
    assert_eq!(found(&home, "chess - --difficulty 3,4", CSV), [fork]);
    // Nothing is read past the last puzzle that is wanted.
    assert_eq!(found(&home, "chess - --count 1", &format!("{CSV}x,y,z\n")), [mate]);
    assert!(home.output("puzzles chess -", CSV).contains("Answer 2: 1... Ne2+ 2. Kf1 Nxc1\n"));
}

#[test]
fn a_spreadsheets_copy_gives_the_same_puzzles() {
    let import = |bytes: Vec<u8>| run(&["puzzles", "chess", "-", "--json"], bytes).out;
    let quoted = CSV.lines().map(|row| format!("\"{}\"\r\n", row.replace(',', "\";\"")));
    let utf16 = format!("\u{feff}{}", CSV.replace(',', "\t"));
    let expected = import(CSV.into());
    assert_eq!(expected.lines().count(), 2);
    for copy in [
        CSV.split_once('\n').unwrap().1.into(),
        format!("\u{feff}{}", String::from_iter(quoted)).into(),
        format!("My puzzles,,\n\n{CSV},,,\n{CSV}").replace("1450", "\"1,450\"").into(),
        CSV.replace("PuzzleId", "Puzzle ID").replace("1450", "1.45E+03").into(),
        String::from_iter(CSV.lines().map(|row| format!("7,{row}\n"))).into(),
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
    ] {
        assert_eq!(import(copy.clone()), expected, "{}", String::from_utf8_lossy(&copy));
    }
}

#[test]
fn bad_input_is_named_and_the_good_rows_still_count() {
    let home = Home::new();
    for (args, input, puzzles, cause) in [
        ("chess -", CSV.replace("e1e8", "e1f8"), 1, "line 2: "),
        ("chess -", CSV.replace(" e2c1", ""), 1, "line 3: the moves must begin"),
        ("chess -", CSV.replace("620", "easy"), 1, "'easy' is no rating"),
        ("chess -", format!("{CSV}\"{}", "x".repeat(100_000)), 2, "limit of 64 KiB"),
        ("othello -", CSV.into(), 0, "these are chess puzzles"),
        ("chess - --player Ann", CSV.into(), 0, "--player needs games"),
        ("chess - --player Anne", "[White \"Ann\"]\n\n1. e4 *".into(), 0, "did you mean 'Ann'"),
        ("chess -", String::new(), 0, "there is no game in it"),
        ("chess --keep --count 20001", String::new(), 0, "at most 20000 puzzles"),
    ] {
        let done = home.run(&format!("puzzles {args} --json"), &input);
        assert_eq!((done.status, done.out.lines().count()), (Some(1), puzzles), "{done:?}");
        assert!(done.err.contains(cause), "{done:?}");
    }
}

#[test]
fn a_worksheet_ends_with_the_answers_and_replaces_nothing_unasked() {
    let home = Home::new();
    let sheet = home.put("sheet.html", "mine");
    let command = format!("puzzles chess - --sheet '{}'", sheet.display());
    assert!(home.run(&command, CSV).err.contains("--force replaces it"));
    assert_eq!(fs::read_to_string(&sheet).unwrap(), "mine");
    home.output(&format!("{command} --force"), &CSV.replace("two", "<script>"));
    let page = fs::read_to_string(&sheet).unwrap();
    let (questions, answers) = page.split_once("<h2>Answers").unwrap();
    assert_eq!((questions.matches("<svg").count(), answers.matches("<li>").count()), (2, 2));
    assert!(answers.contains("31. Re8#") && !questions.contains("Re8"));
    assert!(answers.contains("&lt;script>") && !page.contains("<script"));
}

#[test]
fn a_seed_repeats_self_play_on_any_number_of_threads() {
    let home = Home::new();
    let play = |options| found(&home, &format!("ttt --count 4 {options}"), "");
    let first = play("--seed 1 --threads 1");
    assert_eq!((first.len(), &first), (4, &play("--seed 1 --threads 2")));
    assert_ne!(first, play("--seed 2"));
}

#[test]
fn a_search_for_what_does_not_exist_ends_and_says_so() {
    let done = Home::new().run("puzzles ttt --motif skewer --json", "");
    assert_eq!((done.status, done.out.as_str()), (Some(0), ""));
    assert!(done.err.starts_with("Found no puzzle: gave up after"), "{done:?}");
    let done = Home::new().run("puzzles chess - --count 3", CSV);
    assert!(done.err.starts_with("Found only 2 of the 3"), "{done:?}");
}
