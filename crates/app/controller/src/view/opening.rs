//! What is shown of an opening rule. The colours may yet change, so the players go by other names.

use gameplay::Player;
use gameplay::opening::Opening;
use gameplay::text::sentence;
use serde::Serialize;

use crate::{Controller, Mode};

/// The last choice is told until so many more stones are down.
const TOLD_PLIES: usize = 2;

/// What is due in an opening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpeningTurn {
    /// The side of the player who acts, which need not be the side to move.
    pub actor: usize,
    /// What a person can choose among.
    pub choices: Vec<OpeningChoice>,
}

/// One way to answer a choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpeningChoice {
    /// What is typed for it.
    pub word: String,
    /// What it does, such as "take Black".
    pub label: String,
}

impl Controller {
    /// The rules of the game on show for a newcomer, with its opening's.
    pub fn explain_rules(&self) -> String {
        let opening = self.session.opening().filter(|_| self.practice.is_none());
        let opening = opening.map(|it| format!(" {}", it.rule().explanation));
        self.game_on_show().explain_rules() + &opening.unwrap_or_default()
    }

    /// The opening that is being played on the board.
    pub(crate) fn live_opening(&self) -> Option<&Opening> {
        let is_live = self.is_at_play() && self.session.ending().is_none();
        self.session.pending_opening().filter(|_| is_live)
    }

    fn is_at_play(&self) -> bool {
        let is_covered = self.editor.is_some() || self.practice.is_some();
        matches!(self.mode, Mode::Play) && self.session.is_at_end() && !is_covered
    }

    pub(super) fn opening_turn(&self) -> Option<OpeningTurn> {
        let (opening, game) = (self.live_opening()?, self.session.game());
        let choices = opening.choices(game).into_iter().filter(|_| !self.is_programs_turn());
        Some(OpeningTurn {
            actor: opening.actor(game).index(),
            choices: choices.map(|it| OpeningChoice { word: it.word, label: it.label }).collect(),
        })
    }

    pub(super) fn opening_status(&self) -> Option<String> {
        let (opening, game) = (self.live_opening()?, self.session.game());
        let whose = match self.player_name(opening.actor(game)).as_str() {
            "you" => "your".to_owned(),
            name => format!("{name}'s"),
        };
        Some(sentence(format!("{whose} {}", opening.task(game)?)))
    }

    /// Who took which colour, while that is news.
    pub(super) fn last_choice(&self) -> Option<String> {
        let (opening, game) = (self.session.opening()?, self.session.game());
        let is_news = self.is_at_play() && game.plies() <= opening.plies() + TOLD_PLIES;
        let (seat, plies, label) = is_news.then(|| opening.last_choice(game))??;
        let chooser = self.player_name(opening.seat_of(seat));
        let holder = Player::ALL.into_iter().find(|&it| self.player_name(it) == "you");
        let outcome = holder.filter(|_| chooser != "you" && opening.stage().is_none());
        let outcome = outcome.map(|it| format!(" You play {}.", game.side_name(it)));
        Some(format!(
            "After stone {plies}, {chooser} chose to {label}.{}",
            outcome.unwrap_or_default()
        ))
    }

    /// Such as "player 1", where only the order of the seats tells the two apart.
    pub(super) fn seat_number(&self, colour: Player) -> Option<String> {
        let session = &self.session;
        let are_alike = session.seat(colour).is_human() == session.seat(!colour).is_human();
        (are_alike && session.opening().is_some() && session.start().has_swap())
            .then(|| format!("player {}", session.first_colour(colour).index() + 1))
    }

    fn player_name(&self, colour: Player) -> String {
        let session = &self.session;
        match [colour, !colour].map(|it| session.seat(it).is_human()) {
            [true, false] => "you".to_owned(),
            [false, true] => "your opponent".to_owned(),
            _ => (session.name(colour).or_else(|| self.seat_number(colour)))
                .unwrap_or_else(|| session.game().side_name(colour).to_owned()),
        }
    }
}
