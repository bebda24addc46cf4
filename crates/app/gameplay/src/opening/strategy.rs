//! How the computer plays an opening rule: it offers level positions, and takes the better side.

use std::collections::HashSet;
use std::fmt;

use ai::{EngineError, StopHandle};
use fastrand::Rng;

use super::judge::{Judge, MOST_SEARCHES};
use super::{Opening, Stage, Zone};
use crate::{AnyGame, Cell, Kind, Timing, random};

/// The nodes that find a position level, unless time is short.
const NODES: u64 = 15_000;
const FEWEST_NODES: u64 = 40;
/// A search that decides alone is so many times as long.
const DECIDING: u64 = 5;
/// A turn takes no more than this share of the time for a move, or of the clock.
const TIME_SHARES: (u32, u32) = (4, 40);
/// A stone that is placed by lot lies within so many steps of another.
const SPREAD: u8 = 4;
/// Where the opponent gets no choice, any of so many best moves may be played if it is about as good.
const VARIETY: usize = 4;

/// Plays opening rules, at the same strength for every level.
pub struct Strategist {
    judge: Judge,
}

impl Strategist {
    /// # Errors
    /// If there is no memory for its engine.
    pub fn new(kind: Kind) -> Result<Self, EngineError> {
        Judge::new(kind, NODES).map(|judge| Self { judge })
    }

    /// The words for what is due, as [`Opening::take_turn`] reads them. The same seed gives the same.
    pub fn propose(
        mut self,
        game: &dyn AnyGame,
        opening: &Opening,
        timing: &Timing,
        seed: u64,
        stop: &StopHandle,
    ) -> String {
        let clock = timing.clock(opening.actor(game)).map(|left| left / TIME_SHARES.1);
        let time = timing.time.map(|time| time / TIME_SHARES.0).into_iter().chain(clock).min();
        let nodes = time.map(|it| (it.as_secs_f64() * game.nodes_a_second() as f64) as u64);
        self.judge.nodes =
            nodes.map_or(NODES, |it| (it / MOST_SEARCHES).clamp(FEWEST_NODES, NODES));
        self.judge.stop = stop.clone();
        let rng = &mut Rng::with_seed(seed);
        let words = match opening.stage() {
            Some(Stage::Place(..)) => self.place(game, opening, rng),
            Some(Stage::Choose(..)) => vec![self.choose(game, opening, rng)],
            Some(Stage::Offer(_, count)) => self.offer(game, opening, count).0,
            Some(Stage::Keep(_)) => Vec::from_iter(self.keep(game, opening)),
            None => Vec::new(),
        };
        words.join(" ")
    }

    /// All the stones that come before the other's choice, or else one good move.
    fn place(&mut self, game: &dyn AnyGame, opening: &Opening, rng: &mut Rng) -> Vec<String> {
        let zones = Vec::from_iter(opening.stages.iter().map_while(|stage| match *stage {
            Stage::Place(placer, zone) if placer == opening.actor(game) => Some(zone),
            _ => None,
        }));
        let mut open = Vec::from_iter(opening.open_moves(game).into_iter().map(|mv| mv.text));
        if open.len() > 1 && matches!(opening.stages.get(zones.len()), Some(Stage::Choose(..))) {
            let mut tried = HashSet::new();
            let mut draw =
                || scatter(game, &zones, rng).filter(|it| tried.insert(it.opening_key()));
            if let Some(level) = self.judge.find_level(&mut draw) {
                return level.history().skip(game.plies()).map(|it| it.text).collect();
            }
        }
        if zones == [Zone::Anywhere] {
            open = game.plausible_moves();
        }
        let lines = self.judge.lines(game, open, VARIETY, DECIDING * self.judge.nodes);
        let enough = lines.first().map_or(0, |best| best.score.value() - game.ballot().margin);
        let good = Vec::from_iter(lines.iter().filter(|line| line.score.value() >= enough));
        Vec::from_iter(random::choice(rng, good).map(|line| line.first_move().to_owned()))
    }

    fn choose(&mut self, game: &dyn AnyGame, opening: &Opening, rng: &mut Rng) -> String {
        let (lead, margin) =
            (self.judge.lead(game, DECIDING * self.judge.nodes), game.ballot().margin);
        if let Some(Stage::Choose(_, Some(branch))) = opening.stage()
            && match branch.stages[0] {
                // The opponent keeps the worst.
                Stage::Offer(_, count) => lead > 0 && self.offer(game, opening, count).1 > 0,
                // With nothing to gain by either colour, the opponent may as well have the trouble.
                _ => lead.abs() <= margin && rng.bool(),
            }
        {
            return branch.word.to_owned();
        }
        game.side_name(if lead >= 0 { game.turn() } else { !game.turn() }).to_lowercase()
    }

    /// The best moves that complete the offers, and the mover's lead after the worst of them.
    fn offer(&mut self, game: &dyn AnyGame, opening: &Opening, count: usize) -> (Vec<String>, i32) {
        let key = |mv: &str| game.after(mv).map(|after| after.opening_key());
        let (mut seen, missing): (HashSet<_>, _) =
            (opening.offers().map(key).collect(), count - opening.offers().count());
        let mut moves = [game.plausible_moves(), game.move_texts()].concat();
        moves.retain(|mv| seen.insert(key(mv)));
        moves.truncate(game.plausible_moves().len().max(missing));
        let lines = self.judge.lines(game, moves.clone(), missing, DECIDING * self.judge.nodes);
        // A search that is stopped may have fewer lines.
        let rank = |mv: &String| lines.iter().position(|line| line.first_move() == mv);
        moves.sort_by_key(|mv| rank(mv).unwrap_or(missing));
        moves.truncate(missing);
        (moves, lines.last().map_or(0, |line| line.score.value()))
    }

    fn keep(&mut self, game: &dyn AnyGame, opening: &Opening) -> Option<String> {
        let lead = |mv: &&str| game.after(mv).map(|it| self.judge.lead(&*it, self.judge.nodes));
        opening.offers().max_by_key(lead).map(str::to_owned)
    }
}

/// The game with a random stone in each zone.
fn scatter(game: &dyn AnyGame, zones: &[Zone], rng: &mut Rng) -> Option<Box<dyn AnyGame>> {
    let (mut game, board) = (game.duplicate(), game.board());
    let grid = board.grid;
    let mut stones = Vec::from_iter(grid.cells().filter(|&cell| board[cell].piece.is_some()));
    for zone in zones {
        let anchor = random::choice(rng, &stones).copied();
        let steps =
            |a: Cell, b: Cell| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row()));
        let is_near = |cell| anchor.is_none_or(|anchor| steps(anchor, cell) <= SPREAD);
        let cells = grid.cells().filter(|&cell| zone.contains(cell, grid) && is_near(cell));
        let cell = random::choice(rng, cells)?;
        game.play(&cell.to_string()).ok()?;
        stones.push(cell);
    }
    Some(game)
}

impl fmt::Debug for Strategist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Strategist").finish_non_exhaustive()
    }
}
