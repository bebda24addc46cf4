//! `cargo xtask bench`

mod chances;
mod endgames;
mod levels;
mod peers;
mod speed;

use anyhow::{Context, Result, bail};

use crate::cargo::succeed;
use crate::site;
use crate::tools::browser_script;

/// Each figure is the median of this many runs, taken in turn with the runs that it is compared to.
const ROUNDS: usize = 3;

pub(crate) fn run(args: &[String]) -> Result<()> {
    match args.split_first() {
        None => speed::run(),
        Some((which, args)) if which == "peers" => peers::run(args),
        Some((which, args)) if which == "endgames" => endgames::run(args),
        Some((which, games)) if which == "levels" => levels::run(&chosen(games)?),
        Some((which, [game, files @ ..])) if which == "chances" => {
            chances::run(chosen(std::slice::from_ref(game))?[0], files)
        }
        Some((which, [])) if which == "page" => succeed(&mut browser_script("latency")?),
        Some((which, [])) if which == "site" => {
            succeed(browser_script("site-speed")?.env("SITE", site::find()?))
        }
        Some((which, _)) => bail!("there is no benchmark {which:?}; see cargo xtask help"),
    }
}

/// Each game with the rules under which its play is measured. The 3x3 board has too few moves.
const GAMES: [&[&str]; 8] = [
    &["chess"],
    &["othello"],
    &["checkers"],
    &["checkers", "--variant", "international"],
    &["checkers", "--variant", "russian"],
    &["checkers", "--variant", "brazilian"],
    &["gomoku"],
    &["ttt", "--size", "12", "--in-a-row", "5"],
];

/// The games or variants that are named, or all if none is.
fn chosen(names: &[String]) -> Result<Vec<&'static [&'static str]>> {
    let find = |name: &String| {
        GAMES
            .into_iter()
            .find(|game| game.contains(&name.as_str()))
            .with_context(|| format!("there is no game {name:?}"))
    };
    if names.is_empty() { Ok(GAMES.to_vec()) } else { names.iter().map(find).collect() }
}

/// The median result of each contender.
fn medians<T>(contenders: &[T], mut measure: impl FnMut(&T) -> Result<f64>) -> Result<Vec<f64>> {
    let mut samples = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for (contender, samples) in contenders.iter().zip(&mut samples) {
            samples.push(measure(contender)?);
        }
    }
    samples.iter_mut().for_each(|samples| samples.sort_by(f64::total_cmp));
    Ok(samples.iter().map(|samples| samples[ROUNDS / 2]).collect())
}

/// The number after `"name":` in a line of the binary's JSON.
fn json_number(json: &str, name: &str) -> Result<f64> {
    let value = json
        .split_once(&format!("\"{name}\":"))
        .and_then(|(_, rest)| rest.split([',', '}']).next());
    match value.map(str::parse) {
        Some(Ok(number)) => Ok(number),
        _ => bail!("no number {name:?} in {json:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contenders_take_turns_and_get_their_median() {
        let mut results = [9.0, 1.0, 2.0, 7.0, 5.0, 3.0].into_iter();
        assert_eq!(medians(&["a", "b"], |_| Ok(results.next().unwrap())).unwrap(), [5.0, 3.0]);
    }

    #[test]
    fn numbers_are_found_by_name() {
        let json = r#"{"best":null,"nodes":12,"seconds":1.5e-3}"#;
        assert_eq!(json_number(json, "seconds").unwrap(), 0.0015);
        let error = json_number(json, "best").unwrap_err().to_string();
        assert!(error.starts_with(r#"no number "best""#), "{error}");
    }
}
