//! A person's moves, by pointing and by typing.

use gameplay::{AnyGame, Cell, MoveErrorKind, Seat};

use crate::selection::{Pointed, Selection};
use crate::switching::Action;
use crate::{Command, Controller, Flow, Mode};

/// No move visits more cells than this.
const LONGEST_ROUTE: usize = 32;

impl Controller {
    /// Whether pointing at this cell would be refused.
    pub fn would_refuse(&self, cell: Cell) -> bool {
        let pointed = self.game_to_move_in().map(|game| self.selection.clone().point(&*game, cell));
        matches!(pointed, Ok(Pointed::Refused(_)))
    }

    /// The game up to the cursor, or that of the lesson or the puzzle.
    pub fn game_on_show(&self) -> Box<dyn AnyGame> {
        match &self.practice {
            Some(practice) => practice.game.duplicate(),
            None => self.session.record().game_at(self.session.cursor()),
        }
    }

    /// The game in which a person can move now, or why there is none.
    pub(crate) fn game_to_move_in(&self) -> Result<Box<dyn AnyGame>, String> {
        if let Some(practice) = &self.practice {
            return practice.game_to_move_in();
        }
        let session = &self.session;
        let cause = match (&self.mode, session.to_act()) {
            (Mode::Study(_), _) if self.review_progress().is_some() => {
                "the review is not ready".into()
            }
            (Mode::Study(_), _) => return Ok(self.game_on_show()),
            _ if !session.is_at_end() => {
                "you are looking back; go to the last move to play, or study".into()
            }
            (_, None) if self.is_strict() => "the game is over".into(),
            (_, None) => "the game is over. Undo, or restart".into(),
            (_, Some(player)) if self.is_programs_turn() => {
                format!("wait for {} to move", session.game().side_name(player))
            }
            _ => return Ok(self.game_on_show()),
        };
        Err(cause)
    }

    pub(crate) fn take_typed(&mut self, text: &str) {
        let cell = self.game_on_show().board().grid.parse_cell(text).ok();
        match (Command::typed(text), cell) {
            // Unlike a key or a button, a word is not hit by accident.
            (Some(Command::Resign), _) if self.refusal(&Command::Resign).is_none() => {
                self.act(Action::Resign);
            }
            (Some(command), _) => self.obey(command),
            _ if text.is_empty() => {}
            (None, Some(cell)) if !self.selection.cells().is_empty() => self.point(cell),
            (None, _) => {
                if let Err(cause) = self.play_typed(text) {
                    self.warn(cause);
                    self.refused = Some(text.to_owned());
                }
            }
        }
    }

    pub(crate) fn take_route(&mut self, cells: &[Cell], choice: Option<&str>) {
        self.selection = Selection::default();
        for &cell in cells.iter().take(LONGEST_ROUTE) {
            self.point(cell);
            if self.selection.cells().is_empty() {
                break;
            }
        }
        let offer = self.selection.promotions();
        if let Some(index) = offer.iter().position(|(figure, _)| choice == Some(figure.name())) {
            self.pick(index);
        }
        self.selection = Selection::default();
    }

    pub(crate) fn point(&mut self, cell: Cell) {
        let game = match self.ready_for_move() {
            Ok(game) if game.board().grid.contains(cell) => game,
            Ok(_) => return self.warn("that is off the board"),
            Err(cause) => return self.warn(cause),
        };
        if let Some(pass) = game.forced_pass() {
            return self.play_legal(pass);
        }
        match self.selection.point(&*game, cell) {
            Pointed::Pending => {}
            Pointed::Move(text) => self.play_legal(text),
            Pointed::Refused(reason) => self.warn(reason),
        }
    }

    pub(crate) fn pick(&mut self, index: usize) {
        if let Some((_, text)) = self.selection.promotions().get(index) {
            self.play_legal(text.clone());
        }
    }

    pub(crate) fn pass(&mut self) {
        self.return_to_quiz();
        match self.possible_pass() {
            Ok(pass) => self.play_legal(pass),
            Err(cause) => self.warn(cause),
        }
    }

    /// The pass that a person can make now, or why there is none.
    pub(crate) fn possible_pass(&self) -> Result<String, String> {
        let game = self.game_to_move_in()?;
        if self.live_opening().is_some() {
            return Err("nobody passes in the opening".into());
        }
        let meets_engine = matches!(self.session.seat(!game.turn()), Seat::Outside { .. });
        match (game.forced_pass(), game.optional_pass()) {
            (Some(pass), _) => Ok(pass),
            (_, Some(_)) if meets_engine && self.study().is_none() => {
                Err("an outside engine can't be told of a pass".into())
            }
            (_, Some(pass)) => Ok(pass),
            _ => Err(match game.duplicate().play("pass") {
                Err(error) if error.kind() == MoveErrorKind::MustMove => error.to_string(),
                _ => "you can't pass while you have a legal move".into(),
            }),
        }
    }

    pub(crate) fn list_moves(&mut self) {
        let game = self.game_on_show();
        let Some(opening) = self.live_opening() else { return self.note(game.describe_moves()) };
        let mut words = Vec::from_iter(opening.choices(&*game).into_iter().map(|it| it.word));
        if words.is_empty() {
            words.extend(opening.open_moves(&*game).into_iter().map(|it| it.text));
        }
        self.note(format!("Open to you: {}", words.join(" ")));
    }

    /// If the move lacks only the piece to promote to, the pieces are offered.
    fn play_typed(&mut self, text: &str) -> Result<(), String> {
        self.selection = Selection::default();
        self.ready_for_move()?;
        if self.live_opening().is_some() {
            return self.act_in_opening(text);
        }
        if let (Some(pass), Mode::Play, None) =
            (self.session.pass_implied_by(text), &self.mode, &self.practice)
        {
            self.play_legal(pass);
        }
        let mut game = self.game_on_show();
        // In a study, a whole line may be typed, and a forced pass left out.
        if self.study().is_some() && game.after(text).is_none() && self.explore(text).is_ok() {
            return Ok(());
        }
        if !self.selection.select_promotion(&*game, text) {
            let played = game.play(text).map_err(|error| match error.kind() {
                MoveErrorKind::Syntax => format!("{error}. Type help for the commands"),
                _ => error.to_string(),
            })?;
            self.play_legal(played.text);
        }
        Ok(())
    }

    fn act_in_opening(&mut self, text: &str) -> Result<(), String> {
        self.session.act(text, self.now.elapsed).map_err(|error| error.to_string())?;
        (self.draw_offer, self.flow) = (None, Flow::Running);
        self.changed();
        Ok(())
    }

    fn ready_for_move(&mut self) -> Result<Box<dyn AnyGame>, String> {
        self.return_to_quiz();
        self.game_to_move_in()
    }

    fn play_legal(&mut self, text: String) {
        if self.practice.is_some() {
            return self.try_in_practice(&text);
        }
        if self.study().is_some() {
            return self.try_move(text);
        }
        if self.live_opening().is_some() {
            return self.act_in_opening(&text).unwrap_or_else(|cause| self.warn(cause));
        }
        match self.session.play(&text, self.now.elapsed) {
            Ok(played) => {
                // An offer stands until the other side has moved.
                self.draw_offer.take_if(|offerer| *offerer != played.mover);
                self.flow = Flow::Running;
                self.changed();
            }
            Err(error) => self.warn(error),
        }
    }
}
