//! What each command does, and when it is refused.

use gameplay::{Player, Session};

use crate::selection::Selection;
use crate::switching::Action;
use crate::{Command, Controller, Effect, Flow, Screen};

impl Controller {
    pub(crate) fn obey(&mut self, command: Command) {
        if !matches!(command, Command::Hold(_) | Command::Choose(..)) {
            (self.message, self.refused, self.copied) = (None, None, None);
        }
        if let Some(cause) = self.refusal(&command) {
            return self.warn(cause);
        }
        let question = match command {
            Command::Hold(_) | Command::Type(_) => None,
            _ => self.question.take(),
        };
        if self.edit(&command, question.is_some())
            || self.obey_in_practice(&command, question.is_some())
        {
            return;
        }
        let date = self.now.date;
        match command {
            Command::Type(text) => self.take_typed(text.trim()),
            Command::Move { cells, choice } => self.take_route(&cells, choice.as_deref()),
            Command::Point(cell) => self.point(cell),
            Command::Pick(index) => self.pick(index),
            Command::Unpoint => self.selection.unpoint(),
            Command::Deselect => self.selection = Selection::default(),
            Command::Pass => self.pass(),
            Command::Undo | Command::Redo if self.study().is_some() => {
                self.undo_edit(command == Command::Redo);
            }
            Command::Undo => self.undo(),
            Command::Redo => self.take_over(Session::redo),
            Command::Resign => self.ask(Action::Resign),
            Command::Draw => self.offer_draw(),
            Command::Pause => self.pause(),
            Command::Save => self.keep(),
            Command::Write(name) => self.effects.push(Effect::Write(name)),
            Command::Restart => self.start(self.session.rematch(date)),
            Command::Shuffle => self.start(self.session.shuffled(date)),
            Command::Hint if self.next_judgement().is_some() => self.reveal(),
            Command::Hint => self.ask_hint(),
            Command::Why => self.refute(),
            Command::Moves => self.list_moves(),
            Command::Book => self.list_book_moves(),
            Command::Eval => self.toggle_bar(),
            Command::Review => self.toggle_review(),
            Command::NextMistake => self.go_to_mistake(true),
            Command::PreviousMistake => self.go_to_mistake(false),
            Command::Side(name) => self.keep_to_side(&name),
            Command::PractiseMistakes => self.ask_for_puzzles(),
            Command::Back => self.step_along(false),
            Command::Forward => self.step_along(true),
            Command::GoTo(ply) => self.go_to(ply),
            Command::Study => self.toggle_study(),
            Command::NewStudy => self.start(self.form.study(date)),
            Command::Select(index) => self.select_index(index),
            Command::NextLine => self.step_across(1),
            Command::PreviousLine => self.step_across(-1),
            Command::Line(moves) => self.play_line(&moves),
            Command::Promote => self.promote_line(),
            Command::Delete => self.delete_line(),
            Command::Comment(text) => self.comment(&text),
            Command::Mark(mark) => self.mark(&mark),
            Command::Arrow(text) => self.draw_shape(&text),
            Command::PlayFrom(level) => self.play_from(level),
            Command::Flip => self.is_flipped = !self.is_flipped,
            Command::Edit => self.open_editor(),
            Command::Change(_) => unreachable!("it is refused outside the editor"),
            Command::Practice(drill) => self.drill(drill),
            Command::Paste(text) => self.paste(&text),
            Command::Link(link) => self.open_link(&link),
            Command::Copy(part) => self.copy(part),
            Command::Confirm => self.confirm(question),
            Command::Cancel if question.is_some() => {}
            Command::Cancel => self.cancel(),
            Command::Hold(is_held) => self.is_held = is_held,
            Command::Choose(field, index) => self.form.choose(field, index),
            Command::Start => self.start(self.form.start(date)),
            Command::Show(Screen::Previous) => self.ask(Action::Leave),
            Command::Show(screen) => self.effects.push(Effect::Show(screen)),
        }
    }

