use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use clap::{ArgGroup, Args};
use gameplay::opening::Start;
use gameplay::view::RuleChoice;
use gameplay::{Charset, Kind, Level, Player, Seat, Session, TimeControl};
use prompt::Console;
use protocols::EngineConfig;
use runtime::{Contents, Home, Launch, Prepare, RecordFile, Runtime, Saves};
use tui::Opening;

use crate::args::{CharsetArg, EngineArgs, GameArg, SetupArgs, count_in};
use crate::book::BookArgs;
use crate::seats::{OutsideArgs, check_opening, launch};
use games::GAMES;

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("file").args(["open", "book"]).multiple(true))]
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
    /// How the game begins: free or balanced; in gomoku swap2 or pro; in renju taraguchi-10 [default: free]
    #[arg(long = "opening", value_name = "NAME", conflicts_with_all = ["resume", "open", "shuffle"])]
    start: Option<String>,
    /// Go on with the newest unfinished save of this game
    #[arg(long, conflicts_with_all = ["position", "moves", "shuffle"])]
    resume: bool,
    /// Go on with the game in a save or a record file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["resume", "position", "moves", "shuffle"])]
    open: Option<PathBuf>,
    /// Which game of that file, counted from 1 [default: choose from its list; 1 if input is piped]
    #[arg(long, value_name = "N", requires = "open", value_parser = count_in(1..=u32::MAX.into()))]
    index: Option<usize>,
    #[command(flatten)]
    book: BookArgs,
    /// Those files' encoding, such as shift_jis or windows-1251, if they are read wrongly without
    #[arg(long, value_name = "LABEL", requires = "file")]
    encoding: Option<String>,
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
        let mut terms = self.outside.terms(self.engine.options(None)?);
        // They belong to the seats, and so are saved with the game.
        let options = std::mem::take(&mut terms.options);
        let (mut launch, charset) = (launch(terms, self.strict), self.charset.charset());
        let (home, is_plain) = (launch.home.clone(), self.plain);
        let opening = self.opening(&home)?;
        let rules = match &opening {
            Opening::Game(game) => game.0.game().rule_choice(),
            _ => self.setup.clone().into_setup().rules,
        };
        launch.config.book =
            self.book.open(Some(self.game.kind), rules, self.encoding.as_deref())?;
        let prepare = move |mut session| {
            if self.resume || self.open.is_some() {
                self.overrule(&mut session)?;
            }
            for player in Player::ALL {
                if let mut engine @ Seat::Outside { .. } = session.seat(player).clone() {
                    check_opening(&engine, session.game(), session.opening())?;
                    engine.add_options(&options);
                    // Without the list, the computer stands in when the game is resumed, and says so.
                    let _ = home.trust(&engine);
                    session.set_seat(player, engine);
                }
            }
            if self.strict {
                session.make_strict();
            }
            Ok(session)
        };
        open_board(launch, charset, is_plain, opening, Box::new(prepare))
    }

    fn opening(&self, home: &Home) -> anyhow::Result<Opening> {
        let (kind, setup) = (self.game.kind, self.setup.clone().into_setup());
        let saves = Saves::new(home, GAMES);
        if let Some(path) = &self.open {
            return open_file(
                &saves,
                path,
                kind,
                &setup.rules,
                self.encoding.as_deref(),
                self.index,
            );
        }
        let game = if self.resume {
            let listing = saves.list();
            super::warn_of(&listing.damaged);
            let missing = || format!("there is no such saved game of {}", kind.info().name);
            let saved = listing.into_latest(kind, &setup.rules).with_context(missing)?;
            (saved.session, Some(saved.file))
        } else {
            let seats = self.seats().map_err(|message| anyhow!(message))?;
            let session = Session::new(kind, setup, seats, self.clock, runtime::today())?;
            let start = self.start.as_deref().map(|name| Start::named(name, session.game()));
            (
                session.begun(
                    start.transpose().map_err(|cause| anyhow!(cause))?.unwrap_or_default(),
                )?,
                None,
            )
        };
        Ok(Opening::Game(Box::new(game)))
    }

    fn seats(&self) -> Result<[Seat; 2], String> {
        let first = self.seat(self.first.as_deref().unwrap_or("human"))?;
        let opponent = if first.is_human() { "computer" } else { "human" };
        Ok([first, self.seat(self.second.as_deref().unwrap_or(opponent))?])
    }

    fn seat(&self, text: &str) -> Result<Seat, String> {
        Seat::parse(text, self.level.unwrap_or(self.game.kind.casual_level()))
    }

    /// In a saved or recorded game, the flags that are given overrule the file.
    fn overrule(&self, session: &mut Session) -> Result<(), String> {
        for (player, given) in Player::ALL.into_iter().zip([&self.first, &self.second]) {
            let is_computer = matches!(session.seat(player), Seat::Computer(_));
            let relevelled = (is_computer && self.level.is_some()).then_some("computer");
            let Some(text) = given.as_deref().or(relevelled) else { continue };
            let seat = self.seat(text)?;
            // An engine that is named again keeps its options.
            if seat.to_string() != session.seat(player).to_string()
                || session.absent_engine(player).is_some()
            {
                session.set_seat(player, seat);
                session.note_help();
            }
        }
        if let Some(control) = self.clock {
            session.set_time_control(control);
        }
        if let Some(seed) = self.setup.clone().into_setup().seed {
            session.set_seed(seed);
        }
        Ok(())
    }
}

