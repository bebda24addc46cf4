//! Study mode: either side moves, anywhere in the tree, and the tree can be edited.

use gameplay::view::BoardView;
use gameplay::{AnyRecord, Arrow, Brush, Cell, Highlight, Level, NodeId, Seat, Snapshot};
use gameplay::{commands, text::quote};

use crate::review::ReviewState;
use crate::tree::{MARKS, Tree};
use crate::{Controller, Effect, Mode, Origin};

/// How many edits can be undone.
const HISTORY: usize = 50;
/// The longest comment that can be typed, in bytes.
const LONGEST_COMMENT: usize = 10_000;

pub(crate) const BRUSHES: [(&str, Brush); 4] = [
    ("green", Brush::Green),
    ("red", Brush::Red),
    ("yellow", Brush::Yellow),
    ("blue", Brush::Blue),
];

/// While there is one, a game in play stands still.
#[derive(Debug, Default)]
pub(crate) struct Study {
    pub(crate) review: Option<ReviewState>,
    /// Whether only the review brought the player here, so that its end returns to the game.
    pub(crate) is_for_review: bool,
    pub(crate) tree: Tree,
    pub(crate) undone: Vec<Snapshot>,
    pub(crate) history: Vec<Snapshot>,
    /// Whether the game had the evaluation bar.
    had_bar: bool,
}

impl Controller {
    /// The moves as they are drawn in study mode. They change only with
    /// [`View::tree_revision`](crate::View::tree_revision).
    pub fn tree(&self) -> Option<&Tree> {
        self.study().map(|study| &study.tree)
    }

    /// There is none to see or change while practice covers it.
    pub(crate) fn study(&self) -> Option<&Study> {
        if let (Mode::Study(study), None) = (&self.mode, &self.practice) {
            Some(study)
        } else {
            None
        }
    }

    pub(crate) fn study_mut(&mut self) -> Option<&mut Study> {
        if let Mode::Study(study) = &mut self.mode { Some(study) } else { None }
    }

    pub(crate) fn toggle_study(&mut self) {
        match self.study() {
            Some(study) if !study.is_for_review => self.leave_study(),
            _ => self.enter_study(false),
        }
    }

    pub(crate) fn enter_study(&mut self, is_for_review: bool) {
        let has_bar = self.coaching.bar.is_some();
        match self.study_mut() {
            Some(study) => study.is_for_review &= is_for_review,
            None => {
                let study = Study { is_for_review, had_bar: has_bar, ..Study::default() };
                self.mode = Mode::Study(Box::new(study));
                self.redraw_tree();
            }
        }
        if !is_for_review && !has_bar && self.config.study_time.is_some() {
            self.toggle_bar();
        }
        self.moved_on();
    }

    pub(crate) fn leave_study(&mut self) {
        self.cancel_coach();
        if self.study().is_some_and(|study| !study.had_bar && !study.is_for_review) {
            self.coaching.bar = None;
        }
        self.mode = Mode::Play;
        self.go_to(usize::MAX);
    }

    pub(crate) fn select(&mut self, node: NodeId) {
        self.session.select(node);
        self.stop_quiz();
        self.moved_on();
    }

    pub(crate) fn select_index(&mut self, index: usize) {
        match self.tree().and_then(|tree| tree.node(index)) {
            Some(node) => self.select(node),
            None => self.warn("there is no such move"),
        }
    }

    pub(crate) fn play_line(&mut self, text: &str) {
        let moves = match if text.is_empty() { Ok(1) } else { text.parse::<usize>() } {
            Ok(rank) => self
                .evaluation()
                .and_then(|it| it.lines.get(rank.checked_sub(1)?))
                .map(|it| it.moves.join(" ")),
            Err(_) => Some(text.to_owned()),
        };
        let moves = moves.ok_or_else(|| "the engine shows no such line".to_owned());
        if let Err(cause) = moves.and_then(|moves| self.explore(&moves)) {
            self.warn(cause);
        }
    }

    /// Goes a move back or on, along the cursor's line.
    pub(crate) fn step_along(&mut self, is_forward: bool) {
        let (record, cursor) = (self.session.record(), self.session.cursor());
        let next = match is_forward {
            true if self.study().is_none() && self.session.is_at_end() => None,
            true => record.children(cursor).first().copied(),
            false => record.parent(cursor),
        };
        self.select(next.unwrap_or(cursor));
    }

