use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Error};
use arena::{
    Adjudication, GameFile, Journal, Match, Openings, Participant, PlayerLimits, Scoreboard, Sprt,
    Standing,
};
use clap::Args;
use gameplay::opening::Start;
use gameplay::units::parse_time;
use gameplay::{AgentOptions, Level, Seat, Setup, StopHandle, TimeControl, Timing, parse_option};
use protocols::{EngineConfig, Protocol};
use serde::Serialize;

use super::{print, print_json};
use crate::args::{EngineArgs, GameArg, SetupArgs, count_in, thread_count};
use crate::seats::{LimitArgs, OutsideArgs, agent_for, check_opening};
use games::GAMES;

const DEFAULT_TIME: Duration = Duration::from_millis(100);
const DEFAULT_GAMES: usize = 100;
/// The most games of a match whose length a test or a file decides.
const OPEN_ENDED_GAMES: usize = 100_000;

#[derive(Debug, Args)]
#[command(
    mut_arg("threads", |arg| arg.help("The number of search threads of each player [default: 1]")),
    mut_arg("time", |arg| arg.help("The time for a move [default: 100ms, if there is no other limit]"))
)]
pub(crate) struct MatchCommand {
    #[command(flatten)]
    game: GameArg,
    /// The player whose score is given: computer, level:N, random, greedy or PROTOCOL:COMMAND
    #[arg(value_name = "WHO", value_parser = check_seat)]
    first: String,
    /// The opponent
    #[arg(value_name = "WHO", value_parser = check_seat)]
    second: String,
    /// The number of games [default: 100, two for each opening in a file, or until --sprt decides]
    #[arg(long, value_name = "N", value_parser = count_in(1..=100_000_000))]
    games: Option<usize>,
    /// Positions or lists of moves, one a line, or game records
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// How each game begins: balanced or free; in gomoku swap2 or pro; in renju taraguchi-10
    /// [default: balanced, unless --openings, --position, --moves or --shuffle is given]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["openings", "shuffle"])]
    opening: Option<String>,
    /// The encoding of that file, such as shift_jis, if it is read wrongly without
    #[arg(long, value_name = "LABEL", requires = "openings")]
    encoding: Option<String>,
    /// The number of games that run at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = thread_count())]
    concurrency: usize,
    /// Stop once it is clear whether the first player is A or B Elo stronger
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// End a game once both players see a lead of this many hundredths of a pawn
    #[arg(long, value_name = "SCORE", value_parser = clap::value_parser!(i32).range(1..=30_000))]
    resign: Option<i32>,
    /// Draw a long game once both players see no greater lead than this
    #[arg(long, value_name = "SCORE", value_parser = clap::value_parser!(i32).range(0..=30_000))]
    draw: Option<i32>,
    /// Append each game to this file, in the game's standard format
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Keep the results in this file, and go on from those that it has
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    players: PlayerArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Players")]
struct PlayerArgs {
    /// The strength of `computer`
    #[arg(long, value_name = "1-10", default_value = "10")]
    level: Level,
    #[command(flatten)]
    limits: LimitArgs,
    /// Each player's clock: 10s+0.1s, or 5+3 for minutes plus seconds
    #[arg(long, value_name = "C", conflicts_with = "time")]
    clock: Option<TimeControl>,
    /// The first player's limits instead: a list of time=T, clock=C, depth=N and nodes=N, or none
    #[arg(long, value_name = "LIMITS")]
    first_limit: Option<PlayerLimits>,
    /// The same for the second player
    #[arg(long, value_name = "LIMITS")]
    second_limit: Option<PlayerLimits>,
    /// How far past its time a player may go [default: 500ms a move, or 100ms a game on a clock]
    #[arg(long, value_name = "T", value_parser = parse_time)]
    margin: Option<Duration>,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    outside: OutsideArgs,
    /// Set threads, hash or an outside engine's option for the first player; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_option)]
    first_option: Vec<(String, String)>,
    /// The same for the second player
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_option)]
    second_option: Vec<(String, String)>,
}

/// The seat is read again later, when the level is known.
fn check_seat(text: &str) -> Result<String, String> {
    match Seat::parse(text, Level::FULL)? {
        Seat::Human => Err("a person can't play a match; use the play command".to_owned()),
        _ => Ok(text.to_owned()),
    }
}

impl MatchCommand {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (kind, resources) =
            (self.game.kind, self.players.engine.options(Some(self.game.kind))?);
        let mut journal = self.resume.as_deref().map(Journal::open).transpose()?;
        let mut setup = self.setup.clone().into_setup();
        setup.seed = setup.seed.or(journal.as_ref().and_then(Journal::seed));
        let openings = self.openings(setup).map_err(Error::msg)?;
        let games = match (self.games.is_some() || self.sprt.is_some(), &self.openings) {
            (true, _) => self.games.unwrap_or(OPEN_ENDED_GAMES),
            (false, Some(_)) => 2 * openings.starts(),
            (false, None) => DEFAULT_GAMES,
        };
        let participant = |index, who| {
            self.players.participant(index, who, &openings, resources).map_err(Error::msg)
        };
        let mut participants = [participant(0, &self.first)?, participant(1, &self.second)?];
        if participants[0].name == participants[1].name {
            participants[1].name += " #2";
        }
        let (concurrency, sprt) = (self.concurrency, self.sprt);
        let adjudication = Adjudication { winning_lead: self.resign, level_lead: self.draw };
        let plan = Match { participants, openings, games, concurrency, sprt, adjudication };

