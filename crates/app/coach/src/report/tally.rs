//! Counting the marked moves of many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use gameplay::text::{quote, sentence};
use gameplay::{AnyGame, Kind, Row};

use super::phase::Phase;
use super::{Example, Finding, Report, Reviewed, Section, Selection, counted};
use crate::{Judgement, Label, Results, label};

/// The most findings in a section, and the most bad games that are named.
const SHOWN: usize = 8;

/// The counts behind a [`Report`].
#[derive(Debug)]
pub struct Tally {
    kind: Kind,
    player: Option<String>,
    total: usize,
    unread: Vec<usize>,
    all: Group,
    motifs: BTreeMap<String, Group>,
    phases: [Group; 3],
    openings: BTreeMap<String, Group>,
}

/// Some moves that have something in common.
#[derive(Debug, Default)]
struct Group {
    games: usize,
    /// The number of the game that was counted last.
    last_game: usize,
    results: Results,
    /// The points that each move lost.
    losses: Vec<f64>,
    /// By label.
    marks: [usize; 3],
    /// With what makes it the best so far.
    example: Option<((bool, f64), Example)>,
}

impl Tally {
    /// With none of these games counted yet.
    pub fn new(kind: Kind, selection: &Selection) -> Self {
        Self {
            kind,
            player: selection.player.clone(),
            total: selection.entries.len(),
            unread: selection.faults.iter().map(|fault| fault.0).collect(),
            all: Group::default(),
            motifs: BTreeMap::new(),
            phases: Default::default(),
            openings: BTreeMap::new(),
        }
    }

    /// How many games have been counted, and how many there are.
    pub fn count(&self) -> (usize, usize) {
        (self.all.games, self.total)
    }

    /// Counts a game. Of examples that cost the same, the one that is counted first stays.
    pub fn add(&mut self, game: &Arc<Reviewed>) {
        let Reviewed { entry, review } = &**game;
        let record = &*entry.record;
        let first = record.game_at(record.root());
        let usual = self.kind.start(&first.rule_choice());
        let start = usual.as_deref().unwrap_or(&*first);
        let opening = self.openings.entry(opening_name(game, &*first, start)).or_default();
        opening.meet(game);
        self.all.meet(game);
        let nodes = [record.root()].into_iter().chain(record.main_line());
        for ((ply, judged), before) in review.moves.iter().enumerate().zip(nodes) {
            if judged.is_forced || entry.side.is_some_and(|side| side != judged.played.mover) {
                continue;
            }
            let phase = Phase::of(&*record.game_at(before), start);
            let example = Example { game: game.clone(), ply };
            self.all.add(judged, &example, true);
            self.phases[phase as usize].add(judged, &example, true);
            opening.add(judged, &example, phase == Phase::Opening);
            if let Some(why) = judged.why.as_ref().filter(|_| judged.label().is_some()) {
                self.motifs.entry(why.topic()).or_default().add(judged, &example, true);
            }
        }
    }

    /// What recurs in the games so far.
    pub fn report(&self) -> Report {
        let motif = |(name, group): (&String, &Group)| {
            let (times, games) =
                (counted(group.losses.len(), "time"), counted(group.games, "game"));
            group.finding(sentence(name).trim_end_matches('.'), format!("{times} in {games}"))
        };
        let phase = |(name, group): (&str, &Group)| {
            let (marked, moves) = (group.marks.iter().sum::<usize>(), group.losses.len());
            let figures = format!("{marked} of {} marked", counted(moves, "move"));
            Some(group.finding(name, format!("{figures}, {}", group.accuracy()?)))
        };
        let opening = |(name, group): (&String, &Group)| {
            let figures =
                [Some(counted(group.games, "game")), group.results.score(), group.accuracy()];
            group.finding(name, Vec::from_iter(figures.into_iter().flatten()).join(", "))
        };
        let sections = [
            ("By motif", most(&self.motifs, |it| it.losses.len()).map(motif).collect()),
            ("By phase", Phase::NAMES.into_iter().zip(&self.phases).filter_map(phase).collect()),
            ("By opening", most(&self.openings, |it| it.games).map(opening).collect()),
        ];
        let mut sections = Vec::from(sections.map(|(title, findings)| Section { title, findings }));
        sections.retain(|section| !section.findings.is_empty());
        Report { overview: self.overview(), sections }
    }

    fn overview(&self) -> String {
        let (all, who) = (&self.all, self.player.as_deref().unwrap_or("All players"));
        let part =
            if all.games < self.total { format!("{} of ", all.games) } else { String::new() };
        let mut text = format!("{who}: {part}{}", counted(self.total, "game"));
        if all.results.games() > 0 {
            text += &format!(", {}", all.results);
        }
        text += ".";
        if let Some(accuracy) = all.accuracy() {
            let marks = Label::ALL.map(|label| label.counted(all.marks[label as usize]));
            text += &format!(" {}", sentence(format!("{accuracy}, {}", marks.join(", "))));
        }
        if !self.unread.is_empty() {
            let numbers = self.unread.iter().take(SHOWN).map(|number| format!("#{number}"));
            let more = (self.unread.len() > SHOWN).then(|| "and more".to_owned());
            let (count, numbers) = (self.unread.len(), Vec::from_iter(numbers.chain(more)));
            text += &format!(" {} can't be read: {}.", counted(count, "game"), numbers.join(", "));
        }
        text
    }
}

impl Group {
    fn meet(&mut self, Reviewed { entry, .. }: &Reviewed) {
        if std::mem::replace(&mut self.last_game, entry.number) != entry.number {
            self.games += 1;
            if let Some((outcome, side)) = entry.record.outcome().zip(entry.side) {
                self.results.add(outcome, side);
            }
        }
    }

    /// A move that `is_apt` makes a better example than any that isn't.
    fn add(&mut self, judged: &Judgement, example: &Example, is_apt: bool) {
        self.meet(&example.game);
        self.losses.push(judged.cost.points);
        let Some(label) = judged.label() else { return };
        self.marks[label as usize] += 1;
        let merit = (is_apt, judged.cost.points);
        if self.example.as_ref().is_none_or(|(best, _)| merit > *best) {
            self.example = Some((merit, example.clone()));
        }
    }

    fn accuracy(&self) -> Option<String> {
        label::accuracy(&self.losses).map(|percent| format!("accuracy {percent:.0}%"))
    }

    fn finding(&self, name: &str, figures: String) -> Finding {
        let example = self.example.as_ref().map(|(_, example)| example.clone());
        Finding { name: name.to_owned(), figures, example }
    }
}

/// The largest groups, and among equals those with more marked moves.
fn most(
    groups: &BTreeMap<String, Group>,
    size: fn(&Group) -> usize,
) -> impl Iterator<Item = (&String, &Group)> {
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, group)| Reverse((size(group), group.marks.iter().sum::<usize>())));
    groups.into_iter().take(SHOWN)
}

/// The opening's family, or else the first move; and the player's side.
fn opening_name(game: &Reviewed, first: &dyn AnyGame, start: &dyn AnyGame) -> String {
    let family = Row::of(&*game.entry.record).opening.split([':', ',']).next().unwrap_or_default();
    let name = match game.review.moves.first() {
        _ if !family.is_empty() => quote(family),
        _ if first.start_text() != start.start_text() => "A set-up position".to_owned(),
        Some(judged) => first.first_number().with(&judged.played),
        None => "No moves".to_owned(),
    };
    game.entry.side.map_or(name.clone(), |side| format!("{name}, as {}", first.side_name(side)))
}
