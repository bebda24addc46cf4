//! SGF is tried here, for every game that shares it.

use std::time::Duration;

use super::*;
use crate::{BLACK, Outcome, Rules, Variant, WHITE};

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn games(text: &str) -> Vec<Result<Vec<String>, String>> {
    let read = Reader::new(text.as_bytes());
    read.map(|game| Ok(game.map_err(|error| error.to_string())?.move_texts().collect())).collect()
}

fn line(moves: &str) -> Result<Vec<String>, String> {
    Ok(moves.split(' ').map(String::from).collect())
}

#[test]
fn properties_become_tags_and_annotations() {
    let record = record(
        "( ;GM[1]SZ[15]PB[A\\]n]DT[2018-04-15]RE[W+R]C[Game.]XY[z]LB[aa:1]\n\
         ;C[Centre.]B[hh]BL[59.5]TE[2] (;W[ig];C[Solid.])(;C[Or:];W[hg]))",
    );
    assert!(record.tags().eq([
        ("Black", "A]n"),
        ("Date", "2018.04.15"),
        ("Result", "W+R"),
        ("XY", "z"),
        ("Termination", "normal"),
    ]));
    assert_eq!(
        (record.outcome(), record.root().comment()),
        (Some(Outcome::Win(WHITE)), Some("Game."))
    );
    let h8 = record.root().next().unwrap();
    let clock = Some(Duration::from_millis(59_500));
    assert_eq!((h8.comment(), h8.clock(), h8.nags()), (Some("Centre."), clock, &[3][..]));
    let comments = h8.children().map(|reply| (reply.comment_before(), reply.comment()));
    assert!(comments.eq([(None, Some("Solid.")), (Some("Or:"), None)]));
}

#[test]
fn careless_sgf_is_read() {
    for text in ["(;SZ[15]B[hh]W[ig])", "(SZ[15];b[HH];White[i9];W[])", "x (;;B[hh](;W[ig]))"] {
        assert_eq!(games(text), [line("h8 i9")], "{text}");
    }
}

#[test]
fn stones_may_be_set_up() {
    let record = record("(;SZ[5];AB[aa:ba][ee]AW[cc];W[dd])");
    assert_eq!(record.start().to_string(), "XX.../...../..O../...../....X O");
}

#[test]
fn a_bad_game_is_named_and_the_next_is_read() {
    for (bad, message) in [
        (";B[hh]\n;W[hh])", "line 3, move 2 (h8): h8 is taken"),
        (";B[hh];B[ii])", "line 2, move 2 (i7): it is White's turn"),
        (";B[zz])", "line 2, move 1 (zz): zz is off the board"),
        (";B[hh];AB[aa])", "line 2: AB sets up a position after the first move"),
        (";B[hh] oops)", "line 2: 'oops' is not a property"),
        (";B[hh](;W[aa])", "line 1: the game is opened with ( but never closed"),
        ("GM[3])", "line 2: this is a game of chess, not of gomoku"),
        (&format!("AB{})", "[]".repeat(10_001)), "line 2: the game passes the limit of 10,000"),
        ("SZ[x])", "line 2: SZ[x] is not a size"),
        (
            &format!("{}{}", "(;".repeat(1001), ")".repeat(1002)),
            "line 2: the game passes the limit",
        ),
    ] {
        let read = games(&format!("(;FF[4]\n{bad}\n(;FF[4];B[aa])"));
        assert!(
            read[0].as_ref().unwrap_err().starts_with(&format!("game 1, {message}")),
            "{read:?}"
        );
        assert_eq!(read[1..], [line("a15")], "{bad}");
    }
}

#[test]
fn the_variant_comes_from_the_rules_property() {
    let variant = |name| record(&format!("(;GM[4]RU[{name}])")).start().rules().variant();
    assert_eq!(["4", "Soosyrv-8", "RIF"].map(variant), [Variant::Renju; 3]);
    assert_eq!(
        ["0", "Japanese", "1"].map(variant),
        [Variant::Freestyle, Variant::Freestyle, Variant::Standard]
    );
}

#[test]
fn a_foul_loses_and_what_follows_it_is_a_comment() {
    let renju = Rules::new(Variant::Renju, 15).unwrap();
    let mut reader = Reader::new("f8a1g8a3h6a5h7a7h8b1i8".as_bytes()).with_rules(renju);
    let fouled = reader.next().unwrap().unwrap();
    let last = fouled.main_line().last().unwrap();
    assert_eq!((last.ply(), last.comment()), (Some(Ply::Foul(Cell::new(7, 7))), Some("b1 i8")));
    assert_eq!(fouled.outcome(), Some(Outcome::Win(WHITE)));
    assert_eq!(fouled.to_game().unwrap().moves().len(), 8);
    assert_eq!(record(&fouled.to_text(SGF).unwrap()), fouled);
    assert_eq!(record(&fouled.to_text(PSQ).unwrap()).end(), fouled.end());
}

