//! What is said about the moves of a tree.

use std::time::Duration;

use super::{NO_CLOCK, NodeId, Tree};
use crate::internal::record::clock;
use crate::internal::record::notes::{AS_TEXT, Notes, commands, join};
use crate::record::Eval;

impl<M: Copy> Tree<M> {
    pub fn clock(&self, id: NodeId) -> Option<Duration> {
        let millis = self.entry(id).clock_millis;
        (millis != NO_CLOCK).then(|| Duration::from_millis(millis))
    }

    #[inline]
    pub fn set_clock_millis(&mut self, id: NodeId, millis: Option<u64>) {
        self.entry_mut(id).clock_millis = millis.map_or(NO_CLOCK, |time| time.min(clock::LONGEST));
    }

    #[inline]
    pub fn eval(&self, id: NodeId) -> Option<Eval> {
        self.evals.get(id.index()).copied().flatten()
    }

    #[inline]
    pub fn set_eval(&mut self, id: NodeId, eval: Option<Eval>) {
        if id.index() >= self.evals.len() {
            self.evals.resize(self.entries.capacity(), None);
        }
        self.evals[id.index()] = eval;
    }

    pub fn notes(&self, id: NodeId) -> Option<&Notes> {
        self.entry(id).notes.checked_sub(1).map(|index| &self.notes[index as usize])
    }

    /// Whether it has a clock, an evaluation or any note.
    pub fn is_annotated(&self, id: NodeId) -> bool {
        self.clock(id).is_some()
            || self.eval(id).is_some()
            || self.notes(id).is_some_and(|notes| *notes != Notes::default())
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        if self.entry(id).notes == 0 {
            // Where one move has a note, several have.
            self.notes.reserve(if self.notes.is_empty() { 16 } else { 1 });
            self.notes.push(Notes::default());
            self.entry_mut(id).notes = self.notes.len() as u32;
        }
        let index = self.entry(id).notes as usize - 1;
        &mut self.notes[index]
    }

    /// Takes the clock and the evaluation that begin a comment, as most in a large database do,
    /// and returns the rest of it.
    #[inline(always)]
    pub fn add_leading_commands<'a>(&mut self, id: NodeId, comment: &'a str) -> &'a str {
        let mut rest = skip_space(comment);
        loop {
            let length = if let Some(millis) = clock::leading_clock(rest)
                && self.lacks_clock(id)
            {
                self.entry_mut(id).clock_millis = millis;
                clock::USUAL_LENGTH
            } else if let Some(value) = rest.strip_prefix("[%eval ")
                && let Some((eval, length)) = Eval::leading_score(value)
                && value.as_bytes().get(length) == Some(&b']')
                && self.eval(id).is_none()
            {
                self.set_eval(id, Some(eval));
                "[%eval ]".len() + length
            } else {
                return rest;
            };
            rest = skip_space(&rest[length..]);
            if rest.is_empty() {
                return rest;
            }
        }
    }

    /// Adds to the comment after a move. The commands in it that are known become data.
    pub fn add_comment(&mut self, id: NodeId, text: &str) {
        let mut from = 0;
        for (span, name, value) in commands(text) {
            if text[span.clone()] == *AS_TEXT {
                self.add_text(id, &text[from..span.start]);
                from = span.end;
                break;
            }
            let taken = if name == "clk" && self.lacks_clock(id) {
                self.set_clock_millis(id, clock::parse(value));
                !self.lacks_clock(id)
            } else if name == "eval" && self.eval(id).is_none() {
                self.set_eval(id, Eval::parse(value));
                self.eval(id).is_some()
            } else {
                self.notes_mut(id).take_command(name, value)
            };
            if taken {
                self.add_text(id, &text[from..span.start]);
                from = span.end;
            }
        }
        self.add_text(id, &text[from..]);
    }

    /// Whether a reader would take any of the comment after a move for a command.
    pub fn has_command_in_comment(&self, id: NodeId) -> bool {
        let comment = self.notes(id).map_or("", |notes| &notes.after);
        commands(comment).any(|(span, name, value)| match name {
            "clk" => self.lacks_clock(id) && clock::parse(value).is_some(),
            "eval" => self.eval(id).is_none() && Eval::parse(value).is_some(),
            _ => comment[span] == *AS_TEXT || Notes::default().take_command(name, value),
        })
    }

    #[inline(always)]
    fn add_text(&mut self, id: NodeId, text: &str) {
        if !text.trim_ascii().is_empty() {
            join(&mut self.notes_mut(id).after, text);
        }
    }

    #[inline(always)]
    fn lacks_clock(&self, id: NodeId) -> bool {
        id != NodeId::ROOT && self.entry(id).clock_millis == NO_CLOCK
    }

    pub fn add_nag(&mut self, id: NodeId, nag: u8) {
        if id != NodeId::ROOT {
            let nags = &mut self.notes_mut(id).nags;
            if !nags.contains(&nag) {
                nags.push(nag);
            }
        }
    }
}

#[inline(always)]
fn skip_space(text: &str) -> &str {
    text.strip_prefix(' ').unwrap_or(text)
}
