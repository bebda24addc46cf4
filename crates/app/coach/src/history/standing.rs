//! How a player stands in one game, in figures and in words.

use std::collections::BTreeMap;
use std::fmt;

use gameplay::{Charset, Kind, Level, Outcome, Player};
use jiff::Timestamp;

use super::{Ending, History, advice};
use crate::report::counted;
use crate::{DeckCounts, chart};

/// The reviewed games that a chart has room for.
const CHARTED_GAMES: usize = 60;

/// Games by their result for one player. It displays as `3 won, 0 drawn, 2 lost`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results(pub [usize; 3]);

impl Results {
    /// How many there are.
    pub fn games(self) -> usize {
        self.0.iter().sum()
    }

    pub(crate) fn add(&mut self, outcome: Outcome, side: Player) {
        self.0[Ending::of(outcome, side) as usize] += 1;
    }

    /// Such as `score 62%`, in which a draw counts half.
    pub(crate) fn score(self) -> Option<String> {
        let points = self.0[0] as f64 + self.0[1] as f64 / 2.0;
        (self.games() > 0).then(|| format!("score {:.0}%", 100.0 * points / self.games() as f64))
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost", self.0[0], self.0[1], self.0[2])
    }
}

/// How a player stands in one game.
#[derive(Clone, Debug)]
pub struct Standing {
    /// The game.
    pub kind: Kind,
    /// Against every opponent.
    pub results: Results,
    /// Each opponent, with the figures for the [`COLUMNS`](Self::COLUMNS).
    pub opponents: Vec<(String, [usize; 4])>,
    /// The day and the accuracy of the latest games that were reviewed, the earliest first.
    pub accuracies: Vec<(String, f64)>,
    /// The level to try next, under the rules that were played last.
    pub next_level: Level,
    /// The puzzles.
    pub deck: DeckCounts,
}

impl History {
    /// How the player stands in a game.
    pub fn standing(&self, kind: Kind, deck: DeckCounts) -> Standing {
        let games = Vec::from_iter(self.0.iter().filter(|it| it.game == kind.info().name));
        let has_variants = games.iter().any(|it| it.rules != games[0].rules);
        let (mut results, mut rows) = (Results::default(), BTreeMap::<_, [usize; 4]>::new());
        for game in &games {
            let name = game.opponent.replace(':', " ");
            let details = game.rules.split_once(' ').filter(|_| has_variants);
            let name = details.map_or(name.clone(), |(_, details)| format!("{name} {details}"));
            let row = rows.entry((&game.rules, game.level(), name)).or_default();
            results.0[game.result as usize] += 1;
            row[game.result as usize] += 1;
            row[3] += usize::from(game.helped);
        }
        let day = |time| Timestamp::from_second(time).map(|it| it.strftime("%Y-%m-%d").to_string());
        let reviewed = games.iter().filter_map(|it| Some((day(it.time).ok()?, it.accuracy?)));
        let mut accuracies = Vec::from_iter(reviewed.rev().take(CHARTED_GAMES));
        accuracies.reverse();
        let next_level = games.iter().rfind(|it| it.level().is_some());
        let next_level = next_level.and_then(|game| self.next_level(&game.rules));
        Standing {
            kind,
            results,
            opponents: rows.into_iter().map(|((.., name), row)| (name, row)).collect(),
            accuracies,
            next_level: next_level.unwrap_or(kind.casual_level()),
            deck,
        }
    }
}

impl Standing {
    /// The headings of the figures of each opponent.
    pub const COLUMNS: [&str; 4] = ["Won", "Drawn", "Lost", "With help"];

    /// The results, and the level to try next.
    pub fn describe_results(&self) -> String {
        let results = match self.results.games() {
            0 => "No game against the computer is finished yet".to_owned(),
            games => format!("{}: {}", counted(games, "game"), self.results),
        };
        format!("{results}. {}", advice(self.next_level))
    }

    /// What the chart shows, or how to get one.
    pub fn describe_accuracy(&self) -> Option<String> {
        let count = self.accuracies.len();
        let mean = self.accuracies.iter().map(|it| it.1).sum::<f64>() / count as f64;
        Some(match self.accuracies.as_slice() {
            [] if self.results.games() == 0 => return None,
            [] => "Review a finished game, and its accuracy is charted here.".to_owned(),
            [(_, only)] => format!("Accuracy in 1 reviewed game: {only:.0}%."),
            [.., (_, last)] => format!(
                "Accuracy in {count} reviewed games: {mean:.0}% on average, {last:.0}% in the latest."
            ),
        })
    }

    /// The deck's counts.
    pub fn describe_deck(&self) -> String {
        let DeckCounts { puzzles, due, solved, .. } = self.deck;
        format!("Puzzles: {puzzles} in the deck, {due} due, {solved} solved.")
    }

    /// All of it as lines of text, whose chart fits this width.
    pub fn lines(&self, width: usize, charset: Charset) -> Vec<String> {
        let mut lines = vec![self.describe_results(), self.describe_deck()];
        if let Some(widest) = self.opponents.iter().map(|(name, _)| name.len().max(7)).max() {
            let row = |name: &str, [won, drawn, lost, helped]: [String; 4]| {
                format!("{name:widest$} {won:>5} {drawn:>6} {lost:>5} {helped:>10}")
            };
            lines.extend([String::new(), row("Against", Self::COLUMNS.map(str::to_owned))]);
            lines.extend(self.opponents.iter().map(|it| row(&it.0, it.1.map(|n| n.to_string()))));
        }
        lines.extend(self.describe_accuracy().into_iter().flat_map(|it| [String::new(), it]));
        if let [(first, _), .., (last, _)] = self.accuracies.as_slice() {
            let percents = Vec::from_iter(self.accuracies.iter().map(|it| it.1));
            let last = if last == first { String::new() } else { format!(" to {last}") };
            lines.extend(chart::plot(&percents, width.max(8) - 7, [first, &last], charset));
        }
        lines
    }
}
