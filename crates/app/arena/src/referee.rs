//! One game of a match.

use std::time::{Duration, Instant};

use gameplay::{Agent, AnyGame, AnyRecord, Ending, Forfeit, Outcome, Player, StopHandle};
use gameplay::{Timing, Unready};

use crate::{Adjudication, Entrant, MatchError};

/// A game of a match, with its result.
#[derive(Debug)]
pub struct FinishedGame {
    /// Its place in the match, from 0. In the even ones, the first-named player has the first side.
    pub(crate) index: usize,
    /// Who had each side.
    pub(crate) names: [String; 2],
    pub(crate) game: Box<dyn AnyGame>,
    pub(crate) ending: Ending,
    pub(crate) is_forfeit: bool,
}

impl FinishedGame {
    /// The half points of the player who was named first.
    pub(crate) fn half_points(&self) -> usize {
        let winner = self.ending.outcome.winner();
        winner.map_or(1, |winner| if winner.index() == self.index % 2 { 2 } else { 0 })
    }

    pub(crate) fn record(&self) -> Box<dyn AnyRecord> {
        let mut record = self.game.record();
        record.set_tag("Event", "Match");
        record.set_tag("Round", &(self.index + 1).to_string());
        Player::ALL.into_iter().for_each(|side| record.set_player(side, &self.names[side.index()]));
        record.set_tag("Termination", &self.ending.reason);
        record.set_outcome(Some(self.ending.outcome));
        record
    }
}

/// One side of a game.
pub(crate) struct Side<'a> {
    entrant: &'a Entrant<'a>,
    agent: &'a mut dyn Agent,
    /// The time on its clock, and the margin by which it may overdraw that.
    credit: Option<Duration>,
}

impl<'a> Side<'a> {
    pub(crate) fn new(entrant: &'a Entrant<'a>, agent: &'a mut dyn Agent, seed: u64) -> Self {
        agent.new_game(seed);
        Self { entrant, agent, credit: entrant.pace.clock.map(|it| it.base + entrant.margin) }
    }

    fn clock(&self) -> Option<Duration> {
        self.credit.map(|credit| credit.saturating_sub(self.entrant.margin))
    }

    /// An opponent with no clock is said to have as much time as this side.
    fn timing(&self, clocks: [Option<Duration>; 2]) -> Timing {
        Timing {
            clocks: self.clock().map(|own| clocks.map(|clock| clock.unwrap_or(own))),
            increment: self.entrant.pace.clock.map(|clock| clock.increment).unwrap_or_default(),
            ..self.entrant.pace.each_move
        }
    }

    fn make_move(
        &mut self,
        game: &mut dyn AnyGame,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<(), Forfeit> {
        let started = Instant::now();
        let choice = self.agent.choose(game, timing, stop)?;
        let spent = started.elapsed();
        let for_move = timing.time.map(|time| time + self.entrant.margin);
        if for_move.into_iter().chain(self.credit).any(|allowed| spent > allowed) {
            return Err(Forfeit::Time);
        }
        self.credit = self.credit.map(|credit| credit - spent + timing.increment);
        let played = game.play(&choice);
        played.map(drop).map_err(|error| Forfeit::IllegalMove(error.to_string()))
    }
}

/// Plays an opening out. There is no result if the match is stopped first.
pub(crate) fn play(
    index: usize,
    mut game: Box<dyn AnyGame>,
    mut sides: [Side<'_>; 2],
    adjudication: Adjudication,
    stop: &StopHandle,
) -> Result<Option<FinishedGame>, MatchError> {
    let mut offence = None;
    for (side, player) in sides.iter_mut().zip(Player::ALL) {
        match side.agent.prepare(&*game, &side.timing([None; 2]), stop) {
            Ok(()) => {}
            Err(Unready::Failed(forfeit)) => offence = offence.or(Some((player, forfeit))),
            Err(Unready::Unfit(reason)) => return Err(side.entrant.unfit(reason)),
        }
    }
    let mut leads = Vec::new();
    while !stop.is_stopped() {
        let forfeited = offence.as_ref().map(|(loser, deed)| Ending {
            outcome: Outcome::Win(!*loser),
            reason: format!("{} {deed}", game.side_name(*loser)),
        });
        if let Some(ending) =
            forfeited.or_else(|| game.ending()).or_else(|| adjudication.ending(&leads))
        {
            let names = sides.map(|side| side.entrant.name.clone());
            return Ok(Some(FinishedGame {
                index,
                names,
                game,
                ending,
                is_forfeit: offence.is_some(),
            }));
        }
        let (mover, clocks) = (game.turn(), sides.each_ref().map(Side::clock));
        let side = &mut sides[mover.index()];
        let made = side.make_move(&mut *game, &side.timing(clocks), stop);
        offence = made.err().map(|forfeit| (mover, forfeit));
        leads.push(
            side.agent.last_score().map(|own| if mover == Player::First { own } else { -own }),
        );
    }
    Ok(None)
}