/// A file's game, or its list. Piped lines were written for the first game, and so get that.
pub(super) fn open_file(
    saves: &Saves,
    path: &Path,
    kind: Kind,
    rules: &RuleChoice,
    encoding: Option<&str>,
    index: Option<usize>,
) -> anyhow::Result<Opening> {
    if index.is_some() || !io::stdin().is_terminal() {
        let saved = saves.open(path, kind, rules, encoding, index.unwrap_or(1))?;
        return Ok(Opening::Game(Box::new((saved.session, Some(saved.file)))));
    }
    let contents = saves.look_into(RecordFile::at(path, kind, rules, encoding));
    Ok(match contents.map_err(|cause| anyhow!(cause))? {
        Contents::Game(game) => Opening::Game(Box::new((game.0, Some(game.1)))),
        Contents::List(catalog) => Opening::List(catalog),
    })
}

/// Runs the full screen or line mode. The game is prepared, or else each that is chosen from the list.
pub(super) fn open_board(
    mut launch: Launch,
    charset: Charset,
    is_plain: bool,
    mut opening: Opening,
    prepare: Prepare,
) -> anyhow::Result<()> {
    match opening {
        Opening::Game(game) => {
            let session = prepare(game.0).map_err(|cause| anyhow!(cause))?;
            opening = Opening::Game(Box::new((session, game.1)));
        }
        Opening::List(ref mut catalog) => catalog.prepare = Some(prepare),
        Opening::Menu | Opening::Practice(_) => {}
    }
    if !is_plain && tui::is_available() {
        return open_screen(launch, charset, opening);
    }
    (launch.config.move_delay, launch.config.evaluation_time) = (Duration::ZERO, coach::HINT_TIME);
    launch.config.study_time = None;
    let mut runtime = Runtime::new(launch, Arc::new(|| ()))?;
    let mut console = Console {
        echo: !io::stdin().is_terminal(),
        input: &mut io::stdin().lock(),
        output: &mut io::stdout().lock(),
        warnings: &mut io::stderr(),
        charset,
    };
    match opening {
        Opening::Game(game) => runtime.open(game.0, game.1),
        Opening::List(catalog) => {
            if !prompt::choose(&mut runtime, &mut console, *catalog)? {
                return Ok(());
            }
        }
        Opening::Practice(drill) => drop(runtime.handle(controller::Command::Practice(drill))),
        Opening::Menu => {}
    }
    Ok(prompt::play(&mut runtime, console)?)
}

pub(crate) fn open_menu() -> anyhow::Result<()> {
    open_screen(launch(EngineConfig::default(), false), Charset::Unicode, Opening::Menu)
}

fn open_screen(launch: Launch, charset: Charset, game: Opening) -> anyhow::Result<()> {
    for line in tui::run(launch, charset, game).context("the screen failed")? {
        // After a hang-up there is no terminal left to tell.
        let _ = writeln!(io::stderr(), "{line}");
    }
    Ok(())
}
