//! Where puzzles go: to standard output, the deck and a worksheet.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Context, ensure};
use coach::{Deck, DeckChange, DeckError, Puzzle, counted, worksheet};
use runtime::{Home, replace_file};

use super::{Puzzles, tell};
use crate::commands::{print, print_json};

const MOST_ON_A_SHEET: usize = 1_000;
/// The answers are printed after this many boards, so that none stands beside its puzzle.
const BOARDS_BEFORE_ANSWERS: usize = 10;

pub(super) struct Output<'a> {
    args: &'a Puzzles,
    count: Option<usize>,
    /// A hash for each puzzle so far, since five million positions would fill the memory.
    seen: HashSet<u64>,
    hasher: RandomState,
    /// Those for the deck and the worksheet.
    stored: Vec<Puzzle>,
    answers: Vec<String>,
    /// Why there are no more.
    lack: Option<String>,
}

impl<'a> Output<'a> {
    /// Refuses now what would fail after the search.
    pub(super) fn new(args: &'a Puzzles, count: Option<usize>) -> anyhow::Result<Self> {
        if let Some(sheet) = &args.sheet {
            let most = MOST_ON_A_SHEET;
            ensure!(count <= Some(most), "a worksheet holds at most {most} puzzles");
            check_sheet(sheet, args)?;
        }
        if args.keep {
            ensure!(count <= Some(Deck::MOST_CARDS), DeckError::Full);
            Home::find().deck()?;
        }
        let (seen, hasher) = Default::default();
        Ok(Self { args, count, seen, hasher, stored: Vec::new(), answers: Vec::new(), lack: None })
    }

    pub(super) fn taken(&self) -> usize {
        self.seen.len()
    }

    /// How many more are wanted.
    pub(super) fn room(&self) -> usize {
        let most = if self.args.sheet.is_some() { MOST_ON_A_SHEET } else { usize::MAX };
        self.count.unwrap_or(most) - self.taken()
    }

    /// Says whether the puzzle was new, and there was room for it.
    pub(super) fn take(&mut self, puzzle: Puzzle) -> anyhow::Result<bool> {
        if self.room() == 0 || !self.seen.insert(self.hasher.hash_one(puzzle.key())) {
            return Ok(false);
        }
        let (args, number) = (self.args, self.taken());
        if args.keep && number > Deck::MOST_CARDS {
            self.stored.clear();
            return Err(DeckError::Full).context("none is kept; choose some with --count");
        }
        let is_stored = args.keep || args.sheet.is_some();
        if args.json {
            // A reader that has had enough doesn't keep the others from being stored.
            print_json(&puzzle).or_else(|error| if is_stored { Ok(()) } else { Err(error) })?;
        } else if !is_stored {
            let game = &*puzzle.open(args.game.kind)?;
            print(prompt::describe_puzzle(number, &puzzle, game, args.charset.charset()))?;
            self.answers.push(prompt::describe_answer(number, &puzzle, game));
            if self.answers.len() == BOARDS_BEFORE_ANSWERS {
                self.print_answers()?;
            }
        }
        self.stored.extend(is_stored.then_some(puzzle));
        Ok(true)
    }

    pub(super) fn explain_lack(&mut self, cause: &str) {
        self.lack = Some(cause.to_owned());
    }

    pub(super) fn finish(mut self) -> anyhow::Result<()> {
        self.print_answers()?;
        match (self.count, self.taken(), &self.lack) {
            (_, 0, Some(cause)) => tell(&format!("Found no puzzle: {cause}.")),
            (Some(count), found, Some(cause)) if found < count => {
                tell(&format!("Found only {found} of the {count} puzzles asked for: {cause}."));
            }
            (None, ..) if self.room() == 0 => tell("Stopped at the most that a worksheet holds."),
            _ => {}
        }
        if self.stored.is_empty() {
            return Ok(());
        }
        // Each is done whether or not the other can be.
        let written = self.args.sheet.as_ref().map_or(Ok(()), |sheet| self.write_sheet(sheet));
        if self.args.keep {
            self.keep()?;
        }
        written
    }

    fn print_answers(&mut self) -> anyhow::Result<()> {
        if !self.answers.is_empty() {
            print(format_args!("{}\n", std::mem::take(&mut self.answers).join("\n")))?;
        }
        Ok(())
    }

    fn write_sheet(&self, sheet: &Path) -> anyhow::Result<()> {
        check_sheet(sheet, self.args)?;
        let page = worksheet(self.args.game.kind, &self.stored)?;
        replace_file(sheet, page.as_bytes())
            .with_context(|| format!("can't write {}", sheet.display()))?;
        self.report(&format!(
            "Wrote {} to {}.",
            counted(self.stored.len(), "puzzle"),
            sheet.display()
        ));
        Ok(())
    }

    fn keep(&self) -> anyhow::Result<()> {
        let (_, added) = Home::find().change_deck(&DeckChange::Add(self.stored.clone()))?;
        let known = match self.stored.len() - added {
            0 => String::new(),
            known => format!(", which already held {known}"),
        };
        let (added, game) = (counted(added, "puzzle"), self.args.game.kind.info().name);
        self.report(&format!("Added {added} to your deck{known}. Try: boardgames practice {game}"));
        Ok(())
    }

    fn report(&self, news: &str) {
        if self.args.json || print(gameplay::text::printable(news)).is_err() {
            tell(news);
        }
    }
}

fn check_sheet(sheet: &Path, args: &Puzzles) -> anyhow::Result<()> {
    let Ok(target) = fs::canonicalize(sheet) else { return Ok(()) };
    let source = args.file.as_ref().and_then(|file| fs::canonicalize(file).ok());
    ensure!(source != Some(target), "--sheet would replace the file that is read; name another");
    ensure!(!sheet.is_dir(), "{} is a folder; name a file", sheet.display());
    ensure!(args.force || !sheet.is_file(), "{} exists; --force replaces it", sheet.display());
    Ok(())
}
