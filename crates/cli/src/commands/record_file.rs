//! The file argument of the commands that go through every game in it.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use clap::Args;
use coach::Selection;
use gameplay::text::printable;
use gameplay::{AnyRecord, Kind, RecordError, RecordInput, Records};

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
        let (name, mut records) = self.open()?;
        let selection = match index {
            None => Selection::gather(&mut records, &|_| true, player),
            Some(index) => gameplay::nth_record(records, index).and_then(|record| {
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
        render: impl Fn(u64, &dyn AnyRecord) -> Result<String, RecordError>,
        render_error: impl Fn(u64, &RecordError) -> String,
    ) -> anyhow::Result<()> {
        let (name, records) = self.open()?;
        let mut output = BufWriter::new(io::stdout().lock());
        let (mut games, mut bad) = (0, 0);
        for record in records {
            games += 1;
            let (error, place) = match record.map(|record| render(games, &*record)) {
                Ok(Ok(text)) => {
                    output.write_all(text.as_bytes())?;
                    continue;
                }
                Ok(Err(error)) => (error, format!("{name}: game {games}")),
                Err(error) if error.game().is_some() => (error, name.clone()),
                Err(error) => return Err(error).context(name),
            };
            bad += 1;
            output.write_all(render_error(games, &error).as_bytes())?;
            output.flush()?;
            // If standard error is closed, the other games are still wanted.
            let _ = writeln!(io::stderr(), "error: {}: {error}", printable(&place));
        }
        output.flush()?;
        match (games, bad) {
            (0, _) => bail!("{name}: there is no game in it"),
            (_, 0) => Ok(()),
            _ => bail!("{name}: games left out: {bad} of {games}"),
        }
    }
}
