//! The way through a pile of puzzles.

use coach::{Attempt, Coach, DeckChange, Puzzle};
use gameplay::text::printable;
use gameplay::{AnyGame, Kind, Limits, MotifKind, Outcome, StopHandle};

use super::{Feedback, Practice, Stage, Tone, Topic};
use crate::Controller;
use crate::coaching::Purpose;
use crate::search::Task;
use crate::view::Shape;

/// Each search for the reason against a move takes a tenth of a second, counted in nodes.
const SEARCHES_A_SECOND: u64 = 10;
/// A pawn or a man.
const LEAST_GAIN: i32 = 100;
/// The moves of a refutation that a beginner can follow.
const SHOWN_REFUTATION: usize = 4;

/// The puzzles of one sitting.
#[derive(Debug, Default)]
pub(super) struct Deal {
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) index: usize,
    /// What is left of the solution, from the player's next move on.
    pub(super) rest: Vec<String>,
    /// What the player is to find.
    pub(super) goal: String,
    /// Whether there has been a wrong move or help, so that the deck has this puzzle's result.
    is_missed: bool,
    is_given_up: bool,
    /// How many were solved with neither.
    solved: usize,
}

impl Deal {
    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.index]
    }

    pub(super) fn give_up(&mut self) {
        (self.rest, self.is_given_up) = (Vec::new(), true);
    }

    /// What is said once the last move is on the board.
    fn verdict(&self, game: &dyn AnyGame) -> String {
        let line = Vec::from_iter(game.history().map(|mv| mv.text));
        // The puzzle's motifs are those of its own solution, and the player may have found another.
        let Puzzle { solution, motifs, .. } = self.puzzle();
        let mut motifs = Vec::from_iter(motifs.iter().filter_map(|it| MotifKind::named(it)));
        if motifs.is_empty() || line.first() != solution.first() {
            motifs = game.rewound(0).motifs(&line).into_iter().map(|it| it.kind).collect();
        }
        let motifs = Vec::from_iter(motifs.into_iter().map(MotifKind::label)).join(", ");
        let verdict = if self.is_given_up { "The answer" } else { "Solved" };
        let idea = if motifs.is_empty() { motifs } else { format!(" The idea: {motifs}.") };
        let again = if self.is_missed { " It comes back tomorrow." } else { "" };
        format!("{verdict}: {}.{idea}{again}", line.join(" "))
    }
}

fn goal(puzzle: &Puzzle, game: &dyn AnyGame) -> String {
    let mut end = game.duplicate();
    let _ = end.play_list(&puzzle.solution.join(" "));
    let is_won = end.ending().is_some_and(|it| it.outcome == Outcome::Win(game.turn()));
    let aim = match puzzle.solution.len().div_ceil(2) {
        1 if is_won => "Win with one move.".to_owned(),
        moves if is_won => format!("Win in {moves} moves."),
        _ if -end.material() >= game.material() + LEAST_GAIN => "Win material.".to_owned(),
        _ => "Find the best move.".to_owned(),
    };
    let played = puzzle.played.as_deref().map(printable);
    let played = played.map(|mv| format!(" In the game, {mv} was played.")).unwrap_or_default();
    format!("You are {}. {aim}{played}", game.side_name(game.turn()))
}

/// The verdict on a move, and against a wrong one the reason that a review would give.
pub(crate) fn judge(
    coach: &mut Coach,
    game: &dyn AnyGame,
    (rest, mv): (&[String], &str),
    stop: &StopHandle,
) -> Option<(Attempt, Option<String>)> {
    let attempt = coach.attempt(game, rest, mv, stop)?;
    if attempt.is_right {
        return Some((attempt, None));
    }
    let limits = Limits::new().nodes(game.nodes_a_second() / SEARCHES_A_SECOND);
    let judged = coach.judge_last(&*game.after(mv)?, limits, stop)?;
    Some(match judged.why {
        Some(why) => (Attempt { line: judged.refutation, ..attempt }, Some(why.to_string())),
        None => (attempt, None),
    })
}

impl Controller {
    pub(super) fn deal_due(&mut self, kinds: &[Kind]) {
        let due = kinds.iter().flat_map(|kind| self.deck.due(kind.info().name, self.now.date));
        match (Vec::from_iter(due.cloned()), kinds) {
            (due, &[kind]) if due.is_empty() => self.end_deal(kind, "No puzzle is due."),
            (due, _) => self.practise(due),
        }
    }

    /// Deals these puzzles, of any games. Each result goes into the deck.
    pub(crate) fn practise(&mut self, puzzles: Vec<Puzzle>) {
        self.deal(Deal { puzzles, ..Deal::default() });
    }

    pub(super) fn next_puzzle(&mut self) {
        if let Some(Practice { topic: Topic::Puzzles(deal), .. }) = &mut self.practice {
            let Deal { puzzles, index, solved, .. } = std::mem::take(deal);
            self.deal(Deal { puzzles, index: index + 1, solved, ..Deal::default() });
        }
    }

