//! What a pasted text is: moves, a position or a record, of the game on the board or of another.

use board_core::SetupErrorKind;

use crate::text::printable;
use crate::view::RuleChoice;
use crate::{AnyGame, Cell, Kind, MoveErrorKind, RecordInput, Session, Setup, SetupFailure};
use crate::{most_likely, nth_record};

/// The longest text that is read, in bytes.
const LONGEST: usize = 512 << 10;
/// A shorter list of cells fits another game by chance.
const TELLING_PLIES: usize = 4;

/// What a text turned out to be.
#[derive(Debug)]
pub enum Pasted {
    /// Moves that go on from the position on show.
    Moves(Vec<String>),
    /// A position or a record, which stands on its own.
    Record {
        /// It, opened.
        session: Box<Session>,
        /// Whether the text holds more after it.
        has_more: bool,
    },
}

impl Pasted {
    /// Reads a text beside `shown`, a game of `kind`. It may be of any of `kinds`.
    ///
    /// # Errors
    /// With the fault of the text as whatever it most looks like, or if it is over 512 KiB.
    pub fn read(
        text: &str,
        kinds: &[Kind],
        kind: Kind,
        shown: &dyn AnyGame,
    ) -> Result<Self, String> {
        if text.len() > LONGEST {
            return Err("a paste is at most 512 KiB; open a longer text as a file".to_owned());
        }
        // A terminal sends each line break as a carriage return.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Err("there is nothing to paste".to_owned());
        }
        Paste { text, kinds, kind, shown }.read().map_err(|cause| printable(&cause))
    }
}

/// A position as a game with no moves, and the kind that read it.
type Start = (Kind, Box<dyn AnyGame>);

struct Paste<'a> {
    text: &'a str,
    kinds: &'a [Kind],
    kind: Kind,
    shown: &'a dyn AnyGame,
}

