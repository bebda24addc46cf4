//! Finding one person among the players of a file.

use std::collections::{BTreeMap, HashMap};

use crate::text::quote;

const SUGGESTIONS: usize = 3;
/// The least similarity, from 0 to 1, of a name that is worth suggesting.
const NEAR: f64 = 0.8;

/// Someone who is looked for, whatever the order and the case of their names.
#[derive(Debug)]
pub struct Person {
    asked: String,
    words: Vec<String>,
    /// As the file spells it.
    found: Option<String>,
    /// The nearest other names so far, the nearest first.
    near: Vec<(f64, String)>,
}

impl Person {
    /// The person of this name.
    pub fn called(name: &str) -> Self {
        Self { asked: quote(name), words: words(name), found: None, near: Vec::new() }
    }

    /// Whether this is the person. The name is remembered, if it is theirs or near it.
    pub fn meet(&mut self, name: Option<&str>) -> bool {
        let Some(name) = name else { return false };
        if words(name) == self.words {
            self.found.get_or_insert_with(|| quote(name));
            return true;
        }
        if self.found.is_none() {
            self.consider(quote(name));
        }
        false
    }

    fn consider(&mut self, name: String) {
        let theirs = words(&name);
        let best = |word: &String| {
            theirs.iter().map(|their| strsim::jaro_winkler(word, their)).fold(0.0, f64::max)
        };
        // By the longest word above all, which an initial or a missing first name doesn't spoil.
        let longest = self.words.iter().max_by_key(|word| word.len()).map_or(0.0, best);
        let all = self.words.iter().map(best).sum::<f64>() / self.words.len() as f64;
        if longest.max(all) >= NEAR && self.near.iter().all(|(_, known)| *known != name) {
            self.near.push((longest + all, name));
            self.near.sort_by(|one, other| other.0.total_cmp(&one.0));
            self.near.truncate(SUGGESTIONS);
        }
    }

    /// Their name as the file spells it, once they have been met.
    pub fn name(&self) -> Option<&str> {
        self.found.as_deref()
    }

    /// Whether anyone has been met whose name is near theirs.
    pub fn has_lookalike(&self) -> bool {
        !self.near.is_empty()
    }

    /// What to say if the person was never met.
    pub fn absence(&self) -> Option<String> {
        let near = Vec::from_iter(self.near.iter().map(|(_, name)| format!("'{name}'")));
        let advice = match near.is_empty() {
            true => String::new(),
            false => format!("; did you mean {}?", near.join(" or ")),
        };
        self.found.is_none().then(|| format!("no game has a player '{}'{advice}", self.asked))
    }
}

/// The different people among these names, each with how often they appear, the most often first.
pub fn regulars(names: &mut dyn Iterator<Item = &str>) -> Vec<(String, usize)> {
    let mut spellings = HashMap::<&str, usize>::new();
    names.for_each(|name| *spellings.entry(name).or_default() += 1);
    let mut people = BTreeMap::<Vec<String>, (&str, usize)>::new();
    for (name, count) in spellings {
        let (spelling, total) = people.entry(words(name)).or_insert((name, 0));
        (*spelling, *total) = (name.min(spelling), *total + count);
    }
    people.remove(&Vec::new());
    let mut people = Vec::from_iter(people.into_values().map(|(name, count)| (name.into(), count)));
    people.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    people
}

/// What two ways to write a name share: `Doe, Jane` is `jane doe`.
pub(super) fn words(name: &str) -> Vec<String> {
    let parts = name.split(|it: char| it.is_whitespace() || matches!(it, ',' | '.'));
    let mut words = Vec::from_iter(parts.filter(|it| !it.is_empty()).map(str::to_lowercase));
    words.sort_unstable();
    words
}