    /// Sets up the deal's puzzle, or the first after it that can be played.
    fn deal(&mut self, mut deal: Deal) {
        let mut fault = None;
        while let Some(puzzle) = deal.puzzles.get(deal.index) {
            let kind = puzzle.kind(self.config.kinds).filter(|_| !puzzle.solution.is_empty());
            match kind.map(|kind| (kind, puzzle.open(kind))) {
                Some((kind, Ok(game))) => {
                    (deal.rest, deal.goal) = (puzzle.solution.clone(), goal(puzzle, &*game));
                    let topic = Topic::Puzzles(deal);
                    self.show_practice(Practice::new(kind, game, topic, Stage::Asking));
                    return fault.into_iter().for_each(|it| self.warn(it));
                }
                Some((_, Err(error))) => fault = Some(format!("a puzzle was left out: {error}")),
                None => fault = Some("a puzzle was left out: it has no solution".to_owned()),
            }
            deal.puzzles.remove(deal.index);
        }
        let news = match deal.puzzles.len() {
            0 => "No puzzle is due.".to_owned(),
            count => format!("You solved {} of {count} at the first try.", deal.solved),
        };
        self.end_deal(self.kind_on_show(), &news);
        fault.into_iter().for_each(|it| self.warn(it));
    }

    fn end_deal(&mut self, kind: Kind, news: &str) {
        let counts = self.deck.counts(kind.info().name, self.now.date);
        let more = match (counts.due, counts.next) {
            (1.., _) => format!("Still due: {}.", counts.due),
            (_, Some(day)) => format!("More are due {}.", self.describe_day(day)),
            (_, None) => "Review a game to get some from its mistakes.".to_owned(),
        };
        self.show_contents(
            kind,
            Some(Feedback { text: format!("{news} {more}"), tone: Tone::Plain }),
        );
    }

    /// Judges the move that has just been put on the board, or has the coach do so.
    pub(super) fn judge_in_puzzle(&mut self, before: Box<dyn AnyGame>, mv: String) {
        let Some(Practice { topic: Topic::Puzzles(deal), stage, .. }) = &mut self.practice else {
            return;
        };
        let rest = deal.rest.clone();
        *stage = Stage::Judging;
        match rest.split_first() {
            Some((first, line)) if *first == mv => {
                self.hear_attempt(Attempt { mv, is_right: true, line: line.to_vec() }, None);
            }
            _ => self.ask_coach(Purpose::Position, before, Task::Attempt(rest, mv)),
        }
    }

    pub(crate) fn hear_attempt(&mut self, attempt: Attempt, why: Option<String>) {
        let Some(practice) = &mut self.practice else { return };
        let Topic::Puzzles(deal) = &mut practice.topic else { return };
        let Attempt { mv, is_right, line } = attempt;
        if is_right {
            let (reply, rest) = line.split_at(line.len().min(1));
            deal.rest = rest.to_vec();
            return self.play_on(reply);
        }
        let why = why.unwrap_or_else(|| "is not good enough".to_owned());
        let shown = line[..line.len().min(SHOWN_REFUTATION)].join(" ");
        let sequel = if shown.is_empty() { shown } else { format!(" There follows {shown}.") };
        let cells = line.first().map(|reply| practice.game.route_of(reply));
        practice.pointer = cells.map(|cells| Shape { cells, brush: "red" });
        practice.stage = Stage::Wrong;
        practice.tell(Tone::Wrong, format!("No, {mv} {why}.{sequel}"));
        self.miss_puzzle();
    }

    /// A puzzle counts as missed at the first wrong move or help, so that leaving changes nothing.
    pub(super) fn miss_puzzle(&mut self) {
        if let Some(Practice { topic: Topic::Puzzles(deal), .. }) = &mut self.practice
            && !std::mem::replace(&mut deal.is_missed, true)
        {
            let puzzle = Box::new(deal.puzzle().clone());
            self.change_deck(DeckChange::Tried { puzzle, is_solved: false, on: self.now.date });
        }
    }

    /// Follows a right move and its reply.
    pub(super) fn end_puzzle_move(&mut self) {
        let Some(practice) = &mut self.practice else { return };
        let Topic::Puzzles(deal) = &mut practice.topic else { return };
        if !deal.rest.is_empty() && practice.game.ending().is_none() {
            practice.stage = Stage::Asking;
            return practice.tell(Tone::Right, "Yes. Keep going.");
        }
        let (puzzle, is_solved) = (Box::new(deal.puzzle().clone()), !deal.is_missed);
        deal.solved += usize::from(is_solved);
        let tone = if deal.is_given_up { Tone::Plain } else { Tone::Right };
        let verdict = deal.verdict(&*practice.game);
        practice.tell(tone, verdict);
        if is_solved {
            self.change_deck(DeckChange::Tried { puzzle, is_solved, on: self.now.date });
        }
    }
}
