//! The tags in which a record keeps its opening. Its names and its result go by the final colours.

use super::{Opening, Stage, Start};
use crate::AnyRecord;

const RULE: &str = "OpeningRule";
/// The choices and the offered moves, in order.
const CHOICES: &str = "OpeningChoices";
const PLIES: &str = "OpeningPlies";

impl dyn AnyRecord {
    /// How many of the first moves were placed for an opening, and so were nobody's try to win.
    pub fn opening_plies(&self) -> usize {
        self.tag(PLIES).and_then(|count| count.trim().parse().ok()).unwrap_or(0)
    }

    /// Says how the game began, and with how many moves.
    pub fn set_start(&mut self, start: Start, plies: usize) {
        self.set_tag(RULE, start.name());
        self.set_tag(PLIES, &plies.to_string());
    }

    /// Says how far an opening rule has got.
    pub fn set_opening(&mut self, opening: &Opening) {
        self.set_start(Start::Rule(opening.rule), opening.plies());
        let choices = opening.acts.iter().filter(|act| !act.is_move());
        match Vec::from_iter(choices.map(|act| act.text.as_str())).join(" ").as_str() {
            "" => self.remove_tag(CHOICES),
            words => self.set_tag(CHOICES, words),
        }
    }

    /// How the game began, and how far its rule has got if it has one.
    ///
    /// # Errors
    /// If the tags don't fit the game.
    pub fn read_opening(&self) -> Result<(Start, Option<Opening>), String> {
        let Some(name) = self.tag(RULE) else { return Ok((Start::Free, None)) };
        let mut game = self.game_at(self.root());
        let start = Start::named(name, &*game).map_err(|cause| format!("tag {RULE}: {cause}"))?;
        let Start::Rule(rule) = start else { return Ok((start, None)) };
        let (mut opening, moves) = (Opening::following(rule, &*game)?, self.moves());
        let mut moves = moves.iter().map(String::as_str);
        let mut choices = self.tag(CHOICES).unwrap_or_default().split_whitespace();
        let misfit = |cause: &str| format!("tag {CHOICES} doesn't fit the moves{cause}");
        while let Some(word) = match opening.stage() {
            Some(Stage::Place(..) | Stage::Keep(_)) => moves.next(),
            Some(_) => choices.next(),
            None => None,
        } {
            let acts = opening.acts.len();
            opening.act(&mut *game, word).map_err(|error| misfit(&format!(": {error}")))?;
            // A move among the choices would stand for one.
            if opening.acts.len() != acts + 1 || opening.plies() != game.plies() {
                return Err(misfit(""));
            }
        }
        match choices.next().or(opening.stage().and(moves.next())) {
            Some(_) => Err(misfit("")),
            None => Ok((start, Some(opening))),
        }
    }
}
