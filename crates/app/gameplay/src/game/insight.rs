//! What a player sees in a position without searching it.

use board_core::Game;
use board_core::internal::cpu::Portable;
use engine_kit::advice::threats::{after, wins};
use engine_kit::advice::{Concession, Motif, MotifKind, Reason};
use engine_kit::search::Endgame;

use super::{AnyGame, Playable};

/// What a player sees in the current position without searching it. Moves are text.
pub trait Insight {
    /// The skill, from 0 to 100, of each of the levels 1 to 9.
    fn skills(&self) -> [u8; 9];
    /// The lead at which the odds of winning are e to 1 in self-play.
    fn level_scale(&self) -> i32;
    /// The same lead between people.
    fn chance_scale(&self) -> i32;
    /// About how fast one thread searches.
    fn nodes_a_second(&self) -> u64;
    /// About how many nodes it takes to find the final margin, in a game that is scored by one.
    fn nodes_to_solve(&self) -> Option<u64>;
    /// The mover's lead at the end of such a game.
    fn final_margin(&self) -> Option<i32>;
    /// The mover's lead in pieces, with 100 for a pawn or a man, in a game that has captures.
    fn material(&self) -> i32;
    /// Whether the game has captures.
    fn has_material(&self) -> bool;
    /// All that a move achieves by the game's own account, the most telling first.
    fn reasons(&self, mv: &str) -> Vec<Reason>;
    /// What a move achieves by the game's own account, and a move that it is compared with doesn't.
    fn reason(&self, mv: &str, compared_with: Option<&str>) -> Option<Reason>;
    /// The patterns that the side to move brings off in a line of best play, the most telling
    /// first. The line counts as far as it is legal.
    fn motifs(&self, line: &[String]) -> Vec<Motif>;
    /// What the first move of a line gives up by the game's own account, and that of a better line
    /// doesn't, the most telling first.
    fn concessions(&self, line: &[String], better: &[String]) -> Vec<Concession>;

    /// The legal moves but these, also past a draw that nobody claimed.
    fn moves_except(&self, excluded: &[String]) -> Vec<String>;
    /// A copy of the game after a legal move, also past such a draw.
    fn continued(&self, mv: &str) -> Option<Box<dyn AnyGame>>;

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
        self.position().skills()
    }

    fn level_scale(&self) -> i32 {
        self.position().level_scale()
    }

    fn chance_scale(&self) -> i32 {
        self.position().chance_scale()
    }

    fn nodes_a_second(&self) -> u64 {
        P::NODES_A_SECOND
    }

    fn nodes_to_solve(&self) -> Option<u64> {
        Some(P::Endgame::new(Portable)?.effort(self.position()))
    }

    fn final_margin(&self) -> Option<i32> {
        self.position().outcome()?;
        Some(P::Endgame::new(Portable)?.final_margin(self.position()))
    }

    fn material(&self) -> i32 {
        self.position().material()
    }

    fn has_material(&self) -> bool {
        P::HAS_MATERIAL
    }

    fn reasons(&self, mv: &str) -> Vec<Reason> {
        let position = self.position();
        position.parse_move(mv).map(|mv| position.reasons(mv)).unwrap_or_default()
    }

    fn reason(&self, mv: &str, compared_with: Option<&str>) -> Option<Reason> {
        let position = self.position();
        let other = compared_with.and_then(|text| position.parse_move(text).ok());
        let is_shared = |reason: &Reason| other.is_some_and(|mv| position.achieves(mv, reason));
        self.reasons(mv).into_iter().find(|it| !is_shared(it))
    }

    fn motifs(&self, line: &[String]) -> Vec<Motif> {
        let line = parse_line(self.position(), line);
        let mut motifs = self.position().motifs(&line);
        // A piece that has just taken as much was not left hanging.
        if let ([.., earlier, now], [first, ..]) = (self.positions(), line.as_slice())
            && after(now, *first).material() >= earlier.material()
        {
            motifs.retain(|motif| motif.kind != MotifKind::HangingPiece);
        }
        motifs
    }

    fn concessions(&self, line: &[String], better: &[String]) -> Vec<Concession> {
        let (position, start) = (self.position(), |line| parse_line(self.position(), line));
        match (start(line), start(better)) {
            (line, better) if line.is_empty() || better.is_empty() => Vec::new(),
            (line, better) => position.concessions(&line, &better),
        }
    }

    fn moves_except(&self, excluded: &[String]) -> Vec<String> {
        let texts = self.position().legal_moves().map(|mv| self.position().move_text(mv));
        texts.filter(|text| !excluded.contains(text)).collect()
    }

    fn continued(&self, mv: &str) -> Option<Box<dyn AnyGame>> {
        let mut game = self.clone();
        game.play_on(self.position().parse_move(mv).ok()?).ok()?;
        Some(Box::new(game))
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

fn parse_line<P: Playable>(start: &P, line: &[String]) -> Vec<P::Move> {
    let (mut position, mut moves) = (*start, Vec::new());
    for text in line {
        let Ok(mv) = position.parse_move(text) else { break };
        position.play_unchecked(mv);
        moves.push(mv);
    }
    moves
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
