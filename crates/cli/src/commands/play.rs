use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::Args;
use gameplay::{Charset, Home, Level, Player, SaveFile, Saves, Seat};
use gameplay::{Session, Setup, TimeControl};
use prompt::Console;
use protocols::EngineConfig;

use crate::args::{CharsetArg, EngineArgs, GameArg, SetupArgs, count_in};
use crate::games::GAMES;
use crate::hire::{OutsideArgs, venue};

#[derive(Debug, Args)]
pub(crate) struct Play {
    #[command(flatten)]
    game: GameArg,
    /// Who moves first: human, computer, level:N, random, greedy or PROTOCOL:COMMAND [default: human]
    #[arg(long, value_name = "WHO", value_parser = check_seat)]
    first: Option<String>,
    /// Who moves second [default: computer; human if only --first is given, and is no human]
    #[arg(long, value_name = "WHO", value_parser = check_seat)]
    second: Option<String>,
    /// The computer's strength [default: one that suits a casual player of this game]
    #[arg(long, value_name = "1-10")]
    level: Option<Level>,
    /// Each side's clock: 10s+0.1s, or 5+3 for minutes plus seconds
    #[arg(long, value_name = "C")]
    clock: Option<TimeControl>,
    /// Go on with the newest unfinished save of this game
    #[arg(long, conflicts_with_all = ["position", "moves", "shuffle"])]
    resume: bool,
    /// Go on with the game in a save or a record file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["resume", "position", "moves", "shuffle"])]
    open: Option<PathBuf>,
    /// Which game of that file, counted from 1
    #[arg(long, value_name = "N", requires = "open", value_parser = count_in(1..=u32::MAX.into()))]
    index: Option<usize>,
    /// No undo, hints or evaluation, as in a club or a class
    #[arg(long)]
    strict: bool,
    /// Print the board and read moves line by line
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    charset: CharsetArg,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    outside: OutsideArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

/// The seat is read again later, when the level is known.
fn check_seat(text: &str) -> Result<String, String> {
    Seat::parse(text, Level::FULL).map(|_| text.to_owned())
}

impl Play {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (saves, setup) = (Saves::new(&Home::find(), GAMES), self.setup.clone().into_setup());
        let (mut session, file) = if self.resume || self.open.is_some() {
            self.continued_game(&saves, &setup)?
        } else {
            let seats = self.seats().map_err(|message| anyhow!(message))?;
            (Session::new(self.game.kind, setup, seats, self.clock)?, saves.new_file())
        };
        if self.strict {
            session.make_strict();
        }
        let (venue, charset) =
            (venue(self.outside.terms(self.engine.options()), self.strict), self.charset.charset());
        if !self.plain && tui::is_available() {
            return open_screen(tui::Launch { venue, charset, game: Some((session, file)) });
        }
        let console = Console {
            echo: !io::stdin().is_terminal(),
            input: &mut io::stdin().lock(),
            output: &mut io::stdout().lock(),
            warnings: &mut io::stderr(),
            charset,
        };
        Ok(prompt::play(session, file, &*venue.hire, venue.coach_options, console)?)
    }

    fn seats(&self) -> Result<[Seat; 2], String> {
        let first = self.seat(self.first.as_deref().unwrap_or("human"))?;
        let opponent = if first.is_human() { "computer" } else { "human" };
        Ok([first, self.seat(self.second.as_deref().unwrap_or(opponent))?])
    }

    fn seat(&self, text: &str) -> Result<Seat, String> {
        Seat::parse(text, self.level.unwrap_or(self.game.kind.casual_level()))
    }

    /// A saved or recorded game, in which the flags that are given overrule the file.
    fn continued_game(&self, saves: &Saves, setup: &Setup) -> anyhow::Result<(Session, SaveFile)> {
        let kind = self.game.kind;
        let mut saved = match &self.open {
            Some(path) => saves.open(path, kind, &setup.rules, self.index.unwrap_or(1))?,
            None => {
                let listing = saves.list();
                super::warn_of(&listing.damaged);
                let missing = || format!("there is no such saved game of {}", kind.info().name);
                listing.into_latest(kind, &setup.rules).with_context(missing)?
            }
        };
        let session = &mut saved.session;
        for (player, given) in Player::ALL.into_iter().zip([&self.first, &self.second]) {
            let is_computer = matches!(session.seat(player), Seat::Computer(_));
            let relevelled = (is_computer && self.level.is_some()).then_some("computer");
            if let Some(text) = given.as_deref().or(relevelled) {
                session.set_seat(player, self.seat(text).map_err(|message| anyhow!(message))?);
            }
        }
        self.clock.into_iter().for_each(|control| session.set_time_control(control));
        setup.seed.into_iter().for_each(|seed| session.set_seed(seed));
        Ok((saved.session, saved.file))
    }
}

pub(crate) fn open_menu() -> anyhow::Result<()> {
    let venue = venue(EngineConfig::default(), false);
    open_screen(tui::Launch { venue, charset: Charset::Unicode, game: None })
}

fn open_screen(launch: tui::Launch) -> anyhow::Result<()> {
    for line in tui::run(launch).context("the screen failed")? {
        // After a hang-up there is no terminal left to tell.
        let _ = writeln!(io::stderr(), "{line}");
    }
    Ok(())
}
