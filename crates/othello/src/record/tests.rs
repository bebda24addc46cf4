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
    let first = record.root().next().unwrap();
    assert_eq!((first.eval(), first.comment()), (Eval::parse("1.5"), Some("[%emt 0:00:07.5]")));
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

/// After `f5`, with White to move.
const AFTER_F5: &str = "---------------------------OX------XXX-------------------------- O";

#[test]
fn a_set_up_game_is_read_however_edax_saves_it_or_people_paste_it() {
    let rows = |gap: &str| Vec::from_iter((0..8).map(|row| &AFTER_F5[8 * row..][..8])).join(gap);
    let labelled: String = (rows("\n").replace('X', "*").lines().zip(1..))
        .map(|(row, n)| {
            let beside = if n == 2 { " O to move" } else { "" };
            format!("{n} {} {n}{beside}\n", row.replace("", " ").trim())
        })
        .collect();
    for text in [
        format!("{AFTER_F5};D6C3\n"),
        format!("{} d6 c3\n", AFTER_F5.replace('X', "*")),
        format!("{AFTER_F5}\n1. d6 c3\n"),
        format!("{} O d6c3\n", rows(" ")),
        format!("{}\nWhite to move\nd6c3\n", rows("\n")),
        format!("  A B C D E F G H\n{labelled}  A B C D E F G H\nD6C3\n"),
        "[Site \"edax\"]\n[Date \"2025.??.??\"]\n[Date \"0.0.0\"]\n[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n 1. d6 c3 *".into(),
        "(;FF[4]GM[2]\nSZ[8]AB[e4][d5][e5][f5]AW[d4]PL[W]\nRE[Void]\nW[d6];B[c3];)".into(),
        "(;GM[2]AB[de:fe];W[df];B[cc])".into(),
        format!("(;GM[othello]RE[-127.000]BO[8 {} O]W[D6]B[C3];)", rows(" ")),
    ] {
        let games = Vec::from_iter(Reader::new(text.as_bytes()).map(Result::unwrap));
        let [game] = &games[..] else { panic!("{} games in {text}", games.len()) };
        assert_eq!((game.start().to_string().as_str(), game.outcome()), (AFTER_F5, None), "{text}");
        assert!(game.move_texts().eq(["d6", "c3"]), "{text}");
    }
}

#[test]
fn sgf_is_written_with_every_disc_and_named_squares() {
    let text = "(;FF[4]GM[2]CA[UTF-8]SZ[8]PB[Ann]RE[B+R]AB[e4][d5]AW[d4][e5]PL[B];B[f5]N[A])\n";
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.next().unwrap().unwrap().to_text(SGF).unwrap(), text);
    assert_eq!(reader.format(), Some(SGF));
    assert!(record(&format!("{OPENING}e3")).to_text(SGF).unwrap().contains(";B[PA];W[e3]"));
}

#[test]
fn a_result_has_only_the_reason_and_the_margin_that_are_known() {
    let result = |record: &Record, format| {
        let text = record.to_text(format).unwrap();
        text.split_once("RE[").map_or("", |(_, rest)| rest.split(']').next().unwrap()).to_owned()
    };
    for (score, termination, ggf, sgf) in [
        ("0-1", "?", "-64.000", "W+"),
        ("0-1", "normal", "-64.000:r", "W+R"),
        ("1-0", "Time forfeit", "+64.000:t", "B+T"),
        ("1-0", "abandoned", "+64.000", "B+F"),
        ("20-44", "?", "-24.000", "W+24"),
        ("20-44", "adjudication", "-24.000:s", "W+24"),
        ("1/2-1/2", "?", "+0.000", "0"),
        ("1/2-1/2", "normal", "+0.000:s", "0"),
        ("*", "unterminated", "", ""),
    ] {
        let game = record(&format!("[Result \"{score}\"][Termination \"{termination}\"] f5 *"));
        assert_eq!([result(&game, GGF), result(&game, SGF)], [ggf, sgf], "{score} {termination}");
    }
    let on_time = record("(;GM[Othello]RE[-2.00:t]B[f5];)");
    assert!(on_time.to_text(PGN).unwrap().contains("[Termination \"time forfeit\"]"));
    assert_eq!([result(&on_time, GGF), result(&on_time, SGF)], ["-2.00:t", "W+T"]);
    let wipe_out = "B[d3]W[c3]B[b3]W[d2]B[e1]W[d6]B[d7]W[e3]B[f4];)";
    assert_eq!(result(&record(&format!("(;RE[-64.000]{wipe_out}")), GGF), "+64.000");
    assert_eq!(result(&record(&format!("(;KM[70]RE[-6.00]{wipe_out}")), GGF), "-6.00");
}

#[test]
fn ggf_keeps_its_kind_of_game_and_its_other_properties() {
    let text = record("(;GM[Othello]TY[s8r18]KB[a][b]B[f5]ZZ[1]W[d6];)").to_text(GGF).unwrap();
    assert!(text.ends_with("TY[s8r18]KB[a][b]B[f5]ZZ[1]W[d6];)\n") && !text.contains("TY[8]"));
}

#[test]
fn another_game_is_refused_by_name() {
    for (text, game) in [
        ("(;GM[1]SZ[19];B[pd])", "Go"),
        ("(;GM[4]SZ[15];B[hh])", "gomoku"),
        ("(;GM[Amazons]B[d1-d7-g7];)", "Amazons"),
        ("[White \"A\"]\n1. e4 e5 2. Nf3 *", "chess"),
        ("[GameType \"21\"]\n1. 11-15 *", "checkers"),
    ] {
        let error = text.parse::<Record>().unwrap_err().to_string();
        assert!(error.ends_with(&format!("a game of {game}, not of Othello")), "{error}");
    }
}
