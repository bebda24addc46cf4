//! One thread's state, and the steps that the main search and quiescence share.

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{self, DRAW, INFINITE, MAX_ESTIMATE};
use engine_kit::search::{Bounds, Endgame, MAX_PLY, SearchState, Techniques, Tuning};

use super::Task;
use super::picker::MoveStack;
use super::reduction::Logarithms;
use super::repetition::KeyTrail;
use super::variation::Variations;

use crate::evaluator::BoxedEvaluator;
use crate::history::{Context, History, Slots};
use crate::supervisor::{Halted, NodeCounter, Supervisor};
use crate::transposition::{Bound, TranspositionTable, TtEntry};
use crate::{Searchable, tablebase};

/// Stands for the static score of a forced position, which has none.
pub(super) const NO_SCORE: i32 = -INFINITE;

/// What all threads of a search read.
pub(super) struct Shared<'a, P: Searchable> {
    pub(super) task: &'a Task<'a, P>,
    pub(super) tt: &'a TranspositionTable,
    pub(super) mate_tt: Option<&'a TranspositionTable>,
    pub(super) supervisor: &'a Supervisor<'a>,
    pub(super) earlier_keys: &'a [u64],
    pub(super) tuning: Tuning,
    pub(super) pruning: bool,
    pub(super) endgame_tables: bool,
}

impl<P: Searchable> Shared<'_, P> {
    pub(super) fn state_at<C: Cpu>(&self, position: &P, cpu: C) -> P::State<C> {
        let mut state = P::State::new(position, cpu);
        if !self.endgame_tables {
            state.forgo_tables();
        }
        state
    }
}

/// What the search keeps for each ply of the current line.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// As the game gave it.
    pub(super) evaluation: i32,
    /// The evaluation, corrected.
    pub(super) static_score: i32,
    /// The history slot of the move being searched; a null move has none.
    pub(super) slot: Option<u16>,
    /// The tag of the last quiet move that cut off at this ply, or 0.
    pub(super) killer: u16,
    /// Where the move being searched has its records, if it is a quiet one before the horizon.
    pub(super) quiet_move: Option<(Context, Slots)>,
    /// The plies by which the move being searched is reduced.
    pub(super) reduction: i32,
    /// The cut-offs at this ply since the position two plies up was entered.
    pub(super) cutoffs: u8,
    pub(super) after_null_move: bool,
}

impl Frame {
    const BLANK: Self = Self {
        evaluation: NO_SCORE,
        static_score: NO_SCORE,
        slot: None,
        killer: 0,
        quiet_move: None,
        reduction: 0,
        cutoffs: 0,
        after_null_move: false,
    };
}

/// The open interval of scores that matter. Outside it, a bound on the score is enough.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// The window that asks only whether the score is above `alpha`.
    #[inline(always)]
    pub(super) fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// The same window as the opponent sees it.
    #[inline(always)]
    pub(super) fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether an exact score, and so a line, can come of it.
    #[inline(always)]
    pub(super) fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// What a score that was found with this window says about the true one.
    #[inline(always)]
    pub(super) fn bound_of(self, score: i32) -> Bound {
        match score {
            _ if score >= self.beta => Bound::Lower,
            _ if score <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }

    /// The stored score, if it answers what the window asks.
    #[inline(always)]
    pub(super) fn answer_from(self, entry: TtEntry, ply: usize) -> Option<i32> {
        let score = from_root(entry.score.into(), ply);
        (entry.bound == Bound::Exact || entry.bound == self.bound_of(score)).then_some(score)
    }
}

/// What is known about a position on arrival.
pub(super) enum Arrival {
    /// Enough for this window.
    Settled(i32),
    /// It needs a search, whose score has to lie within these bounds.
    Open(Bounds),
}

pub(super) struct Worker<'a, P: Searchable, C: Cpu> {
    pub(super) cpu: C,
    pub(super) shared: &'a Shared<'a, P>,
    pub(super) state: P::State<C>,
    pub(super) rules: Option<P::Endgame<C>>,
    /// The user's, in place of the state's evaluation.
    pub(super) evaluator: Option<&'a mut BoxedEvaluator<P>>,
    pub(super) history: &'a mut History,
    pub(super) counter: NodeCounter<'a>,
    pub(super) frames: [Frame; MAX_PLY + 1],
    pub(super) moves: MoveStack<P::Move>,
    pub(super) variations: Variations<P::Move>,
    pub(super) logarithms: Logarithms,
    pub(super) root_depth: i32,
    /// The moves that the current quiescence search may still try.
    pub(super) quiescence_left: u32,
    pub(super) sought_long_mates: bool,
    pub(super) trail: KeyTrail,
    waits_for_tables: bool,
}

impl<'a, P: Searchable, C: Cpu> Worker<'a, P, C> {
    pub(super) fn new(
        cpu: C,
        shared: &'a Shared<'a, P>,
        history: &'a mut History,
        mut evaluator: Option<&'a mut BoxedEvaluator<P>>,
    ) -> Self {
        if let Some(evaluator) = &mut evaluator {
            evaluator.reset(shared.task.game.position());
        }
        let state = shared.state_at(shared.task.game.position(), cpu);
        Self {
            cpu,
            shared,
            trail: KeyTrail::new(shared.earlier_keys, state.key()),
            state,
            rules: P::Endgame::new(cpu),
            evaluator,
            history,
            counter: NodeCounter::new(shared.supervisor, None),
            frames: [Frame::BLANK; MAX_PLY + 1],
            moves: MoveStack::new(),
            variations: Variations::new(),
            logarithms: Logarithms::new(),
            root_depth: 0,
            quiescence_left: 0,
            sought_long_mates: false,
            waits_for_tables: shared.pruning && shared.task.limits.is_repeatable(),
        }
    }

