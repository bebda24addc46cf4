//! Finding one person among the players of a file.

use crate::text::quote;

const SUGGESTIONS: usize = 3;
/// The least similarity, from 0 to 1, of a name that is worth suggesting.
const NEAR: f64 = 0.8;

pub(super) struct Person {
    asked: String,
    words: Vec<String>,
    /// As the file spells it.
    found: Option<String>,
    /// The nearest other names so far, the nearest first.
    near: Vec<(f64, String)>,
}

impl Person {
    pub(super) fn called(name: &str) -> Self {
        Self { asked: quote(name), words: words(name), found: None, near: Vec::new() }
    }

    /// Whether this is the person. The name is remembered, if it is theirs or near it.
    pub(super) fn meet(&mut self, name: Option<&str>) -> bool {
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

    pub(super) fn name(&self) -> Option<&str> {
        self.found.as_deref()
    }

    /// Why there is no such book, if the person was never met.
    pub(super) fn absence(&self) -> Option<String> {
        let near = Vec::from_iter(self.near.iter().map(|(_, name)| format!("'{name}'")));
        let advice = match near.is_empty() {
            true => String::new(),
            false => format!("; did you mean {}?", near.join(" or ")),
        };
        self.found.is_none().then(|| format!("no game has a player '{}'{advice}", self.asked))
    }
}

/// What two ways to write a name share: `Doe, Jane` is `jane doe`.
pub(super) fn words(name: &str) -> Vec<String> {
    let parts = name.split(|it: char| it.is_whitespace() || matches!(it, ',' | '.'));
    let mut words = Vec::from_iter(parts.filter(|it| !it.is_empty()).map(str::to_lowercase));
    words.sort_unstable();
    words
}