    /// Why a command can't be carried out now. A move is judged when it is made.
    pub(crate) fn refusal(&self, command: &Command) -> Option<&'static str> {
        use Command::{Draw, Hint, Moves, Pause, Redo, Resign, Review, Undo};
        if self.practice.is_some()
            || (self.editor.is_none() && matches!(command, Command::Practice(_)))
        {
            return self.practice_refusal(command);
        }
        if let Some(cause) = self.editor_refusal(command) {
            return Some(cause);
        }
        let session = &self.session;
        let is_at_root = session.cursor() == session.record().root();
        let is_reviewing = self.review_state().is_some();
        if *command == Command::PractiseMistakes {
            return match self.review_progress() {
                Some(_) => Some("the review is not ready"),
                None => self.refusal(&Review),
            };
        }
        let is_edit = matches!(
            command,
            Command::Line(_)
                | Command::Promote
                | Command::Delete
                | Command::Comment(_)
                | Command::Mark(_)
                | Command::Arrow(_)
        );
        if *command == Command::Why && is_at_root && self.quiz().is_none() {
            return Some("go to a move first");
        }
        if let Some(study) = self.study() {
            return Some(match command {
                Undo if study.history.is_empty() => "there is nothing to undo",
                Redo if study.undone.is_empty() => "there is nothing to redo",
                Resign | Draw | Pause if session.is_study() => {
                    "a study is no game; play from here for one"
                }
                Resign | Draw | Pause if is_reviewing => "end the review to change the game",
                Resign | Draw | Pause => "leave the study to change the game",
                Command::Study if session.is_study() => {
                    "this is a study; play from here for a game"
                }
                Review if !is_reviewing && session.record().main_line().is_empty() => {
                    "there is no move to review"
                }
                _ if self.review_progress().is_some()
                    && (is_edit || matches!(command, Hint | Undo | Redo | Command::Why)) =>
                {
                    "the review is not ready"
                }
                Hint | Moves | Command::PlayFrom(_) if self.game_on_show().ending().is_some() => {
                    "the game is over here"
                }
                Command::Promote if !session.can_promote() => "this is the main line",
                Command::Delete | Command::Mark(_) if is_at_root => "go to a move first",
                Command::Confirm if self.question.is_none() => "there is nothing to confirm",
                _ => return None,
            });
        }
        self.refusal_in_play(command, is_edit)
    }

    fn refusal_in_play(&self, command: &Command, is_edit: bool) -> Option<&'static str> {
        use Command::{Draw, Eval, Hint, Moves, Pause, Redo, Resign, Review, Undo};
        let session = &self.session;
        Some(match command {
            Command::Study if self.refuses_help() => "a strict game can be studied once it is over",
            Command::Select(_)
            | Command::NextLine
            | Command::PreviousLine
            | Command::PlayFrom(_)
            | Command::Show(Screen::Tree) => "that is for study mode: type study",
            _ if is_edit => "that is for study mode: type study",
            Undo | Redo if self.is_strict() => "this game is strict: it has no undo",
            Hint | Eval | Command::Why if self.refuses_help() => {
                "this game is strict: it has no hints or evaluation"
            }
            Command::Book if self.book().is_none() => "this game has no book: --book names one",
            Command::Book if self.refuses_help() => "this game is strict: its book stays closed",
            Review if self.refuses_help() => "a strict game can be reviewed once it is over",
            Review if session.record().main_line().is_empty() => "there is no move to review",
            Undo if !session.can_undo() => "there is nothing to undo",
            Redo if !session.can_redo() || self.is_programs_turn() => "there is nothing to redo",
            Resign | Draw | Pause if session.ending().is_some() => "the game is over",
            Resign | Draw if !session.has_person() => "you have no side in this game",
            Draw if self.is_programs_turn() => "offer a draw when it is your move",
            Hint | Moves if session.is_at_end() && session.ending().is_some() => "the game is over",
            Hint if session.is_at_end() && self.is_programs_turn() => {
                "ask for a hint when it is your move"
            }
            Command::NextMistake | Command::PreviousMistake if self.mistakes().is_empty() => {
                "review the game first"
            }
            Command::Confirm if self.question.is_none() => "there is nothing to confirm",
            _ => return None,
        })
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.config.is_strict || self.session.is_strict()
    }

    pub(crate) fn refuses_help(&self) -> bool {
        self.is_strict() && self.session.ending().is_none() && !self.session.is_study()
    }

    /// The person who acts, or else the one who waits.
    pub(crate) fn person(&self) -> Option<Player> {
        let player = self.session.to_act()?;
        [player, !player].into_iter().find(|&it| self.session.seat(it).is_human())
    }

    pub(crate) fn go_to(&mut self, ply: usize) {
        self.session.go_to(ply);
        self.stop_quiz();
        self.moved_on();
    }

    /// A person changes the game from outside the board.
    pub(crate) fn take_over<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        self.session.run_clock(None, self.now.elapsed);
        let result = change(&mut self.session);
        self.session.go_to(usize::MAX);
        self.draw_offer = None;
        self.changed();
        result
    }

    fn undo(&mut self) {
        let undone = Vec::from_iter(self.take_over(Session::undo).into_iter().map(|mv| mv.text));
        match undone.as_slice() {
            [] => self.note("The game goes on."),
            moves => self.note(format!("Took back {}.", moves.join(", "))),
        }
    }

    fn offer_draw(&mut self) {
        let Some(person) = self.person() else { return };
        // The offer is about the latest position, and shows only there.
        if !self.session.is_at_end() {
            self.go_to(usize::MAX);
        }
        if !self.session.seat(!person).is_human() {
            return self.ask_about_draw();
        }
        // The two share a screen, so it is the other who asks for the second time.
        match self.draw_offer {
            Some(_) => self.take_over(Session::agree_draw),
            None => self.draw_offer = Some(person),
        }
    }

    fn pause(&mut self) {
        let is_stopped = self.flow == Flow::Paused || self.is_waiting();
        self.flow = if is_stopped { Flow::Running } else { Flow::Paused };
        if !is_stopped && !self.is_kept {
            self.keep();
        }
    }

    /// Whether a clock would run, but for the game having just been opened.
    pub(crate) fn is_waiting(&self) -> bool {
        self.flow == Flow::Waiting && self.session.clocks().is_some() && !self.is_programs_turn()
    }

    fn keep(&mut self) {
        self.is_kept = true;
        self.touch();
        self.note("The game is saved as it goes.");
    }

    fn cancel(&mut self) {
        if !self.selection.cells().is_empty() {
            self.selection = Selection::default();
        } else if self.review_state().is_some() {
            self.end_review();
        } else if self.session.is_study() {
            // There is no game to return to.
        } else if self.study().is_some() {
            self.leave_study();
        } else if !self.session.is_at_end() {
            self.go_to(usize::MAX);
        }
    }
}
