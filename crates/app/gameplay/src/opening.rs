//! The ways in which a game begins: by free play, from a balanced position, or by a tournament's rule.
//!
//! Under a rule the players may exchange colours. A player is then named either by the colour that
//! they now hold, or by their *seat*, which is the colour that they held at first.

mod balanced;
mod judge;
mod strategy;
mod tags;
mod wording;

use board_core::{MoveError, MoveErrorKind, Player};
pub use engine_kit::openings::{OpeningRule, Stage, Zone};

pub use self::balanced::Balancer;
pub use self::strategy::Strategist;
pub use self::wording::Choice;
use crate::text::quote;
use crate::{AnyGame, LegalMove};

/// How a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    /// Each side makes its own moves.
    #[default]
    Free,
    /// From a level position that is drawn by lot.
    Balanced,
    /// By this rule.
    Rule(&'static OpeningRule),
}

impl Start {
    /// All that suit the rules of this game.
    pub fn all(game: &dyn AnyGame) -> Vec<Self> {
        let rules = game.opening_rules().iter().filter(|rule| obstacle(rule, game).is_none());
        [Self::Free, Self::Balanced].into_iter().chain(rules.map(Self::Rule)).collect()
    }

    /// The one of this name, in either case.
    ///
    /// # Errors
    /// If the game has none such, or not under these rules.
    pub fn named(name: &str, game: &dyn AnyGame) -> Result<Self, String> {
        let is_meant = |known: &str| known.eq_ignore_ascii_case(name.trim());
        let all = Self::all(game);
        all.iter().copied().find(|it| is_meant(it.name())).ok_or_else(|| {
            let rule = game.opening_rules().iter().find(|rule| is_meant(rule.name));
            rule.and_then(|rule| obstacle(rule, game)).unwrap_or_else(|| {
                let known = Vec::from_iter(all.iter().map(|it| it.name())).join(", ");
                format!("{} has no opening '{}'; it has {known}", game.info().name, quote(name))
            })
        })
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Balanced => "balanced",
            Self::Rule(rule) => rule.name,
        }
    }

    /// Whether the players may end with other colours than they began with.
    pub fn has_swap(self) -> bool {
        matches!(self, Self::Rule(it) if it.stages.iter().any(|it| matches!(it, Stage::Choose(..))))
    }
}

fn obstacle(rule: &OpeningRule, game: &dyn AnyGame) -> Option<String> {
    let (name, least) = (rule.name, rule.least_size);
    match rule.variant {
        Some(only) if game.rule_choice().variant.as_deref() != Some(only) => {
            Some(format!("the opening {name} is for the variant {only}"))
        }
        _ => (game.board().grid.width() < least)
            .then(|| format!("the opening {name} needs a board of {least}x{least} or more")),
    }
}

/// One thing that was done in an opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Act {
    /// A move, an offered move, or the word of a choice.
    pub text: String,
    /// Who did it.
    pub seat: Player,
    /// What was due.
    pub stage: Stage,
}

impl Act {
    /// Whether it put a stone on the board.
    pub fn is_move(&self) -> bool {
        matches!(self.stage, Stage::Place(..) | Stage::Keep(_))
    }
}

/// How far an opening rule has got in one game, which its methods are given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    rule: &'static OpeningRule,
    /// What is still to come.
    stages: &'static [Stage],
    acts: Vec<Act>,
    is_swapped: bool,
}

impl Opening {
    /// The rule before anything is done.
    pub fn new(rule: &'static OpeningRule) -> Self {
        Self { rule, stages: rule.stages, acts: Vec::new(), is_swapped: false }
    }

    /// The rule in a game that may have moves already. With those, each chooser took the side to move.
    ///
    /// # Errors
    /// If the game starts from a set-up position, or a move breaks the rule.
    pub fn following(rule: &'static OpeningRule, game: &dyn AnyGame) -> Result<Self, String> {
        let (mut opening, mut replayed) = (Self::new(rule), game.rewound(0));
        let board = replayed.board();
        if board.grid.cells().any(|it| board[it].piece.is_some())
            || replayed.turn() != Player::First
        {
            return Err(format!("the opening {} begins on an empty board", rule.name));
        }
        for (played, number) in game.history().zip(1..) {
            if opening.stage().is_some() {
                let done = opening.act(&mut *replayed, &played.text);
                done.map_err(|error| format!("move {number} ({}): {error}", played.text))?;
            }
        }
        Ok(opening)
    }

