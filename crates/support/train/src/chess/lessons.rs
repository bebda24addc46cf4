//! The teacher's games, and the labelled positions beside them.

use anyhow::{Result, ensure};
use chess::{Board, Game, Move, Position};
use fastrand::Rng;

use super::teacher::{PrincipalVariation, Teacher};
use crate::games::Step;

const MOST_RANDOM_PLIES: usize = 8;
const MOST_PLIES: usize = 300;
/// A game in which nothing has been captured or pushed for this long has no more to teach.
const MOST_IDLE_PLIES: u32 = 20;
const MAX_LABEL: i32 = 3000;
/// A move that scores this much less than another is 1/e as likely to be played.
const TEMPERATURE: f32 = 14.0;
/// In each game, the leader holds back to one of these leads. Shallow play would otherwise leave
/// few close endings.
const LEADS: [i32; 6] = [80, 150, 150, 300, 600, MAX_LABEL];
/// A game ends once the lead has been this far beyond that for some plies.
const RUNAWAY: (i32, u32) = (450, 4);

/// Plays a game. Each line that the teacher sees on the way gives one labelled position.
pub(super) fn play(teacher: &mut dyn Teacher, depth: u32, seed: u64) -> Result<Vec<Step>> {
    let mut rng = Rng::with_seed(engine_kit::hash::mix(seed));
    let (random_plies, lead) = (rng.usize(2..=MOST_RANDOM_PLIES), LEADS[rng.usize(..LEADS.len())]);
    let (mut game, mut steps, mut runaway_plies) = (Game::default(), Vec::new(), 0);
    while game.outcome().is_none()
        && game.moves().len() < MOST_PLIES
        && game.position().halfmove_clock() < MOST_IDLE_PLIES
        && runaway_plies < RUNAWAY.1
    {
        let board = *game.position();
        let mv = if game.moves().len() < random_plies {
            rng.choice(board.legal_moves())
        } else {
            let lines = teacher.best_lines(&board, depth)?;
            ensure!(!lines.is_empty(), "the teacher gave no scored line for {board}");
            steps.push(Step::BRANCH);
            steps.extend(lines.iter().filter_map(|line| side_line(board, line)).flatten());
            let is_runaway = lines[0].score.is_none_or(|score| score.abs() > lead + RUNAWAY.0);
            runaway_plies = if is_runaway { runaway_plies + 1 } else { 0 };
            choose(&lines, lead, &mut rng)
        };
        let Some(mv) = mv else { break };
        steps.push(Step::playing(&board, mv));
        game.play(mv)?;
    }
    Ok(steps)
}

/// Follows a line to its first quiet position, which gets the line's score.
fn side_line(mut board: Board, line: &PrincipalVariation) -> Option<Vec<Step>> {
    let (mut score, mut steps) = (line.score?, Vec::new());
    for &mv in &line.moves {
        let mut next = board;
        next.play_unchecked(mv);
        let is_tactical = board.captured_by(mv).is_some() || mv.promotion().is_some();
        if !(steps.is_empty() || is_tactical || board.is_check() || next.is_check()) {
            break;
        }
        steps.push(Step::playing(&board, mv));
        (board, score) = (next, -score);
    }
    steps.push(Step::returning(score.clamp(-MAX_LABEL, MAX_LABEL) as i16));
    (!board.is_check() && board.outcome().is_none()).then_some(steps)
}

/// Mostly a good move, but none that is better than it takes to keep `lead`.
fn choose(lines: &[PrincipalVariation], lead: i32, rng: &mut Rng) -> Option<Move> {
    let drawn = lines.iter().filter_map(|line| {
        // Adding Gumbel noise and taking the maximum draws from the softmax.
        let noise = -TEMPERATURE * (-rng.f32().max(f32::MIN_POSITIVE).ln()).ln();
        Some((noise as i32 - (line.score? - lead).abs(), line.moves[0]))
    });
    drawn.max_by_key(|&(appeal, _)| appeal).map(|(_, mv)| mv)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::teacher::OwnSearch;

    fn line(score: Option<i32>, moves: &str) -> PrincipalVariation {
        let mut game = Game::default();
        game.play_text(moves).unwrap();
        PrincipalVariation { score, moves: game.moves().to_vec() }
    }

    #[test]
    fn a_side_line_ends_at_its_first_quiet_position() {
        let exchange = line(Some(30), "e4 d5 exd5 Qxd5 Nc3 Qa5");
        let mut board = Board::default();
        let label = |board, line: &PrincipalVariation| {
            side_line(board, line).map(|steps| (steps.len() - 1, steps[steps.len() - 1].label))
        };
        assert_eq!(label(board, &exchange), Some((1, -30)));
        assert_eq!(label(board, &line(None, "e4")), None);
        board.play_unchecked(exchange.moves[0]);
        let reply = PrincipalVariation { score: Some(-40), moves: exchange.moves[1..].to_vec() };
        assert_eq!(label(board, &reply), Some((3, 40)));
    }

    #[test]
    fn the_leader_holds_back() {
        let lines = [line(Some(900), "e4"), line(Some(200), "d4"), line(Some(-500), "g4")];
        let chosen = |lead| choose(&lines, lead, &mut Rng::with_seed(1)).unwrap().to_string();
        assert_eq!([chosen(150), chosen(MAX_LABEL)], ["d2d4", "e2e4"]);
    }

    #[test]
    fn a_seed_repeats_a_game() {
        let labels = |seed| {
            let steps = play(&mut OwnSearch::new().unwrap(), 1, seed).unwrap();
            Vec::from_iter(steps.iter().map(|step| step.label))
        };
        assert_eq!(labels(1), labels(1));
        assert_ne!(labels(1), labels(2));
    }
}
