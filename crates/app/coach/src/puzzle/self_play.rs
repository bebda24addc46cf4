//! Puzzles from games that the computer plays against itself.
//!
//! A weak level proposes each move. A mistake is noted and then taken back, so that the game stays
//! even, and the next mistake matters too.

use std::ops::RangeInclusive;

use fastrand::Rng;
use gameplay::view::RuleChoice;
use gameplay::{AgentError, AnyGame, Level, Limits, Seat, Setup};
use gameplay::{Timing, built_in_agent};

use super::choice::{chance, is_ahead};
use super::verify::Verifier;
use super::{Finder, Puzzle};
use crate::budget::Budget;
use crate::value::Line;

/// These levels err as people do.
const LEVELS: RangeInclusive<u8> = 3..=6;
/// How many looks at a proposed move one thread takes in a second.
const LOOKS_A_SECOND: u64 = 500;
/// A game is broken off after so many plies, or once a side has such a chance.
const MOST_PLIES: usize = 100;
const DECIDED: f64 = 85.0;

impl Finder {
    /// The first wanted puzzle, in a random order, that one game of self-play gives.
    ///
    /// # Errors
    /// If the game has no such rules.
    pub fn in_self_play(
        &mut self,
        rules: &RuleChoice,
        seed: u64,
        is_wanted: &dyn Fn(&Puzzle) -> bool,
    ) -> Result<Option<Puzzle>, AgentError> {
        let mut rng = Rng::with_seed(seed);
        let mut turning_points = self.turning_points(rules, &mut rng)?;
        rng.shuffle(&mut turning_points);
        let mut verifier = Verifier::new(&mut self.coach, &self.stop);
        let mut puzzles = turning_points.into_iter().filter_map(|game| {
            verifier.candidate(&*game, None)?;
            Some(Puzzle { source: "self-play".to_owned(), ..verifier.puzzle(&*game, None)? })
        });
        Ok(puzzles.find(is_wanted))
    }

    /// The positions after the mistakes of one game, and before those that lose by force.
    fn turning_points(
        &mut self,
        rules: &RuleChoice,
        rng: &mut Rng,
    ) -> Result<Vec<Box<dyn AnyGame>>, AgentError> {
        let kind = self.coach.kind;
        let mut game = kind.open(&Setup { seed: Some(rng.u64(..)), ..Setup::of_rules(rules) })?;
        let seat = Seat::Computer(Level::new(rng.u8(LEVELS)).unwrap_or(kind.casual_level()));
        let mut agent =
            built_in_agent(&seat, kind, gameplay::Options::new())?.ok_or("no player")?;
        agent.new_game(rng.u64(..));
        self.coach.analyst.clear();
        let limits = Limits::new().nodes(game.nodes_a_second() / LOOKS_A_SECOND);
        let mut searcher = self.coach.searcher(Budget::each(limits), &self.stop);
        let mut look = |game: &dyn AnyGame| {
            game.ending().is_none().then(|| searcher.search(game, limits)).flatten().map(Line::from)
        };
        let (mut found, mut best) = (Vec::new(), look(&*game));
        while let Some(sound) = best.filter(|it| chance(&*game, it.value) < DECIDED) {
            let proposed = agent.choose(&*game, &Timing::default(), &self.stop)?;
            let after = game.after(&proposed).ok_or("an illegal move")?;
            best = look(&*after).filter(|_| game.plies() < MOST_PLIES);
            if let Some(reply) = best.as_ref().filter(|it| is_ahead(&*after, it.value)) {
                found.extend(reply.value.is_certain().then(|| game.duplicate()));
                found.push(after);
                game.play(&sound.moves[0])?;
                best = look(&*game);
            } else {
                game = after;
            }
        }
        Ok(found)
    }
}
