use std::fs;

use super::*;
use crate::Position;

/// Black must then pass.
const OPENING: &str = "d3c3b3b2f5a3a1c1";

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn errors(file: &[u8]) -> Vec<Option<String>> {
    Reader::new(file).map(|game| game.err().map(|error| error.to_string())).collect()
}

#[test]
fn a_forced_pass_is_supplied_and_left_out_again() {
    let record = record(&format!("{OPENING}e3"));
    assert!(record.move_texts().skip(7).eq(["c1", "pass", "e3"]));
    assert!(record.to_text(PGN).unwrap().contains("4. a1 c1 5. e3 *"));
    assert!(record.to_text(GGF).unwrap().ends_with("W[c1]B[PA]W[e3];)\n"));
    assert_eq!(record.to_text(TRANSCRIPT).unwrap(), format!("{OPENING}e3\n"));
}

#[test]
fn the_result_is_a_score() {
    assert_eq!(record("[Result \"20-44\"]\n1. F5 D6").outcome(), Some(Outcome::Win(WHITE)));
    assert_eq!(record("f5d6 32-32").outcome(), Some(Outcome::Draw));
    let wipe_out = record("d3c3b3d2e1d6d7e3f4 PA PA");
    assert!(wipe_out.to_text(PGN).unwrap().contains("[Result \"64-0\"]"));
    assert!(wipe_out.to_text(GGF).unwrap().contains("RE[+64.000]"));
}

#[test]
fn a_bad_transcript_spoils_only_its_line() {
    let read = errors(b"Finals\nf5d6c3\nf5f5d6\n# note\nnonsense\nf5d6\nc3d3c4\n");
    assert_eq!(read[1].as_deref(), Some("game 2, line 3, move 2 (f5): f5 is taken"));
    assert!(read.iter().map(Option::is_some).eq([false, true, true, false]), "{read:?}");
}

#[test]
fn ggf_keeps_scores_times_and_dates() {
    let record =
        record("2 (;GM[Othello]DT[947375357]RB[1720]TY[8]RE[-2.00:t]B[F5/1.5/7.50]W[d6//3];)");
    assert_eq!(
        [record.tag("Date"), record.tag("Time")],
        [Some("2000.01.08"), Some("23:49:17.UTC")]
    );
    assert_eq!(
        (record.tag("BlackElo"), record.outcome()),
        (Some("1720"), Some(Outcome::Win(WHITE)))
    );
    assert_eq!(record.root().next().unwrap().comment(), Some("[%eval 1.5] [%emt 0:00:07.5]"));
    assert!(record.to_text(GGF).unwrap().ends_with("B[f5/1.5/7.5]W[d6//3];)\n"));
}

#[test]
fn ggf_of_other_games_is_refused() {
    for header in ["GM[Amazons]", "TY[8a]", "TY[s10r20]", "BO[4 ---- -O*- -*O- ---- *]"] {
        let error = format!("(;{header}B[f5];)").parse::<Record>().unwrap_err();
        assert_eq!(error.kind(), RecordErrorKind::Unsupported, "{header}");
    }
}

#[test]
fn obf_keeps_its_scores() {
    let line = format!("{}; F5:+0; D3:+0;\n", Board::default());
    assert_eq!(record(&line).tag("Scores"), Some("F5:+0; D3:+0"));
    assert_eq!(record(&line).to_text(OBF).unwrap(), line);
}

/// A database whose header promises `count` games, with one for each list of moves.
fn database(count: u8, games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 25, 1, 31, count, 0, 0, 0, 0, 0, 0xbc, 0x07, 8, 0, 22, 0];
    for moves in games {
        file.extend([0, 0, 1, 0, 9, 0, 20, 32]);
        file.extend(moves.iter().chain(&[0; 60]).take(60));
    }
    file
}

#[test]
fn wthor_names_come_from_the_files_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let table = |width: usize, names: &[&[u8]]| {
        let padded = names.iter().flat_map(|name| name.iter().chain(&[0; 26]).take(width));
        Vec::from_iter([0; 16].iter().chain(padded).copied())
    };
    fs::write(folder.path().join("wthor.jou"), table(20, &[b"???", b"Ren\xe9"])).unwrap();
    fs::write(folder.path().join("WTHOR.TRN"), table(26, &[b"Cup"])).unwrap();
    fs::write(folder.path().join("a.wtb"), database(1, &[&[56, 64]])).unwrap();
    let mut reader = Reader::open(folder.path().join("a.wtb")).unwrap();
    let record = reader.next().unwrap().unwrap();
    assert!(record.move_texts().eq(["f5", "d6"]) && record.end().turn() == BLACK);
    let tags = [("Event", "Cup"), ("Date", "1980.??.??"), ("Black", "René"), ("Result", "20-44")];
    assert!(record.tags().take(4).eq(tags));
    assert!(reader.next().is_none() && reader.format() == Some(WTHOR));
}

#[test]
fn wthor_reports_a_bad_game_and_a_short_file() {
    let read = errors(&database(4, &[&[56, 99], &[56]]));
    assert!(read[0].as_ref().unwrap().starts_with("game 1, move 2 (99): "), "{read:?}");
    assert_eq!(read[1..], [None, Some("game 3: the file ends, 2 games too early".into())]);
}
