//! Plays a win or a loss out to the end of the game.
//!
//! A principal variation stops where the table, endgame tables or a game's own knowledge gave the
//! score. The rest is found by asking, move by move, which child keeps the distance; nearly every
//! answer is in the table.

use std::mem;

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{self, MAX_ESTIMATE, is_decisive, loss_in, win_in};
use engine_kit::search::{MAX_PLY, SearchState};

use super::root::{RootMove, rank};
use super::worker::{Shared, Window, Worker};
use crate::supervisor::Halted;
use crate::{Game, Searchable};

/// The nodes for all the lines of one report, and more for each.
const ALLOWANCE: u64 = 20_000;
const ALLOWANCE_A_LINE: u64 = 1000;
/// A defence whose refutation has left the table is searched this deeply, and then passed over.
const DEFENCE_DEPTH: i32 = 4;
/// Endgame tables can make a line longer than a state has room for. At this ply a new one begins.
const LAST_PLY: usize = MAX_PLY - 32;

/// Moves that end the game, the last one first.
type Ending<M> = Option<Vec<M>>;

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// These moves as they are reported: a score is a win or a loss only with a line of its length.
    pub(super) fn with_whole_lines(
        &mut self,
        moves: &mut [RootMove<P::Move>],
    ) -> Vec<RootMove<P::Move>> {
        let game = self.shared.task.game;
        let allowance = ALLOWANCE + ALLOWANCE_A_LINE * moves.len() as u64;
        let supervisor = self.shared.supervisor.side_job(allowance);
        let shared = Shared { supervisor: &supervisor, ..*self.shared };
        let mut reported = Vec::with_capacity(moves.len());
        for root_move in moves {
            let is_whole = is_whole(game, root_move)
                // From the end of the line, or if that leads nowhere from its first move.
                || [root_move.pv.len(), 1].into_iter().any(|most| {
                    let evaluator = self.evaluator.as_deref_mut();
                    let mut worker = Worker::new(self.cpu, &shared, self.history, evaluator);
                    let is_complete = worker.complete(root_move, most).unwrap_or(false);
                    worker.counter.report();
                    is_complete
                });
            let limit = if is_whole { i32::MAX } else { MAX_ESTIMATE };
            reported.push(RootMove {
                nodes: 0,
                score: root_move.score.clamp(-limit, limit),
                ..root_move.clone()
            });
        }
        // The workers above borrowed the evaluator, and may have left it in mid-line.
        if let Some(evaluator) = &mut self.evaluator {
            evaluator.reset(game.position());
        }
        rank(&mut reported, |root_move| root_move.score);
        reported
    }

    /// Keeps up to `most` moves of the line and adds the rest, if that is found.
    fn complete(&mut self, root_move: &mut RootMove<P::Move>, most: usize) -> Result<bool, Halted> {
        let (plies, wins) = (score::distance(root_move.score) as usize, root_move.score > 0);
        let mut kept = 0;
        // Below a position whose score is known, the search has no care for the best moves.
        while kept < most.min(plies).min(LAST_PLY) && (kept == 0 || !self.is_known()) {
            self.enter(root_move.pv[kept], kept);
            kept += 1;
        }
        let ending = self.play_out(wins == kept.is_multiple_of(2), plies - kept, kept)?;
        // A shorter win holds only if every defence was looked at.
        let Some(ending) = ending.filter(|ending| kept == 1 || kept + ending.len() >= plies) else {
            return Ok(false);
        };
        let pv = Vec::from_iter(root_move.pv[..kept].iter().chain(ending.iter().rev()).copied());
        let whole = RootMove { score: if wins { win_in } else { loss_in }(pv.len()), pv, nodes: 0 };
        let is_whole = is_whole(self.shared.task.game, &whole);
        if is_whole {
            *root_move = whole;
        }
        Ok(is_whole)
    }

    /// The ending of a game that the mover `wins`, or loses, within about `plies`.
    fn play_out(
        &mut self,
        wins: bool,
        plies: usize,
        ply: usize,
    ) -> Result<Ending<P::Move>, Halted> {
        let position = *self.state.position();
        if position.outcome().is_some() {
            let is_expected =
                score::of_outcome(&position) == if wins { win_in(0) } else { loss_in(0) };
            return Ok(is_expected.then(Vec::new));
        }
        if ply >= LAST_PLY {
            let outer = mem::replace(&mut self.state, self.shared.state_at(&position, self.cpu));
            let ending = self.play_out(wins, plies, ply % 2);
            self.state = outer;
            return ending;
        }
        let tt_tag = self.tt_entry(self.state.key()).map_or(0, |entry| entry.tag);
        let moves = self.all_moves(tt_tag, 0, ply);
        if wins {
            self.quickest_win(&moves, plies, ply)
        } else {
            self.longest_loss(&moves, plies, ply)
        }
    }

    fn quickest_win(
        &mut self,
        moves: &[P::Move],
        plies: usize,
        ply: usize,
    ) -> Result<Ending<P::Move>, Halted> {
        let is_known = self.is_known();
        for depth in 0..plies as i32 {
            let mut wins = Vec::new();
            for &mv in moves {
                let Some(length) = self.distance_after(mv, true, plies, depth, ply)? else {
                    continue;
                };
                wins.push((length, mv));
                if length <= plies && !is_known {
                    break;
                }
            }
            // Endgame tables don't know the detours that the move limit or a repetition can force.
            wins.retain(|&(length, _)| length <= plies || is_known);
            rank(&mut wins, |&(length, _)| -(length as i32));
            for (length, mv) in wins {
                if let Some(ending) = self.follow(mv, true, length, ply)? {
                    return Ok(Some(ending));
                }
            }
        }
        Ok(None)
    }

    fn longest_loss(
        &mut self,
        moves: &[P::Move],
        plies: usize,
        ply: usize,
    ) -> Result<Ending<P::Move>, Halted> {
        let mut defences = Vec::new();
        for &mv in moves {
            for depth in 0..=DEFENCE_DEPTH {
                if let Some(length) = self.distance_after(mv, false, plies, depth, ply)? {
                    defences.push((length, mv));
                    break;
                }
            }
        }
        let has_all = defences.len() == moves.len();
        rank(&mut defences, |&(length, _)| length as i32);
        // A length is only a bound, so a defence may turn out shorter than the next.
        let mut longest = Vec::new();
        for (length, mv) in defences {
            if length <= longest.len() {
                break;
            }
            let Some(ending) = self.follow(mv, false, length, ply)? else { return Ok(None) };
            if ending.len() > longest.len() {
                longest = ending;
            }
        }
        Ok((!longest.is_empty() && (has_all || longest.len() >= plies)).then_some(longest))
    }

    /// The most plies, this move included, until the mover `wins` or loses after it, if a search to
    /// `depth` shows that. It looks for no more than `plies`.
    fn distance_after(
        &mut self,
        mv: P::Move,
        wins: bool,
        plies: usize,
        depth: i32,
        ply: usize,
    ) -> Result<Option<usize>, Halted> {
        let is_won = Window::above(win_in(ply + plies) - 1);
        let window = if wins { is_won.reversed() } else { is_won };
        self.push(mv, ply);
        let found = self.search(window, depth, ply + 1, !wins)?;
        let is_known = self.is_known();
        self.pop();
        let winners = if wins { -found } else { found };
        let is_sure = winners >= is_won.beta || (winners > MAX_ESTIMATE && is_known);
        Ok(is_sure.then(|| score::distance(winners) as usize - ply))
    }

    fn follow(
        &mut self,
        mv: P::Move,
        wins: bool,
        plies: usize,
        ply: usize,
    ) -> Result<Ending<P::Move>, Halted> {
        self.enter(mv, ply);
        let mut ending = self.play_out(!wins, plies - 1, ply + 1)?;
        self.pop();
        if let Some(ending) = &mut ending {
            ending.push(mv);
        }
        Ok(ending)
    }

    fn is_known(&mut self) -> bool {
        let known = self.probe();
        known.lower == known.upper
    }

    fn enter(&mut self, mv: P::Move, ply: usize) {
        self.push(mv, ply);
        self.trail.note(ply + 1, self.state.key());
    }
}

/// Whether the score is an estimate, or its line ends the game at the distance that it gives.
fn is_whole<P: Searchable>(game: &Game<P>, RootMove { score, pv, .. }: &RootMove<P::Move>) -> bool {
    let ends_game = || {
        let mut game = game.clone();
        let is_undrawn =
            pv.iter().all(|&mv| game.play_on(mv).is_ok() && game.draw_rule().is_none());
        is_undrawn && game.outcome().is_some_and(|outcome| outcome.winner().is_some())
    };
    !is_decisive(*score) || (pv.len() == score::distance(*score) as usize && ends_game())
}
