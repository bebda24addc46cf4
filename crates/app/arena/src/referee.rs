//! One game of a match.

use std::time::{Duration, Instant};

use gameplay::opening::{Opening, Start};
use gameplay::{Agent, AnyGame, AnyRecord, Ending, Forfeit, Outcome, Player, hash_text};
use gameplay::{StopHandle, Timing, Unready};

use crate::standing::GameResult;
use crate::{Adjudication, MatchError, Openings, Participant};

/// A game of a match, with its result.
#[derive(Debug)]
pub struct FinishedGame {
    /// Its place in the match, from 0. In the even ones, the first-named player begins with the first side.
    pub(crate) index: usize,
    /// Who had each side.
    pub(crate) names: [String; 2],
    game: Box<dyn AnyGame>,
    opening_plies: usize,
    is_balanced: bool,
    /// What the players did under an opening rule.
    opening: Option<Opening>,
    pub(crate) ending: Ending,
    /// The ending in the words of PGN's tag.
    termination: &'static str,
    /// The side that forfeited, if one did.
    pub(crate) offender: Option<Player>,
}

impl FinishedGame {
    /// Which of the two participants had this side.
    fn participant(&self, side: Player) -> usize {
        let seat = self.opening.as_ref().map_or(side, |it| it.seat_of(side));
        (seat.index() + self.index) % 2
    }

    pub(crate) fn result(&self) -> GameResult {
        let winner = self.ending.outcome.winner();
        let half_points = winner.map_or(1, |winner| 2 - 2 * self.participant(winner));
        // Without the opening's own moves, two that transpose count as one.
        let moves = self.game.history().skip(self.opening_plies).map(|played| played.text);
        let (first, moves) = (self.participant(Player::First), Vec::from_iter(moves).join(" "));
        let fingerprint = hash_text(format_args!("{first} {moves} {}", self.game.position_text()));
        let offender = self.offender.map(|side| self.participant(side));
        GameResult { half_points, offender, fingerprint }
    }

    pub(crate) fn record(&self) -> Box<dyn AnyRecord> {
        let mut record = self.game.record();
        record.set_tag("Event", "Match");
        record.set_tag("Round", &(self.index + 1).to_string());
        for side in Player::ALL {
            record.set_player(side, &self.names[side.index()]);
        }
        if let Some(opening) = &self.opening {
            record.set_opening(opening);
        } else if self.is_balanced {
            record.set_start(Start::Balanced, self.opening_plies);
        }
        record.set_tag("Termination", self.termination);
        record.set_outcome(Some(self.ending.outcome));
        let comment = gameplay::text::printable(&self.ending.announce(self.game.info()));
        record.set_comment(record.last(), &comment);
        record
    }
}

/// One side of a game.
pub(crate) struct Side<'a> {
    participant: &'a Participant<'a>,
    agent: &'a mut dyn Agent,
    /// The time on its clock, and the margin by which it may overdraw that.
    time_left: Option<Duration>,
}

impl<'a> Side<'a> {
    pub(crate) fn new(
        participant: &'a Participant<'a>,
        agent: &'a mut dyn Agent,
        seed: u64,
    ) -> Self {
        agent.new_game(seed);
        Self {
            participant,
            agent,
            time_left: participant.limits.clock.map(|it| it.base + participant.margin),
        }
    }

    fn clock(&self) -> Option<Duration> {
        self.time_left.map(|time_left| time_left.saturating_sub(self.participant.margin))
    }

    /// An opponent with no clock is said to have as much time as this side.
    fn timing(&self, clocks: [Option<Duration>; 2]) -> Timing {
        let limits = self.participant.limits;
        Timing {
            clocks: self.clock().map(|own| clocks.map(|clock| clock.unwrap_or(own))),
            increment: limits.clock.map(|clock| clock.increment).unwrap_or_default(),
            ..limits.each_move
        }
    }

