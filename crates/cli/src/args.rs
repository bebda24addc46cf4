//! The arguments that several commands share.

use std::path::PathBuf;

use anyhow::bail;
use clap::builder::{RangedU64ValueParser, TypedValueParser};
use clap::{Args, value_parser};
use gameplay::units::parse_size;
use gameplay::view::RuleChoice;
use gameplay::{AgentOptions, Charset, Kind, Setup};

/// The deepest search or count that can be asked for.
pub(crate) const MAX_DEPTH: i64 = 100;

#[derive(Debug, Args)]
pub(crate) struct GameArg {
    #[arg(value_name = "GAME", value_parser = games::find, help = format!("One of {}", games::names()))]
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, Args)]
pub(crate) struct RuleArgs {
    #[arg(long, value_name = "NAME", help = variant_help())]
    variant: Option<String>,
    /// The size of the board, in games that have several
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    size: Option<(u8, u8)>,
    /// The length of a winning line in ttt
    #[arg(long, value_name = "K")]
    in_a_row: Option<u8>,
}

impl RuleArgs {
    pub(crate) fn choice(&self) -> RuleChoice {
        RuleChoice { variant: self.variant.clone(), size: self.size, in_a_row: self.in_a_row }
    }
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Set-up")]
pub(crate) struct SetupArgs {
    #[command(flatten)]
    rules: RuleArgs,
    /// Start from this position, in the game's notation
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
    /// Then make these moves
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Then make this many random moves
    #[arg(long, value_name = "N", value_parser = count_in(0..=10_000))]
    pub(crate) shuffle: Option<usize>,
    /// Repeat all that is random
    #[arg(long, value_name = "N", value_parser = value_parser!(u64))]
    seed: Option<u64>,
}

impl SetupArgs {
    pub(crate) fn into_setup(self) -> Setup {
        Setup {
            rules: self.rules.choice(),
            position: self.position,
            moves: self.moves,
            shuffle: self.shuffle.unwrap_or(0),
            seed: self.seed,
        }
    }
}

fn variant_help() -> String {
    let with_variants = games::GAMES.iter().map(Kind::info).filter(|info| info.variants.len() > 1);
    let lists = with_variants.map(|info| format!("\n{}: {}", info.name, info.variants.join(", ")));
    format!("The variant; the first is the default{}", String::from_iter(lists))
}

#[derive(Debug, Args)]
pub(crate) struct EngineArgs {
    /// The number of search threads [default: every core]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,
    /// The size of the engine's table [default: 64]
    #[arg(long, value_name = "MB", value_parser = count_in(1..=65_536))]
    hash: Option<usize>,
    #[command(flatten)]
    pub(crate) tables: SyzygyArg,
}

impl EngineArgs {
    /// It also opens any endgame tables. `kind` is the command's game, if it has just one.
    pub(crate) fn options(&self, kind: Option<Kind>) -> anyhow::Result<AgentOptions> {
        self.tables.open(kind)?;
        Ok(AgentOptions { threads: self.threads, hash_mb: self.hash })
    }
}

#[derive(Debug, Args)]
pub(crate) struct SyzygyArg {
    /// In chess, use the Syzygy endgame tables in this folder
    #[arg(long, value_name = "FOLDER")]
    pub(crate) syzygy: Option<PathBuf>,
}

impl SyzygyArg {
    pub(crate) fn open(&self, kind: Option<Kind>) -> anyhow::Result<()> {
        match (&self.syzygy, kind.map(|kind| kind.info().name)) {
            (None, _) => Ok(()),
            #[cfg(feature = "chess")]
            (Some(folders), None | Some("chess")) => Ok(chess::syzygy::open(folders).map(drop)?),
            _ => bail!("Syzygy tables are for chess alone"),
        }
    }
}

#[derive(Debug, Args)]
pub(crate) struct CharsetArg {
    /// Draw with letters instead of Unicode figures
    #[arg(long)]
    ascii: bool,
}

impl CharsetArg {
    pub(crate) fn charset(&self) -> Charset {
        if self.ascii { Charset::Ascii } else { Charset::Unicode }
    }
}

pub(crate) fn count_in(
    range: std::ops::RangeInclusive<u64>,
) -> impl TypedValueParser<Value = usize> {
    RangedU64ValueParser::<usize>::new().range(range)
}

pub(crate) fn thread_count() -> impl TypedValueParser<Value = usize> {
    count_in(1..=1024)
}
