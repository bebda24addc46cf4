//! A review, written into the game's record.
//!
//! Commands in the comments say what the review added, so that the next one takes out that and
//! nothing else:
//!
//! - `[%review begin] ... [%review end]` encloses its words.
//! - `[%review begin nag=4]` also claims that glyph of the move.
//! - `[%review begin evals=51c7]`, on the whole game, also claims the evaluations, by a checksum.
//! - `[%review line=8]` ends a variation of so many moves.

use std::ops::Range;

use gameplay::{AnyRecord, Eval, NodeId, Player, commands};

use super::{Judgement, Review};
use crate::Value;

const COMMAND: &str = "review";

impl Review {
    /// Writes marks, remarks, better lines, refutations and evaluations into the game's record, in place of
    /// those of an earlier review. All else stays, and a record with evaluations keeps its own.
    pub fn annotate(&self, record: &mut dyn AnyRecord) {
        retract(record);
        let adds_evals = nodes(record).iter().all(|&id| record.node(id).eval.is_none());
        let (moves, mut added) =
            (Vec::from_iter(record.main_line().into_iter().zip(&self.moves)), Vec::new());
        for &(id, judged) in &moves {
            if adds_evals {
                record.set_eval(id, eval(judged));
            }
            mark(record, id, judged, &mut added);
        }
        // A refutation that was missed begins as the better line of the next move does.
        for &(id, judged) in moves.iter().filter(|(_, judged)| judged.label().is_some()) {
            add_line(record, id, &judged.refutation, &mut added);
        }
        let root = record.root();
        let start = record.game_at(root);
        let summaries =
            Player::ALL.map(|it| format!("{}: {}.", start.side_name(it), self.summary(it)));
        let claim = adds_evals.then(|| format!(" evals={}", checksum(record)));
        add_words(record, root, &claim.unwrap_or_default(), &summaries.join(" "));
    }
}

/// The position after the move, for the first player. A finished game and a pass have none.
fn eval(judged: &Judgement) -> Option<Eval> {
    let sign = if judged.played.mover == Player::First { 1 } else { -1 };
    match judged.value {
        _ if judged.played.is_pass => None,
        Value::Win(..=1) | Value::Loss(..=1) => None,
        Value::Win(plies) => Some(Eval::from_mate(sign * (plies / 2) as i32)),
        Value::Loss(plies) => Some(Eval::from_mate(-sign * (plies / 2) as i32)),
        value => Some(Eval::from_score(f64::from(sign * value.rank()) / 100.0)),
    }
}

fn mark(record: &mut dyn AnyRecord, id: NodeId, judged: &Judgement, added: &mut Vec<NodeId>) {
    let (Some(label), Some(remark), Some(parent)) =
        (judged.label(), judged.remark(), record.parent(id))
    else {
        return;
    };
    let (nag, mut nags, mut claim) = (label.nag(), record.node(id).nags.to_vec(), String::new());
    if !nags.contains(&nag) {
        nags.push(nag);
        record.set_nags(id, &nags);
        claim = format!(" nag={nag}");
    }
    add_words(record, id, &claim, &remark);
    let mut known = record.children(parent).into_iter().filter_map(|child| record.played(child));
    if known.all(|played| played.text != judged.line[0]) {
        add_line(record, parent, &judged.line, added);
    }
}

/// Follows a line as far as the record has it, and adds the rest as a variation.
fn add_line(record: &mut dyn AnyRecord, mut id: NodeId, line: &[String], added: &mut Vec<NodeId>) {
    let (mut ours, mut is_new) = (0, false);
    for mv in line {
        let known = record.children(id);
        let Ok(next) = record.add_variation(id, mv) else { break };
        (id, is_new) = (next, !known.contains(&next));
        added.extend(is_new.then_some(id));
        ours += usize::from(added.contains(&id));
    }
    if is_new {
        record.set_comment(id, &format!("[%{COMMAND} line={ours}]"));
    }
}

fn add_words(record: &mut dyn AnyRecord, id: NodeId, claim: &str, words: &str) {
    let own = record.node(id).comment.unwrap_or_default();
    record.set_comment(id, &format!("{own} [%{COMMAND} begin{claim}] {words} [%{COMMAND} end]"));
}

/// Takes out what an earlier review added.
fn retract(record: &mut dyn AnyRecord) {
    let (ids, checksum, mut lines) = (nodes(record), checksum(record), Vec::new());
    for &id in &ids {
        let comment = record.node(id).comment.unwrap_or_default().to_owned();
        let Some((span, claims)) = addition(&comment) else { continue };
        let rest =
            format!("{} {}", comment[..span.start].trim_end(), comment[span.end..].trim_start());
        record.set_comment(id, &rest);
        for claim in claims.split_whitespace().filter_map(|claim| claim.split_once('=')) {
            match claim {
                ("nag", ours) => {
                    let mut nags = record.node(id).nags.to_vec();
                    nags.retain(|&nag| ours.parse() != Ok(nag));
                    record.set_nags(id, &nags);
                }
                ("evals", sum) if sum == checksum => {
                    ids.iter().for_each(|&id| record.set_eval(id, None));
                }
                ("line", length) => lines.push((id, length.parse().unwrap_or(0))),
                _ => {}
            }
        }
    }
    let main_line = record.main_line();
    // A line that ends within another has its turn first, and so deletes nothing that is yet to come.
    for (end, length) in lines {
        prune(record, end, length, &main_line);
    }
}

/// Where a comment holds a review's addition, and what that claims.
fn addition(comment: &str) -> Option<(Range<usize>, &str)> {
    let mut ours = commands(comment).filter(|(_, name, _)| *name == COMMAND);
    let (first, _, value) = ours.next()?;
    let Some(claims) = value.strip_prefix("begin") else { return Some((first, value)) };
    // With no end, there is no telling where someone else's words begin.
    let end = ours.next().filter(|(.., value)| *value == "end").map_or(first.end, |it| it.0.end);
    Some((first.start..end, claims))
}

/// Deletes a variation from its end, as far as nobody has played, noted or added anything there.
fn prune(record: &mut dyn AnyRecord, end: NodeId, length: usize, main_line: &[NodeId]) {
    let mut id = end;
    for _ in 0..length {
        let is_bare = record.children(id).is_empty() && !record.is_annotated(id);
        let Some(parent) = record.parent(id).filter(|_| is_bare && !main_line.contains(&id)) else {
            return;
        };
        record.delete(id);
        id = parent;
    }
}

/// Every node, each before those that follow it.
fn nodes(record: &dyn AnyRecord) -> Vec<NodeId> {
    let (mut found, mut pending) = (Vec::new(), vec![record.root()]);
    while let Some(id) = pending.pop() {
        found.push(id);
        pending.extend(record.children(id));
    }
    found
}

/// Changes with any evaluation, but not with the order of the lines.
fn checksum(record: &dyn AnyRecord) -> String {
    let add = |hash: u16, byte| hash.wrapping_mul(31).wrapping_add(u16::from(byte));
    let evals = nodes(record).into_iter().filter_map(|id| record.node(id).eval);
    let hashes = evals.map(|eval| eval.to_string().bytes().fold(0, add));
    format!("{:04x}", hashes.fold(0, u16::wrapping_add))
}
