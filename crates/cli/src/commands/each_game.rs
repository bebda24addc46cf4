//! Printing every game of a file, on every core.
//!
//! One thread reads, since only that finds each game's end, number and lines as a lone reader does.
//! Writing a game out takes several times as long, and all threads share that.

use std::io::{self, Write};
use std::{iter, thread};

use anyhow::{Context, bail};
use gameplay::text::printable;
use gameplay::{AnyRecord, RecordError, Records};

use crate::in_order::{self, JOB_WEIGHT};

/// What a game weighs beyond its text, so that a batch of tiny ones isn't huge in memory.
const GAME_WEIGHT: usize = 256;

type Game = (u64, Result<Box<dyn AnyRecord>, RecordError>);

/// What is printed for a game and its index, and for one that is bad.
pub(super) struct Printer<'a> {
    pub(super) render: &'a (dyn Fn(u64, &dyn AnyRecord) -> Result<String, RecordError> + Sync),
    pub(super) render_error: &'a (dyn Fn(u64, &RecordError) -> String + Sync),
}

/// The output of a batch of games.
struct Printed {
    text: String,
    /// Each with the length of the text that comes before it.
    errors: Vec<(usize, Fault)>,
    /// They go back to be freed by the thread that made them, which is much the quicker way.
    games: Vec<Game>,
}

enum Fault {
    Variation(String),
    Game(String),
    File(RecordError),
}

pub(super) fn print(name: &str, records: Records<'_>, printer: &Printer<'_>) -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    let (mut games, mut bad_games, mut bad_variations) = (0, 0, 0);
    let take = |printed: Printed| -> anyhow::Result<()> {
        games += printed.games.len();
        let mut from = 0;
        for (end, fault) in printed.errors {
            output.write_all(&printed.text.as_bytes()[from..end])?;
            output.flush()?;
            from = end;
            let (count, message) = match fault {
                Fault::Variation(message) => (&mut bad_variations, message),
                Fault::Game(message) => (&mut bad_games, message),
                Fault::File(error) => return Err(error).context(name.to_owned()),
            };
            *count += 1;
            // If standard error is closed, the other games are still wanted.
            let _ = writeln!(io::stderr(), "error: {}: {message}", printable(name));
        }
        Ok(output.write_all(&printed.text.as_bytes()[from..])?)
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    in_order::map(threads, batches(records), |games| printer.print(games), take)?;
    output.flush()?;
    match (games, bad_games, bad_variations) {
        (0, ..) => bail!("{name}: there is no game in it"),
        (_, 0, 0) => Ok(()),
        (_, 0, _) => bail!("{name}: variations left out: {bad_variations}"),
        (.., 0) => bail!("{name}: games left out: {bad_games} of {games}"),
        _ => bail!("{name}: games left out: {bad_games} of {games}; variations: {bad_variations}"),
    }
}

/// The games in batches, each with its weight.
fn batches(records: Records<'_>) -> impl Iterator<Item = (Vec<Game>, usize)> {
    let mut games = (1..).zip(records);
    iter::from_fn(move || {
        let (mut batch, mut weight) = (Vec::new(), 0);
        while weight < JOB_WEIGHT
            && let Some(game) = games.next()
        {
            weight += GAME_WEIGHT + game.1.as_ref().map_or(0, |record| record.source_length());
            batch.push(game);
        }
        (weight > 0).then_some((batch, weight))
    })
}

impl Printer<'_> {
    fn print(&self, games: Vec<Game>) -> Printed {
        let (mut text, mut errors) = (String::new(), Vec::new());
        for &(index, ref game) in &games {
            match game.as_ref().map(|record| (record, (self.render)(index, &**record))) {
                Ok((record, Ok(rendered))) => {
                    text += &rendered;
                    let lost = record.lost_variations().into_iter().map(Fault::Variation);
                    errors.extend(lost.map(|fault| (text.len(), fault)));
                }
                Ok((_, Err(error))) => {
                    text += &(self.render_error)(index, &error);
                    errors.push((text.len(), Fault::Game(format!("game {index}: {error}"))));
                }
                Err(error) if error.game().is_some() => {
                    text += &(self.render_error)(index, error);
                    errors.push((text.len(), Fault::Game(error.to_string())));
                }
                Err(error) => errors.push((text.len(), Fault::File(error.clone()))),
            }
        }
        Printed { text, errors, games }
    }
}
