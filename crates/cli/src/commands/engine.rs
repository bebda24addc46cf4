use std::ffi::OsString;
use std::io::{self, BufReader};

use clap::Args;
use gameplay::Level;
use gameplay::view::RuleChoice;
use protocols::{Protocol, ServerOptions};

use crate::args::{EngineArgs, GameArg};
use crate::book::EncodedBookArgs;
use crate::seats::LimitArgs;

#[derive(Debug, Args)]
#[command(
    mut_arg("threads", |arg| arg.help("The number of search threads [default: 1]")),
    after_help = "The limits are for moves on which the GUI sets none [default: --time 1s].\n\
        A link to this program named boardgames-PROTOCOL or pbrain-boardgames needs no arguments."
)]
pub(crate) struct Engine {
    #[command(flatten)]
    game: GameArg,
    #[arg(long, value_name = "NAME", help = format!("The first is the default{}", Protocol::summary()))]
    protocol: Option<String>,
    /// The strength
    #[arg(long, value_name = "1-10", default_value = "10")]
    level: Level,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    book: EncodedBookArgs,
}

impl Engine {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let protocol = Protocol::find(self.game.kind.info().name, self.protocol.as_deref());
        let (resources, default_limits) =
            (self.engine.options(Some(self.game.kind))?, self.limits.timing());
        let (kind, level) = (self.game.kind, self.level);
        let book = self.book.open(Some(kind), RuleChoice::default())?;
        let options = ServerOptions { kind, resources, level, default_limits, book };
        let (input, output) = (BufReader::new(io::stdin()), &mut io::stdout());
        Ok(protocol.map_err(anyhow::Error::msg)?.serve(options, input, output)?)
    }
}

/// The program's arguments. Under an engine's name, and with no command, they are `engine`'s.
pub(crate) fn arguments() -> Vec<OsString> {
    let mut args = Vec::from_iter(std::env::args_os());
    if let Some(protocol) = args.first().and_then(|name| Protocol::for_program(name.as_ref()))
        && args
            .get(1)
            .is_none_or(|arg| arg != "--version" && arg.as_encoded_bytes().starts_with(b"-"))
    {
        args.splice(1..1, ["engine", protocol.game, "--protocol", protocol.name].map(Into::into));
    }
    args
}
