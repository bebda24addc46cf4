//! Whether the attacker wins from one position, within a budget.

use std::cmp::Reverse;
use std::ops::Range;

use board_core::internal::cpu::Portable;

use engine_kit::search::score::{self, MAX_ESTIMATE};
use engine_kit::search::{MAX_PLY, SearchState};

use super::store::Repetitions;
use crate::supervisor::{Halted, NodeCounter};
use crate::transposition::TranspositionTable;
use crate::{DrawRule, Game, Outcome, Player, Searchable, tablebase};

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
pub(crate) struct Prover<'a, P: Searchable> {
    pub(super) state: P::State<Portable>,
    pub(crate) attacker: Player,
    pub(super) counter: NodeCounter<'a>,
    pub(super) tt: &'a TranspositionTable,
    pub(super) repetitions: Repetitions,
    /// How often the move limit has decided an answer.
    pub(super) limit_hits: u64,
    /// How many more positions it takes up without the endgame tables that would hold them.
    pub(super) without_tables: u32,
    pub(super) thread: usize,
    /// The moves of every ply of the current line.
    moves: Vec<Candidate<P::Move>>,
    /// For each ply, the tag of the move that last settled a position there.
    killers: [u16; MAX_PLY],
}

impl<'a, P: Searchable> Prover<'a, P> {
    /// At the game's current position, with the side to move as the attacker.
    pub(crate) fn new(
        game: &Game<P>,
        tt: &'a TranspositionTable,
        counter: NodeCounter<'a>,
    ) -> Self {
        Self {
            state: P::State::new(game.position(), Portable),
            attacker: game.position().turn(),
            counter,
            tt,
            repetitions: Repetitions::of(game),
            limit_hits: 0,
            without_tables: 0,
            thread: 0,
            moves: Vec::new(),
            killers: [0; MAX_PLY],
        }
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
        if self.state.lacks_tables() {
            match self.without_tables.checked_sub(1) {
                Some(fewer) => self.without_tables = fewer,
                None => tablebase::wait(&self.state, &mut self.counter)?,
            }
        }
        if let Some(answer) = self.known_to_game(ply) {
            return Ok(answer);
        }
        if ply >= MAX_PLY - 1 {
            return Ok(Answer::Open);
        }
        let (keys, earlier_hits) = (self.keys(ply), self.limit_hits);
        let tt_tag = match self.recall(keys, budget) {
            Ok(answer) => return Ok(answer),
            Err(tag) => tag,
        };
        let (answer, mv) = self.try_moves(budget, ply, tt_tag)?;
        let tag = mv.map_or(0, |mv| self.state.tag(mv));
        self.store(keys, budget, answer, tag, self.limit_hits > earlier_hits);
        Ok(answer)
    }

    /// The answer by the draw rules, or by what the game knows without a search.
    pub(super) fn known_to_game(&mut self, ply: usize) -> Option<Answer> {
        let position = self.state.position();
        let may_repeat = self.repetitions.matter(position, ply);
        if may_repeat && self.repetitions.contain(position) {
            return Some(Answer::Refuted);
        }
        if let Some(rule) = position.draw_rule().filter(|_| position.outcome().is_none()) {
            self.limit_hits += u64::from(rule != DrawRule::DeadPosition);
            return Some(Answer::Refuted);
        }
        let known = self.state.probe();
        let (least, most) = if self.is_attacking() {
            (known.lower, known.upper)
        } else {
            (-known.upper, -known.lower)
        };
        if most <= score::DRAW {
            self.limit_hits += u64::from(self.state.probe_meets_move_limit());
            return Some(Answer::Refuted);
        }
        // Endgame tables know nothing of the positions that the game has already repeated.
        let holds = least > MAX_ESTIMATE && (!may_repeat || least == score::win_in(0));
        holds.then(|| Answer::Won(score::distance(least)))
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
        debug_assert!(self.is_attacking() || !listed.is_empty(), "a game left out every defence");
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

    /// The moves that the budget allows, in no order.
    pub(super) fn take_moves(&mut self, budget: u32) -> Vec<Candidate<P::Move>> {
        let (listed, _) = self.list_moves(budget);
        self.moves.split_off(listed.start)
    }

    /// Puts the moves that the budget allows on the stack, and says if those are all that matter.
    fn list_moves(&mut self, budget: u32) -> (Range<usize>, bool) {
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
