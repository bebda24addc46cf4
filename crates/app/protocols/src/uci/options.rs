//! The options that our engine offers.

use chess::{Rules, Variant};
use gameplay::Level;
use gameplay::text::quote;

use crate::server::Searcher;
use crate::words::{millis, number};

/// GUIs expect skills from 0 to 20, which are spread over our levels.
const FULL_SKILL: u8 = 20;

pub(super) struct Settings {
    pub(super) searcher: Searcher,
    pub(super) lines: usize,
    pub(super) rules: Rules,
}

/// An option that is a number.
struct Spin {
    name: &'static str,
    range: (usize, usize),
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
}

const SPINS: [Spin; 5] = [
    Spin {
        name: "Hash",
        range: (1, 65_536),
        get: |it| it.searcher.hash_mb,
        set: |it, value| it.searcher.hash_mb = value,
    },
    Spin {
        name: "Threads",
        range: (1, 1024),
        get: |it| it.searcher.threads,
        set: |it, value| it.searcher.threads = value,
    },
    Spin { name: "MultiPV", range: (1, 256), get: |it| it.lines, set: |it, n| it.lines = n },
    Spin {
        name: "Move Overhead",
        range: (0, 5000),
        get: |it| it.searcher.overhead.as_millis() as usize,
        set: |it, value| it.searcher.overhead = millis(value as f64),
    },
    Spin {
        name: "Skill Level",
        range: (0, FULL_SKILL as usize),
        get: |it| skill_of(it.searcher.level).into(),
        set: |it, value| it.searcher.level = level_of(value as u8),
    },
];

impl Settings {
    pub(super) fn declarations(&self) -> String {
        let spins = SPINS.iter().map(|Spin { name, range: (min, max), get, .. }| {
            format!("option name {name} type spin default {} min {min} max {max}\n", get(self))
        });
        String::from_iter(spins)
            + "option name Clear Hash type button\n\
               option name Ponder type check default false\n\
               option name UCI_Chess960 type check default false"
    }

    /// Carries out the words after `setoption`. A number out of range becomes the nearest in it.
    pub(super) fn set(&mut self, words: &[&str]) -> Result<(), String> {
        let mut parts = words.splitn(2, |word| *word == "value");
        let name = parts.next().unwrap_or_default();
        let name = name.strip_prefix(&["name"]).unwrap_or(name).join(" ");
        let value = parts.next().unwrap_or_default().join(" ").to_ascii_lowercase();
        let flag =
            || value.parse().map_err(|_| format!("'{}' is not true or false", quote(&value)));
        if let Some(spin) = SPINS.iter().find(|spin| spin.name.eq_ignore_ascii_case(&name)) {
            (spin.set)(self, (number(&value)? as usize).clamp(spin.range.0, spin.range.1));
            return Ok(());
        }
        match name.to_ascii_lowercase().as_str() {
            "clear hash" => self.searcher.clear(),
            // It only tells whether the GUI will send `go ponder`.
            "ponder" => _ = flag()?,
            "uci_chess960" if flag()? => self.rules = Rules::new(Variant::Chess960),
            "uci_chess960" => self.rules = Rules::default(),
            _ => return Err(format!("there is no option '{}'", quote(&name))),
        }
        Ok(())
    }
}

fn level_of(skill: u8) -> Level {
    Level::new(1 + skill * (Level::FULL.number() - 1) / FULL_SKILL).unwrap_or(Level::FULL)
}

fn skill_of(level: Level) -> u8 {
    (0..FULL_SKILL).find(|&skill| level_of(skill) == level).unwrap_or(FULL_SKILL)
}
