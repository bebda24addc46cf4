//! Hands out a position's moves best first, generating each stage only when it is reached.

use board_core::internal::cpu::Cpu;
use engine_kit::search::{SearchState, Stage, Techniques};

use super::worker::Worker;
use crate::Searchable;
use crate::history::{Context, MAX_HISTORY, Slots};

/// Puts the killer ahead of any move that has only history to show.
const KILLER_BONUS: i32 = 2 * MAX_HISTORY;
/// From this depth on, evaluating each move costs little beside searching it.
const EVALUATION_ORDER_MIN_DEPTH: i32 = 2;
/// The order score for one point of evaluation.
const EVALUATION_WEIGHT: i32 = 32;
/// More than the lines of our games need; it grows for one that does.
const STACK_CAPACITY: usize = 1 << 14;

#[derive(Clone, Copy)]
struct Candidate<M> {
    mv: M,
    order: i32,
}

/// The generated moves of every ply of the current line, one ply after the other.
pub(super) struct MoveStack<M>(Vec<Candidate<M>>);

impl<M: Copy> MoveStack<M> {
    pub(super) fn new() -> Self {
        Self(Vec::with_capacity(STACK_CAPACITY))
    }

    /// Swaps the best candidate from `cursor` on to the cursor, and steps past it.
    #[inline(always)]
    fn select(&mut self, cursor: &mut usize) -> Option<Candidate<M>> {
        let rest = &mut self.0[*cursor..];
        let (mut best, mut best_order) = (0, rest.first()?.order);
        for (index, candidate) in rest.iter().enumerate() {
            if candidate.order > best_order {
                (best, best_order) = (index, candidate.order);
            }
        }
        rest.swap(0, best);
        *cursor += 1;
        Some(rest[0])
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    TtMove,
    GenerateTactical,
    WinningTactical,
    Quiet,
    LosingTactical,
    /// One list, with no stage after it.
    Only,
}

pub(super) struct Picker<M> {
    phase: Phase,
    tt_move: Option<M>,
    killer: u16,
    context: Context,
    skips_quiet: bool,
    /// The depth to which the moves will be searched.
    depth: i32,
    /// Where this position's moves begin on the stack.
    base: usize,
    cursor: usize,
    /// Tactical moves that lose an exchange wait from `base` to here.
    losing_end: usize,
    /// The order scores of the first quiet move and of the latest.
    quiet_orders: Option<(i32, i32)>,
}

impl<M: Copy + Eq> Picker<M> {
    pub(super) fn tt_move(&self) -> Option<M> {
        self.tt_move
    }

    pub(super) fn skip_quiet_moves(&mut self) {
        self.skips_quiet = true;
    }

    /// Leaves out the table's move. No move may have been handed out yet.
    pub(super) fn skip_tt_move(&mut self) {
        debug_assert!(self.phase == Phase::TtMove);
        self.phase = Phase::GenerateTactical;
    }

    /// Whether the last move handed out is tactical, but loses an exchange.
    #[inline(always)]
    pub(super) fn is_at_losing_moves(&self) -> bool {
        self.phase == Phase::LosingTactical
    }

    /// How much less promising the last quiet move handed out looked than the first.
    #[inline(always)]
    pub(super) fn shortfall(&self) -> i32 {
        self.quiet_orders.map_or(0, |(first, latest)| first.saturating_sub(latest))
    }

    fn new(phase: Phase, base: usize) -> Self {
        let (cursor, losing_end) = (base, base);
        Self {
            phase,
            tt_move: None,
            killer: 0,
            context: Context::default(),
            skips_quiet: false,
            depth: 0,
            base,
            cursor,
            losing_end,
            quiet_orders: None,
        }
    }
}

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// A picker for all the moves worth trying. `tt_tag` is 0 if no move is known to be good.
    #[inline(always)]
    pub(super) fn pick_all(
        &mut self,
        tt_tag: u16,
        depth: i32,
        ply: usize,
        context: Context,
    ) -> Picker<P::Move> {
        let base = self.moves.0.len();
        let tt_move = if tt_tag == 0 { None } else { self.state.untag(tt_tag) };
        if self.shared.pruning {
            let (killer, picker) = (self.frames[ply].killer, Picker::new(Phase::TtMove, base));
            return Picker { tt_move, killer, context, depth, ..picker };
        }
        let order = |mv| i32::from(Some(mv) == tt_move);
        let legal_moves = self.state.position().legal_moves();
        self.moves.0.extend(legal_moves.map(|mv| Candidate { mv, order: order(mv) }));
        Picker::new(Phase::Only, base)
    }