    /// A constant, except in training.
    #[inline(always)]
    pub(super) fn tuning(&self) -> &'a Tuning {
        if cfg!(feature = "training") { &self.shared.tuning } else { const { &P::TUNING } }
    }

    #[inline(always)]
    pub(super) fn techniques(&self) -> Techniques {
        P::TUNING.techniques.intersection(self.tuning().techniques)
    }

    #[inline(always)]
    pub(super) fn uses(&self, technique: Techniques) -> bool {
        self.techniques().contains(technique)
            && (Techniques::FOR_ANY_EVALUATION.contains(technique) || self.evaluator.is_none())
    }

    /// Counts a node, and applies the draws by rule, the limit on plies and the game's own knowledge.
    #[inline(always)]
    pub(super) fn arrive(
        &mut self,
        key: u64,
        window: Window,
        ply: usize,
    ) -> Result<Arrival, Halted> {
        debug_assert!(
            -INFINITE <= window.alpha && window.alpha < window.beta && window.beta <= INFINITE
        );
        self.counter.count()?;
        self.variations.clear(ply);
        let position = self.state.position();
        if self.trail.repeats(ply, key, position.reversible_plies())
            || (position.draw_rule().is_some() && position.outcome().is_none())
        {
            return Ok(Arrival::Settled(DRAW));
        }
        if ply >= MAX_PLY - 1 {
            return Ok(Arrival::Settled(self.horizon_score(ply)));
        }
        if self.waits_for_tables && self.state.lacks_tables() {
            tablebase::wait(&self.state, &mut self.counter)?;
        }
        let mut known = if self.shared.pruning { self.probe() } else { Bounds::UNKNOWN };
        if window.alpha < DRAW && known.upper > DRAW && self.has_upcoming_repetition(ply) {
            known.lower = known.lower.max(DRAW);
        }
        debug_assert!(known.lower <= known.upper);
        // No game ends sooner than now, which cuts off lines longer than a win already found.
        let lower = from_root(known.lower.max(score::loss_in(0)), ply);
        let upper = from_root(known.upper.min(score::win_in(0)), ply);
        Ok(match () {
            () if lower >= window.beta => Arrival::Settled(lower),
            () if upper <= window.alpha => Arrival::Settled(upper),
            () => Arrival::Open(Bounds { lower, upper }),
        })
    }

    /// Only positions below the root count, as for a repetition itself.
    #[inline(always)]
    fn has_upcoming_repetition(&self, ply: usize) -> bool {
        self.uses(Techniques::UPCOMING_REPETITION)
            && self.shared.pruning
            && self.state.can_repeat(ply.saturating_sub(1))
    }

    #[inline(always)]
    pub(super) fn tt_entry(&self, key: u64) -> Option<TtEntry> {
        self.shared.tt.get(key)?.unstamped::<P, C>(&self.state, NO_SCORE)
    }

    /// The win that the table holds for the mover, if wins last.
    #[inline(always)]
    pub(super) fn lasting_win(&self, entry: Option<TtEntry>, ply: usize) -> Option<i32> {
        let lasts = self.uses(Techniques::LASTING_WINS) && self.shared.pruning;
        let is_win =
            |entry: &TtEntry| entry.bound != Bound::Upper && i32::from(entry.score) > MAX_ESTIMATE;
        entry.filter(|entry| lasts && is_win(entry)).map(|entry| from_root(entry.score.into(), ply))
    }

    /// The score with no look ahead at all.
    pub(super) fn horizon_score(&mut self, ply: usize) -> i32 {
        match self.state.position().outcome() {
            Some(_) => self.final_score(ply),
            None => self.evaluate(),
        }
    }

    /// Makes a move from the position at `ply`.
    #[inline(always)]
    pub(super) fn push(&mut self, mv: P::Move, ply: usize) {
        if self.uses(Techniques::CONTINUATION_HISTORY) {
            self.frames[ply].slot = Some(self.state.history_slot(mv) as u16);
        }
        self.frames[ply].quiet_move = None;
        self.cpu.run(
            #[inline(always)]
            || {
                self.make(mv);
                if self.uses(Techniques::QUIESCENCE_TABLE) {
                    self.shared.tt.prefetch(self.state.key());
                    self.prepare_evaluation();
                }
            },
        );
    }

    #[inline(always)]
    pub(super) fn store(&self, key: u64, ply: usize, depth: i32, result: NodeResult<P::Move>) {
        debug_assert!(result.score.abs() < INFINITE && u8::try_from(depth).is_ok());
        let entry = TtEntry {
            tag: result.best_move.map_or(0, |mv| self.state.tag(mv)),
            score: from_node(result.score, ply) as i16,
            static_score: self.frames[ply].evaluation as i16,
            depth: depth as u8,
            bound: result.bound,
            was_pv: result.was_pv,
        };
        self.shared.tt.put(key, entry.stamped::<P, C>(&self.state));
    }
}

/// The result of searching a position.
#[derive(Clone, Copy)]
pub(super) struct NodeResult<M> {
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) best_move: Option<M>,
    pub(super) was_pv: bool,
}

/// Turns a distance from the position at `ply` into a distance from the root.
#[inline(always)]
pub(super) fn from_root(score: i32, ply: usize) -> i32 {
    if score::is_decisive(score) { score - score.signum() * ply as i32 } else { score }
}

/// The reverse of [`from_root`].
#[inline(always)]
fn from_node(score: i32, ply: usize) -> i32 {
    if score::is_decisive(score) { score + score.signum() * ply as i32 } else { score }
}
