//! Where a game leaves a book.

use super::games::Whose;
use super::person::words;
use super::{Book, BookMove};
use crate::{AnyRecord, PlayedMove, Player, Seat};

/// No book is followed further.
const DEPTH: usize = 120;
/// The book's own moves that a sentence names.
const NAMED: usize = 3;

/// Where a game leaves a book for good: a transposition may have led back into it before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The number of moves before that.
    pub ply: usize,
    /// The move that leaves, unless the game ends first.
    pub played: Option<PlayedMove>,
    /// What the book has in its place.
    pub moves: Vec<BookMove>,
    /// All of that in a sentence or two.
    pub text: String,
}

impl Book {
    /// Where a record's main line leaves the book.
    pub fn departure(&self, record: &dyn AnyRecord) -> Departure {
        let ends = self.sides_in(record).into_iter().map(|side| self.follow(record, side));
        let (ply, moves) = ends.max_by_key(|(ply, moves)| (*ply, moves.len())).unwrap_or_default();
        let nodes = record.main_line();
        let played = nodes.get(ply).and_then(|&id| record.played(id));
        let game = record.game_at(nodes[..ply].last().copied().unwrap_or(record.root()));
        let named = moves.iter().take(NAMED).map(|mv| format!("{} ({})", mv.text, mv.amount()));
        let named = Vec::from_iter(named).join(", ");
        let text = match &played {
            _ if ply == 0 && moves.is_empty() => "The book has no move of this game.".to_owned(),
            None => "The game stays in the book to its end.".to_owned(),
            Some(played) => format!(
                "{} left the book at move {} with {}. The book has {}.",
                game.side_name(played.mover),
                game.move_number(ply).get(),
                played.text,
                if named.is_empty() { "no move there" } else { &named },
            ),
        };
        Departure { ply, played, moves, text }
    }

    /// The sides that the book's person may have in a record: by name, or as a person's opponent.
    fn sides_in(&self, record: &dyn AnyRecord) -> Vec<Option<Player>> {
        let Some(person) = self.person() else { return vec![None] };
        let names = record.players().map(|name| name.map(words));
        let side = |name: &str| {
            let is_called = |side: Player| names[side.index()] == Some(words(name));
            Player::ALL.into_iter().find(|&side| is_called(side) && !is_called(!side))
        };
        match side(person).or(side(&Seat::Human.label()).map(|human| !human)) {
            Some(side) => vec![Some(side)],
            None => Player::ALL.map(Some).into(),
        }
    }

    fn follow(&self, record: &dyn AnyRecord, person: Option<Player>) -> (usize, Vec<BookMove>) {
        let (steps, nodes) = (record.book_steps(DEPTH, false), record.main_line());
        for (ply, step) in steps.iter().enumerate().rev() {
            let is_own = person.is_none_or(|side| side == step.mover);
            let before = record.game_at(record.parent(nodes[ply]).unwrap_or(record.root()));
            let found = self.look_up(&*before, if is_own { Whose::Own } else { Whose::Opponents });
            if found.iter().any(|(_, key)| *key == step.key) {
                return (ply + 1, Vec::new());
            } else if !found.is_empty() {
                return (ply, found.into_iter().map(|(mv, _)| mv).collect());
            }
        }
        (0, Vec::new())
    }
}
