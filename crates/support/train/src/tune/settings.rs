//! A tuning's numbers and techniques, by name.

use std::str::FromStr;

use anyhow::{Result, ensure};
use engine_kit::search::{Parameter, Techniques, Tuning};

/// No margin or reduction makes sense beyond this, and none overflows within it.
const GREATEST: i32 = 30_000;

/// One difference from a game's own tuning.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Number(Parameter, i32),
    Without(Techniques),
}

impl Change {
    /// An error if the game would search no differently for it.
    pub(super) fn applied(self, mut tuning: Tuning) -> Result<Tuning> {
        let (Self::Number(Parameter { needs, .. }, _) | Self::Without(needs)) = self;
        let unused = Vec::from_iter((needs - tuning.techniques).iter_names().map(|it| it.0));
        ensure!(unused.is_empty(), "this search doesn't use {}", unused.join(" or "));
        match self {
            Self::Number(parameter, value) => *(parameter.field)(&mut tuning) = value,
            Self::Without(technique) => tuning.techniques -= technique,
        }
        Ok(tuning)
    }
}

impl FromStr for Change {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, value) = text.split_once('=').ok_or("write NAME=NUMBER or TECHNIQUE=off")?;
        if value == "off" {
            let technique = Techniques::from_name(&name.to_uppercase());
            return technique.map(Self::Without).ok_or("there is no such technique".to_owned());
        }
        let parameter = Tuning::PARAMETERS.iter().find(|parameter| parameter.name == name);
        let parameter = *parameter.ok_or("`Tuning` has no such number")?;
        let value = value.parse().ok().filter(|it| (parameter.least..=GREATEST).contains(it));
        let refusal = || format!("it takes a whole number from {} to {GREATEST}", parameter.least);
        value.map(|value| Self::Number(parameter, value)).ok_or_else(refusal)
    }
}

/// The numbers that its techniques read.
pub(super) fn in_use(tuning: Tuning) -> impl Iterator<Item = Parameter> {
    Tuning::PARAMETERS.iter().copied().filter(move |it| tuning.techniques.contains(it.needs))
}

/// Those numbers as the fields of a game's `TUNING`.
pub(super) fn listed(mut tuning: Tuning) -> String {
    in_use(tuning).map(|it| format!("{}: {},\n", it.name, (it.field)(&mut tuning))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(text: &str) -> Result<Tuning, String> {
        text.parse::<Change>()?.applied(Tuning::CAUTIOUS).map_err(|error| error.to_string())
    }

    #[test]
    fn a_change_sets_a_number_or_drops_a_technique() {
        assert_eq!(changed("pv_relief=7"), Ok(Tuning { pv_relief: 7, ..Tuning::CAUTIOUS }));
        assert_eq!(changed("killers=off").unwrap().techniques, Techniques::LATE_MOVE_REDUCTIONS);
    }

    #[test]
    fn a_change_that_cannot_be_made_says_why() {
        for (text, cause) in [
            ("killers", "NAME=NUMBER"),
            ("killer=off", "no such technique"),
            ("margin=3", "no such number"),
            ("history_a_ply=0", "from 1000"),
            ("razoring_margin=50", "doesn't use RAZORING"),
        ] {
            assert!(changed(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
