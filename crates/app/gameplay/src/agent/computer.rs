//! Our engine, at one of ten levels.

use std::time::Duration;

use ai::{EngineError, Options, StopHandle};
use fastrand::Rng;

use super::handicap::{Effort, Handicap};
use super::{Agent, Forfeit, Timing, no_move};
use crate::opening::{Opening, Strategist};
use crate::{AnalysisLine, Analyst, AnyGame, Kind, Level, Query};

/// The pace of full strength when nothing else sets one.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// Ample for the few nodes of a handicapped level.
const HANDICAPPED_HASH_MB: usize = 2;
/// Up to this level, a glance at the board may miss a recapture or a loss in one.
const LAST_CARELESS_LEVEL: u8 = 2;
/// How often such a level fails to check for a loss in one, when it only glances.
const OVERSIGHT_CHANCE: f64 = 0.5;
/// The plies from the usual start in which every level varies its play.
const VARIED_PLIES: usize = 2;
/// This far behind, in units of the chance scale, one game in twenty is saved.
const HOPELESS: i32 = -3;
/// The most plies and nodes for choosing again, once a move has been turned down.
const SECOND_THOUGHT: (u32, u64) = (8, 10_000);

pub(super) struct Computer {
    level: Level,
    kind: Kind,
    analyst: Box<dyn Analyst>,
    /// Looks no further than it is told to, not even at a capture.
    glancer: Box<dyn Analyst>,
    rng: Rng,
    last_score: Option<i32>,
}

/// The move that is being thought about.
struct Turn<'a> {
    game: &'a dyn AnyGame,
    timing: &'a Timing,
    stop: &'a StopHandle,
    is_careless: bool,
}

impl Computer {
    pub(super) fn new(level: Level, kind: Kind, options: Options) -> Result<Self, EngineError> {
        // One thread and no tables, so that a seed repeats the game and nothing is waited for.
        let modest = Options::new().threads(1).hash_mb(HANDICAPPED_HASH_MB).endgame_tables(false);
        let options = if level == Level::FULL { options } else { modest };
        let (analyst, glancer) = (kind.analyst(options)?, kind.analyst(modest.pruning(false))?);
        Ok(Self { level, kind, analyst, glancer, rng: Rng::new(), last_score: None })
    }

    fn draw_effort(&mut self, game: &dyn AnyGame) -> Effort {
        let skill = game.skills().get(usize::from(self.level.number()) - 1).copied();
        let effort = skill.map_or(Effort::FULL, |it| Handicap::at(it).draw_effort(&mut self.rng));
        if self.is_opening(game) { effort.varied(game.level_scale()) } else { effort }
    }

    fn is_opening(&self, game: &dyn AnyGame) -> bool {
        game.plies() < VARIED_PLIES
            && self
                .kind
                .start(&game.rule_choice())
                .is_ok_and(|it| it.start_text() == game.start_text())
    }

    /// The line that this level likes best among these moves, or among all if there are none.
    fn pick(
        &mut self,
        turn: &Turn<'_>,
        effort: Effort,
        among: Vec<String>,
    ) -> Option<AnalysisLine> {
        let limits = timing_for(effort, turn.timing).limits(turn.game.turn());
        let query = Query { limits, lines: effort.choices, among, stop: turn.stop.clone() };
        let analyst = if effort.is_glance() { &mut self.glancer } else { &mut self.analyst };
        let mut lines = analyst.analyse(turn.game, &query, None).lines;
        if !turn.is_careless {
            keep_to_the_recapture(turn.game, &mut lines);
        }
        let noise = effort.noise * f64::from(turn.game.level_scale());
        // A win or a loss that it has seen, it doesn't misjudge.
        let misjudged = lines.into_iter().map(|line| {
            let error = if line.score.win_in().is_some() { 0.0 } else { self.rng.f64() - 0.5 };
            (f64::from(line.score.value()) + error * noise, line)
        });
        misjudged.min_by(|one, other| other.0.total_cmp(&one.0)).map(|(_, line)| line)
    }

