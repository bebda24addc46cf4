//! Whether a position is a puzzle.
//!
//! A glance at the two best moves picks the candidates. Then, at each of the solver's turns, the best
//! move and the best of all others are searched apart. The line ends where a second move will do.

use gameplay::{Analysis, AnyGame, Kind, Limits, Query, StopHandle};

use super::Puzzle;
use super::choice::{Choice, GAP, MOST_SOLVER_MOVES, chance, is_ahead, is_solvable, stands_out};
use crate::budget::Budget;
use crate::searcher::Searcher;
use crate::value::Line;
use crate::{Coach, Value};

/// How many searches of each sort one thread does in a second.
const GLANCES_A_SECOND: u64 = 150;
const SEARCHES_A_SECOND: u64 = 20;
const LONG_SEARCHES_A_SECOND: u64 = 6;
/// A line's worth may sink by this much from turn to turn. A glance may be off by half of it.
const SLACK: f64 = 10.0;
/// A solution that stops further than this from its win leaves the solver wondering.
const MOST_UNSHOWN_PLIES: usize = 4;

pub(super) struct Verifier<'a> {
    kind: Kind,
    searcher: Searcher<'a>,
}

/// A move of the solver's.
struct Step {
    /// The length of the solution up to it.
    plies: usize,
    is_forced: bool,
    /// Whether it takes something, or wins at once.
    is_gain: bool,
}

impl<'a> Verifier<'a> {
    pub(super) fn new(coach: &'a mut Coach, stop: &'a StopHandle) -> Self {
        coach.analyst.clear();
        coach.checker.clear();
        Self { kind: coach.kind, searcher: coach.searcher(Budget::each(Limits::new()), stop) }
    }

    /// The move that at a glance makes a puzzle, where `played` came next.
    pub(super) fn candidate(&mut self, game: &dyn AnyGame, played: Option<&str>) -> Option<String> {
        let limits = Limits::new().nodes(game.nodes_a_second() / GLANCES_A_SECOND);
        let query = Query { lines: 2, ..self.searcher.query(limits) };
        let found = self.searcher.analyst.analyse(game, &query, None);
        let [best, second] = <[_; 2]>::try_from(found.lines).ok()?.map(Line::from);
        let stands_out = match is_solvable(game) {
            true => best.value.rank() >= 0 && second.value.rank() <= 0,
            false => stands_out(game, &best, second.value, played, SLACK / 2.0),
        };
        let choice = Choice { best, second: Some(second), depth: 0 };
        (stands_out && !choice.is_dull(game, played)).then(|| choice.best.moves[0].clone())
    }

    /// The puzzle in the position that a game has reached, where `played` came next.
    pub(super) fn puzzle(&mut self, reached: &dyn AnyGame, played: Option<&str>) -> Option<Puzzle> {
        let mut puzzle = Puzzle::new(reached, Vec::new());
        // Without its history, as the solver will meet it.
        let game = &*puzzle.open(self.kind).ok().filter(|it| it.ending().is_none())?;
        let budget = |a_second| Budget::each(Limits::new().nodes(game.nodes_a_second() / a_second));
        let is_good = |it: &Choice| it.is_clear(game, played) && !it.is_dull(reached, played);
        self.searcher.budget = budget(SEARCHES_A_SECOND);
        let mut first = self.choice(game).filter(is_good)?;
        if !is_solvable(game) {
            self.searcher.budget = budget(LONG_SEARCHES_A_SECOND);
            let again = self.choice(game).filter(is_good)?;
            let is_same = again.best.moves[0] == first.best.moves[0];
            first = is_same.then_some(Choice { depth: first.depth, ..again })?;
        }
        puzzle.played = played.filter(|&played| played != first.best.moves[0]).map(str::to_owned);
        self.searcher.budget = budget(SEARCHES_A_SECOND);
        let (line, steps) = self.follow(game, &first)?;
        let last_gain = steps.iter().rposition(|step| step.is_gain);
        let last_choice = steps.iter().rposition(|step| !step.is_forced);
        let last = match first.best.value {
            Value::Win(_) => last_gain.max(last_choice),
            _ => last_gain.or(last_choice.filter(|_| first.is_ahead(game))),
        };
        let last = last.unwrap_or(0);
        if matches!(first.best.value, Value::Win(_))
            && line.len() > steps[last].plies + MOST_UNSHOWN_PLIES
            && puzzle.played.is_none()
        {
            return None;
        }
        puzzle.solution = line[..steps[last].plies].to_vec();
        puzzle.motifs = motifs(game, &first, &line, puzzle.solution.len(), last_gain.is_some())?;
        puzzle.difficulty = difficulty(&first, &steps[..=last]);
        (!self.searcher.stop.is_stopped()).then_some(puzzle)
    }

