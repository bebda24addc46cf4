use std::path::PathBuf;

use clap::Args;
use gameplay::{Seat, Session};
use protocols::EngineConfig;
use runtime::{SaveFile, Saves};
use tui::Opening;

use super::play::{open_board, open_file};
use crate::args::{CharsetArg, EngineArgs, GameArg, SetupArgs, count_in};
use crate::book::BookArgs;
use crate::seats::launch;
use games::GAMES;

#[derive(Debug, Args)]
pub(crate) struct Study {
    #[command(flatten)]
    game: GameArg,
    /// Study the game in a save or a record file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves", "shuffle"])]
    open: Option<PathBuf>,
    /// Which game of that file, counted from 1
    #[arg(long, value_name = "N", requires = "open", value_parser = count_in(1..=u32::MAX.into()))]
    index: Option<usize>,
    #[command(flatten)]
    book: BookArgs,
    /// The files' encoding, such as shift_jis or windows-1251, if they are read wrongly without
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    /// Print the board and read moves line by line
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    charset: CharsetArg,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Study {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let terms = EngineConfig {
            resources: self.engine.options(Some(self.game.kind))?,
            ..EngineConfig::default()
        };
        let (mut launch, kind, setup) =
            (launch(terms, false), self.game.kind, self.setup.into_setup());
        let (saves, encoding) = (Saves::new(&launch.home, GAMES), self.encoding.as_deref());
        let mut rules = setup.rules.clone();
        let mut opening = match &self.open {
            Some(path) => open_file(&saves, path, kind, &rules, encoding, self.index)?,
            None => {
                let session =
                    Session::new(kind, setup, [Seat::Human, Seat::Human], None, runtime::today())?;
                Opening::Game(Box::new((session, None)))
            }
        };
        if let Opening::Game(game) = &mut opening {
            rules = game.0.game().rule_choice();
            // A saved game stays one, and its study gets a save of its own.
            if !game.0.is_study() && game.1.as_ref().is_some_and(SaveFile::is_saved) {
                game.1 = Some(saves.new_file());
            }
        }
        launch.config.book = self.book.open(Some(kind), rules, encoding)?;
        let prepare = Box::new(|session: Session| Ok(session.into_study()));
        open_board(launch, self.charset.charset(), self.plain, opening, prepare)
    }
}
