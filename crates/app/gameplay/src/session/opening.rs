//! The opening of a game in play. When the players swap, all that is theirs changes colour with them.

use std::time::Duration;

use board_core::{MoveError, Player};

use super::Session;
use crate::opening::{Act, Balancer, Opening, Start};
use crate::{PlayedMove, SetupFailure};

impl Session {
    /// A new game, begun in this way. Its rematches begin so too.
    ///
    /// # Errors
    /// If the set-up doesn't suit it.
    pub fn begun(mut self, start: Start) -> Result<Self, SetupFailure> {
        self.start = start;
        match start {
            Start::Free => {}
            Start::Balanced => {
                let balancer = Balancer::new(self.kind).map_err(|it| it.to_string());
                let moves = balancer.map_err(SetupFailure::Opening)?.draw(self.game(), self.seed);
                moves.iter().for_each(|mv| self.place(mv));
                self.record.set_start(start, self.game.plies());
            }
            Start::Rule(rule) => {
                self.adopt(Opening::following(rule, self.game()).map_err(SetupFailure::Opening)?);
            }
        }
        Ok(self)
    }

    /// How the game began.
    pub fn start(&self) -> Start {
        self.start
    }

    /// The game's opening rule, whether it is over or not.
    pub fn opening(&self) -> Option<&Opening> {
        self.opening.as_ref()
    }

    /// The same while it is not over.
    pub fn pending_opening(&self) -> Option<&Opening> {
        self.opening().filter(|opening| opening.stage().is_some())
    }

    /// The colour with which the holder of this one began. It is also the other way round.
    pub fn first_colour(&self, colour: Player) -> Player {
        self.opening().map_or(colour, |opening| opening.seat_of(colour))
    }

    /// Carries out a player's words in the opening, and stops the clocks. They earn no increment.
    ///
    /// # Errors
    /// If a word is refused, or the opening or the game is over. Nothing has then changed.
    pub fn act(&mut self, text: &str, now: Duration) -> Result<(), MoveError> {
        let opening = self.pending_opening().filter(|_| self.ending().is_none());
        let (mut opening, mut game) =
            (opening.ok_or_else(MoveError::game_over)?.clone(), self.game.duplicate());
        opening.take_turn(&mut *game, text)?;
        self.run_clock(None, now);
        let (placed, looked_at) = (opening.plies(), (!self.is_at_end()).then_some(self.cursor));
        self.adopt(opening);
        (self.undone_acts, self.reopened) = (Vec::new(), None);
        for (ply, played) in game.history().enumerate().skip(self.game.plies()) {
            // A move that stood for the last choice is the first of the game itself.
            if ply < placed { self.place(&played.text) } else { drop(self.play(&played.text, now)) }
        }
        self.cursor = looked_at.unwrap_or(self.cursor);
        Ok(())
    }

    /// The index of the last thing that a person did in the opening.
    pub(super) fn last_act(&self) -> Option<usize> {
        let is_persons = |seat| self.seat(self.first_colour(seat)).is_human();
        self.opening()?.acts().iter().rposition(|act| is_persons(act.seat))
    }

    /// Takes that back with all that followed, and returns it.
    pub(super) fn undo_act(&mut self) -> Vec<PlayedMove> {
        let Some((kept, opening)) = self.last_act().zip(self.opening.clone()) else {
            return Vec::new();
        };
        let (earlier, acts) = (opening.rewound(kept, self.game()), &opening.acts()[kept..]);
        let later = Vec::from_iter(self.game.history().skip(opening.plies()));
        self.reopen();
        if let Some(clocks) = &mut self.clocks {
            clocks.take_back(later.iter().map(|played| played.mover));
        }
        self.go_to(earlier.plies());
        self.end_main_line_at(self.cursor);
        // An ending at this very move came after a choice that is now undone.
        if self.is_reopened_here() {
            self.reopened = None;
        }
        self.adopt(earlier);
        self.note_help();
        self.undone_acts.extend(acts.iter().rev().map(|act| act.text.clone()));
        let describe = |act: &Act| PlayedMove {
            mover: act.stage.actor(),
            text: act.text.clone(),
            is_pass: false,
        };
        acts.iter().map(describe).chain(later).collect()
    }

    /// Does again what was taken back, until a person is to act or the opening is over.
    pub(super) fn redo_acts(&mut self) {
        while let Some(text) = self.undone_acts.pop() {
            let kept = (std::mem::take(&mut self.undone_acts), self.reopened.take());
            // No clock runs, so the time doesn't matter.
            let done = self.act(&text, Duration::ZERO);
            debug_assert!(done.is_ok());
            (self.undone_acts, self.reopened) = kept;
            if self.to_act().is_none_or(|it| self.seat(it).is_human()) {
                return;
            }
        }
    }

    /// Takes up the opening that the record tells of.
    pub(super) fn read_opening(&mut self) -> Result<(), String> {
        (self.start, self.opening) = self.record.read_opening()?;
        Ok(())
    }

    fn place(&mut self, mv: &str) {
        let node = self.record.add_move(self.record.last(), mv).expect("a move that was checked");
        self.end_main_line_at(node);
    }

    fn adopt(&mut self, opening: Opening) {
        if opening.seat_of(Player::First) != self.first_colour(Player::First) {
            self.swap_colours();
        }
        self.record.set_opening(&opening);
        self.opening = Some(opening);
    }

    fn swap_colours(&mut self) {
        self.seats.reverse();
        self.absent.reverse();
        if let Some(clocks) = &mut self.clocks {
            clocks.swap();
        }
        let [first, second] = Player::ALL.map(|it| self.game.side_name(it));
        let swapped = self.record.tags().into_iter().filter_map(|(name, value)| {
            let renamed = |from, to| Some(format!("{to}{}", name.strip_prefix(from)?));
            Some([name.into(), renamed(first, second).or(renamed(second, first))?, value.into()])
        });
        let swapped: Vec<[String; 3]> = swapped.collect();
        swapped.iter().for_each(|[old, ..]| self.record.remove_tag(old));
        swapped.iter().for_each(|[_, new, value]| self.record.set_tag(new, value));
    }
}
