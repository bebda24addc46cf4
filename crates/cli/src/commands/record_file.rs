//! The file argument of the commands that go through every game in it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::Args;
use coach::Selection;
use gameplay::text::printable;
use gameplay::{AnyRecord, Kind, RecordError, RecordInput, Records};

use super::each_game;
use crate::args::{GameArg, RuleArgs};

#[derive(Debug, Args)]
pub(super) struct RecordFile {
    #[command(flatten)]
    game: GameArg,
    /// A file of games in any of the game's formats, or - for standard input
    file: PathBuf,
    /// The file's encoding, such as shift_jis or windows-1251, if it is read wrongly without
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    #[command(flatten, next_help_heading = "Rules, for games that don't state theirs")]
    rules: RuleArgs,
}

impl RecordFile {
    pub(super) fn kind(&self) -> Kind {
        self.game.kind
    }

    pub(super) fn path(&self) -> &Path {
        &self.file
    }

    pub(super) fn encoding(&self) -> Option<&str> {
        self.encoding.as_deref()
    }

    /// What the file is called in a message, and the games that are wanted of it, or a person's.
    pub(super) fn select(
        &self,
        index: Option<usize>,
        player: Option<&str>,
    ) -> anyhow::Result<(String, Selection)> {
        let (name, records) = self.open()?;
        let warn = |record: &dyn AnyRecord| {
            for lost in record.lost_variations() {
                let _ = writeln!(io::stderr(), "warning: {}: {lost}", printable(&name));
            }
        };
        let selection = match index {
            None => {
                let mut records = records.inspect(|game| game.iter().for_each(|it| warn(&**it)));
                Selection::gather(&mut records, &|_| true, player)
            }
            Some(index) => gameplay::nth_record(records, index).and_then(|record| {
                warn(&*record);
                Selection::gather(&mut [Ok(record)].into_iter(), &|_| true, player)
            }),
        };
        Ok((name.clone(), selection.map_err(|cause| anyhow!("{name}: {cause}"))?))
    }

    /// What the file is called in a message, and its games.
    fn open(&self) -> anyhow::Result<(String, Records<'_>)> {
        let (name, input) = match self.file.to_str() {
            Some("-") => {
                ("standard input".into(), RecordInput::Stream(Box::new(io::stdin().lock())))
            }
            _ => (self.file.display().to_string(), RecordInput::Path(&self.file)),
        };
        let records =
            self.kind().records().read(input, &self.rules.choice(), self.encoding.as_deref());
        Ok((name.clone(), records.context(name)?))
    }

    /// Prints what `render` makes of each game and its index. A game that it or the reader refuses
    /// is reported, with what `render_error` makes of it, and fails the command at the end.
    pub(super) fn print_each(
        &self,
        render: impl Fn(u64, &dyn AnyRecord) -> Result<String, RecordError> + Sync,
        render_error: impl Fn(u64, &RecordError) -> String + Sync,
    ) -> anyhow::Result<()> {
        let (name, records) = self.open()?;
        each_game::print(
            &name,
            records,
            &each_game::Printer { render: &render, render_error: &render_error },
        )
    }
}