    /// Turns down a move that loses at once, or that gives a piece away to put off a sure defeat.
    fn reconsider(&mut self, turn: &Turn<'_>, effort: Effort, liked: AnalysisLine) -> AnalysisLine {
        let game = turn.game;
        // At full strength, a sacrifice is the best try for as long as the loss is not certain.
        let is_hopeless = liked.score.win_in().is_some_and(|plies| plies < 0)
            || (effort.reach.is_some() && liked.score.value() < HOPELESS * game.level_scale());
        let thrifty = (is_hopeless && !effort.is_glance()).then(|| game.thrifty_moves());
        let thrifty = thrifty.filter(|moves| !moves.contains(&liked.moves[0]));
        let mut among = match thrifty {
            _ if game.allows_win(liked.first_move()) => game.move_texts(),
            Some(moves) => moves,
            None => return liked,
        };
        among.retain(|mv| !game.allows_win(mv));
        if among.is_empty() {
            return liked;
        }
        let (depth, nodes) = effort.reach.unwrap_or(SECOND_THOUGHT);
        let reach = Some((depth.min(SECOND_THOUGHT.0), nodes.min(SECOND_THOUGHT.1)));
        let second = self.pick(turn, Effort { reach, ..effort }, among);
        second.map_or(liked.clone(), |line| AnalysisLine { score: liked.score, ..line })
    }
}

impl Agent for Computer {
    fn new_game(&mut self, seed: u64) {
        self.rng.seed(seed);
        self.analyst.clear();
        self.glancer.clear();
    }

    fn choose(
        &mut self,
        game: &dyn AnyGame,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<String, Forfeit> {
        self.last_score = None;
        let legal_moves = game.move_texts();
        if let [only] = legal_moves.as_slice() {
            return Ok(only.clone());
        }
        // Where the margin counts, the search may prefer a larger win later.
        if let Some(win) = game.winning_move() {
            return Ok(win);
        }
        let mut effort = self.draw_effort(game);
        let is_careless = self.level.number() <= LAST_CARELESS_LEVEL;
        // Nobody past the first lessons loses a piece without looking at the board.
        if effort.is_glance() && !is_careless && !game.recaptures().is_empty() {
            effort.reach = effort.reach.map(|(_, nodes)| (1, nodes));
        }
        let mut among = if effort == Effort::FULL { Vec::new() } else { game.plausible_moves() };
        if let [only] = among.as_slice() {
            return Ok(only.clone());
        }
        // A search that is told its moves never turns to the solver.
        if among.len() == legal_moves.len() {
            among.clear();
        }
        let turn = Turn { game, timing, stop, is_careless };
        let mut line = self.pick(&turn, effort, among).ok_or_else(no_move)?;
        if !(is_careless && effort.is_glance() && self.rng.f64() < OVERSIGHT_CHANCE) {
            line = self.reconsider(&turn, effort, line);
        }
        self.last_score = Some(line.score.value());
        // A pass offers a draw, which a second one accepts.
        let is_drawn = |pass: &String| game.after(pass).is_some_and(|it| it.ending().is_some());
        if let Some(pass) =
            game.optional_pass().filter(|it| line.score.value() <= 0 && is_drawn(it))
        {
            return Ok(pass);
        }
        Ok(line.moves.swap_remove(0))
    }

    fn open(
        &mut self,
        game: &dyn AnyGame,
        opening: &Opening,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<String, Forfeit> {
        self.last_score = None;
        let strategist = Strategist::new(self.kind);
        let strategist = strategist.map_err(|error| Forfeit::Failure(error.to_string()))?;
        Ok(strategist.propose(game, opening, timing, self.rng.u64(..), stop))
    }

    fn last_score(&self) -> Option<i32> {
        self.last_score
    }
}

/// Leaves only the best recapture, if there is one, and the lines that are plainly better.
fn keep_to_the_recapture(game: &dyn AnyGame, lines: &mut Vec<AnalysisLine>) {
    let recaptures = game.recaptures();
    if let Some(plain) = lines.iter().find(|line| recaptures.contains(&line.moves[0])).cloned() {
        let worthwhile = plain.score.value() + game.level_scale() / 2;
        lines.retain(|line| line.moves == plain.moves || line.score.value() > worthwhile);
    }
}

/// The caller's limits, and the effort's within them.
fn timing_for(effort: Effort, timing: &Timing) -> Timing {
    match effort.reach {
        Some((depth, nodes)) => Timing {
            depth: Some(timing.depth.map_or(depth, |given| given.min(depth))),
            nodes: Some(timing.nodes.map_or(nodes, |given| given.min(nodes))),
            ..*timing
        },
        None => timing.or_time(DEFAULT_MOVE_TIME),
    }
}
