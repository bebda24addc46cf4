use super::{DRAWING_OCCURRENCE, Game};
use crate::{Outcome, Position};

/// How far back a rollout looks for a repetition: further than any move limit here allows.
const MEMORY: usize = 256;

impl<P: Position> Game<P> {
    /// Plays on from the current position to the end, and returns the result. The game stays as it
    /// is, and nothing is allocated.
    ///
    /// `choose` gets each position and its number of moves. It returns the place of one in
    /// [`Position::legal_moves`], which is taken modulo that number, so any random number will do.
    /// The draws by rule end a rollout as they end a game, and the game's own positions count for
    /// repetition, up to 255 plies back.
    pub fn rollout(&self, mut choose: impl FnMut(&P, usize) -> usize) -> Outcome {
        let (mut position, mut ply) = (*self.position(), self.moves.len());
        let reach = |position: &P, ply: usize| position.reversible_plies().min(ply).min(MEMORY - 1);
        let mut keys = [0; MEMORY];
        for earlier in ply - reach(&position, ply)..ply {
            keys[earlier % MEMORY] = self.positions[earlier].key();
        }
        loop {
            let mut moves = position.legal_moves();
            let (count, key) = (moves.len(), position.key());
            keys[ply % MEMORY] = key;
            let recent = (0..=reach(&position, ply) / 2).map(|turns| ply - 2 * turns);
            let occurrences = recent.filter(|earlier| keys[earlier % MEMORY] == key).count();
            let goes_on =
                count > 0 && occurrences < DRAWING_OCCURRENCE && position.draw_rule().is_none();
            match goes_on.then(|| moves.nth(choose(&position, count) % count)).flatten() {
                Some(mv) => position.play_unchecked(mv),
                None => return position.outcome().unwrap_or(Outcome::Draw),
            }
            ply += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_game::Pile;

    #[test]
    fn a_rollout_counts_the_repetitions_of_its_game() {
        let mut game = Game::<Pile>::default();
        for waits_left in (0..=4).rev() {
            let mut waits = 0;
            let wait = |_: &Pile, count| {
                waits += 1;
                count
            };
            assert_eq!((game.rollout(wait), waits), (Outcome::Draw, waits_left));
            game.play_on(0).unwrap();
        }
    }
}