    /// The best play, and the solver's moves in it for as long as each is the only good one. There
    /// is none if the play doesn't bear the first search out.
    fn follow(&mut self, start: &dyn AnyGame, first: &Choice) -> Option<(Vec<String>, Vec<Step>)> {
        let promised = chance(start, first.best.value);
        let (mut game, mut line, mut steps) = (start.duplicate(), Vec::new(), Vec::new());
        let (mut ahead, mut is_forced) = (first.best.moves.clone(), false);
        loop {
            let (mv, before) = (ahead.remove(0), game.material());
            game.play(&mv).ok()?;
            line.push(mv);
            let is_won = game.ending().is_some_and(|it| it.outcome.winner() == Some(start.turn()));
            let is_gain = is_won || -game.material() > before.max(start.material());
            steps.push(Step { plies: line.len(), is_forced, is_gain });
            if game.ending().is_some() || steps.len() == MOST_SOLVER_MOVES {
                break;
            }
            let reply = self.best(&*game)?.0;
            if chance(start, reply.value.before_move()) < promised - SLACK {
                return None;
            }
            ahead = reply.moves;
            game.play(&ahead[0]).ok()?;
            line.push(ahead.remove(0));
            if game.ending().is_some() {
                break;
            }
            if let Some(win) = game.winning_move() {
                (ahead, is_forced) = (vec![win], false);
                continue;
            }
            let next = self.choice(&*game)?;
            if chance(start, next.best.value) < promised - SLACK {
                return None;
            }
            is_forced = next.second.is_none();
            let goes_on = is_forced || next.is_clear(&*game, None);
            ahead = next.best.moves;
            if !goes_on {
                break;
            }
        }
        line.append(&mut ahead);
        Some((line, steps))
    }

    fn choice(&mut self, game: &dyn AnyGame) -> Option<Choice> {
        if is_solvable(game) {
            // A search among some of the moves never turns to the solver.
            let solve = |mv: String| Some(self.searcher.weigh(&*game.after(&mv)?)?.after(&mv));
            let mut lines = game.move_texts().into_iter().map(solve).collect::<Option<Vec<_>>>()?;
            lines.sort_by_key(|line| line.value.rank());
            let (best, second) = (lines.pop()?, lines.pop());
            return Some(Choice { depth: best.moves.len() as u32, best, second });
        }
        let (best, depth) = self.best(game)?;
        let second = self.searcher.best_except(game, &best.moves[..1]);
        Some(Choice { best, second, depth })
    }

    /// The best line, and the depth since which it has started so and been worth about as much.
    fn best(&mut self, game: &dyn AnyGame) -> Option<(Line, u32)> {
        if is_solvable(game) {
            return Some((self.searcher.weigh(game)?, 0));
        }
        let mut earlier = Vec::new();
        let mut note = |so_far: &Analysis| {
            earlier.extend(so_far.lines.first().map(|it| (Line::from(it.clone()), so_far.depth)));
        };
        let query = self.searcher.query(self.searcher.budget.limits());
        let found = self.searcher.analyst.analyse(game, &query, Some(&mut note));
        let best = Line::from(found.lines.into_iter().next()?);
        let is_known = |(line, _): &&(Line, u32)| {
            line.moves[0] == best.moves[0]
                && chance(game, line.value) > chance(game, best.value) - GAP
        };
        let depth = earlier.iter().rev().take_while(is_known).last().map_or(found.depth, |it| it.1);
        Some((best, depth))
    }
}

/// The patterns that the first `plies` of a line show, or else what they achieve. A lead that is only
/// the engine's opinion makes no puzzle.
fn motifs(
    game: &dyn AnyGame,
    first: &Choice,
    line: &[String],
    plies: usize,
    has_gain: bool,
) -> Option<Vec<String>> {
    let shown = game.motifs(line).into_iter().filter(|motif| motif.ply < plies);
    let names = Vec::from_iter(shown.map(|motif| motif.kind.name().to_owned()));
    if !names.is_empty() {
        return Some(names);
    }
    let is_opinion = !first.best.value.is_certain() && first.is_ahead(game) && !has_gain;
    (!is_opinion).then(|| vec![aim(game, first.best.value).to_owned()])
}

/// The motif of a solution of this value that shows no pattern. The last two are lichess's names.
pub(super) fn aim(game: &dyn AnyGame, value: Value) -> &'static str {
    match value {
        Value::Win(_) | Value::Margin(1..) => "forcedWin",
        _ if is_ahead(game, value) => "advantage",
        _ => "defensiveMove",
    }
}

/// By how many of their own moves the solver has to see: 1, 2, 3, 4 or 5, and more.
fn difficulty(first: &Choice, steps: &[Step]) -> u8 {
    let has_gain = steps.last().is_some_and(|step| step.is_gain);
    let to_the_end = match (first.best.value, first.second.as_ref().map(|it| it.value)) {
        (Value::Win(plies), _) => plies,
        _ if has_gain => 0,
        (_, Some(Value::Loss(plies))) => plies,
        // A quiet move is chosen for what comes after it.
        _ => 3,
    };
    match steps.len().max(first.depth.max(to_the_end).div_ceil(2) as usize) {
        moves @ ..=3 => moves as u8,
        4 | 5 => 4,
        _ => Puzzle::HARDEST,
    }
}