    /// Goes to the next or the previous choice where the cursor's line last had one.
    pub(crate) fn step_across(&mut self, step: isize) {
        let (record, mut node) = (self.session.record(), self.session.cursor());
        while let Some(parent) = record.parent(node) {
            let choices = record.children(parent);
            if let (2.., Some(at)) = (choices.len(), choices.iter().position(|&it| it == node)) {
                let place = (at as isize + step).rem_euclid(choices.len() as isize);
                return self.select(choices[place as usize]);
            }
            node = parent;
        }
        self.note("There is no other line before this move.");
    }

    /// Plays moves from the cursor into the tree: all of them, or with a reason none.
    pub(crate) fn explore(&mut self, moves: &str) -> Result<(), String> {
        let mut game = self.game_on_show();
        let start = game.plies();
        game.play_list(moves).map_err(|error| error.to_string())?;
        let (before, mut is_new) = (self.session.snapshot(), false);
        for played in game.history().skip(start) {
            match self.session.explore(&played.text) {
                Ok(was_added) => is_new |= was_added,
                Err(error) => {
                    self.session.restore(before);
                    return Err(error.to_string());
                }
            }
        }
        self.stop_quiz();
        if is_new {
            self.edited(before);
        }
        self.moved_on();
        Ok(())
    }

    pub(crate) fn promote_line(&mut self) {
        self.edit_lines(gameplay::Session::promote);
    }

    pub(crate) fn delete_line(&mut self) {
        let played = self.session.record().played(self.session.cursor());
        self.edit_lines(gameplay::Session::delete);
        if let (Some(played), None) = (played, &self.message) {
            self.note(format!("Deleted {} and what followed. Undo brings it back.", played.text));
        }
    }

    /// Replaces the words of the comment. Its commands are other programs' data, and stay.
    pub(crate) fn comment(&mut self, text: &str) {
        if text.len() > LONGEST_COMMENT {
            return self.warn("a comment is at most 10,000 bytes");
        }
        self.annotate(|record, node| {
            let old = record.node(node).comment.unwrap_or_default();
            // The review's would claim the new words.
            let kept = commands(old).filter(|it| it.1 != "review").map(|it| &old[it.0]);
            record.set_comment(node, &Vec::from_iter(kept.chain([text])).join(" "));
        });
    }

    /// Gives the move this mark in place of any other, or takes it off if it has it.
    pub(crate) fn mark(&mut self, mark: &str) {
        let nag = MARKS.iter().position(|&known| known == mark).map(|index| index as u8 + 1);
        if nag.is_none() && !mark.is_empty() {
            return self.warn(format!(
                "a mark is one of {}, not '{}'",
                MARKS.join(" "),
                quote(mark)
            ));
        }
        self.annotate(|record, node| {
            let old = record.node(node).nags;
            let others = old.iter().copied().filter(|it| !(1..=6).contains(it));
            let nags = Vec::from_iter(nag.filter(|it| !old.contains(it)).into_iter().chain(others));
            record.set_nags(node, &nags);
        });
    }

    /// Draws an arrow, or with one cell marks it. The same again rubs it out.
    pub(crate) fn draw_shape(&mut self, text: &str) {
        let (board, mut words) =
            (self.session.game().board(), Vec::from_iter(text.split([' ', '-'])));
        words.retain(|word| !word.is_empty());
        let named = BRUSHES
            .iter()
            .find(|it| words.last().is_some_and(|last| last.eq_ignore_ascii_case(it.0)));
        let brush = named.map_or(Brush::Green, |it| it.1);
        // A record names a cell as the game's notation does.
        let name = |word: &&str| Some(board.name_of(cell_named(&board, word)?));
        let names = words[..words.len() - usize::from(named.is_some())].iter().map(name);
        let (from, to) = match names.collect::<Option<Vec<_>>>().as_deref() {
            Some([cell]) => (cell.clone(), cell.clone()),
            Some([from, to]) => (from.clone(), to.clone()),
            _ => {
                return self
                    .warn("name one or two cells and perhaps a colour, as in: arrow a1 c3 red");
            }
        };
        let arrow = Arrow::new(brush, &from, &to).filter(|_| from != to);
        let highlight = Highlight::new(brush, &from).filter(|_| from == to);
        self.annotate(|record, node| {
            let said = record.node(node);
            let arrows =
                toggled(said.arrows, arrow, |a, b| (a.from(), a.to()) == (b.from(), b.to()));
            let highlights = toggled(said.highlights, highlight, |a, b| a.cell() == b.cell());
            record.set_shapes(node, &arrows, &highlights);
        });
    }

