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
    let Proof { margins, line, nodes, elapsed, .. } = proof;
    let margin = margins.as_ref().map(|range| match (range.start(), range.end()) {
        (lower, upper) if lower == upper => format!("margin {lower:+}"),
        (lower, upper) => format!("margin {lower:+} to {upper:+}"),
    });
    let best = line.first().map(|mv| format!("best {mv}"));
    let effort = format!("{nodes} nodes in {:.2}s", elapsed.as_secs_f64());
    let summary = Vec::from_iter([margin, best, Some(effort)].into_iter().flatten()).join(", ");
    match line.len() {
        ..2 => summary,
        plies => format!("{summary}\nLine of {plies} plies: {}", line.join(" ")),
    }
}
