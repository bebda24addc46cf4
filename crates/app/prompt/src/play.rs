//! The loop of prompts and answers.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use controller::view::{Message, Phase};
use controller::{Command, Drill, Screen, Tone, View, WORDS};
use gameplay::lines::read_line;
use gameplay::opening::Start;
use gameplay::text::{printable, quote};
use gameplay::{Charset, Player};
use runtime::{Catalog, Runtime};

use crate::review::{describe_bar, describe_review, progress_bar};
use crate::status::{describe, describe_tree, wrap};
use crate::{choose, describe_progress, describe_report, editor, practice};

/// Where the game is played.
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

/// Plays the runtime's game until `quit` or the end of input; with no person in it, until it ends.
///
/// # Errors
/// If a seat can't be filled, or the console fails.
pub fn play(runtime: &mut Runtime, console: Console<'_>) -> io::Result<()> {
    runtime.allow_writing();
    let mut prompt = Prompt { runtime, console, printed: None, lines: Vec::new(), upright: false };
    let result = prompt.run();
    runtime.close();
    result
}

struct Prompt<'a, 'b> {
    runtime: &'a mut Runtime,
    console: Console<'b>,
    /// Only what differs from this is printed.
    printed: Option<View>,
    /// The engine's lines, if they are the last thing that was printed.
    lines: Vec<String>,
    /// What the view says while the board is as a book prints it. Only `flip` turns it here.
    upright: bool,
}

impl Prompt<'_, '_> {
    fn run(&mut self) -> io::Result<()> {
        let has_person = self.runtime.controller().session().has_person();
        if !has_person && self.view().is_paused {
            self.runtime.handle(Command::Pause);
        }
        self.print_changes()?;
        self.wait()?;
        while has_person && let Some(line) = self.ask()? {
            let command = self.command(line);
            match self.runtime.handle(command) {
                Some(Screen::Exit | Screen::Previous) => break,
                Some(Screen::Record) => self.print_record()?,
                Some(Screen::Tree) => self
                    .say(self.runtime.controller().tree().map(describe_tree).unwrap_or_default())?,
                Some(Screen::Help) => self.help()?,
                Some(Screen::Board) => self.print_board(&self.view())?,
                Some(Screen::Menu) => self.browse(|runtime| Ok(runtime.saves().catalog()))?,
                Some(Screen::Collection) => self.browse(Runtime::take_collection)?,
                Some(Screen::Report) => self.print_report()?,
                Some(Screen::Progress) => self.print_progress()?,
                Some(Screen::Colours) => self.say("Only the full screen has that.")?,
                Some(Screen::Copied) => self.print_text(&self.view().copied.unwrap_or_default())?,
                None => self.answer()?,
            }
        }
        Ok(())
    }

    /// The game stands still behind a list.
    fn browse(&mut self, list: fn(&mut Runtime) -> Result<Catalog, String>) -> io::Result<()> {
        self.runtime.handle(Command::Hold(true));
        match list(self.runtime) {
            Ok(catalog) => drop(choose(self.runtime, &mut self.console, catalog)?),
            Err(cause) => self.runtime.warn(cause),
        }
        self.runtime.handle(Command::Hold(false));
        self.answer()
    }

    fn view(&self) -> View {
        self.runtime.controller().view()
    }

    /// The bar is closed once it is printed, so its lines are remembered here.
    fn command(&mut self, line: String) -> Command {
        let lines = std::mem::take(&mut self.lines);
        let rank = match Command::typed(line.trim()) {
            Some(Command::Line(rank)) if rank.is_empty() => Some(1),
            Some(Command::Line(rank)) => rank.parse::<usize>().ok(),
            _ => None,
        };
        let moves = rank.and_then(|rank| lines.into_iter().nth(rank.checked_sub(1)?));
        moves.map_or(Command::Type(line), Command::Line)
    }

    /// What a screen would keep on show is printed once, and closed.
    fn answer(&mut self) -> io::Result<()> {
        let view = self.view();
        if view.review_progress.is_some() {
            return self.review();
        }
        if let Some(example) = view.promotions.last() {
            self.runtime.handle(Command::Deselect);
            return self.say(format_args!("Refused: name the piece too, as in {}.", example.text));
        }
        self.print_changes()?;
        self.wait()?;
        if self.view().practice.and_then(|it| it.feedback).is_some_and(|it| it.tone == Tone::Wrong)
        {
            self.runtime.handle(Command::Practice(Drill::Again));
            self.printed = Some(self.view());
        }
        if view.bar.is_some() {
            self.say(describe_bar(&self.view()))?;
            self.lines =
                self.view().bar.into_iter().flat_map(|bar| bar.lines).map(|it| it.moves).collect();
            self.runtime.handle(Command::Eval);
        }
        Ok(())
    }

