use crate::text::printable;
use crate::{Annotation, AnyRecord, Level, Player, Seat};

/// The words that came with a game from its record: the players' names, and comments.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    names: [Option<String>; 2],
    /// On the whole game, then after each move.
    comments: Vec<Option<String>>,
}

impl Notes {
    pub(crate) fn of(record: &dyn AnyRecord) -> Self {
        let own = |name: Option<&str>| name.filter(|it| !is_seat_label(it)).map(str::to_owned);
        let comments = record.comments().into_iter().map(|comment| comment.map(str::to_owned));
        Self { names: record.players().map(own), comments: comments.collect() }
    }

    /// A player's name, safe to show.
    pub fn name(&self, player: Player) -> Option<String> {
        self.names[player.index()].as_deref().map(printable)
    }

    /// The comment on the position after this many moves, safe to show.
    pub fn comment(&self, plies: usize) -> Option<String> {
        self.comments.get(plies)?.as_deref().map(printable)
    }

    /// Forgets the comments on any but the first `plies` moves.
    pub(crate) fn truncate(&mut self, plies: usize) {
        self.comments.truncate(plies + 1);
    }

    pub(crate) fn write_into(&self, record: &mut dyn AnyRecord) {
        for (player, name) in Player::ALL.into_iter().zip(&self.names) {
            name.iter().for_each(|name| record.set_player(player, name));
        }
        let Some((opening, on_moves)) = self.comments.split_first() else { return };
        opening.iter().for_each(|comment| record.introduce(comment));
        let annotations = on_moves.iter().enumerate().filter_map(|(ply, comment)| {
            Some(Annotation { ply, comment: comment.clone()?, ..Annotation::default() })
        });
        record.annotate(&Vec::from_iter(annotations));
    }
}

/// As against a name that someone has put there.
pub(crate) fn is_seat_label(name: &str) -> bool {
    let is_engine = |seat| !matches!(seat, Seat::Outside { .. }) || !name.contains(": ");
    name.starts_with("computer, level") || Seat::parse(name, Level::FULL).is_ok_and(is_engine)
}