impl Paste<'_> {
    fn read(&self) -> Result<Pasted, String> {
        let (mut trial, mut fault) = (self.shown.duplicate(), None);
        // Moves that are numbered from 1 are a game of their own, even if they would fit here.
        if self.shown.plies() == 0 || !self.text.starts_with("1.") {
            match trial.play_list(self.text) {
                Ok(()) if trial.plies() > self.shown.plies() => {
                    let moves = trial.history().skip(self.shown.plies());
                    return Ok(Pasted::Moves(moves.map(|mv| mv.text).collect()));
                }
                Err(error)
                    if error.number() > 1 || error.move_error().kind() != MoveErrorKind::Syntax =>
                {
                    fault = Some(error.to_string());
                }
                _ => {}
            }
        }
        let mut record = None;
        if let Some(position) = self.position() {
            match position {
                Ok((kind, game)) => record = Some((Session::open(kind, game.record())?, false)),
                Err(error) if is_impossible(&error) => return Err(error.to_string()),
                // With operations or moves after it, only the reader of records knows the fault.
                Err(_) if self.text.split_whitespace().count() > 6 || self.text.contains(';') => {}
                Err(error) => fault = Some(error.to_string()),
            }
        }
        let found = record.map_or_else(|| self.record(), Ok);
        let found = found.or_else(|cause| self.continuation().ok_or(fault.unwrap_or(cause)));
        found.map(|(session, has_more)| Pasted::Record { session: session.into(), has_more })
    }

    /// `None` if the text doesn't look like a position. An error is that of the game on the board.
    fn position(&self) -> Option<Result<Start, SetupFailure>> {
        let open_as = |kind: Kind, rules: RuleChoice| {
            let setup = Setup { rules, position: Some(self.text.to_owned()), ..Setup::default() };
            kind.open(&setup).map(|game| (kind, game))
        };
        let open = |kind| open_as(kind, RuleChoice { size: None, ..self.rules_for(kind) });
        let own = open(self.kind).or_else(|error| {
            // Its squares may be those of a variant on a larger board.
            let variants = self.kind.info().variants.iter().map(|it| RuleChoice::of_variant(it));
            let mut fitting = variants.filter_map(|rules| open_as(self.kind, rules).ok());
            fitting.find(|(_, game)| self.is_resized(&**game)).ok_or(error)
        });
        if own.as_ref().is_ok_and(|(_, game)| !self.is_resized(&**game)) {
            return Some(own);
        }
        // Rows, lists of squares, or a long run of them. Without this, `O-O` would be a board.
        let word = self.text.split_whitespace().next()?;
        let is_run = word.len() > 32 && !word.contains(|it: char| it.is_ascii_digit());
        if !(word.contains(['/', ':']) || is_run) || word.contains('[') {
            return None;
        }
        // A game's usual size tells for it. Failing that, the game on the board has the first claim.
        let is_own_fault = own.as_ref().is_err_and(is_impossible);
        let mut unusual = None;
        for (kind, game) in self.others().filter_map(|kind| open(kind).ok()) {
            let is_usual = has_usual_size(kind, &*game);
            if is_usual && (self.is_resized(&*game) || !is_own_fault) {
                return Some(Ok((kind, game)));
            } else if self.is_resized(&*game) && !is_own_fault {
                unusual = unusual.or(Some((kind, game)));
            }
        }
        Some(own.or_else(|error| unusual.ok_or(error)))
    }

    /// The first record of a text, and whether more follows.
    fn first_record(&self, kind: Kind, text: &str) -> Result<(Session, bool), String> {
        let shown = self.rules_for(kind);
        if !self.has_tags() {
            return self.first_under(&shown, kind, text);
        }
        // Tags that leave the variant open get the one on the board, if that was chosen.
        self.first_under(&RuleChoice::default(), kind, text).or_else(|error| {
            let is_chosen = shown.variant.is_some() && shown.variant != kind.usual_rules().variant;
            is_chosen.then(|| self.first_under(&shown, kind, text).ok()).flatten().ok_or(error)
        })
    }

    fn first_under(
        &self,
        rules: &RuleChoice,
        kind: Kind,
        text: &str,
    ) -> Result<(Session, bool), String> {
        // Pasted text is decoded already, whatever encoding it declares.
        let input = RecordInput::Stream(Box::new(text.as_bytes()));
        let records = kind.records().read(input, rules, Some("utf-8"));
        let mut records = records.map_err(|error| error.to_string())?;
        Ok((Session::open(kind, nth_record(&mut records, 1)?)?, records.next().is_some()))
    }

    /// Moves from the position on show that come with comments or variations, which a line can't hold.
    fn continuation(&self) -> Option<(Session, bool)> {
        let text = format!("{} {}", self.shown.position_text(), self.text);
        self.first_record(self.kind, &text).ok().filter(|(session, _)| session.ply() > 0)
    }

    fn record(&self) -> Result<(Session, bool), String> {
        let read = |kind: Kind| {
            let (session, has_more) = self.first_record(kind, self.text)?;
            // Nearly any run of letters is a board of some size.
            let is_any_board = session.ply() == 0 && session.game().rule_choice().size.is_some();
            let is_own = kind.info() == self.kind.info();
            if (is_any_board && !self.has_tags()) || !(is_own || self.is_telling(&session)) {
                return Err("that is no position, list of moves or record".to_owned());
            }
            Ok((session, has_more))
        };
        let found = most_likely(self.kinds, self.kind, read, |(session, _)| session);
        let mut others = self.others().filter_map(|kind| read(kind).ok());
        let is_usual = |it: &Session| has_usual_size(it.kind(), it.game());
        match found {
            // Games that share a format are told apart by their sizes.
            Ok(found) if !is_usual(&found.0) && self.is_resized(found.0.game()) => {
                Ok(others.find(|(session, _)| is_usual(session)).unwrap_or(found))
            }
            // A position with operations has no moves to be weighed.
            _ => found.or_else(|cause| others.next().ok_or(cause)),
        }
    }

    fn is_resized(&self, game: &dyn AnyGame) -> bool {
        game.board().grid != self.shown.board().grid
    }

    /// Whether a text that reads as another game is more than a mistake in this one.
    fn is_telling(&self, session: &Session) -> bool {
        let (record, game) = (session.record(), session.game());
        let (moves, start) = (record.moves(), record.game_at(record.root()));
        let usual = session.kind().start(&game.rule_choice());
        let is_set_up = usual.is_ok_and(|usual| usual.start_text() != start.start_text());
        if moves.is_empty() || self.has_tags() {
            return is_set_up || !moves.is_empty();
        }
        let allows_any_cell = start.legal_moves().len() == start.board().grid.area();
        moves.iter().any(|mv| mv.parse::<Cell>().is_err())
            || (moves.len() >= TELLING_PLIES && !allows_any_cell)
    }

    fn has_tags(&self) -> bool {
        self.text.starts_with(['[', '('])
    }

    /// Bare moves and positions don't state their rules, so they get those on the board.
    fn rules_for(&self, kind: Kind) -> RuleChoice {
        let is_shown = kind.info() == self.kind.info();
        if is_shown { self.shown.rule_choice() } else { RuleChoice::default() }
    }

    fn others(&self) -> impl Iterator<Item = Kind> {
        self.kinds.iter().copied().filter(|kind| kind.info() != self.kind.info())
    }
}

/// Whether the text was a position in form, so that its game is beyond doubt.
fn is_impossible(failure: &SetupFailure) -> bool {
    matches!(failure, SetupFailure::Position(error) if error.kind() == SetupErrorKind::Impossible)
}

fn has_usual_size(kind: Kind, game: &dyn AnyGame) -> bool {
    game.rule_choice().size == kind.usual_rules().size
}
