//! The endings that happen off the board.

use std::time::Duration;

use board_core::{MoveError, Outcome, Player};

use super::Session;
use crate::text::printable;
use crate::{Ending, Forfeit, PlayedMove};

/// Why the game ended, as a phrase.
pub(super) const END_REASON: &str = "EndReason";
/// The same in PGN's few words.
const TERMINATION: &str = "Termination";
pub(super) const ENDING_TAGS: [&str; 3] = [END_REASON, TERMINATION, "Result"];

impl Session {
    /// How the game ended, on the board or off it.
    pub fn ending(&self) -> Option<Ending> {
        let on_board = self.game.ending();
        match self.record.outcome() {
            Some(outcome) if on_board.as_ref().is_none_or(|it| it.outcome != outcome) => {
                let termination =
                    self.record.tag(TERMINATION).filter(|it| !it.eq_ignore_ascii_case("normal"));
                let reason = self.record.tag(END_REASON).or(termination).unwrap_or_default();
                Some(Ending { outcome, reason: printable(reason) })
            }
            _ => on_board,
        }
    }

    /// Whether the game is over although the rules would let it go on.
    pub fn has_ended_off_board(&self) -> bool {
        self.ending().is_some() && self.game.ending().is_none()
    }

    /// The side whose time is up in a game that is not yet over.
    pub fn out_of_time(&self, now: Duration) -> Option<Player> {
        let clocks = self.clocks?;
        clocks
            .running()
            .filter(|&it| clocks.remaining(it, now).is_zero() && self.to_act().is_some())
    }

    /// Ends the game if a side's time is up, and says whether it did.
    pub fn check_flag(&mut self, now: Duration) -> bool {
        let Some(loser) = self.out_of_time(now) else { return false };
        self.concede(loser, &Forfeit::Time);
        true
    }

    /// Gives up the game for a side.
    pub fn resign(&mut self, player: Player) {
        self.concede(player, &Forfeit::Resigned);
    }

    /// Ends the game as both sides have agreed.
    pub fn agree_draw(&mut self) {
        self.end(Outcome::Draw, "by agreement", "normal");
    }

    /// Makes an agent's move, or does what it says in the opening. If it gave none, or an illegal one, it loses.
    pub fn play_choice(
        &mut self,
        choice: Result<String, Forfeit>,
        now: Duration,
    ) -> Option<PlayedMove> {
        let mover = self.to_act()?;
        let refused = |error: MoveError| Forfeit::IllegalMove(error.to_string());
        let played = choice.and_then(|text| match self.pending_opening() {
            Some(_) => self.act(&text, now).map(|()| None).map_err(refused),
            None => self.play(&text, now).map(Some).map_err(refused),
        });
        played.inspect_err(|forfeit| self.concede(mover, forfeit)).ok()?
    }

    fn concede(&mut self, loser: Player, forfeit: &Forfeit) {
        let reason = format!("{} {forfeit}", self.game().side_name(loser));
        let Ending { outcome, reason } = self.game().conceded_by(loser, reason);
        self.end(outcome, &reason, forfeit.termination());
    }

    fn end(&mut self, outcome: Outcome, reason: &str, termination: &str) {
        if self.ending().is_none() {
            self.record.set_outcome(Some(outcome));
            self.record.set_tag(END_REASON, reason);
            self.record.set_tag(TERMINATION, termination);
            self.reopened = None;
        }
    }
}
