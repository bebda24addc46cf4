//! What a player sees in a position without searching it.

use board_core::Game;
use engine_kit::advice::threats::{after, wins};

use super::Playable;

/// What a player sees in the current position without searching it. Moves are text.
pub trait Insight {
    /// The skill, from 0 to 100, of each of the levels 1 to 9.
    fn skills(&self) -> [u8; 9];
    /// The lead at which the odds of winning are e to 1.
    fn chance_scale(&self) -> i32;
    /// The mover's lead in pieces, with 100 for a pawn or a man, in a game that has captures.
    fn material(&self) -> i32;
    /// What a move achieves by the game's own account, such as "takes a corner".
    fn reason(&self, mv: &str) -> Option<String>;

    /// Each legal move with its appeal to a novice.
    fn greedy_values(&self) -> Vec<(String, i32)>;
    /// A move that wins at once.
    fn winning_move(&self) -> Option<String>;
    /// The moves that a person would so much as look at.
    fn plausible_moves(&self) -> Vec<String>;
    /// The moves that take the piece which has just captured.
    fn recaptures(&self) -> Vec<String>;
    /// Whether the opponent could win at once after this move.
    fn allows_win(&self, mv: &str) -> bool;
    /// The moves that lose no material within one exchange, or else lose the least.
    fn thrifty_moves(&self) -> Vec<String>;
}

impl<P: Playable> Insight for Game<P> {
    fn skills(&self) -> [u8; 9] {
        P::SKILLS
    }

    fn chance_scale(&self) -> i32 {
        self.position().chance_scale()
    }

    fn material(&self) -> i32 {
        self.position().material()
    }

    fn reason(&self, mv: &str) -> Option<String> {
        self.position().reason(self.position().parse_move(mv).ok()?)
    }

    fn greedy_values(&self) -> Vec<(String, i32)> {
        let position = self.position();
        self.legal_moves().map(|mv| (position.move_text(mv), position.greedy_value(mv))).collect()
    }

    fn winning_move(&self) -> Option<String> {
        let position = Some(self.position()).filter(|_| self.outcome().is_none())?;
        wins(position).next().map(|mv| position.move_text(mv))
    }

    fn plausible_moves(&self) -> Vec<String> {
        moves_where(self, &|mv| self.position().is_plausible(mv))
    }

    fn recaptures(&self) -> Vec<String> {
        let ([.., before, now], [.., last]) = (self.positions(), self.moves()) else {
            return Vec::new();
        };
        let is_capture = now.material() < -before.material();
        let Some(scene) = before.route(*last).cells.pop().filter(|_| is_capture) else {
            return Vec::new();
        };
        moves_where(self, &|mv| now.route(mv).cells.last() == Some(&scene))
    }

    fn allows_win(&self, mv: &str) -> bool {
        let position = self.position();
        position.parse_move(mv).is_ok_and(|mv| wins(&after(position, mv)).next().is_some())
    }

    fn thrifty_moves(&self) -> Vec<String> {
        let position = self.position();
        let kept = |mv| -material_after_captures(&after(position, mv), 2);
        let enough = self.legal_moves().map(kept).max().unwrap_or(0).min(position.material());
        moves_where(self, &|mv| kept(mv) >= enough)
    }
}

fn moves_where<P: Playable>(game: &Game<P>, holds: &dyn Fn(P::Move) -> bool) -> Vec<String> {
    game.legal_moves().filter(|&mv| holds(mv)).map(|mv| game.position().move_text(mv)).collect()
}

/// The mover's lead once the sides have captured in turn, for up to `plies`, as long as that pays.
fn material_after_captures<P: Playable>(position: &P, plies: u32) -> i32 {
    let lead = position.material();
    if plies == 0 {
        return lead;
    }
    let captures = position.legal_moves().map(|mv| after(position, mv));
    let captures = captures.filter(|next| -next.material() > lead);
    captures.map(|next| -material_after_captures(&next, plies - 1)).fold(lead, i32::max)
}
