//! The arguments that name an opening book.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::anyhow;
use clap::Args;
use gameplay::view::RuleChoice;
use gameplay::{Book, BookMove, BookOptions, Kind};
use serde::Serialize;

use crate::commands::warn_of;
use games::GAMES;

#[derive(Debug, Args)]
pub(crate) struct BookArgs {
    /// Take the openings from this file of games, or in chess from a Polyglot book
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Only those that this person played in it
    #[arg(long, value_name = "NAME", requires = "book")]
    player: Option<String>,
}

/// The same for a command that reads no other file, and so has no `--encoding` of its own.
#[derive(Debug, Args)]
pub(crate) struct EncodedBookArgs {
    #[command(flatten)]
    args: BookArgs,
    /// The book's encoding, such as shift_jis or windows-1251, if it is read wrongly without
    #[arg(long, value_name = "LABEL", requires = "book")]
    encoding: Option<String>,
}

impl BookArgs {
    pub(crate) fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    pub(crate) fn is_given(&self) -> bool {
        self.book.is_some()
    }

    /// The same book with everyone's games.
    pub(crate) fn of_anyone(&self) -> Self {
        Self { book: self.book.clone(), player: None }
    }

    /// With no kind, the file tells which game it is of.
    pub(crate) fn open(
        &self,
        kind: Option<Kind>,
        rules: RuleChoice,
        encoding: Option<&str>,
    ) -> anyhow::Result<Option<Arc<Book>>> {
        let (encoding, player) = (encoding.map(str::to_owned), self.player.clone());
        let options = BookOptions { rules, encoding, player, ..BookOptions::default() };
        let open = |path: &Path| match kind {
            Some(kind) => Book::open(kind, path, &options),
            None => Book::open_any(GAMES, path, &options),
        };
        let Some(path) = &self.book else { return Ok(None) };
        let book = open(path).map_err(|cause| anyhow!(cause))?;
        warn_of(&book.warnings());
        Ok(Some(Arc::new(book)))
    }
}

impl EncodedBookArgs {
    pub(crate) fn open(
        &self,
        kind: Option<Kind>,
        rules: RuleChoice,
    ) -> anyhow::Result<Option<Arc<Book>>> {
        self.args.open(kind, rules, self.encoding.as_deref())
    }
}

#[derive(Serialize)]
pub(crate) struct BookMoveJson {
    r#move: String,
    weight: u32,
    results: Option<ResultsJson>,
}

#[derive(Serialize)]
struct ResultsJson {
    first: u32,
    draw: u32,
    second: u32,
}

impl From<BookMove> for BookMoveJson {
    fn from(BookMove { text, weight, results }: BookMove) -> Self {
        let results = results.map(|[first, draw, second]| ResultsJson { first, draw, second });
        Self { r#move: text, weight, results }
    }
}
