use std::mem;

use board_core::record::{Record, RecordError};
use board_core::{MoveError, MoveErrorKind, Player, Position};

use super::Step;
use crate::sgf::verbatim::{self, Kept};
use crate::sgf::{Dialect, Property, info};
use crate::termination::{self, written_outcome};
use crate::tree::Mark;
use crate::{Builder, Notation, Tags, clock, limit, unsupported};

/// Makes a record of whole nodes.
pub(super) struct Game<D: Dialect> {
    builder: Builder<D::Board>,
    /// The nodes with no move since the latest move.
    waiting: String,
    in_main_line: bool,
    /// Whether a variation has been opened, and has no move yet.
    is_opening: bool,
    /// Where each open variation began.
    marks: Vec<Mark>,
    skips_moves: bool,
}

impl<D: Dialect> Game<D> {
    pub(super) fn new(start: D::Board, skips_moves: bool) -> Self {
        let builder = Builder::new(start, Tags::default());
        let (waiting, marks) = (String::new(), Vec::new());
        Self { builder, waiting, in_main_line: true, is_opening: false, marks, skips_moves }
    }

    pub(super) fn root(&mut self, properties: &[Property<'_>]) -> Step {
        let mut kept = Kept::default();
        for (index, property) in properties.iter().enumerate() {
            // A tag is one value on one line.
            let has_lines = property.value.contains('\n');
            let is_list =
                property.is_further || properties.get(index + 1).is_some_and(|it| it.is_further);
            match &*property.name {
                "C" => self.builder.comment(&property.value),
                "FF" | "CA" => {}
                name => {
                    let is_tag = self.read_tag(property, !has_lines && !is_list)?;
                    if !is_tag || name == "GC" && has_lines {
                        kept.push(property);
                    }
                }
            }
        }
        self.keep(&kept);
        Ok(())
    }

    pub(super) fn node(&mut self, properties: &[Property<'_>]) -> Step {
        if self.skips_moves {
            let properties = if self.in_main_line { properties } else { &[] };
            let mut others = properties.iter().filter(|property| !property.is_move());
            return others.try_for_each(|property| self.read_tag(property, false).map(drop));
        }
        let plies = self.builder.plies();
        let mv = properties.iter().find(|property| property.is_move());
        if let Some(mv) = mv {
            play::<D>(&mut self.builder, mv).map_err(|fault| (mv.offset, fault))?;
        }
        // A move after the end of the game makes no ply.
        let has_ply = self.builder.plies() > plies;
        let movers_clock = ["WL", "BL"][self.builder.position().turn().index()];
        let mut kept = Kept::default();
        for property in properties {
            let (name, value) = (&*property.name, &*property.value);
            match (name, clock::parse(value.trim()), info::read_nag(property)) {
                ("B" | "W" | "FF" | "CA", ..) => {}
                ("C", ..) if mv.is_some() => self.builder.comment(value),
                ("C", ..) => {
                    self.builder.introduce(value);
                    kept.push(property);
                }
                _ if D::SETUP.contains(&name) && name != "PL" => {
                    let message = format_args!("{name} sets up a position after the first move");
                    return Err((property.offset, unsupported(message)));
                }
                (_, Some(millis), _) if has_ply && name == movers_clock => {
                    self.builder.clock(millis);
                }
                (.., Some(nag)) if has_ply => self.builder.nag(nag),
                // Each line of a tree may have players and a result of its own.
                _ if self.in_main_line && self.read_tag(property, false)? => {}
                _ => kept.push(property),
            }
        }
        if has_ply {
            self.is_opening = false;
            if let Some(nodes) = self.take_waiting(true) {
                self.builder.verbatim().before = nodes;
            }
            self.keep(&kept);
        } else if !kept.text.is_empty() {
            self.waiting.extend([";", &kept.text]);
        }
        Ok(())
    }

    fn read_tag(&mut self, property: &Property<'_>, any_name: bool) -> Step<bool> {
        info::read_tag::<D>(property, any_name, self.builder.tags_mut())
            .map_err(|fault| (property.offset, fault))
    }

    fn keep(&mut self, kept: &Kept) {
        if !kept.text.is_empty() {
            self.builder.verbatim().own.push_str(&kept.text);
        }
    }

    /// A lone comment before a move is written from the record just so, and needn't be kept.
    fn take_waiting(&mut self, before_move: bool) -> Option<String> {
        let nodes = mem::take(&mut self.waiting);
        let is_lone_comment =
            || matches!(&verbatim::nodes(&nodes)[..], [it] if it.len() == 1 && it[0].name == "C");
        (!(nodes.is_empty() || before_move && is_lone_comment())).then_some(nodes)
    }

    /// The nodes that no move followed go to the one before them.
    fn end_sequence(&mut self) {
        self.builder.drop_introduction();
        if let Some(nodes) = self.take_waiting(false) {
            self.builder.verbatim().after.push_str(&nodes);
        }
    }

    pub(super) fn open(&mut self) -> Result<(), RecordError> {
        if !mem::replace(&mut self.is_opening, true) {
            self.end_sequence();
        }
        self.marks.push(self.builder.mark());
        self.builder.open()
    }

    pub(super) fn lose(&mut self, offset: usize, fault: RecordError) -> Step {
        self.waiting.clear();
        match self.marks.last().filter(|_| !self.in_main_line) {
            Some(&mark) => self.builder.lose(mark, offset, fault),
            None => Err(fault),
        }
        .map_err(|fault| (offset, fault))
    }

    pub(super) fn close(&mut self) {
        self.marks.pop();
        if mem::take(&mut self.is_opening) && !self.in_main_line && !self.waiting.is_empty() {
            let variation = format!("({})", mem::take(&mut self.waiting));
            self.builder.forget_introduction();
            self.builder.verbatim().variations += &variation;
        }
        self.end_sequence();
        self.in_main_line = false;
        self.builder.end_main_line();
        self.builder.close();
    }

    pub(super) fn finish(mut self) -> Record<D::Board> {
        let result = self.builder.tags_mut().known("Result").and_then(D::read_result);
        let mut record = self.builder.finish(result.map(|(outcome, _)| outcome));
        if let Some((outcome, Some(reason))) = result
            && record.tag(termination::TAG).is_none()
            && limit::check_tags(record.tags.len() + 1).is_ok()
        {
            record.set_tag(termination::TAG, reason.words());
            // The reason for a result that the board refutes is no reason for the true one.
            if written_outcome(&record) != Some(outcome) {
                record.remove_tag(termination::TAG);
            }
        }
        record
    }
}

fn play<D: Dialect>(builder: &mut Builder<D::Board>, mv: &Property<'_>) -> Result<(), RecordError> {
    let position = *builder.position();
    let (text, remark) = D::read_move(&position, mv.value.trim())
        .map_err(|error| builder.refusal(error, &mv.value))?;
    let mover = if mv.name == "B" { Player::First } else { Player::Second };
    let is_over = position.outcome().is_some();
    let is_out_of_turn = mover != position.turn() && !is_over && position.forced_pass().is_none();
    // Editors made for Go close a game with passes, and not always in turn.
    if text == "--" && (is_over || is_out_of_turn) {
        return Ok(());
    }
    if is_out_of_turn {
        let side = D::Board::PLAYER_TAGS[position.turn().index()];
        let error = MoveError::new(MoveErrorKind::MustMove, format_args!("it is {side}'s turn"));
        return Err(builder.refusal(error, &text));
    }
    builder.play(&text)?;
    builder.comment(&remark);
    Ok(())
}