    /// The rule.
    pub fn rule(&self) -> &'static OpeningRule {
        self.rule
    }

    /// What is due, until the opening is over.
    pub fn stage(&self) -> Option<Stage> {
        self.stages.first().copied()
    }

    /// The colour of the player who acts next, in the opening or after it.
    pub fn actor(&self, game: &dyn AnyGame) -> Player {
        self.stage().map_or(game.turn(), Stage::actor)
    }

    /// The seat of whoever holds a colour. It is also the colour that a seat holds.
    pub fn seat_of(&self, colour: Player) -> Player {
        if self.is_swapped { !colour } else { colour }
    }

    /// All that has been done.
    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// The stones that have been placed.
    pub fn plies(&self) -> usize {
        self.acts.iter().filter(|act| act.is_move()).count()
    }

    /// The moves that are on offer now.
    pub fn offers(&self) -> impl Iterator<Item = &str> + Clone {
        let latest = self.acts.rsplit(|act| !matches!(act.stage, Stage::Offer(..))).next();
        latest.unwrap_or_default().iter().map(|act| act.text.as_str())
    }

    /// The moves that may be made or offered now.
    pub fn open_moves(&self, game: &dyn AnyGame) -> Vec<LegalMove> {
        let (grid, key) = (game.board().grid, |mv: &str| game.after(mv).map(|it| it.opening_key()));
        let offered = Vec::from_iter(self.offers().map(key));
        let mut moves = game.legal_moves();
        moves.retain(|LegalMove { text, route }| match *self.stages {
            [Stage::Place(_, zone), ..] | [Stage::Choose(..), Stage::Place(_, zone), ..] => {
                route.cells.iter().all(|&cell| zone.contains(cell, grid))
            }
            [Stage::Offer(..), ..] => !offered.contains(&key(text)),
            [Stage::Keep(_), ..] => self.offers().any(|it| it == text),
            _ => true,
        });
        moves
    }

    /// Carries out the words of one player, which may be several.
    ///
    /// # Errors
    /// If there is none, one is refused, or they run on into the other's turn. Those before it are done.
    pub fn take_turn(&mut self, game: &mut dyn AnyGame, text: &str) -> Result<(), MoveError> {
        let seat = self.seat_of(self.actor(game));
        let mut words = text.split([' ', ',']).filter(|word| !word.is_empty());
        self.act(game, words.next().unwrap_or_default())?;
        words.try_for_each(|word| match self.seat_of(self.actor(game)) == seat {
            true => self.act(game, word),
            false => Err(forbidden(format!("the turn is over before '{}'", quote(word)))),
        })
    }

    /// Carries out a move or the word of a choice. A move in place of a choice takes the side to move.
    ///
    /// # Errors
    /// If it is refused. Only such a choice may then have been made.
    fn act(&mut self, game: &mut dyn AnyGame, word: &str) -> Result<(), MoveError> {
        let Some(stage) = self.stage() else { return game.play(word).map(drop) };
        let (seat, mut rest) = (self.seat_of(stage.actor()), &self.stages[1..]);
        let text = match stage {
            Stage::Choose(_, Some(branch)) if branch.word.eq_ignore_ascii_case(word) => {
                rest = branch.stages;
                branch.word.to_owned()
            }
            Stage::Choose(held, _) => {
                let is_named = |it: &Player| game.side_name(*it).eq_ignore_ascii_case(word);
                let swap = word.eq_ignore_ascii_case("swap").then_some(!held);
                let Some(colour) = Player::ALL.into_iter().find(is_named).or(swap) else {
                    return self.choose_by_moving(game, word);
                };
                self.is_swapped ^= colour != held;
                game.side_name(colour).to_lowercase()
            }
            Stage::Offer(_, count) => {
                if self.offers().count() + 1 < count {
                    rest = self.stages;
                }
                self.check(game, stage, word)?
            }
            Stage::Place(..) | Stage::Keep(_) => game.play(&self.check(game, stage, word)?)?.text,
        };
        self.acts.push(Act { text, seat, stage });
        self.stages = rest;
        Ok(())
    }

    fn choose_by_moving(&mut self, game: &mut dyn AnyGame, word: &str) -> Result<(), MoveError> {
        let mover = game.side_name(game.turn());
        match game.duplicate().play(word) {
            Ok(played) if !played.is_pass => self.act(game, mover)?,
            Err(error) if error.kind() != MoveErrorKind::Syntax => return Err(error),
            _ => return Err(forbidden(format!("choose {}", self.choice_words(game)))),
        }
        self.act(game, word)
    }

    /// The move as the game writes it, if the stage allows it.
    fn check(&self, game: &dyn AnyGame, stage: Stage, word: &str) -> Result<String, MoveError> {
        let (mut after, grid) = (game.duplicate(), game.board().grid);
        let text = after.play(word)?.text;
        let cell = grid.parse_cell(&text).map_err(|_| forbidden("nobody passes in the opening"))?;
        let is_twin =
            |it: &&str| game.after(it).is_some_and(|it| it.opening_key() == after.opening_key());
        Err(forbidden(match stage {
            Stage::Place(_, zone) if !zone.contains(cell, grid) => {
                format!("stone {} goes {}", game.plies() + 1, wording::zone(zone))
            }
            Stage::Keep(_) if !self.offers().any(|it| it == text) => {
                format!("{text} is not on offer")
            }
            Stage::Offer(..) if self.offers().any(|it| it == text) => {
                format!("{text} is on offer already")
            }
            Stage::Offer(..) => match self.offers().find(is_twin) {
                Some(twin) => format!("{text} is symmetric to {twin}, which is on offer"),
                None => return Ok(text),
            },
            _ => return Ok(text),
        }))
    }

    /// The opening as it stood after so many acts.
    pub(crate) fn rewound(&self, acts: usize, game: &dyn AnyGame) -> Self {
        let (mut opening, mut game) = (Self::new(self.rule), game.rewound(0));
        for act in &self.acts[..acts] {
            opening.act(&mut *game, &act.text).expect("it was done before");
        }
        opening
    }
}

fn forbidden(cause: impl std::fmt::Display) -> MoveError {
    MoveError::new(MoveErrorKind::Forbidden, cause)
}
