//! The `go` command and its answers.

use chess::{Board, Position};
use gameplay::{Analysis, Score, Timing};

use crate::server::SearchRequest;
use crate::words::{millis, number, speed};

pub(super) const NO_MOVE: &str = "bestmove (none)";
/// A selective search needs more depth than a mate is long.
const MATE_EXTRA_DEPTH: u32 = 12;

/// The number after `key`.
pub(super) fn value(words: &[&str], key: &str) -> Option<f64> {
    words.windows(2).filter(|pair| pair[0] == key).find_map(|pair| number(pair[1]).ok())
}

/// The search that the words after `go` ask for. Unknown words are skipped.
pub(super) fn request(words: &[&str], board: &Board) -> SearchRequest {
    let value = |key| value(words, key);
    let side = board.turn().index();
    let clocks = [value("wtime"), value("btime")];
    let mate_plies = value("mate").map(|moves| 2 * moves.clamp(1.0, 100.0) as u32 - 1);
    let depth = value("depth").map(|depth| depth as u32);
    let timing = Timing {
        clocks: clocks[side].or(clocks[1 - side]).map(|left| [millis(left); 2]),
        increment: millis(value(["winc", "binc"][side]).unwrap_or(0.0)),
        time: value("movetime").map(millis),
        depth: depth.or(mate_plies.map(|plies| plies + MATE_EXTRA_DEPTH)),
        nodes: value("nodes").map(|nodes| (nodes as u64).max(1)),
    };
    let listed = words.iter().skip_while(|word| **word != "searchmoves");
    let among = listed.filter_map(|word| board.parse_uci(word).ok());
    SearchRequest {
        timing,
        moves_to_go: value("movestogo").map(|moves| moves as u32).filter(|&moves| moves > 0),
        win_within: mate_plies.map(|plies| plies as i32),
        lines: 1,
        among: among.map(|mv| board.move_text(mv)).collect(),
        infinite: words.contains(&"infinite"),
        ponder: words.contains(&"ponder"),
    }
}

/// An `info` line for each line of play.
pub(super) fn info(board: &Board, analysis: &Analysis) -> String {
    if analysis.lines.is_empty() {
        return format!("info depth 0 score {}", if board.is_check() { "mate 0" } else { "cp 0" });
    }
    let Analysis { depth, nodes, elapsed, .. } = *analysis;
    let effort =
        format!("nodes {nodes} nps {} time {}", speed(nodes, elapsed), elapsed.as_millis());
    let lines = analysis.lines.iter().zip(1..).map(|(line, rank)| {
        let (score, moves) = (score(line.score), in_uci(*board, &line.moves).join(" "));
        format!("info depth {depth} multipv {rank} score {score} {effort} pv {moves}")
    });
    Vec::from_iter(lines).join("\n")
}

pub(super) fn best_move(board: &Board, analysis: &Analysis) -> String {
    let moves = analysis.lines.first().map(|line| in_uci(*board, &line.moves));
    match moves.unwrap_or_default().as_slice() {
        [] => NO_MOVE.to_owned(),
        [best] => format!("bestmove {best}"),
        [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
    }
}

fn score(score: Score) -> String {
    match score.win_in() {
        Some(plies) => format!("mate {}", (plies + plies.signum()) / 2),
        None => format!("cp {}", score.value()),
    }
}

fn in_uci(mut board: Board, moves: &[String]) -> Vec<String> {
    let translate = |san: &String| {
        let mv = board.parse_move(san).ok()?;
        let text = board.uci_text(mv);
        board.play_unchecked(mv);
        Some(text)
    };
    moves.iter().map_while(translate).collect()
}
