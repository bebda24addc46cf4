//! Whether the attacker wins from one position, within a budget.

use std::cmp::Reverse;
use std::ops::Range;

use board_core::internal::cpu::Portable;
use engine_kit::hash::mix;
use engine_kit::search::score::{self, MAX_ESTIMATE};
use engine_kit::search::{MAX_PLY, SearchState};

use crate::supervisor::{Halted, NodeCounter, Supervisor};
use crate::transposition::{Bound, TranspositionTable, TtEntry};
use crate::{Outcome, Player, Searchable};

/// No question has a greater budget. One more marks a refutation in the table.
pub(super) const MAX_BUDGET: u32 = u8::MAX as u32 - 1;
/// Up to this ply, each thread begins with another attack.
const SCATTERED_PLIES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// The attacker wins, by a line of this many plies.
    Won(u32),
    /// A greater budget might show a win.
    Open,
    /// No budget would.
    Refuted,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub(super) mv: M,
    order: i32,
    pub(super) cost: u32,
}

/// One thread's prover. Moves are made on the portable path: few are, beside those that games list.
pub(super) struct Prover<'a, P: Searchable> {
    pub(super) state: P::State<Portable>,
    pub(super) attacker: Player,
    pub(super) counter: NodeCounter<'a>,
    /// The moves of every ply of the current line.
    pub(super) moves: Vec<Candidate<P::Move>>,
    table: &'a TranspositionTable,
    /// For each ply, the tag of the move that last settled a position there.
    killers: [u16; MAX_PLY],
    thread: usize,
}

impl<'a, P: Searchable> Prover<'a, P> {
    pub(super) fn new(
        root: &P,
        table: &'a TranspositionTable,
        supervisor: &'a Supervisor<'a>,
        thread: usize,
    ) -> Self {
        let (mut state, counter) = (P::State::new(root, Portable), NodeCounter::new(supervisor));
        state.await_knowledge();
        let (attacker, killers) = (root.turn(), [0; MAX_PLY]);
        Self { state, attacker, counter, moves: Vec::new(), table, killers, thread }
    }

    pub(super) fn is_attacking(&self) -> bool {
        self.state.position().turn() == self.attacker
    }

    /// The answer for the position after a move from `ply`.
    pub(super) fn ask_after(
        &mut self,
        mv: P::Move,
        budget: u32,
        ply: usize,
    ) -> Result<Answer, Halted> {
        self.counter.count()?;
        self.state.push(mv);
        let answer = self.ask(budget, ply + 1);
        self.state.pop();
        Ok(match answer? {
            Answer::Won(plies) => Answer::Won(plies + 1),
            other => other,
        })
    }

    fn ask(&mut self, budget: u32, ply: usize) -> Result<Answer, Halted> {
        if let Some(answer) = self.known_to_game() {
            return Ok(answer);
        }
        if ply >= MAX_PLY - 1 {
            return Ok(Answer::Open);
        }
        // Salted, so that neither the search nor the other attacker takes these entries for its own.
        let key = self.state.proof_key() ^ mix(self.attacker.index() as u64);
        let entry = self.table.get(key);
        if let Some(answer) = entry.and_then(|entry| Self::recall(entry, budget)) {
            return Ok(answer);
        }
        let (answer, mv) = self.try_moves(budget, ply, entry.map_or(0, |entry| entry.tag))?;
        let tag = mv.map_or(0, |mv| self.state.tag(mv));
        let (bound, plies, budget) = match answer {
            Answer::Won(plies) => (Bound::Exact, plies, budget),
            Answer::Open => (Bound::Upper, 0, budget),
            Answer::Refuted => (Bound::Upper, 0, MAX_BUDGET + 1),
        };
        self.table.put(
            key,
            TtEntry { tag, score: plies as i16, static_score: 0, depth: budget as u8, bound },
        );
        Ok(answer)
    }

    fn known_to_game(&mut self) -> Option<Answer> {
        let known = self.state.probe();
        let (least, most) = if self.is_attacking() {
            (known.lower, known.upper)
        } else {
            (-known.upper, -known.lower)
        };
        if most <= score::DRAW {
            return Some(Answer::Refuted);
        }
        (least > MAX_ESTIMATE).then(|| Answer::Won(score::distance(least)))
    }

    fn recall(entry: TtEntry, budget: u32) -> Option<Answer> {
        let spent = u32::from(entry.depth);
        match entry.bound {
            Bound::Exact if P::TUNING.proves_shortest && spent > budget => None,
            Bound::Exact => Some(Answer::Won(entry.score as u32)),
            _ if spent > MAX_BUDGET => Some(Answer::Refuted),
            _ => (spent >= budget).then_some(Answer::Open),
        }
    }

    /// The answer, and the move that settles it: a winning attack, or a defence that holds.
    pub(super) fn try_moves(
        &mut self,
        budget: u32,
        ply: usize,
        tt_tag: u16,
    ) -> Result<(Answer, Option<P::Move>), Halted> {
        let (listed, is_complete) = self.list_moves(budget);
        if listed.is_empty()
            && let Some(outcome) = self.state.position().outcome()
        {
            let is_won = outcome == Outcome::Win(self.attacker);
            return Ok((if is_won { Answer::Won(0) } else { Answer::Refuted }, None));
        }
        self.order(listed.clone(), ply, tt_tag);
        let is_attacking = self.is_attacking();
        let mut otherwise = match (is_attacking, is_complete) {
            (true, true) => Answer::Refuted,
            (true, false) => Answer::Open,
            (false, _) => Answer::Won(0),
        };
        let mut settled = None;
        for index in listed.clone() {
            let Candidate { mv, cost, .. } = self.moves[index];
            let answer = self.ask_after(mv, budget - cost, ply)?;
            if matches!(answer, Answer::Won(_)) == is_attacking {
                self.killers[ply] = self.state.tag(mv);
                settled = Some((answer, Some(mv)));
                break;
            }
            otherwise = match (otherwise, answer) {
                (Answer::Won(one), Answer::Won(other)) => Answer::Won(one.max(other)),
                (_, Answer::Open) => Answer::Open,
                _ => otherwise,
            };
        }
        self.moves.truncate(listed.start);
        Ok(settled.unwrap_or((otherwise, None)))
    }

    /// Puts the moves that the budget allows on the stack, and says if those are all that matter.
    pub(super) fn list_moves(&mut self, budget: u32) -> (Range<usize>, bool) {
        let (start, mut is_complete) = (self.moves.len(), true);
        if self.is_attacking() {
            let stack = &mut self.moves;
            let has_all = self.state.attacks(budget, |mv, order, cost| match cost <= budget {
                true => stack.push(Candidate { mv, order, cost }),
                false => is_complete = false,
            });
            is_complete &= has_all;
        } else {
            self.state.defences(|mv, order| self.moves.push(Candidate { mv, order, cost: 0 }));
        }
        (start..self.moves.len(), is_complete)
    }

    fn order(&mut self, listed: Range<usize>, ply: usize, tt_tag: u16) {
        let scatters = ply < SCATTERED_PLIES && self.is_attacking();
        let moves = &mut self.moves[listed];
        for Candidate { mv, order, .. } in moves.iter_mut() {
            match self.state.tag(*mv) {
                tag if tag == tt_tag => *order = i32::MAX,
                tag if tag == self.killers[ply] => *order = i32::MAX - 1,
                _ => {}
            }
        }
        moves.sort_unstable_by_key(|candidate| Reverse(candidate.order));
        if scatters && !moves.is_empty() {
            moves.rotate_left(self.thread % moves.len());
        }
    }
}
