use core::cmp::Ordering;
use core::fmt;

use board_core::{Outcome, Player};

use crate::{BLACK, WHITE};

/// The score of a finished game. The empty squares go to the winner, and are shared in a draw.
///
/// It displays with Black's points first.
///
/// ```
/// use othello::{Game, WHITE};
///
/// let mut game = Game::default();
/// game.play_text("d3c3b3d2e1d6d7e3f4")?;
/// let score = game.position().final_score().expect("White has no disc left");
/// assert_eq!((score.to_string(), score.margin(WHITE)), ("64-0".into(), -64));
/// # Ok::<(), othello::MoveListError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score([u32; 2]);

impl Score {
    #[inline]
    pub(crate) fn new(black: u32, white: u32, empty: u32) -> Self {
        Self(match black.cmp(&white) {
            Ordering::Greater => [black + empty, white],
            Ordering::Less => [black, white + empty],
            Ordering::Equal => [black + empty / 2, white + empty / 2],
        })
    }

    /// One side's points.
    #[inline]
    pub const fn points(self, player: Player) -> u32 {
        self.0[player.index()]
    }

    /// One side's points less the other's.
    #[inline]
    pub const fn margin(self, player: Player) -> i32 {
        self.points(player) as i32 - self.points(player.opponent()) as i32
    }

    /// Who won.
    pub const fn outcome(self) -> Outcome {
        match self.margin(BLACK) {
            0 => Outcome::Draw,
            1.. => Outcome::Win(BLACK),
            _ => Outcome::Win(WHITE),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.points(BLACK), self.points(WHITE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_squares_go_to_the_winner_or_are_shared() {
        for (score, text, outcome) in [
            (Score::new(13, 0, 51), "64-0", Outcome::Win(BLACK)),
            (Score::new(30, 31, 3), "30-34", Outcome::Win(WHITE)),
            (Score::new(31, 31, 2), "32-32", Outcome::Draw),
        ] {
            assert_eq!((score.to_string().as_str(), score.outcome()), (text, outcome));
        }
    }
}
