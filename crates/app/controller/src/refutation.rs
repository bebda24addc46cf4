//! Why a move was wrong: its refutation, drawn on the board and played out a move at a time.

use coach::Judgement;
use gameplay::{AnyGame, MotifKind, MoveError, NodeId};

use crate::Controller;
use crate::coaching::Purpose;
use crate::search::Task;
use crate::view::Shape;

/// A refutation that is being played out. It holds while the cursor stays where it put it.
#[derive(Debug)]
pub(crate) struct Refuting {
    judged: Judgement,
    /// The move that is refuted, and then those of the refutation so far.
    nodes: Vec<NodeId>,
}

impl Controller {
    /// Tells what is wrong with the move on show, and then plays the next move of its refutation.
    pub(crate) fn refute(&mut self) {
        if let Some(ply) = self.quiz() {
            return self.go_to(ply + 1);
        }
        if self.refuting().is_none() {
            let Some(judged) = self.last_judgement().cloned() else { return self.ask_why() };
            self.coaching.refuting = Some(Refuting { judged, nodes: vec![self.session.cursor()] });
        }
        let Some(mut state) = self.coaching.refuting.take() else { return };
        match state.judged.refutation.get(state.nodes.len() - 1) {
            Some(mv) => {
                self.enter_study(true);
                if let Err(cause) = self.follow(mv) {
                    return self.warn(cause.to_string());
                }
                state.nodes.push(self.session.cursor());
            }
            None => {
                state.nodes.truncate(1);
                self.select(state.nodes[0]);
            }
        }
        self.coaching.refuting = Some(state);
    }

    /// Goes to a move after the cursor, which is added as a variation if the record lacks it.
    fn follow(&mut self, mv: &str) -> Result<(), MoveError> {
        let mut added = Ok(self.session.cursor());
        self.session.annotate(|record, node| added = record.add_variation(node, mv));
        self.select(added?);
        self.redraw_tree();
        Ok(())
    }

    /// Against a program, the question is about the person's own last move.
    fn ask_why(&mut self) {
        let (record, cursor) = (self.session.record(), self.session.cursor());
        let is_own =
            |id| record.played(id).is_some_and(|it| self.session.seat(it.mover).is_human());
        let is_answered = self.study().is_none() && self.session.is_at_end() && !is_own(cursor);
        if let Some(own) = record.parent(cursor).filter(|&id| is_answered && is_own(id)) {
            self.select(own);
        }
        self.ask_coach(Purpose::Position, self.game_on_show(), Task::Why);
        self.note("Looking at the move...");
    }

    pub(crate) fn hear_why(&mut self, judged: Judgement) {
        self.note(account(&judged));
        self.coaching.refuting = Some(Refuting { judged, nodes: vec![self.session.cursor()] });
    }

    fn refuting(&self) -> Option<&Refuting> {
        let is_current = |it: &&Refuting| it.nodes.last() == Some(&self.session.cursor());
        self.coaching.refuting.as_ref().filter(is_current)
    }

    /// Where a refutation has got to, once a move of it is on the board.
    pub(crate) fn refutation_progress(&self) -> Option<String> {
        let Refuting { judged, nodes } = self.refuting().filter(|it| it.nodes.len() > 1)?;
        let (shown, rest) = judged.refutation.split_at(nodes.len() - 1);
        let next = match rest.first() {
            Some(mv) => format!("Ask why again for {mv}."),
            None => "Ask why again to go back.".to_owned(),
        };
        let fault = judged.fault().map(|it| it + " ").unwrap_or_default();
        Some(format!("After {}: {}. {fault}{next}", judged.marked(), shown.join(" ")))
    }

    /// The refutation's next move in red, and in yellow what a move of it threatens.
    pub(crate) fn refutation_shapes(&self, game: &dyn AnyGame) -> Vec<Shape> {
        let marked = self.last_judgement().filter(|it| it.label().is_some()).map(|it| (it, 0));
        let shown = self.refuting().map(|it| (&it.judged, it.nodes.len() - 1)).or(marked);
        let Some((judged, ply)) = shown else { return Vec::new() };
        let next = judged.refutation.get(ply).map(|mv| game.route_of(mv));
        let mut shapes = Vec::from_iter(next.map(|cells| Shape { cells, brush: "red" }));
        // A motif is drawn with its move, and stays for as long as that is the last one.
        let motif = judged.motifs.iter().find(|it| it.ply == ply / 2 * 2 && it.cells.len() > 1);
        if let Some((motif, [actor, targets @ ..])) = motif.map(|it| (it, it.cells.as_slice())) {
            let are_arrows = !motif.figures.is_empty() && motif.kind != MotifKind::Shot;
            let cells = |&target| if are_arrows { vec![*actor, target] } else { vec![target] };
            let is_drawn = !matches!(motif.kind, MotifKind::HangingPiece | MotifKind::Mate);
            let targets = targets.iter().filter(|_| is_drawn).map(cells);
            shapes.extend(targets.map(|cells| Shape { cells, brush: "yellow" }));
        }
        shapes.retain(|shape| !shape.cells.is_empty());
        shapes
    }
}

fn account(judged: &Judgement) -> String {
    let (mv, line) = (&judged.played.text, judged.refutation.join(" "));
    match judged.remark() {
        Some(remark) if line.is_empty() => format!("{} {remark}", judged.marked()),
        Some(remark) => format!("{} {remark} Ask why again to play {line}.", judged.marked()),
        None if line.is_empty() => format!("{mv} gives nothing away."),
        None => format!("{mv} is no mistake. Ask why again to play the best answer: {line}."),
    }
}
