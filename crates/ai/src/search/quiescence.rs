//! The search past the horizon, which plays out captures and threats before it trusts a score.

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{INFINITE, MAX_ESTIMATE, is_decisive};
use engine_kit::search::{SearchState, Techniques};

use super::worker::{Arrival, NO_SCORE, NodeResult, Window, Worker};
use crate::Searchable;
use crate::supervisor::Halted;
use crate::transposition::{Bound, TtEntry};

/// Pruning keeps this many moves of a position that has a way not to lose.
const MOVES_TO_KEEP: usize = 3;
/// After this many moves below one horizon node, the static score has to do. Few games get near it,
/// but on a crowded board the orders of the threats alone would keep the first iteration from ending.
pub(super) const QUIESCENCE_MOVES: u32 = 1000;

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// The score of the current position, which lies `plies` past the horizon.
    pub(super) fn quiesce(
        &mut self,
        window: Window,
        plies: u32,
        ply: usize,
    ) -> Result<i32, Halted> {
        self.cpu.run(
            #[inline(always)]
            || self.quiesce_steps(window, plies, ply),
        )
    }

    #[inline(always)]
    fn quiesce_steps(&mut self, window: Window, plies: u32, ply: usize) -> Result<i32, Halted> {
        let key = self.state.key();
        let known = match self.arrive(key, window, ply)? {
            Arrival::Settled(score) => return Ok(score),
            Arrival::Open(known) if known.lower == known.upper => return Ok(known.lower),
            Arrival::Open(_) if !self.shared.pruning => return Ok(self.horizon_score(ply)),
            Arrival::Open(known) if self.quiescence_left == 0 => {
                return Ok(self.horizon_score(ply).clamp(known.lower, known.upper));
            }
            Arrival::Open(known) => known,
        };
        let uses_table = self.uses(Techniques::QUIESCENCE_TABLE);
        let entry = if uses_table { self.tt_entry(key) } else { None };
        if let Some(win) = self.lasting_win(entry, ply) {
            return Ok(win);
        }
        if !window.is_open()
            && let Some(score) = entry.and_then(|entry| window.answer_from(entry, ply))
        {
            return Ok(score);
        }
        let static_score = self.note_static_score(ply, entry, !self.state.is_forced());
        let stand_pat = entry.map_or(static_score, |entry| refined(static_score, entry));
        let (score, best_move) = match stand_pat >= window.beta {
            true => (stand_pat, None),
            false => {
                let tt_tag = entry.map_or(0, |entry| entry.tag);
                self.quiesce_moves(window, stand_pat, tt_tag, plies, ply)?
            }
        };
        let score = self.blended(score, window.beta, 1).clamp(known.lower, known.upper);
        if uses_table {
            let (bound, was_pv) = (window.bound_of(score), entry.is_some_and(|it| it.was_pv));
            self.store(key, ply, 0, NodeResult { score, bound, best_move, was_pv });
        }
        Ok(score)
    }

    /// The best of `stand_pat` and the moves' scores, and its move if that raised alpha.
    #[inline(always)]
    fn quiesce_moves(
        &mut self,
        mut window: Window,
        stand_pat: i32,
        tt_tag: u16,
        plies: u32,
        ply: usize,
    ) -> Result<(i32, Option<P::Move>), Halted> {
        let forced = stand_pat == NO_SCORE;
        let is_pv = window.is_open();
        let (mut best_score, mut best_move) = (stand_pat, None);
        window.alpha = window.alpha.max(stand_pat);
        let mut picker = match forced {
            true => self.pick_all(tt_tag, 0, ply, self.context(ply)),
            false => self.pick_quiescence(plies, tt_tag),
        };
        let (prunes, tuning) = (self.uses(Techniques::QUIESCENCE_PRUNING), self.tuning());
        let is_far_behind = !forced && stand_pat + tuning.quiescence_margin <= window.alpha;
        let least_gain = if is_far_behind { 1 } else { -tuning.quiescence_allowance };
        let least_gain = if prunes { least_gain } else { 0 };
        let mut tried = 0;
        while let Some(mv) = self.next_move(&mut picker) {
            if best_score >= -MAX_ESTIMATE {
                let is_late = || tried >= MOVES_TO_KEEP || (forced && !self.state.is_tactical(mv));
                if (prunes && is_late()) || self.quiescence_left == 0 {
                    break;
                }
                if !self.state.exchange_at_least(mv, least_gain) {
                    continue;
                }
            }
            tried += 1;
            self.quiescence_left = self.quiescence_left.saturating_sub(1);
            self.push(mv, ply);
            let score = -self.quiesce(window.reversed(), plies + 1, ply + 1)?;
            self.pop();
            best_score = best_score.max(score);
            if score > window.alpha {
                best_move = Some(mv);
                if is_pv {
                    self.variations.extend(ply, mv);
                }
                if score >= window.beta {
                    break;
                }
                window.alpha = score;
            }
        }
        self.release(&picker);
        Ok((if best_score == -INFINITE { self.final_score(ply) } else { best_score }, best_move))
    }
}

/// The static score, or a search's that is known to lie beyond it.
#[inline(always)]
fn refined(static_score: i32, entry: TtEntry) -> i32 {
    let score = i32::from(entry.score);
    let beyond = if score > static_score { Bound::Lower } else { Bound::Upper };
    let is_better = entry.bound == Bound::Exact || entry.bound == beyond;
    if is_better && static_score != NO_SCORE && !is_decisive(score) { score } else { static_score }
}
