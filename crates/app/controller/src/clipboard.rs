//! Text and pictures that come in and go out: pasting, copying and diagrams.

use std::iter::successors;

use gameplay::diagram::Diagram;
use gameplay::{AnyGame, Pasted, Session};
use serde::{Deserialize, Serialize};

use crate::editor::Editor;
use crate::{Command, Controller, Effect, Screen};

/// What can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    /// The position on show.
    Position,
    /// The moves that lead to it.
    Moves,
    /// The whole record, in the game's standard format.
    Record,
}

impl Part {
    fn name(self) -> &'static str {
        ["position", "moves", "record"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let all = [Self::Position, Self::Moves, Self::Record];
        all.into_iter().find(|part| part.name().eq_ignore_ascii_case(name))
    }
}

impl Controller {
    /// The position on show as a picture. It has the arrows that a person drew, but not the
    /// engine's, which would give an exercise away.
    pub fn diagram(&self) -> Diagram {
        let plain = || Diagram::of(&*self.game_on_show());
        let diagram = self.editor.as_ref().map_or_else(plain, Editor::diagram);
        let drawn =
            self.view().shapes.into_iter().filter(|it| !["best", "other"].contains(&it.brush));
        Diagram {
            is_flipped: self.view().is_flipped,
            arrows: drawn.map(|it| it.cells).collect(),
            ..diagram
        }
    }

    /// Whether a pasted text is one move or one command, which belongs in a prompt.
    pub fn is_for_prompt(&self, text: &str) -> bool {
        let text = text.trim();
        let is_move = || self.game_on_show().play(text).is_ok();
        !text.contains(['\r', '\n'])
            && text.len() <= 100
            && (Command::typed(text).is_some() || is_move())
    }

    pub(crate) fn paste(&mut self, text: &str) {
        if let Err(cause) = self.take_paste(text) {
            self.warn(cause);
        }
    }

    fn take_paste(&mut self, text: &str) -> Result<(), String> {
        let (kind, mut shown) = match &self.editor {
            Some(editor) => (editor.kind, editor.game().unwrap_or(editor.source.duplicate())),
            None => (self.session.kind(), self.game_on_show()),
        };
        match (Pasted::read(text, self.config.kinds, kind, &*shown)?, &mut self.editor) {
            (Pasted::Moves(moves), Some(editor)) => {
                editor.game()?;
                shown.play_list(&moves.join(" ")).map_err(|error| error.to_string())?;
                *editor = Editor::new(kind, shown);
                self.revision += 1;
            }
            (Pasted::Record { session, .. }, Some(editor)) => {
                *editor = Editor::new(session.kind(), session.game().duplicate());
                self.revision += 1;
            }
            (Pasted::Moves(moves), None) => self.paste_moves(&moves.join(" "), shown)?,
            (Pasted::Record { session, has_more }, None) => {
                self.start_study(*session);
                if has_more && self.question.is_none() {
                    self.note("This is the first of several. Open them as a file to see all.");
                }
            }
        }
        Ok(())
    }

    /// Where there is no game yet for them to be a side line of, they are a study's main line.
    fn paste_moves(&mut self, moves: &str, mut shown: Box<dyn AnyGame>) -> Result<(), String> {
        let record = self.session.record();
        if !self.session.is_study() && record.children(record.root()).is_empty() {
            shown.play_list(moves).map_err(|error| error.to_string())?;
            self.start_study(Session::open(self.session.kind(), shown.record())?);
            return Ok(());
        }
        self.enter_study(false);
        self.obey(Command::Line(moves.to_owned()));
        Ok(())
    }

    /// It is saved at once, since it has no other copy.
    pub(crate) fn start_study(&mut self, session: Session) {
        self.start(Ok(session.into_study()));
        if self.question.is_none() {
            self.touch();
        }
    }

    pub(crate) fn copy(&mut self, part: Part) {
        match self.text_of(part) {
            Ok(text) => {
                self.copied = Some(text);
                self.note(format!("Copied the {}.", part.name()));
                self.effects.push(Effect::Show(Screen::Copied));
            }
            Err(cause) => self.warn(cause),
        }
    }

    fn text_of(&self, part: Part) -> Result<String, String> {
        let record = self.session.record();
        match (part, &self.editor) {
            (_, Some(editor)) => Ok(editor.game()?.position_text()),
            (Part::Position, _) => Ok(self.game_on_show().position_text()),
            (Part::Moves, _) => {
                let path = successors(Some(self.session.cursor()), |&id| record.parent(id));
                let moves = Vec::from_iter(path.filter_map(|id| Some(record.played(id)?.text)));
                let moves = Vec::from_iter(moves.into_iter().rev());
                if moves.is_empty() {
                    return Err("no move leads to this position".to_owned());
                }
                Ok(moves.join(" "))
            }
            (Part::Record, _) => {
                let format = self.session.kind().records().standard();
                self.export(format.name).map_err(|error| error.to_string())
            }
        }
    }
}