#[test]
fn psq_counts_rows_from_the_top_and_has_names_below() {
    let text =
        "Piskvorky 20x20, 11:11, 0\r\n1,1,0\r\n2,20,1500\r\nAnn\r\n2, Bo\r\n-1\r\n0,Renju\r\n";
    let record = record(text);
    assert!(record.move_texts().eq(["a20", "b1"]));
    assert_eq!([record.player(BLACK), record.player(WHITE)], [Some("Ann"), Some("2, Bo")]);
    assert_eq!(record.to_text(PSQ).unwrap(), text);
}

#[test]
fn a_damaged_psq_move_is_not_taken_for_a_name() {
    for bad in ["x,2,0", "16,2,0", "2,,0"] {
        let error = games(&format!("Piskvorky 15x15\n1,1,0\n{bad}\nAnn\n")).remove(0).unwrap_err();
        assert!(error.starts_with(&format!("game 1, line 3: '{bad}' is not a move")), "{error}");
    }
}

#[test]
fn each_pos_line_is_a_game_but_a_column_of_moves_is_one() {
    assert_eq!(games("h8i9\nH7G10\n"), [line("h8 i9"), line("h7 g10")]);
    assert_eq!(games("h8 i9\nh7 g10\n"), [line("h8 i9 h7 g10")]);
    assert_eq!(games("h8 i9 j9\nh7 g10 a1\n"), [line("h8 i9 j9"), line("h7 g10 a1")]);
    assert_eq!(games("1. h8 i9 2. j9\nh7 3. g10 a1\n"), [line("h8 i9 j9 h7 g10 a1")]);
}

