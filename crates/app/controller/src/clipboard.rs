//! Text and pictures that come in and go out: pasting, copying and diagrams.

use std::iter::successors;

use gameplay::diagram::Diagram;
use gameplay::text::quote;
use gameplay::{AnyGame, Pasted, Session, Setup};
use serde::{Deserialize, Serialize};

use crate::editor::Editor;
use crate::{Command, Controller, Effect, Screen};

/// The longest text in a link, in bytes. A game with its review has a tenth of that.
const LONGEST_LINK: usize = 128 << 10;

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

    /// What [`Command::Link`] takes, for the whole record or else for the position on show.
    ///
    /// # Errors
    /// If it is too long, or the editor's position is not yet a legal one.
    pub fn link(&self, is_whole: bool) -> Result<String, String> {
        let (kind, game) = match &self.editor {
            Some(editor) => (editor.kind, editor.game()?),
            None => (self.kind_on_show(), self.game_on_show()),
        };
        // As a record, a position has its variant with it.
        let record = if is_whole && self.editor.is_none() && self.practice.is_none() {
            self.session.record().duplicate()
        } else {
            let position = Some(game.position_text());
            let game = kind.open(&Setup { position, ..Setup::of_rules(&game.rule_choice()) });
            game.map_err(|error| error.to_string())?.record()
        };
        let text = record.to_text(kind.records().standard().name).map_err(|it| it.to_string())?;
        check_link(format!("{}/{}", kind.info().name, text.trim()))
    }

    pub(crate) fn open_link(&mut self, link: &str) {
        match self.read_link(link) {
            Ok(session) => self.start_study(session),
            Err(cause) => self.warn(format!("the link can't be opened: {cause}")),
        }
    }

    fn read_link(&self, link: &str) -> Result<Session, String> {
        let (name, text) = check_link(link)?.split_once('/').ok_or("it names no game")?;
        let kind = self.config.kinds.iter().find(|kind| kind.is_called(name));
        let &kind = kind.ok_or_else(|| format!("there is no game '{}'", quote(name)))?;
        let mut game = kind.open(&Setup::default()).map_err(|error| error.to_string())?;
        match Pasted::read(text, &[kind], kind, &*game)? {
            Pasted::Record { session, .. } => Ok(*session),
            Pasted::Moves(moves) => {
                game.play_list(&moves.join(" ")).map_err(|error| error.to_string())?;
                Session::open(kind, game.record())
            }
        }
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

fn check_link<T: AsRef<str>>(link: T) -> Result<T, String> {
    match link.as_ref().len() {
        ..=LONGEST_LINK => Ok(link),
        _ => Err(format!("a link carries at most {} KiB", LONGEST_LINK >> 10)),
    }
}
