//! The turns of the seats that no person sits in.

use std::time::{Duration, Instant};

use gameplay::text::printable;
use gameplay::{Agent, Forfeit, Player, Seat, Session};

use crate::worker::Pending;
use crate::{Crew, Table};

/// A move that came sooner could not be followed.
const SHORTEST_TURN: Duration = Duration::from_millis(500);

type Choice = Result<String, Forfeit>;

pub(crate) struct Opponent {
    /// Answers only with the reason why a seat could not be filled. The game is not lost by that.
    hiring: Pending<String>,
    turn: Turn,
}

/// How far the agent that is to move has got.
enum Turn {
    Idle,
    Thinking {
        due: Instant,
        choice: Pending<Result<Choice, String>>,
    },
    Decided {
        due: Instant,
        choice: Choice,
    },
    /// Its seat could not be filled.
    Absent,
}

impl Opponent {
    /// Lets the last game's agents go, and hires those of this one.
    pub(crate) fn hire(session: &Session, crew: &Crew) -> Self {
        let seats = Player::ALL.map(|it| (session.seat(it).clone(), session.agent_seed(it)));
        let (game, hire) = (session.game().duplicate(), crew.hire.clone());
        let fill = move |(seat, seed): &(Seat, u64)| -> Result<Box<dyn Agent>, String> {
            let hired = hire(seat, &*game).map_err(|error| printable(&error.to_string()))?;
            let mut agent = hired.ok_or("a person sits there")?;
            agent.new_game(*seed);
            Ok(agent)
        };
        let hiring = crew.agents.ask(move |agents, _, answer| {
            agents.clear();
            agents.extend(seats.iter().map(fill));
            let mut wanted = agents.iter().zip(seats).filter(|(_, (seat, _))| !seat.is_human());
            wanted
                .find_map(|(agent, _)| agent.as_ref().err().cloned())
                .into_iter()
                .for_each(answer);
        });
        Self { hiring, turn: Turn::Idle }
    }

    /// Forgets whatever the agent was going to play.
    pub(crate) fn interrupt(&mut self) {
        self.turn = Turn::Idle;
    }

    pub(crate) fn is_absent(&self) -> bool {
        matches!(self.turn, Turn::Absent)
    }

    /// When the move that has been chosen is to be made.
    pub(crate) fn due(&self) -> Option<Instant> {
        if let Turn::Decided { due, .. } = self.turn { Some(due) } else { None }
    }
}

impl Table {
    /// Makes the move that is due, and sets the next agent thinking.
    pub(crate) fn advance_opponent(&mut self) {
        self.opponent.hiring.take().into_iter().for_each(|cause| self.warn(cause));
        if let Turn::Thinking { due, choice } = &self.opponent.turn
            && let Some(answer) = choice.take()
        {
            let due = *due;
            // The wait is for the player's sake, so it costs the agent no time.
            self.session.pause();
            let decided = answer.map(|choice| Turn::Decided { due, choice });
            self.opponent.turn = decided.map_err(|cause| self.warn(cause)).unwrap_or(Turn::Absent);
        }
        match std::mem::replace(&mut self.opponent.turn, Turn::Idle) {
            Turn::Decided { due, choice } if due <= Instant::now() => self.play_choice(choice),
            other => self.opponent.turn = other,
        }
        if matches!(self.opponent.turn, Turn::Idle) && self.is_agents_turn() {
            let (game, timing) = (self.game().duplicate(), self.session.timing());
            let choice = self.crew.agents.ask(move |agents, stop, answer| {
                if let Some(agent) = agents.get_mut(game.turn().index()) {
                    let agent = agent.as_mut().map_err(|cause| cause.clone());
                    answer(agent.map(|agent| agent.choose(&*game, &timing, stop)));
                }
            });
            self.opponent.turn = Turn::Thinking { due: Instant::now() + SHORTEST_TURN, choice };
        }
    }

    fn play_choice(&mut self, choice: Choice) {
        let played = self.session.play_choice(choice);
        self.changed();
        if let Some(pass) = played.filter(|played| played.is_pass) {
            self.note(format!("{} has no move and passes.", self.game().side_name(pass.mover)));
        }
    }
}