fn refusal(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

/// The SGF after the properties that every record has, on one line.
fn rewritten(record: &Record) -> String {
    let text = record.to_text(SGF).unwrap();
    assert_eq!(&self::record(&text), record, "{text}");
    let rules = text.find("RU[").unwrap();
    text[rules + text[rules..].find(']').unwrap() + 1..].replace("\n;", ";").replace("\n(", "(")
}

#[test]
fn every_property_and_node_is_written_again() {
    for body in [
        ";B[hh]N[Main]V[0.5]GB[1]HO[1];W[ih]LB[ii:A\\:b][jj:B]TR[hh]AR[aa:bb]ZZ[x\\]y])\n",
        "N[Start]ST[2]LB[aa:1][bb:2]XY[a][b]GC[Two\nlines];B[hh]LB[aa:1]LB[bb:2])\n",
        "PB[Ann]PB[Bo];B[hh]BL[5]TE[1]UC[1]WL[9]OB[3]DM[2]C[One.];W[ih]PL[B])\n",
        ";N[Intro]C[First.];C[Second.];B[hh]C[Own.];TR[aa]C[Later.];C[Last.])\n",
        ";B[hh];N[Fork]C[Which?](;N[A];W[ih])(;N[B]C[Or:];W[ig]PB[Cy]RE[B+R]))\n",
        ";N[Fork](;B[hh])(;B[ii]))\n",
        ";B[hh](;W[ih])(;N[No move]C[Just words.]RE[B+R]))\n",
        "RE[Void];B[hh];TE[1])\n",
    ] {
        assert_eq!(rewritten(&record(&format!("(;GM[4]{body}"))), body);
    }
}

#[test]
fn kept_properties_outlive_play_and_new_comments() {
    let mut record = record("(;GM[4];N[A]C[Old.];B[hh]TR[hh];N[Z]C[End.])");
    let first = record.root().next().unwrap().id();
    record.node_mut(first).unwrap().add_text("i9").unwrap();
    assert_eq!(rewritten(&record), ";N[A]C[Old.];B[hh]TR[hh];N[Z]C[End.](;W[ig]))\n");
    record.node_mut(first).unwrap().set_comment("New.").set_comment_before("Now.");
    let text = record.to_text(SGF).unwrap();
    assert!(text.contains(";N[A]C[Now.];B[hh]TR[hh]C[New.];N[Z]\n(;W[ig])"), "{text}");
}

#[test]
fn a_pass_is_a_null_move() {
    for text in ["(;B[hh];W[ig];B[];W[gg])", "(;B[hh];W[ig];B[tt];W[gg])", "h8 i9 pass g9"] {
        let record = record(text);
        assert!(record.move_texts().eq(["h8", "i9", "--", "g9"]), "{text}");
        assert_eq!(record.end().stone_at(Cell::new(6, 8)), Some(WHITE));
        assert_eq!(rewritten(&record), ";B[hh];W[ig];B[];W[gg])\n");
        assert!(record.to_text(PSQ).unwrap_err().to_string().contains("can't hold a pass"));
    }
}

#[test]
fn in_renju_a_pass_is_a_move_and_two_draw_unless_a_result_is_stated() {
    let moves = ";B[hh];W[ig];B[hi];W[];B[])\n";
    let passed = record(&format!("(;RU[Renju]{moves}"));
    assert!(passed.move_texts().eq(["h8", "i9", "h7", "pass", "pass"]));
    assert_eq!(passed.outcome(), Some(Outcome::Draw));
    assert!(rewritten(&passed).ends_with(moves) && passed.to_game().is_ok());
    assert!(passed.to_text(PSQ).unwrap_err().to_string().contains("can't hold a pass"));
    let resigned = record(&format!("(;RU[Renju]RE[B+R]{moves}"));
    assert_eq!(rewritten(&resigned), format!("RE[B+R]{moves}"));
}

#[test]
fn each_variant_is_read_as_it_is_written() {
    for &variant in Variant::ALL {
        let written = Record::new(crate::test_boards::after(variant, ""));
        for format in [SGF, PSQ] {
            assert_eq!(record(&written.to_text(format).unwrap()).start(), written.start());
        }
    }
    let variant = |name| record(&format!("(;GM[4]RU[{name}])")).start().rules().variant();
    assert_eq!(["8", "9"].map(variant), [Variant::Caro, Variant::CaroExact]);
}

#[test]
fn a_result_has_only_the_reason_that_is_known() {
    let written = |termination: &str| {
        let mut record = record("h8 i9 1-0");
        record.set_tag("Termination", termination);
        rewritten(&record).split(';').next().unwrap().to_owned()
    };
    assert_eq!(written("normal"), "RE[B+R]");
    assert_eq!(written("time forfeit"), "RE[B+T]");
    assert_eq!(written("rules infraction"), "RE[B+F]");
    assert_eq!(written("abandoned"), "XT[Termination:abandoned]RE[B+F]");
    assert_eq!(written("adjudication"), "XT[Termination:adjudication]RE[B+]");
    assert_eq!(rewritten(&record("h8 i9 1-0")), "RE[B+];B[hh];W[ig])\n");
    assert_eq!(record("(;RE[W+Time])").tag("Termination"), Some("time forfeit"));
    assert_eq!(rewritten(&record("(;RE[B+Draw])")), "RE[0])\n");
}

#[test]
fn a_foul_outranks_the_stated_result() {
    for stated in ["B+R", "B+T", "B+", "0"] {
        let moves = ";B[fh];W[ao];B[gh];W[am];B[hj];W[ak];B[hi];W[ai];B[hh])\n";
        let fouled = record(&format!("(;RU[Renju]RE[{stated}]{moves}"));
        assert_eq!(rewritten(&fouled), format!("RE[W+]{moves}"));
    }
}

#[test]
fn another_game_is_refused_by_name() {
    for (text, game) in [
        ("(;GM[1]SZ[19];B[pd];W[dp])", "Go"),
        ("(;GM[1];B[pd];W[dp])", "Go"),
        ("(;SZ[9]KM[6.5];B[cc])", "Go"),
        ("(;GM[1]SZ[15]RE[W+7.5];B[cc])", "Go"),
        ("(;GM[2]SZ[8];B[f5])", "Othello"),
        ("(;GM[Othello]B[f5];)", "Othello"),
        ("(;GM[11]SZ[11];B[aa])", "Hex"),
        ("(;GM[4]SZ[7]RU[4 in a row];B[aa])", "tic-tac-toe"),
        ("[Black \"A\"]\n[White \"B\"]\n1. f5 d6 2. c3 *", "Othello"),
        ("[White \"A\"]\n[Black \"B\"]\n1. d4 d5 2. c4 *", "chess"),
        ("[Event \"?\"]\n1. e2e4 g8f6 *", "chess"),
        ("[Event \"?\"]\n1. 11-15 22-18 *", "checkers"),
    ] {
        assert!(refusal(text).contains(&format!("a game of {game}, not of gomoku")), "{text}");
    }
    let five = ";B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae]";
    for (root, moves) in
        [("SZ[15]KM[6.5]", ";B[aa]"), ("SZ[19]RU[Gomoku]", ";B[aa]"), ("SZ[19]", five)]
    {
        let read = record(&format!("(;GM[1]{root}{moves})"));
        assert_eq!(read.move_texts().count(), moves.matches(';').count());
    }
}

#[test]
fn playok_names_seats_and_writes_choices_among_the_moves() {
    let tags = "[Black \"a\"]\n[White \"b\"]\n[Result \"1-0\"]\n[GameType \"61,17\"]\n[BlackElo \"9\"]\n\n";
    for (moves, stones, is_swapped) in [
        ("1. c3 q17 2. d9 white 3. -- h7 4. g7", "c3 q17 d9 h7 g7", false),
        ("1. c3 k9 2. d9 black 3. h7 g7", "c3 k9 d9 h7 g7", true),
        ("1. c3 k9 2. d9 h7 3. g7 white 4. a1", "c3 k9 d9 h7 g7 a1", true),
        ("1. c3 k9 2. d9 h7 3. g7 black 4. -- a1", "c3 k9 d9 h7 g7 a1", false),
        (
            "1. h8 -- 2. i9 -- 3. f6 white 4. -- g7 5. g6 -- 6. e6 g6 7. -- e6",
            "h8 i9 f6 g7 g6 e6",
            false,
        ),
    ] {
        let file = format!("{tags}{moves} 1-0\n\n");
        assert_eq!(games(&file.repeat(2)), [line(stones), line(stones)], "{moves}");
        let (record, winner) = (record(&file), if is_swapped { WHITE } else { BLACK });
        assert_eq!(
            (record.outcome(), record.player(winner)),
            (Some(Outcome::Win(winner)), Some("a"))
        );
        assert_eq!(record.tag(if is_swapped { "WhiteElo" } else { "BlackElo" }), Some("9"));
        let variant = if moves.starts_with("1. h8") { Variant::Renju } else { Variant::Standard };
        assert_eq!(record.start().rules(), Rules::new(variant, 17).unwrap());
        let has_five = moves.contains("d9 h7");
        assert_eq!(record.tag("OpeningPlies"), Some(if has_five { "5" } else { "3" }));
        assert_eq!(record.tag("OpeningChoices").is_some_and(|it| it.starts_with("two ")), has_five);
    }
    let bare = "1. c3 k9 2. d9 white 3. -- h7\n1. a1 b2 2. c9 black 3. d4\n";
    assert_eq!(games(bare), [line("c3 k9 d9 h7"), line("a1 b2 c9 d4")]);
    let bad = refusal(&format!("{tags}1. c3 k9 2. d9 black\n3. c3 *"));
    assert_eq!(bad, "game 1, line 8, move 3 (c3): c3 is taken");
}

#[test]
fn renlib_has_a_tree_with_texts_or_a_bare_line() {
    let read = |file: &[u8]| Reader::new(file).next().unwrap();
    let mut library = b"\xffRenLib\xff\x03\x04".to_vec();
    library.resize(20, 0xff);
    library.extend(b"\x00\x00\x78\x08Top\x08Body\0\0\x69\x90\x5a\x40\x68\x41\x00\x01A\0");
    let tree = ";B[hh]C[Top\nBody](;W[ig]HO[1];B[jf])(;W[hg]N[A]))\n";
    assert_eq!(rewritten(&read(&library).unwrap()), tree);
    let cut = read(&library[..library.len() - 6]).unwrap_err();
    assert_eq!(cut.to_string(), "game 1: the library ends too early");
    assert!(read(&[3, 112, 98, 0]).unwrap().move_texts().eq(["h8", "i9", "a15"]));
}

#[test]
fn a_bad_move_in_a_library_loses_only_its_branch() {
    let read = |nodes: &[u8]| {
        let file = [&b"\xffRenLib\xff"[..], &[0xff; 12], nodes].concat();
        Reader::new(file.as_slice()).next().unwrap()
    };
    // After h8 come i9; g8, h8 again and a fork; and h9.
    let lost = read(b"\x78\x00\x69\xc0\x77\x80\x78\x00\x11\xc0\x12\x40\x68\x40").unwrap();
    assert_eq!(rewritten(&lost), ";B[hh](;W[ig])(;W[hg]))\n");
    assert!(lost.lost_variations().map(|it| it.move_text()).eq([Some("h8")]));
    assert_eq!(read(b"\x78\x00\x78\xc0\x68\x40").unwrap_err().move_text(), Some("h8"));
}

#[test]
fn psq_keeps_its_other_lines_and_writes_no_names_that_it_lacks() {
    let text = "Piskvorky 15x15, 3:0, 0\r\n8,8,0\r\n42\r\nDoe, Jo\r\n2\r\n1,Standard15_2\r\n";
    assert_eq!(record(text).player(BLACK), Some("42"));
    assert_eq!(record(text).to_text(PSQ).unwrap(), text);
    assert_eq!(record("h8").to_text(PSQ).unwrap(), "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n-1\r\n");
    let second_began = record("Piskvorky 15x15, 11:11, 1\n8,8,0\nAnn\n\"Bo\"\n0\n");
    assert_eq!([BLACK, WHITE].map(|side| second_began.player(side)), [Some("Bo"), Some("Ann")]);
}

#[test]
fn moves_may_follow_a_position() {
    for gap in [" ", "\n", "; "] {
        let record = record(&format!("...../...../..X../...../..... O{gap}a1 b2\n"));
        assert_eq!(record.end().to_string(), "...../...../..X../.X.../O.... O");
    }
}
