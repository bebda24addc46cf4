mod input;
mod lichess;
mod output;
mod search;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use clap::{Args, value_parser};
use coach::Puzzle;
use gameplay::text::printable;

use self::input::Input;
use self::output::Output;
use self::search::Search;
use crate::args::{CharsetArg, GameArg, RuleArgs, SyzygyArg, count_in, thread_count};

const SELF_PLAY_COUNT: usize = 10;

#[derive(Debug, Args)]
pub(crate) struct Puzzles {
    #[command(flatten)]
    game: GameArg,
    /// A file of games or a lichess CSV, or - for standard input [default: self-play]
    file: Option<PathBuf>,
    /// How many [default: all in the file, or 10 from self-play]
    #[arg(long, value_name = "N", value_parser = count_in(1..=u32::MAX.into()))]
    count: Option<usize>,
    /// Repeat the same self-play
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only the positions that this player faced
    #[arg(long, value_name = "NAME", requires = "file")]
    player: Option<String>,
    /// Only puzzles with this motif, such as fork
    #[arg(long, value_name = "NAME")]
    motif: Option<String>,
    /// Only puzzles of these difficulties, from 1 (very easy) to 5, such as 1,2
    #[arg(long, value_name = "N", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u8).range(1..=i64::from(Puzzle::HARDEST)))]
    difficulty: Vec<u8>,
    /// Add them to your deck, for `practice`
    #[arg(long)]
    keep: bool,
    /// Write a worksheet to print, in HTML
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "sheet")]
    force: bool,
    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// How many games are searched at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,
    #[command(flatten)]
    tables: SyzygyArg,
    /// The file's encoding, such as shift_jis or windows-1251, if it is read wrongly without
    #[arg(long, value_name = "LABEL", requires = "file")]
    encoding: Option<String>,
    #[command(flatten)]
    charset: CharsetArg,
    #[command(
        flatten,
        next_help_heading = "Rules, for self-play and games that don't state theirs"
    )]
    rules: RuleArgs,
}

impl Puzzles {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        self.game.kind.start(&self.rules.choice())?;
        self.tables.open(Some(self.game.kind))?;
        let count = self.count.or(self.file.is_none().then_some(SELF_PLAY_COUNT));
        let mut output = Output::new(&self, count)?;
        let searched = self.search(&mut output);
        // What was found before a fault is still wanted.
        if searched.is_ok() || output.taken() > 0 {
            output.finish()?;
        }
        searched
    }

    fn search(&self, output: &mut Output<'_>) -> anyhow::Result<()> {
        let Some(path) = &self.file else { return Search::new(self)?.in_self_play(output) };
        let (name, input) = Input::open(path, self)?;
        let left_out = match input {
            Input::Games(records) => Search::new(self)?.in_records(&name, records, output)?,
            Input::Lichess(rows) => {
                ensure!(
                    self.player.is_none(),
                    "{name}: --player needs games, and these are puzzles"
                );
                rows.import(&name, self, output)?
            }
        };
        ensure!(left_out == 0, "{name}: games or rows left out: {left_out}");
        Ok(())
    }

    fn wants(&self, Puzzle { motifs, difficulty, .. }: &Puzzle) -> bool {
        let letters = |name: &str| name.replace([' ', '-'], "").to_lowercase();
        let is_shown = |wanted: &String| motifs.iter().any(|it| letters(it) == letters(wanted));
        (self.difficulty.is_empty() || self.difficulty.contains(difficulty))
            && self.motif.as_ref().is_none_or(is_shown)
    }
}

/// If standard error is closed, the puzzles are still wanted.
fn tell(news: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(news));
}
