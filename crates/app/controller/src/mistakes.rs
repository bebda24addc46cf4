//! Which marked moves "next mistake" goes round.

use coach::Judgement;
use gameplay::Player;
use gameplay::text::quote;

use crate::Controller;

/// The glyphs `?`, `??` and `?!`.
const MISTAKES: [u8; 3] = [2, 4, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whose {
    /// Against a program, the person's if there are any. Otherwise both sides'.
    Usual,
    Both,
    Side(Player),
}

impl Controller {
    /// The indices of the marked moves that are gone round.
    pub(crate) fn mistakes(&self) -> Vec<usize> {
        let side = self.mistakes_side();
        let wanted = self.marked().into_iter().filter(|it| side.is_none_or(|side| side == it.1));
        wanted.map(|(ply, _)| ply).collect()
    }

    /// The side whose they are, unless they are both sides'.
    pub fn mistakes_side(&self) -> Option<Player> {
        let is_person = |it| self.session.seat(it).is_human() || self.session.name(it).is_some();
        match self.whose_mistakes {
            Whose::Both => None,
            Whose::Side(player) => Some(player),
            Whose::Usual => {
                let person = Player::ALL.into_iter().find(|&it| is_person(it) && !is_person(!it));
                person.filter(|&person| self.marked().iter().any(|it| it.1 == person))
            }
        }
    }

    /// A side goes by its colour, or by a word of its player's name.
    pub(crate) fn keep_to_side(&mut self, name: &str) {
        let (sides, wanted) = (self.session.game().info().sides, name.to_lowercase());
        let is_player = |player: &Player| {
            let known = self.session.name(*player).unwrap_or_default().to_lowercase();
            known == wanted || known.split([' ', ',']).any(|word| word == wanted)
        };
        let by_colour =
            Player::ALL.into_iter().find(|it| sides[it.index()].eq_ignore_ascii_case(name));
        let by_name = Player::ALL.into_iter().find(|it| is_player(it) && !is_player(&!*it));
        let side = match (wanted.as_str(), self.mistakes_side()) {
            ("both", _) | ("", Some(Player::Second)) => None,
            ("", now) => Some(now.map_or(Player::First, |it| !it)),
            _ if by_colour.or(by_name).is_some() => by_colour.or(by_name),
            _ => {
                let [first, second] = sides;
                return self
                    .warn(format!("a side is {first}, {second} or both, not '{}'", quote(name)));
            }
        };
        self.whose_mistakes = side.map_or(Whose::Both, Whose::Side);
        self.note(match side {
            Some(side) => format!("Only {}'s mistakes are shown.", sides[side.index()]),
            None => "Both sides' mistakes are shown.".to_owned(),
        });
    }

    pub(crate) fn no_mistake(&self) -> String {
        let whose =
            self.mistakes_side().map(|it| format!(" of {}'s", self.session.game().side_name(it)));
        format!("No move{} is marked as a mistake.", whose.unwrap_or_default())
    }

    /// Each marked move's index and its mover: the review's, or else the record's.
    fn marked(&self) -> Vec<(usize, Player)> {
        let record = self.session.record();
        let is_marked = |&(ply, id): &(usize, _)| match self.review() {
            Some(review) => review.moves.get(ply).and_then(Judgement::label).is_some(),
            None => record.node(id).nags.iter().any(|nag| MISTAKES.contains(nag)),
        };
        let marked = record.main_line().into_iter().enumerate().filter(is_marked);
        marked.filter_map(|(ply, id)| Some((ply, record.played(id)?.mover))).collect()
    }
}
