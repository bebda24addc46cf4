//! A search's progress, in words.

use gameplay::{Analysis, Proof};

/// The moves of a line that are shown; later ones are too uncertain to be worth the room.
const SHOWN_MOVES: usize = 12;

/// One line of text for each line of play.
pub fn describe_analysis(analysis: &Analysis) -> String {
    let Analysis { depth, nodes, elapsed, .. } = analysis;
    let seconds = elapsed.as_secs_f64();
    let lines = analysis.lines.iter().map(|line| {
        let moves = line.moves[..line.moves.len().min(SHOWN_MOVES)].join(" ");
        format!("depth {depth:>2} {:>10} {nodes:>11} nodes {seconds:>6.2}s  {moves}", line.score)
    });
    Vec::from_iter(lines).join("\n")
}

/// What is proved so far.
pub fn describe_proof(proof: &Proof) -> String {
    let Proof { margins, nodes, elapsed, .. } = proof;
    let margin = match (margins.start(), margins.end()) {
        (lower, upper) if lower == upper => format!("{lower:+}"),
        (lower, upper) => format!("{lower:+} to {upper:+}"),
    };
    let best = proof.best_move.as_ref().map_or_else(String::new, |mv| format!(", best {mv}"));
    format!("margin {margin}{best}, {nodes} nodes in {:.2}s", elapsed.as_secs_f64())
}