    #[inline(always)]
    pub(super) fn pick_quiescence(&mut self, plies: u32, tt_tag: u16) -> Picker<P::Move> {
        let picker = Picker::new(Phase::Only, self.moves.0.len());
        self.generate(Stage::Quiescence { plies }, None);
        self.add_tactical_history(picker.cursor);
        if tt_tag != 0 {
            for Candidate { mv, order } in &mut self.moves.0[picker.cursor..] {
                *order = if self.state.tag(*mv) == tt_tag { i32::MAX } else { *order };
            }
        }
        picker
    }

    /// All the moves worth trying, the most promising first. It allocates.
    pub(super) fn all_moves(&mut self, tt_tag: u16, depth: i32, ply: usize) -> Vec<P::Move> {
        let mut picker = self.pick_all(tt_tag, depth, ply, self.context(ply));
        let moves = std::iter::from_fn(|| self.next_move(&mut picker)).collect();
        self.release(&picker);
        moves
    }

    /// Takes the picker's moves off the stack.
    #[inline(always)]
    pub(super) fn release(&mut self, picker: &Picker<P::Move>) {
        debug_assert!(picker.base <= self.moves.0.len());
        self.moves.0.truncate(picker.base);
    }

    #[inline(always)]
    pub(super) fn next_move(&mut self, picker: &mut Picker<P::Move>) -> Option<P::Move> {
        self.cpu.run(
            #[inline(always)]
            || self.advance(picker),
        )
    }

    #[inline(always)]
    fn advance(&mut self, picker: &mut Picker<P::Move>) -> Option<P::Move> {
        loop {
            match picker.phase {
                Phase::TtMove => {
                    picker.phase = Phase::GenerateTactical;
                    if picker.tt_move.is_some() {
                        return picker.tt_move;
                    }
                }
                Phase::GenerateTactical => {
                    self.generate(Stage::Tactical, picker.tt_move);
                    self.add_tactical_history(picker.cursor);
                    picker.phase = Phase::WinningTactical;
                }
                Phase::WinningTactical => match self.moves.select(&mut picker.cursor) {
                    Some(Candidate { mv, .. }) if self.state.exchange_at_least(mv, 0) => {
                        return Some(mv);
                    }
                    Some(Candidate { mv, .. }) => {
                        self.moves.0[picker.losing_end].mv = mv;
                        picker.losing_end += 1;
                    }
                    None => {
                        if !picker.skips_quiet {
                            self.generate_quiet(picker);
                        }
                        picker.phase = Phase::Quiet;
                    }
                },
                Phase::Quiet => {
                    if !picker.skips_quiet
                        && let Some(Candidate { mv, order }) = self.moves.select(&mut picker.cursor)
                    {
                        picker.quiet_orders =
                            Some((picker.quiet_orders.map_or(order, |it| it.0), order));
                        return Some(mv);
                    }
                    (picker.phase, picker.cursor) = (Phase::LosingTactical, picker.base);
                }
                Phase::LosingTactical => {
                    let waiting = self.moves.0[picker.cursor..picker.losing_end].first()?;
                    picker.cursor += 1;
                    return Some(waiting.mv);
                }
                Phase::Only => return self.moves.select(&mut picker.cursor).map(|it| it.mv),
            }
        }
    }

    #[inline(always)]
    fn generate(&mut self, stage: Stage, already_tried: Option<P::Move>) {
        let stack = &mut self.moves.0;
        self.state.generate(stage, |mv, order| {
            if Some(mv) != already_tried {
                stack.push(Candidate { mv, order });
            }
        });
    }

    #[inline(always)]
    fn add_tactical_history(&mut self, first: usize) {
        if self.uses(Techniques::TACTICAL_HISTORY) {
            let context = Context::new::<P>(self.state.position().turn(), [None; 3], 0);
            let weight = self.tuning().tactical_history_weight;
            for Candidate { mv, order } in &mut self.moves.0[first..] {
                let slots = Slots::of::<P, C>(&self.state, *mv);
                *order += self.history.in_detail(context, slots) * weight / 100;
            }
        }
    }

    #[inline(always)]
    fn generate_quiet(&mut self, picker: &Picker<P::Move>) {
        self.generate(Stage::Quiet, picker.tt_move);
        let orders_by_evaluation =
            self.uses(Techniques::EVALUATION_ORDER) && picker.depth >= EVALUATION_ORDER_MIN_DEPTH;
        let (techniques, uses_killers) = (self.techniques(), self.uses(Techniques::KILLERS));
        for Candidate { mv, order } in &mut self.moves.0[picker.cursor..] {
            *order +=
                self.history.score(techniques, picker.context, Slots::of::<P, C>(&self.state, *mv));
            if uses_killers && self.state.tag(*mv) == picker.killer {
                *order += KILLER_BONUS;
            }
            if orders_by_evaluation {
                self.state.push(*mv);
                *order -= EVALUATION_WEIGHT
                    * self.cpu.run(
                        #[inline(always)]
                        || self.state.evaluate(),
                    );
                self.state.pop();
            }
        }
    }
}