    fn make_move(
        &mut self,
        game: &mut dyn AnyGame,
        opening: Option<&mut Opening>,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<(), Forfeit> {
        let started = Instant::now();
        let (choice, increment) = match &opening {
            Some(opening) => (self.agent.open(game, opening, timing, stop)?, Duration::ZERO),
            None => (self.agent.choose(game, timing, stop)?, timing.increment),
        };
        let spent = started.elapsed();
        let for_move = timing.time.map(|time| time + self.participant.margin);
        if for_move.into_iter().chain(self.time_left).any(|allowed| spent > allowed) {
            return Err(Forfeit::Time);
        }
        self.time_left = self.time_left.map(|time_left| time_left - spent + increment);
        let played = match opening {
            // A turn that is refused leaves nothing of itself behind.
            Some(opening) => (opening.clone().take_turn(&mut *game.duplicate(), &choice))
                .and_then(|()| opening.take_turn(game, &choice)),
            None => game.play(&choice).map(drop),
        };
        played.map_err(|error| Forfeit::IllegalMove(error.to_string()))
    }
}

/// Plays an opening out. There is no result if the match is stopped first.
pub(crate) fn play(
    index: usize,
    mut game: Box<dyn AnyGame>,
    openings: &Openings,
    mut sides: [Side<'_>; 2],
    adjudication: Adjudication,
    stop: &StopHandle,
) -> Result<Option<FinishedGame>, MatchError> {
    let (mut forfeit, mut opening) = (None, openings.rule().cloned());
    for (side, player) in sides.iter_mut().zip(Player::ALL) {
        match side.agent.prepare(&*game, &side.timing([None; 2]), stop) {
            Ok(()) => {}
            Err(Unready::Failed(cause)) => forfeit = forfeit.or(Some((player, cause))),
            Err(Unready::Unfit(reason)) => return Err(side.participant.unfit(reason)),
        }
    }
    let (mut leads, opening_plies) = (Vec::new(), game.plies());
    while !stop.is_stopped() {
        if let Some((ending, termination)) =
            judge(&*game, forfeit.as_ref(), adjudication.outcome(&leads))
        {
            let names = sides.map(|side| side.participant.name.clone());
            let offender = forfeit.map(|(side, _)| side);
            return Ok(Some(FinishedGame {
                index,
                names,
                game,
                opening_plies,
                is_balanced: openings.are_balanced(),
                opening,
                ending,
                termination,
                offender,
            }));
        }
        let first_seat = |it: &Option<Opening>| it.as_ref().map(|it| it.seat_of(Player::First));
        let (seated, clocks) = (first_seat(&opening), sides.each_ref().map(Side::clock));
        let mover = opening.as_ref().map_or(game.turn(), |it| it.actor(&*game));
        let side = &mut sides[mover.index()];
        let pending = opening.as_mut().filter(|it| it.stage().is_some());
        let made = side.make_move(&mut *game, pending, &side.timing(clocks), stop);
        forfeit = made.err().map(|cause| (mover, cause));
        leads.push(
            side.agent.last_score().map(|own| if mover == Player::First { own } else { -own }),
        );
        if first_seat(&opening) != seated {
            sides.reverse();
        }
    }
    Ok(None)
}

/// The ending and its `Termination`, once the game is over.
fn judge(
    game: &dyn AnyGame,
    forfeit: Option<&(Player, Forfeit)>,
    adjudged: Option<Outcome>,
) -> Option<(Ending, &'static str)> {
    if let Some((loser, cause)) = forfeit {
        let reason = format!("{} {cause}", game.side_name(*loser));
        return Some((game.conceded_by(*loser, reason), cause.termination()));
    }
    if let Some(ending) = game.ending() {
        return Some((ending, "normal"));
    }
    let reason = "adjudication".to_owned();
    let ending = match adjudged? {
        Outcome::Win(winner) => game.conceded_by(!winner, reason),
        outcome => Ending { outcome, reason },
    };
    Some((ending, "adjudication"))
}
