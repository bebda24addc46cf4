//! A game with each of its moves judged.

mod annotation;
mod judging;
mod parts;

use gameplay::{Motif, PlayedMove, Player, Reason};

pub use self::judging::Progress;
use crate::{Chance, Cost, Hint, Label, Value, Why, label};

/// What the coach thinks of one move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Judgement {
    /// The move.
    pub played: PlayedMove,
    /// The search's score of the position before it, for the mover.
    pub score: i32,
    /// What the best move is worth to the mover.
    pub best_value: Value,
    /// What this one is.
    pub value: Value,
    /// What it gives away.
    pub cost: Cost,
    /// The chances after the best move.
    pub at_best: Chance,
    /// The chances after this one.
    pub after: Chance,
    /// The best move and the play that follows it.
    pub line: Vec<String>,
    /// What the best move achieves and this one doesn't, if it has a label.
    pub reason: Option<Reason>,
    /// What this move gives away and the best one doesn't, if it has a label.
    pub why: Option<Why>,
    /// The opponent's best line after it.
    pub refutation: Vec<String>,
    /// What that line does, if the move has a label or the line wins.
    pub motifs: Vec<Motif>,
    /// Whether there was no other move.
    pub is_forced: bool,
}

impl Judgement {
    /// How bad it was, if at all.
    pub fn label(&self) -> Option<Label> {
        Label::for_loss(self.cost.points)
    }

    /// The best move.
    pub fn best(&self) -> Hint {
        Hint { mv: self.line[0].clone(), reason: self.reason.clone() }
    }

    /// The move with its mark, such as `Qh5??`.
    pub fn marked(&self) -> String {
        format!("{}{}", self.played.text, self.label().map_or("", Label::symbol))
    }

    /// What the move cost, such as `62% to 8%`, `4% to 0%, lost in 2` or `6 discs lost`.
    pub fn swing(&self) -> String {
        let [best, after] = [self.at_best, self.after].map(|it| it.describe(self.played.mover));
        let chances = (self.cost.chance > 0.0).then(|| format!("{best} to {after}"));
        let discs = self.cost.discs.map(|discs| format!("{discs} discs lost"));
        let end = self.cost.lost_in.map(|moves| match moves {
            0 => "lost at once".to_owned(),
            _ => format!("lost in {moves}"),
        });
        Vec::from_iter([chances, discs, end].into_iter().flatten()).join(", ")
    }

    /// Such as `It leaves the knight hanging to dxc3.`
    pub fn fault(&self) -> Option<String> {
        self.why.as_ref().map(|why| format!("It {why}."))
    }

    /// Such as `A blunder: 62% to 8%. It allows a mate in 1, by Qh4#. Better was Nf3.`
    pub fn remark(&self) -> Option<String> {
        let mut label = self.label()?.with_article().to_owned();
        label[..1].make_ascii_uppercase();
        let fault = self.fault().map(|it| it + " ").unwrap_or_default();
        Some(format!("{label}: {}. {fault}Better was {}.", self.swing(), self.best()))
    }

    /// The remark, and on lines of their own the better line and the refutation.
    pub fn account(&self) -> Option<String> {
        let mut account = format!("{}\nLine: {}", self.remark()?, self.line.join(" "));
        if !self.refutation.is_empty() {
            account += &format!("\nRefutation: {}", self.refutation.join(" "));
        }
        Some(account)
    }
}

/// A game with each of its moves judged.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// One for each move.
    pub moves: Vec<Judgement>,
    /// The chances at the start, then after each move.
    pub graph: Vec<Chance>,
}

impl Review {
    /// From 0 to 100, unless the side never had a choice.
    pub fn accuracy(&self, player: Player) -> Option<f64> {
        let chosen = self.moves_of(player).filter(|judged| !judged.is_forced);
        label::accuracy(&Vec::from_iter(chosen.map(|judged| judged.cost.points)))
    }

    /// How many of a side's moves have this label.
    pub fn count(&self, player: Player, label: Label) -> usize {
        self.moves_of(player).filter(|judged| judged.label() == Some(label)).count()
    }

    /// The moves that have a label, each with its index.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        self.moves.iter().enumerate().filter(|(_, judged)| judged.label().is_some())
    }

    /// Such as `accuracy 87%, 2 inaccuracies, 0 mistakes, 1 blunder`.
    pub fn summary(&self, player: Player) -> String {
        let accuracy = self.accuracy(player).map(|percent| format!("accuracy {percent:.0}%"));
        let counts = Label::ALL.map(|label| label.counted(self.count(player, label)));
        Vec::from_iter(accuracy.into_iter().chain(counts)).join(", ")
    }

    fn moves_of(&self, player: Player) -> impl Iterator<Item = &Judgement> {
        self.moves.iter().filter(move |judged| judged.played.mover == player)
    }
}
