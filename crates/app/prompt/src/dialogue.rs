//! The loop of prompts, moves and answers.

use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;

use coach::{Coach, HINT_TIME, ReviewLimits};
use gameplay::lines::read_line;
use gameplay::text::quote;
use gameplay::{Agent, AnyGame, Charset, Hire, HireError, Limits, MoveErrorKind, Options};
use gameplay::{PlayedMove, Player, STRICT_REFUSAL, SaveFile, Session, StopHandle};

use crate::command::Command;
use crate::review::{describe_outlook, describe_review, review_with_progress};
use crate::status::{describe, list_moves, wrap};

/// Where the dialogue takes place.
#[allow(missing_debug_implementations)]
pub struct Console<'a> {
    /// The person's lines.
    pub input: &'a mut dyn BufRead,
    /// The boards and answers.
    pub output: &'a mut dyn Write,
    /// Trouble that doesn't stop the game.
    pub warnings: &'a mut dyn Write,
    /// The characters to draw with.
    pub charset: Charset,
    /// Whether to repeat each line after the prompt, because no terminal shows it there.
    pub echo: bool,
}

/// Why a game could not go on.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    /// Reading or writing failed.
    #[error("can't read or write the game")]
    Io(#[from] io::Error),
    /// A seat could not be filled.
    #[error("{0}")]
    Seat(HireError),
}

/// Plays until `quit` or the end of input; with no person in it, until the game ends.
/// The game is saved in `file` after each move.
///
/// # Errors
/// If a seat can't be filled, or the console fails.
pub fn play(
    mut session: Session,
    file: SaveFile,
    hire: &Hire<'_>,
    coach_options: Options,
    console: Console<'_>,
) -> Result<(), PlayError> {
    let [first, second] = Player::ALL.map(|player| hire(session.seat(player), session.game()));
    let agents = [first.map_err(PlayError::Seat)?, second.map_err(PlayError::Seat)?];
    session.run_clock();
    let mut dialogue = Dialogue { session, file, agents, coach: None, coach_options, console };
    let result = dialogue.run();
    dialogue.file.close(&dialogue.session);
    Ok(result?)
}

struct Dialogue<'a> {
    session: Session,
    file: SaveFile,
    agents: [Option<Box<dyn Agent>>; 2],
    /// Made at the first question.
    coach: Option<Coach>,
    coach_options: Options,
    console: Console<'a>,
}