        let (stop, mut standing) = (StopHandle::new(), Standing::default());
        if let Some(journal) = &mut journal {
            let terms = self.terms(&plan, resources).map_err(Error::msg)?;
            standing = journal.resume(plan.openings.seed(), &terms, sprt)?;
        }
        let on_signal = stop.clone();
        ctrlc::set_handler(move || on_signal.stop()).context("can't listen for Ctrl-C")?;
        let out = self.out.as_ref().map(|path| GameFile::open(path, kind, GAMES)).transpose()?;
        let mut scoreboard = Scoreboard::new(&plan, out);
        let played = plan.run(&mut standing, &stop, |game, so_far| {
            scoreboard.post(game, so_far)?;
            journal.as_mut().map_or(Ok(()), |journal| journal.append(game))
        });
        let summary = scoreboard.finish(&standing);
        if played.is_ok() || standing.games() > 0 {
            if self.json {
                print_json(&Report::new(&plan, &standing))?;
            } else {
                print(summary)?;
            }
        }
        Ok(played?)
    }

    fn openings(&self, setup: Setup) -> Result<Openings, String> {
        let (kind, most) = (self.game.kind, self.games.unwrap_or(OPEN_ENDED_GAMES));
        match &self.openings {
            Some(path) => {
                Openings::read(kind, &setup, path, self.encoding.as_deref(), most.div_ceil(2))
            }
            None => {
                let is_set_up = self.setup.shuffle.is_some()
                    || setup.position.is_some()
                    || setup.moves.is_some();
                let usual = if is_set_up { Start::Free } else { Start::Balanced };
                Openings::named(kind, setup, self.opening.as_deref().unwrap_or(usual.name()))
            }
        }
    }

    /// All that decides the games but the seed. A match goes on only from results of the same.
    fn terms(&self, plan: &Match<'_>, resources: AgentOptions) -> Result<String, String> {
        let (players, first) = (&self.players, plan.openings.start(0)?);
        let player = |index: usize| {
            let Participant { name, limits, .. } = &plan.participants[index];
            let own = [&players.first_option, &players.second_option][index];
            let options = players.outside.terms(resources).options.into_iter().chain(own.clone());
            format!(
                "{name} ({limits}{})",
                String::from_iter(options.map(|it| format!(",{}={}", it.0, it.1)))
            )
        };
        let settings = [
            ("variant", first.rule_choice().variant),
            ("in a row", first.rule_choice().in_a_row.map(|it| it.to_string())),
            ("opening", self.opening.clone()),
            ("threads", resources.threads.map(|it| it.to_string())),
            ("hash", resources.hash_mb.map(|it| it.to_string())),
            ("resign", self.resign.map(|it| it.to_string())),
            ("draw", self.draw.map(|it| it.to_string())),
            ("margin", players.margin.map(|it| format!("{it:?}"))),
            ("syzygy", players.engine.tables.syzygy.as_ref().map(|it| it.display().to_string())),
            ("first", Some(first.position_text())),
        ];
        let settings =
            settings.into_iter().filter_map(|(name, it)| Some(format!(", {name} {}", it?)));
        Ok(format!(
            "{}: {} against {}{}",
            first.info().name,
            player(0),
            player(1),
            String::from_iter(settings)
        ))
    }
}

impl PlayerArgs {
    fn participant(
        &self,
        index: usize,
        who: &str,
        openings: &Openings,
        resources: AgentOptions,
    ) -> Result<Participant<'_>, String> {
        let seat = Seat::parse(who, self.level)?;
        let name = gameplay::text::printable(&seat.to_string());
        let mut common = PlayerLimits { clock: self.clock, each_move: self.limits.timing() };
        if common == PlayerLimits::default() {
            common.each_move = Timing { time: Some(DEFAULT_TIME), ..Timing::default() };
        }
        let limits = [self.first_limit, self.second_limit][index].unwrap_or(common);
        let margin = self.margin.unwrap_or(limits.usual_margin());
        let resources = AgentOptions { threads: resources.threads.or(Some(1)), ..resources };
        let mut config = EngineConfig { margin, ..self.outside.terms(resources) };
        for (option, value) in [&self.first_option, &self.second_option][index] {
            if !config.set(option, value)? && !matches!(seat, Seat::Outside { .. }) {
                return Err(format!("{name} has only the options threads and hash"));
            }
        }
        if let Seat::Outside { protocol, .. } = &seat {
            for start in 0..openings.starts() {
                let game = openings.get(start)?;
                let checked = Protocol::find(game.info().name, Some(protocol))?.check(&*game);
                checked.map_err(|error| format!("{name}: opening {}: {error}", start + 1))?;
                check_opening(&seat, &*game, openings.rule())?;
            }
        }
        let make_agent =
            move |game: &_| agent_for(&seat, game, &config)?.ok_or("is a person".into());
        Ok(Participant { name, limits, margin, make_agent: Box::new(make_agent) })
    }
}

#[derive(Serialize)]
struct Report {
    wins: u32,
    draws: u32,
    losses: u32,
    elo: Option<f64>,
    elo_error: Option<f64>,
    forfeits: [u32; 2],
    pairs: [u32; 5],
    repeats: u32,
    llr: Option<f64>,
    sprt: Option<String>,
    seed: u64,
}

impl Report {
    fn new(plan: &Match<'_>, standing: &Standing) -> Self {
        let Standing { wins, draws, losses, forfeits, pairs, verdict, .. } = *standing;
        Self {
            wins,
            draws,
            losses,
            elo: standing.elo().map(|elo| elo.difference),
            elo_error: standing.elo().and_then(|elo| elo.error),
            forfeits,
            pairs: pairs.0,
            repeats: standing.repeated_games(),
            llr: plan.sprt.map(|sprt| sprt.log_ratio(pairs)),
            sprt: verdict.map(|verdict| format!("{verdict:?}")),
            seed: plan.openings.seed(),
        }
    }
}
