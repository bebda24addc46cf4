//! Where puzzles are looked for: in a record, and in a review's mistakes.

use gameplay::{AnyGame, AnyRecord, EngineError, Kind, NodeId};
use gameplay::{Options, Player, Row, StopHandle, text};

use super::Puzzle;
use super::verify::{Verifier, aim};
use crate::{Coach, Judgement, Label, Review};

const HASH_MB: usize = 8;
/// The most mistakes of one game that are practised.
const MOST_MISTAKES: usize = 8;

/// Finds puzzles. It searches on one thread and counts nodes, so it always finds the same ones.
#[derive(Debug)]
pub struct Finder {
    pub(super) coach: Coach,
    pub(super) stop: StopHandle,
}

impl Finder {
    /// A finder that finds nothing more once `stop` is used.
    ///
    /// # Errors
    /// If its engines can't be made.
    pub fn new(kind: Kind, stop: &StopHandle) -> Result<Self, EngineError> {
        let coach = Coach::new(kind, Options::new().threads(1).hash_mb(HASH_MB))?;
        Ok(Self { coach, stop: stop.clone() })
    }

    /// The puzzles that one side or both faced in a record's main line, in the order of play.
    pub fn in_record(&mut self, record: &dyn AnyRecord, side: Option<Player>) -> Vec<Puzzle> {
        let mut verifier = Verifier::new(&mut self.coach, &self.stop);
        let (mut puzzles, mut last) = (Vec::new(), [None, None]);
        let nodes = [vec![record.root()], record.main_line()].concat();
        for (ply, &node) in nodes.iter().enumerate() {
            let game = &*record.game_at(node);
            let played = nodes.get(ply + 1).and_then(|&next| record.played(next));
            let played = played.as_ref().map(|played| played.text.as_str());
            let last: &mut Option<Puzzle> = &mut last[game.turn().index()];
            if side == Some(!game.turn()) {
                continue;
            }
            let Some(hoped) = verifier.candidate(game, played) else { continue };
            // A combination is one puzzle, and so is a chance that stays open for some moves.
            let is_known = |last: &Puzzle| {
                last.solution.iter().step_by(2).any(|mv| *mv == hoped)
                    && (last.played.is_some() || played.is_none_or(|played| played == hoped))
            };
            if !last.as_ref().is_some_and(is_known)
                && let Some(puzzle) = verifier.puzzle(game, played)
            {
                let puzzle = Puzzle { source: source(record, node), ..puzzle };
                puzzles.push(last.insert(puzzle).clone());
            }
        }
        puzzles
    }

    /// Puzzles from the worst mistakes of one side or of both, in the order of play. Where several
    /// moves were better, the puzzle takes any that is as good as the best.
    pub fn in_review(
        &mut self,
        record: &dyn AnyRecord,
        review: &Review,
        side: Option<Player>,
    ) -> Vec<Puzzle> {
        let nodes = [vec![record.root()], record.main_line()].concat();
        let mut worst = Vec::from_iter(review.mistakes());
        worst.retain(|(_, judged)| side.is_none_or(|side| side == judged.played.mover));
        worst.sort_by(|one, other| other.1.cost.points.total_cmp(&one.1.cost.points));
        // Inaccuracies are for a game with nothing worse.
        let least = worst.first().and_then(|(_, it)| it.label()).min(Some(Label::Mistake));
        worst.retain(|(_, judged)| judged.label() >= least);
        worst.truncate(MOST_MISTAKES);
        worst.sort_by_key(|&(ply, _)| ply);
        let puzzles = worst.into_iter().filter_map(|(ply, judged)| {
            let node = *nodes.get(ply)?;
            let puzzle = self.of_mistake(&*record.game_at(node), judged)?;
            Some(Puzzle { source: source(record, node), ..puzzle })
        });
        puzzles.collect()
    }

    fn of_mistake(&mut self, game: &dyn AnyGame, judged: &Judgement) -> Option<Puzzle> {
        let played = &judged.played.text;
        let found = Verifier::new(&mut self.coach, &self.stop).puzzle(game, Some(played));
        if let Some(puzzle) = found {
            return Some(puzzle).filter(|puzzle| puzzle.played.is_some());
        }
        let mut puzzle = Puzzle::new(game, judged.line[..1].to_vec());
        let motifs = game.motifs(&judged.line).into_iter().filter(|motif| motif.ply == 0);
        puzzle.motifs = motifs.map(|motif| motif.kind.name().to_owned()).collect();
        if puzzle.motifs.is_empty() {
            puzzle.motifs.push(aim(game, judged.best_value).to_owned());
        }
        puzzle.difficulty = if judged.label() == Some(Label::Blunder) { 2 } else { 3 };
        puzzle.played = Some(played.clone());
        // It would teach nothing if it took the mistake itself for an answer.
        let game = puzzle.open(self.coach.kind).ok()?;
        let again = self.coach.attempt(&*game, &puzzle.solution, played, &self.stop)?;
        (!again.is_right).then_some(puzzle)
    }
}

/// Such as `Ann - Bob, 2026.03.01, move 12`.
fn source(record: &dyn AnyRecord, node: NodeId) -> String {
    let (row, game) = (Row::of(record), record.game_at(node));
    let names =
        row.players.map(|name| if name.is_empty() { "?".into() } else { text::quote(name) });
    let players = if names == ["?"; 2] { String::new() } else { names.join(" - ") };
    let number = format!("move {}", game.move_number(game.plies()).get());
    let parts = [players, text::quote(row.date), number];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", ")
}