    pub(crate) fn undo_edit(&mut self, is_redo: bool) {
        let Mode::Study(study) = &mut self.mode else { return };
        let (from, to) = match is_redo {
            true => (&mut study.undone, &mut study.history),
            false => (&mut study.history, &mut study.undone),
        };
        let last = self.session.record().last();
        to.extend(from.pop().map(|snapshot| self.session.restore(snapshot)));
        self.lines_changed(last);
        self.tree_changed();
        self.moved_on();
    }

    /// Starts a game from the cursor, in which the person has the move.
    pub(crate) fn play_from(&mut self, level: Option<u8>) {
        let casual = self.session.kind().casual_level();
        let Some(level) = level.map_or(Some(casual), Level::new) else {
            return self.warn("a level is 1 to 10");
        };
        let game = self.game_on_show();
        let mut seats = [Seat::Computer(level), Seat::Computer(level)];
        seats[game.turn().index()] = Seat::Human;
        self.start(Ok(gameplay::Session::from_game(
            self.session.kind(),
            &*game,
            seats,
            self.now.date,
        )));
    }

    fn annotate(&mut self, change: impl FnOnce(&mut dyn AnyRecord, NodeId)) {
        let before = self.session.snapshot();
        self.session.annotate(change);
        self.edited(before);
    }

    fn edit_lines(&mut self, change: fn(&mut gameplay::Session)) {
        let (before, was_study) = (self.session.snapshot(), self.session.is_study());
        let last = self.session.record().last();
        change(&mut self.session);
        self.lines_changed(last);
        self.moved_on();
        if self.session.is_study() && !was_study {
            self.effects.push(Effect::Switched(Origin::Forked));
            self.note("This goes on as a study, and the game stays as it was.");
            if let Some(study) = self.study_mut() {
                study.is_for_review = false;
            }
        }
        self.edited(before);
    }

    /// A review is of the main line that it was made for.
    fn lines_changed(&mut self, old_last: NodeId) {
        self.stop_quiz();
        if self.session.record().last() != old_last
            && let Some(study) = self.study_mut()
        {
            study.review = None;
            self.cancel_coach();
        }
    }

    fn edited(&mut self, before: Snapshot) {
        if let Some(study) = self.study_mut() {
            study.history.drain(..(study.history.len() + 1).saturating_sub(HISTORY));
            study.history.push(before);
            study.undone.clear();
        }
        self.tree_changed();
    }

    pub(crate) fn tree_changed(&mut self) {
        self.is_kept = true;
        self.touch();
        self.redraw_tree();
    }

    pub(crate) fn redraw_tree(&mut self) {
        self.tree_revision += 1;
        if let Mode::Study(study) = &mut self.mode {
            study.tree = Tree::of(self.session.record());
        }
    }
}

/// The cell with this name, or in a game that numbers them, this number.
pub(crate) fn cell_named(board: &BoardView, name: &str) -> Option<Cell> {
    match name.parse() {
        Ok(number) => board.grid.cells().find(|&cell| board[cell].number == Some(number)),
        Err(_) => board.grid.parse_cell(name).ok(),
    }
}

/// The shapes with this one added, in place of one that lies alike; or without it, if it is there.
fn toggled<T: Clone + PartialEq>(
    shapes: &[T],
    new: Option<T>,
    alike: fn(&T, &T) -> bool,
) -> Vec<T> {
    let others = shapes.iter().filter(|old| new.as_ref().is_none_or(|new| !alike(old, new)));
    let mut kept = Vec::from_iter(others.cloned());
    kept.extend(new.filter(|new| !shapes.contains(new)));
    kept
}
