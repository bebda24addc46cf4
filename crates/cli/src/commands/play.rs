use std::io::{self, IsTerminal};

use anyhow::anyhow;
use clap::Args;
use gameplay::{AnyGame, Level, Seat, Session, TimeControl};
use prompt::Console;

use crate::args::{CharsetArg, EngineArgs, GameArg, SetupArgs};
use crate::hire::{OutsideArgs, hire_ready};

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
    /// The computer's strength [default: 4]
    #[arg(long, value_name = "1-10")]
    level: Option<Level>,
    /// Each side's clock: 10s+0.1s, or 5+3 for minutes plus seconds
    #[arg(long, value_name = "C")]
    clock: Option<TimeControl>,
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
        let seats = self.seats().map_err(|message| anyhow!(message))?;
        let session = Session::new(self.game.kind, self.setup.into_setup(), seats, self.clock)?;
        let terms = self.outside.terms(self.engine.options());
        let hire = move |seat: &Seat, game: &dyn AnyGame| hire_ready(seat, game, &terms);
        let console = Console {
            echo: !io::stdin().is_terminal(),
            input: &mut io::stdin().lock(),
            output: &mut io::stdout().lock(),
            charset: self.charset.charset(),
        };
        Ok(prompt::play(session, &hire, console)?)
    }

    fn seats(&self) -> Result<[Seat; 2], String> {
        let seat = |text| Seat::parse(text, self.level.unwrap_or(Level::CASUAL));
        let first = seat(self.first.as_deref().unwrap_or("human"))?;
        let opponent = if first.is_human() { "computer" } else { "human" };
        Ok([first, seat(self.second.as_deref().unwrap_or(opponent))?])
    }
}
