//! Whatever SGF and GGF hold is written again.

use board_core::record::{Format, Record, Recordable};
use fastrand::Rng;

const PIECES: [&str; 24] = [
    ";",
    ";",
    "(;",
    "(;",
    ")",
    ")",
    "C[a]",
    "C[b c]",
    "N[x]",
    "LB[aa:1][bb:2]",
    "TE[1]",
    "DM[2]",
    "UC[1]",
    "BL[3]",
    "WL[4]",
    "PB[p]",
    "GC[g\nh]",
    "ZZ[\\]]",
    "XT[Black:q]",
    "XN[14]",
    "RE[W+T]",
    "DT[2024-05-06]",
    "V[1.5]",
    "HO[1]",
];

/// A random tree in which each line takes its moves from the same list.
fn random_text(rng: &mut Rng, root: &str, moves: [&str; 4]) -> String {
    let (mut text, mut plies) = (root.to_owned(), vec![0]);
    for _ in 0..rng.usize(..24) {
        let (piece, ply) = (PIECES[rng.usize(..PIECES.len())], plies[plies.len() - 1]);
        match piece {
            "(;" => plies.push(ply),
            ")" if plies.len() == 1 => continue,
            // Only another variation may follow one.
            ")" => {
                plies.pop();
                plies.push(plies[plies.len() - 1]);
                text.push_str(")(;");
                continue;
            }
            _ => {}
        }
        text.push_str(piece);
        if piece.ends_with(';') && ply < moves.len() && rng.u8(..3) > 0 {
            let last = plies.len() - 1;
            text.push_str(moves[plies[last]]);
            plies[last] += 1;
        }
    }
    text + &")".repeat(plies.len())
}

fn check<P: Recordable>(format: Format<P>, root: &str, moves: [&str; 4]) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let text = random_text(&mut rng, root, moves);
        let record: Record<P> = text.parse().unwrap();
        let written = record.to_text(format).unwrap();
        for kept in ["N[x]", "LB[aa:1][bb:2]", "DM[2]", "ZZ[\\]]", "V[1.5]", "HO[1]", "b c"] {
            let [before, after] = [&text, &written].map(|text| text.matches(kept).count());
            assert_eq!(before, after, "{kept} in\n{text}\n{written}");
        }
        assert!(written.parse::<Record<P>>().unwrap() == record, "{text}\n{written}");
        let saved = record.to_text(Format::standard()).unwrap();
        assert!(saved.parse::<Record<P>>().unwrap() == record, "{text}\n{saved}");
    }
}

#[test]
fn no_property_of_a_random_tree_is_lost() {
    check(gomoku::record::SGF, "(;GM[4]", ["B[hh]", "W[]", "B[aa]", "W[bb]"]);
    for format in [othello::record::SGF, othello::record::GGF] {
        let root = if format.name() == "sgf" { "(;GM[2]" } else { "(;GM[Othello]" };
        check(format, root, ["B[f5]", "W[d6]", "B[c3]", "W[d3]"]);
    }
}

#[test]
fn a_repeated_tag_has_one_property() {
    let pgn = "[Event \"?\"]\n[Black \"A\"]\n[Black \"B\"]\n1. f5 *";
    let record: othello::record::Record = pgn.parse().unwrap();
    let text = record.to_text(othello::record::SGF).unwrap();
    assert!(text.contains("PB[A]XT[Black:B]"), "{text}");
    assert_eq!(text.parse::<othello::record::Record>().unwrap(), record);
}

#[test]
fn a_comment_cannot_smuggle_moves_into_sgf() {
    for command in ["[%sgf |W%5Bd6%5D||]", "[%sgf |)||]", "[%sgf |N%5Bx||]", "[%sgf |||(]"] {
        let record: othello::record::Record = format!("1. f5 {{{command}}}").parse().unwrap();
        assert_eq!(record.root().next().unwrap().comment(), Some(command));
    }
}
