//! The review of a whole file.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use coach::{ReviewLimits, Reviewed, Tally};
use gameplay::Book;
use gameplay::text::printable;
use runtime::{Reviews, Threads, Wake};

use super::ReviewGame;
use crate::commands::print;

/// What has been made of the games so far.
struct Output<'a> {
    command: &'a ReviewGame,
    name: String,
    book: Option<Arc<Book>>,
    /// The bad games that are yet to be told of, each in its place among the others.
    faults: VecDeque<(usize, String)>,
    left_out: usize,
    annotated: String,
    printed: io::Result<()>,
}

impl ReviewGame {
    pub(super) fn review_all(&self) -> anyhow::Result<()> {
        let (kind, (name, selection)) =
            (self.file.kind(), self.file.select(None, self.book.player())?);
        self.check_out()?;
        let first = &selection.entries[0].record;
        let (rules, encoding) = (first.game_at(first.root()).rule_choice(), self.file.encoding());
        let mut output = Output {
            command: self,
            name,
            book: self.book.of_anyone().open(Some(kind), rules, encoding)?,
            faults: selection.faults.clone().into(),
            left_out: 0,
            annotated: String::new(),
            printed: Ok(()),
        };
        let (mut tally, wake): (_, Wake) = (Tally::new(kind, &selection), Arc::new(|| ()));
        let limits = self.limits_or(ReviewLimits::Brief);
        let threads = Threads::for_coaching(self.engine.options(Some(kind))?);
        let reviews = Reviews::start(kind, selection.entries, limits, &threads, &wake);
        let mut reviews = reviews.map_err(|cause| anyhow!(cause))?;
        let [stop, on_signal] = [(); 2].map(|()| reviews.stopper().clone());
        ctrlc::set_handler(move || on_signal.stop()).context("can't listen for Ctrl-C")?;
        prompt::follow_reviews(&mut reviews, tally.count().1, &mut |game| {
            output.add(&game);
            tally.add(&Arc::new(game));
            if output.printed.is_err() && self.out.is_none() {
                stop.stop();
            }
        });
        let finished = output.finish(&tally);
        reviews.check().map_err(|cause| anyhow!(cause)).and(finished)
    }
}

impl Output<'_> {
    fn add(&mut self, game: &Reviewed) {
        let (command, number) = (self.command, game.entry.number);
        self.tell_faults(number);
        let text = command.describe(game, self.book.as_deref()).unwrap_or_default();
        self.print(if command.json { text } else { format!("Game {number}\n{text}\n") });
        match command.out.as_ref().map(|_| command.annotated(game)) {
            Some(Ok(text)) => self.annotated += &text,
            Some(Err(error)) => self.leave_out(&format!("game {number} can't be written: {error}")),
            None => {}
        }
    }

    fn finish(mut self, tally: &Tally) -> anyhow::Result<()> {
        self.tell_faults(usize::MAX);
        if !self.command.json {
            self.print(prompt::describe_report(&tally.report()));
        }
        if !self.annotated.is_empty() {
            self.command.write_out(&self.annotated)?;
        }
        self.printed?;
        let (done, total) = tally.count();
        ensure!(done == total, "stopped after {done} of {total} games");
        ensure!(self.left_out == 0, "{}: games left out: {}", self.name, self.left_out);
        Ok(())
    }

    fn tell_faults(&mut self, before: usize) {
        while let Some((index, error)) = self.faults.pop_front_if(|fault| fault.0 < before) {
            if self.command.json {
                self.print(format!(
                    r#"{{"index":{index},"error":{}}}"#,
                    serde_json::Value::from(&*error)
                ));
            }
            self.leave_out(&error);
        }
    }

    fn leave_out(&mut self, cause: &str) {
        self.left_out += 1;
        // If standard error is closed, the other games are still wanted.
        let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{}: {cause}", self.name)));
    }

    fn print(&mut self, text: String) {
        if self.printed.is_ok() {
            self.printed = print(text);
        }
    }
}
