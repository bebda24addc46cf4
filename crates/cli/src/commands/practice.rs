use clap::Args;
use controller::Drill;
use gameplay::Kind;
use protocols::EngineConfig;
use tui::Opening;

use super::play::open_board;
use crate::args::{CharsetArg, EngineArgs};
use crate::seats::launch;

#[derive(Debug, Args)]
pub(crate) struct Practice {
    #[arg(value_name = "GAME", value_parser = games::find, help = format!("One of {} [default: all]", games::names()))]
    kind: Option<Kind>,
    /// List the lessons, instead of dealing the puzzles that are due
    #[arg(long)]
    lessons: bool,
    /// Print the board and read moves line by line
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    charset: CharsetArg,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Practice {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let terms =
            EngineConfig { resources: self.engine.options(self.kind)?, ..EngineConfig::default() };
        let name = self.kind.map(|kind| kind.info().name);
        let drill = match self.lessons {
            true => Drill::Lessons(name.unwrap_or_default().to_owned()),
            false => Drill::Puzzles(name.unwrap_or("all").to_owned()),
        };
        let (launch, charset) = (launch(terms, false), self.charset.charset());
        open_board(launch, charset, self.plain, Opening::Practice(drill), Box::new(Ok))
    }
}