    /// Prints what the programs do, until it is a person's turn to type.
    fn wait(&mut self) -> io::Result<()> {
        while self.runtime.controller().is_working() {
            self.runtime.wait();
            if let Some(cause) = self.runtime.controller().seat_failure() {
                return Err(io::Error::other(cause));
            }
            self.print_changes()?;
        }
        Ok(())
    }

    fn review(&mut self) -> io::Result<()> {
        let bar = progress_bar();
        while let Some(percent) = self.view().review_progress {
            bar.set_position(percent.into());
            self.runtime.wait();
        }
        bar.finish_and_clear();
        let controller = self.runtime.controller();
        let Some(review) = controller.review() else { return self.print_changes() };
        let has_mistakes = review.mistakes().next().is_some();
        let (record, departure) = (controller.session().record(), controller.departure());
        self.say(describe_review(record, review, None, departure, self.console.charset))?;
        self.runtime.handle(Command::Review);
        if has_mistakes {
            self.say("Type practise to solve these positions as puzzles.")?;
        }
        self.printed = Some(self.view());
        self.wait()
    }

    /// The next line, or `None` at the end of input.
    fn ask(&mut self) -> io::Result<Option<String>> {
        let view = self.view();
        let who = view.turn.map_or("Game over", |side| view.players[side].name);
        let who = if view.opening_turn.is_some() { "Opening" } else { who };
        let who = if view.editor.is_some() { "Edit" } else { who };
        let who = if view.practice.is_some() && view.legal.is_empty() { "Practice" } else { who };
        write!(self.console.output, "{who}> ")?;
        self.console.output.flush()?;
        // The same answer to another line is news.
        if let Some(printed) = &mut self.printed {
            printed.message = None;
        }
        match read_line(self.console.input)? {
            None => self.say("").map(|()| None),
            Some(Ok(line)) if self.console.echo => self.say(quote(&line)).map(|()| Some(line)),
            Some(Ok(line)) => Ok(Some(line)),
            Some(Err(cause)) => {
                self.say(format_args!("Refused: {cause}.")).map(|()| Some(String::new()))
            }
        }
    }

    fn print_changes(&mut self) -> io::Result<()> {
        let view = self.view();
        let printed = self.printed.replace(view.clone());
        let old_alerts = printed.as_ref().map_or(&[][..], |old| &old.alerts);
        for alert in view.alerts.iter().filter(|alert| !old_alerts.contains(alert)) {
            // If standard error is closed, the game can still go on.
            let _ = writeln!(self.console.warnings, "warning: {alert}");
        }
        if view.practice.is_some() {
            return self.print_practice(printed.as_ref(), &view);
        }
        let Some(old) = printed.filter(|old| old.game_number == view.game_number) else {
            self.upright = view.is_flipped;
            self.greet(&view)?;
            return self.print_board(&view);
        };
        if let (Some(shown), None) = (&view.editor, &old.editor) {
            self.say(editor::help(shown))?;
        }
        if let Some(choice) =
            view.last_choice.as_ref().filter(|_| view.last_choice != old.last_choice)
        {
            self.say(wrap(choice))?;
        }
        let same = old.moves.iter().zip(&view.moves).take_while(|(a, b)| a.text == b.text).count();
        // A study lists no moves, so none is new on the way back from one.
        let same = if matches!(old.phase, Phase::Study | Phase::Practice) {
            view.moves.len()
        } else {
            same
        };
        let placed = self.runtime.controller().session().record().opening_plies();
        for (ply, played) in view.moves.iter().enumerate().skip(same) {
            let (mover, is_placed) = (view.players[played.side].name, ply < placed);
            match played.is_pass {
                true => self.say(format_args!("{mover} passes."))?,
                false if is_placed => {
                    self.say(format_args!("{mover} stone on {}.", played.text))?;
                }
                false => self.say(format_args!("{mover} plays {}.", played.text))?,
            }
        }
        if let Some(message) = view.message.as_ref().filter(|_| view.message != old.message)
            && (message.is_warning || same == view.moves.len())
        {
            self.say(describe_message(message))?;
        }
        match &view.question {
            Some(question) => self.say(format_args!("{question} Type yes or no.")),
            None if (view.revision, view.is_flipped) != (old.revision, old.is_flipped) => {
                self.print_board(&view)
            }
            None if view.status != old.status => self.say(&view.status),
            None => Ok(()),
        }
    }

