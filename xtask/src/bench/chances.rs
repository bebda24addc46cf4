//! The curve from the engine's scores to the results of games.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::json_number;
use crate::cargo;

/// The most games that are taken from one file.
const GAMES: usize = 200;
const PHASE_PLIES: usize = 10;
const QUICK: [&str; 5] = ["--threads", "1", "--hash", "1", "--json"];
/// Weak enough that leads are sometimes thrown away, as they are between people.
const PLAYERS_NODES: &str = "500";
const JUDGES_NODES: &str = "4000";
/// Beyond this a score is a win that was seen, and needs no curve.
const MAX_ESTIMATE: f64 = 20_000.0;

/// A score and the points that its side went on to get.
struct Sample {
    score: f64,
    points: f64,
    ply: usize,
}

/// Fits a game's scale to the games in these files, or with no file to self-play.
pub(super) fn run(game: &[&str], files: &[String]) -> Result<()> {
    let binary = cargo::boardgames()?;
    let files = if files.is_empty() { vec![self_play(&binary, game)?] } else { files.to_vec() };
    let mut games = Vec::new();
    for file in &files {
        let listing =
            cargo::output(Command::new(&binary).args(["replay", game[0], file, "--json"]))?;
        for index in 1..=listing.lines().count().min(GAMES) {
            let mut review = Command::new(&binary);
            review.args(["review", game[0], file, "--nodes", JUDGES_NODES]).args(QUICK);
            review.args(["--index", &index.to_string()]);
            games.push(samples_in(&cargo::output(&mut review)?)?);
        }
    }
    games.retain(|samples| !samples.is_empty());
    let samples = games.iter().flatten();
    println!("The lead at which the odds are e to 1, from {} games\n", games.len());
    println!("| Plies | Positions | Scale |\n|---|---|---|");
    println!("| all | {} | {:.0} |", samples.clone().count(), fit(samples.clone()));
    for first in (0..6).map(|phase| phase * PHASE_PLIES) {
        let plies = first..first + PHASE_PLIES;
        let phase = samples.clone().filter(|sample| plies.contains(&sample.ply));
        let count = phase.clone().count();
        println!("| {} to {} | {count} | {:.0} |", first + 1, plies.end, fit(phase));
    }
    Ok(())
}

/// The name of a file of new games.
fn self_play(binary: &str, game: &[&str]) -> Result<String> {
    let file = cargo::root().join("target/chances.games");
    fs::create_dir_all(cargo::root().join("target"))?;
    fs::write(&file, "")?;
    let mut contest = Command::new(binary);
    contest.args(["match", game[0], "computer", "computer"]).args(&game[1..]).args(QUICK);
    contest.args(["--nodes", PLAYERS_NODES, "--games", &GAMES.to_string(), "--seed", "1"]);
    cargo::output(contest.arg("--out").arg(&file))?;
    Ok(file.display().to_string())
}

/// A game with no result gives none.
fn samples_in(review: &str) -> Result<Vec<Sample>> {
    let results = [("first", 1.0), ("draw", 0.5), ("second", 0.0)];
    let result = results.iter().find(|(name, _)| review.contains(&format!(r#""result":"{name}""#)));
    let Some(&(_, first_points)) = result else { return Ok(Vec::new()) };
    let mut samples = Vec::new();
    for (ply, judged) in review.split(r#""turn":""#).skip(1).enumerate() {
        let points = if judged.starts_with("first") { first_points } else { 1.0 - first_points };
        let score = json_number(judged, "score")?;
        if score.abs() <= MAX_ESTIMATE {
            samples.push(Sample { score, points, ply });
        }
    }
    Ok(samples)
}

/// The scale of the logistic curve with the least squared error, to one percent.
fn fit<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> f64 {
    let error = |scale: f64| -> f64 {
        let expected = |score: f64| 1.0 / (1.0 + (-score / scale).exp());
        samples.clone().map(|sample| (expected(sample.score) - sample.points).powi(2)).sum()
    };
    let tried = (0..1000).map(|step| 1.01_f64.powi(step)).map(|scale| (error(scale), scale));
    tried.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(f64::NAN, |(_, scale)| scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_that_scores_three_points_in_four_is_ln_3_scales() {
        let samples = [1.0, 1.0, 0.5, 0.5].map(|points| Sample { score: 110.0, points, ply: 0 });
        assert!((fit(samples.iter()) - 100.0).abs() < 1.0);
    }

    #[test]
    fn a_review_gives_each_estimate_with_its_sides_result() {
        let review = r#"{"moves":[{"turn":"first","score":5},{"turn":"second","score":-7},
            {"turn":"first","score":31999}],"result":"first"}"#;
        let samples = samples_in(review).unwrap();
        assert!(samples.iter().map(|it| (it.score, it.points)).eq([(5.0, 1.0), (-7.0, 0.0)]));
        assert_eq!(samples_in(&review.replace(r#"t":"first""#, r#"t":null"#)).unwrap().len(), 0);
    }
}