impl Dialogue<'_> {
    fn run(&mut self) -> io::Result<()> {
        self.begin_game()?;
        loop {
            self.let_agents_move()?;
            if !self.session.has_person() {
                return Ok(());
            }
            let Some(line) = self.ask()? else { return self.say("") };
            let line = line.trim();
            match Command::named(line) {
                Some(command) if self.obey(command)?.is_break() => return Ok(()),
                None if !line.is_empty() => self.play_typed(line)?,
                _ => {}
            }
        }
    }

    fn begin_game(&mut self) -> io::Result<()> {
        for (agent, player) in self.agents.iter_mut().zip(Player::ALL) {
            agent.iter_mut().for_each(|agent| agent.new_game(self.session.agent_seed(player)));
        }
        let game = self.session.game();
        let [first, second] = Player::ALL.map(|player| {
            format!("{} ({})", game.side_name(player), self.session.seat(player).label())
        });
        let mut greeting = format!("{}: {first} against {second}.", game.title());
        if self.session.has_person() {
            greeting +=
                &format!("\n{} Type help for the rules and commands.", game.info().move_help);
        }
        self.say(wrap(&greeting))?;
        self.show_board()
    }

    fn let_agents_move(&mut self) -> io::Result<()> {
        while self.session.ending().is_none()
            && let Some(agent) = &mut self.agents[self.session.game().turn().index()]
        {
            let choice =
                agent.choose(self.session.game(), &self.session.timing(), &StopHandle::new());
            let played = self.session.play_choice(choice);
            self.announce(played.as_slice())?;
        }
        Ok(())
    }

    /// The next line, or `None` at the end of input.
    fn ask(&mut self) -> io::Result<Option<String>> {
        let game = self.session.game();
        let who =
            if self.session.ending().is_some() { "Game over" } else { game.side_name(game.turn()) };
        write!(self.console.output, "{who}> ")?;
        self.console.output.flush()?;
        let line = match read_line(self.console.input)? {
            None => return Ok(None),
            Some(Ok(line)) => line,
            Some(Err(too_long)) => {
                self.say(format_args!("Refused: {too_long}."))?;
                return Ok(Some(String::new()));
            }
        };
        if self.console.echo {
            self.say(quote(&line))?;
        }
        if self.session.check_flag() {
            self.save();
            self.show_board()?;
        }
        Ok(Some(line))
    }

    fn obey(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        match command {
            Command::Help => self.help(),
            Command::Moves | Command::Hint | Command::Pass | Command::Resign
                if self.session.ending().is_some() =>
            {
                self.say_game_is_over()
            }
            Command::Undo | Command::Redo if self.session.is_strict() => self.say(STRICT_REFUSAL),
            Command::Hint | Command::Eval | Command::Review if self.session.refuses_help() => {
                self.say(STRICT_REFUSAL)
            }
            Command::Eval => self.consult(|coach, game| {
                let outlook = coach.evaluate(
                    game,
                    Limits::new().time(HINT_TIME),
                    &StopHandle::new(),
                    &mut drop,
                )?;
                Some(describe_outlook(game, &outlook))
            }),
            Command::Review => self.review(),
            Command::Moves => self.say(list_moves(self.session.game())),
            Command::Board => self.show_board(),
            Command::Hint => self.consult(|coach, game| {
                let hint = coach.hint(game, Limits::new().time(HINT_TIME), &StopHandle::new())?;
                Some(format!("Hint: {hint}."))
            }),
            Command::Undo => self.undo(),
            Command::Redo => match self.session.redo().as_slice() {
                [] => self.say("There is nothing to redo."),
                redone => self.announce(redone),
            },
            Command::Pass => match self.session.game().forced_pass() {
                Some(pass) => self.play_typed(&pass),
                None => self.say("Refused: you can't pass while you have a legal move."),
            },
            Command::New => match self.session.rematch() {
                Ok(session) => {
                    self.file.close(&self.session);
                    (self.session, self.file) = (session, self.file.sibling());
                    self.begin_game()
                }
                Err(error) => self.say(format_args!("Refused: {error}.")),
            },
            Command::Resign => {
                self.session.resign(self.session.game().turn());
                self.save();
                self.show_board()
            }
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        .map(ControlFlow::Continue)
    }

    fn play_typed(&mut self, text: &str) -> io::Result<()> {
        if let Some(pass) = self.session.pass_implied_by(text) {
            self.play_typed(&pass)?;
        }
        match self.session.play(text) {
            Ok(played) => self.announce(&[played]),
            Err(_) if self.session.ending().is_some() => self.say_game_is_over(),
            Err(error) if error.kind() == MoveErrorKind::Syntax => {
                self.say(wrap(&format!("Refused: {error}. Type help for the commands.")))
            }
            Err(error) => self.say(wrap(&format!("Refused: {error}."))),
        }
    }

    fn undo(&mut self) -> io::Result<()> {
        let Some(undone) = self.session.undo() else {
            return self.say("There is nothing to undo.");
        };
        self.save();
        let moves = Vec::from_iter(undone.into_iter().rev().map(|mv| mv.text));
        match moves.as_slice() {
            [] => self.say("The game goes on.")?,
            _ => self.say(format_args!("Took back {}.", moves.join(", ")))?,
        }
        self.show_board()
    }

    fn review(&mut self) -> io::Result<()> {
        if self.session.game().plies() == 0 {
            return self.say("There is no move to review.");
        }
        let charset = self.console.charset;
        self.session.pause();
        let told = self.consult(|coach, game| {
            Some(describe_review(
                game,
                &review_with_progress(coach, game, ReviewLimits::Default)?,
                charset,
            ))
        });
        self.session.run_clock();
        told
    }

    fn consult(
        &mut self,
        ask: impl FnOnce(&mut Coach, &dyn AnyGame) -> Option<String>,
    ) -> io::Result<()> {
        let hired = || Coach::new(self.session.kind(), self.coach_options);
        match self.coach.take().map_or_else(hired, Ok) {
            Ok(coach) => match ask(self.coach.insert(coach), self.session.game()) {
                Some(answer) => self.say(answer),
                None => self.say_game_is_over(),
            },
            Err(error) => self.say(format_args!("There is no coach: {error}.")),
        }
    }

    fn help(&mut self) -> io::Result<()> {
        let game = self.session.game();
        let (rules, move_help) = (wrap(&game.explain_rules()), wrap(game.info().move_help));
        self.say(format_args!("{rules}\n\n{move_help}\n\n{}", Command::summary()))
    }

    fn announce(&mut self, moves: &[PlayedMove]) -> io::Result<()> {
        self.save();
        for played in moves {
            let mover = self.session.game().side_name(played.mover);
            match played.is_pass {
                true => self.say(format_args!("{mover} passes."))?,
                false => self.say(format_args!("{mover} plays {}.", played.text))?,
            }
        }
        self.show_board()
    }

    /// Comes before the change is shown, so that whatever was seen is on the disk.
    fn save(&mut self) {
        let has_warned = self.file.warning().is_some();
        self.file.store(&self.session);
        if let Some(warning) = self.file.warning().filter(|_| !has_warned) {
            let _ = writeln!(self.console.warnings, "warning: {warning}");
        }
    }

    fn show_board(&mut self) -> io::Result<()> {
        let session = &self.session;
        let text =
            describe(session.game(), session.ending(), session.clocks(), self.console.charset);
        self.say(format_args!("\n{text}"))
    }

    fn say_game_is_over(&mut self) -> io::Result<()> {
        let undo = if self.session.is_strict() { "" } else { "undo, " };
        self.say(format_args!("Refused: the game is over. Type {undo}review, new or quit."))
    }

    fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.console.output, "{text}")?;
        self.console.output.flush()
    }
}