    /// While a move is judged or answered, the board is left for when that is done.
    fn print_practice(&mut self, old: Option<&View>, view: &View) -> io::Result<()> {
        let controller = self.runtime.controller();
        let Some(shown) = view.practice.as_ref().filter(|_| !controller.is_working()) else {
            self.printed = old.cloned();
            return Ok(());
        };
        let game = controller.game_on_show();
        let mut lines = practice::news(old, (view, shown), &*game, self.console.charset);
        let is_news = old.is_none_or(|old| old.message != view.message);
        lines.extend(view.message.as_ref().filter(|_| is_news).map(describe_message));
        lines.extend(view.question.as_ref().map(|it| format!("{it} Type yes or no.")));
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    fn greet(&mut self, view: &View) -> io::Result<()> {
        self.runtime.read_deck();
        let session = self.runtime.controller().session();
        let [first, second] = Player::ALL.map(|player| {
            let name = session.name(player).map(|name| name + ", ").unwrap_or_default();
            format!(
                "{} ({name}{})",
                view.players[player.index()].name,
                session.seat(player).label()
            )
        });
        let mut greeting = match view.phase {
            Phase::Study => format!("{}: a study. Play either side.", view.title),
            _ => format!("{}: {first} against {second}.", view.title),
        };
        if let Some(opening) = session.pending_opening() {
            greeting += &format!("\n{}", opening.rule().explanation);
        } else if session.start() == Start::Balanced && view.ply == session.record().opening_plies()
        {
            greeting += &format!("\nA balanced opening: {}.", session.record().moves().join(" "));
        }
        if session.has_person() {
            let move_help = session.game().info().move_help;
            greeting += &format!("\n{move_help} Type help for the rules and commands.");
            let offer = self.runtime.controller().offer(session.kind());
            greeting += &format!(
                "\nTo practise, type lessons ({}) or puzzles ({}).",
                offer.lessons, offer.puzzles
            );
        }
        if let Some(message) = &view.message {
            greeting += &format!("\n{}", message.text);
        }
        self.say(wrap(&greeting))
    }

    /// A record's comments may hold anything.
    fn print_text(&mut self, text: &str) -> io::Result<()> {
        self.say(Vec::from_iter(text.trim_end().lines().map(printable)).join("\n"))
    }

    fn print_board(&mut self, view: &View) -> io::Result<()> {
        if view.practice.is_some() {
            return self.print_practice(None, view);
        }
        if let Some(shown) = &view.editor {
            let is_flipped = view.is_flipped != self.upright;
            let text = editor::describe(view, shown, is_flipped, self.console.charset);
            return self.say(format_args!("\n{text}"));
        }
        let game = self.runtime.controller().game_on_show();
        let clocks = view.players.each_ref().map(|side| side.clock.as_deref());
        let text = describe(
            &*game,
            &if view.opening_turn.is_some() { view.board.clone() } else { game.board() },
            &view.status,
            clocks,
            view.is_flipped != self.upright,
            self.console.charset,
        );
        self.say(format_args!("\n{text}"))?;
        if let Some(turn) = view.opening_turn.as_ref().filter(|it| !it.choices.is_empty()) {
            let words = Vec::from_iter(turn.choices.iter().map(|it| it.word.as_str()));
            self.say(format_args!("Type one of: {}.", words.join(", ")))?;
        }
        if let Some(advice) = &view.advice {
            self.say(advice)?;
        }
        match &view.commentary {
            Some(comment) if view.phase != Phase::Wait => self.say(wrap(comment)),
            _ => Ok(()),
        }
    }

    fn print_report(&mut self) -> io::Result<()> {
        let report = self.runtime.report().map(|it| describe_report(it.report()));
        self.say(report.unwrap_or_else(|cause| format!("Refused: {cause}.")))
    }

    fn print_progress(&mut self) -> io::Result<()> {
        let (standings, troubles) = self.runtime.saves().standings();
        for trouble in troubles {
            let _ = writeln!(self.console.warnings, "warning: {trouble}");
        }
        let game = self.runtime.controller().session().kind().info();
        let standing = standings.iter().find(|it| it.kind.info() == game);
        self.say(standing.map(|it| describe_progress(it, self.console.charset)).unwrap_or_default())
    }

    fn print_record(&mut self) -> io::Result<()> {
        let controller = self.runtime.controller();
        match controller.export(controller.session().kind().records().standard().name) {
            Ok(text) => self.print_text(&text),
            Err(error) => self.say(format_args!("Refused: {error}.")),
        }
    }

    fn help(&mut self) -> io::Result<()> {
        if let Some(shown) = self.view().editor {
            return self.say(editor::help(&shown));
        }
        let game = self.runtime.controller().game_on_show();
        let (rules, move_help) =
            (wrap(&self.runtime.controller().explain_rules()), wrap(game.info().move_help));
        if self.view().practice.is_some() {
            return self.say(format_args!("{rules}\n\n{move_help}\n{}", practice::help()));
        }
        let is_here = |it: &Command| !matches!(it, Command::Show(Screen::Colours));
        let words = WORDS.iter().filter(|word| is_here(&word.command));
        let words = words.map(|word| format!("\n  {:<8} {}", word.names[0], word.purpose));
        self.say(format_args!("{rules}\n\n{move_help}\n{}", String::from_iter(words)))
    }

    fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.console.output, "{text}")?;
        self.console.output.flush()
    }
}

fn describe_message(message: &Message) -> String {
    let refusal = message.cause.as_ref().map(|cause| format!("Refused: {cause}."));
    wrap(refusal.as_ref().unwrap_or(&message.text))
}
