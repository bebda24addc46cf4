//! The curve from the engine's scores to the results of games.

use std::process::Command;
use std::{fs, thread};

use anyhow::{Result, anyhow};

use super::json_number;
use crate::cargo;

const GAMES: usize = 200;
/// Weak enough that leads are sometimes thrown away, as they are between people.
const PLAYERS_NODES: &str = "500";
const JUDGES_NODES: &str = "4000";
/// Beyond this a score is a win that was seen, and needs no curve.
const MAX_ESTIMATE: f64 = 20_000.0;

/// A score and the points that its side went on to get.
struct Sample {
    score: f64,
    points: f64,
    /// Which third of its game it is from.
    third: usize,
}

pub(super) fn run(games: &[&[&str]]) -> Result<()> {
    let binary = cargo::boardgames()?;
    println!("The lead at which the odds are e to 1\n");
    println!(
        "| Game | Positions | Whole game | First third | Second | Last |\n|---|---|---|---|---|---|"
    );
    for game in games {
        let samples = samples(&binary, game)?;
        let of_third = |third| fit(samples.iter().filter(move |sample| sample.third == third));
        let (whole, [first, second, last]) = (fit(samples.iter()), [0, 1, 2].map(of_third));
        let (name, count) = (game[0], samples.len());
        println!("| {name} | {count} | {whole:.0} | {first:.0} | {second:.0} | {last:.0} |");
    }
    Ok(())
}

fn samples(binary: &str, game: &[&str]) -> Result<Vec<Sample>> {
    let file = cargo::root().join("target/chances.games");
    fs::create_dir_all(cargo::root().join("target"))?;
    fs::write(&file, "")?;
    let common = ["--threads", "1", "--hash", "1", "--json"];
    let mut contest = Command::new(binary);
    contest.args(["match", game[0], "computer", "computer"]).args(&game[1..]).args(common);
    // Each opening is played twice, and between these players with the same moves.
    contest.args(["--nodes", PLAYERS_NODES, "--games", &(2 * GAMES).to_string(), "--seed", "1"]);
    cargo::output(contest.arg("--out").arg(&file))?;
    let review = |game_number: usize| {
        let mut command = Command::new(binary);
        command.args(["review", game[0]]).arg(&file).args(common).args(["--nodes", JUDGES_NODES]);
        samples_in(&cargo::output(command.args(["--index", &(2 * game_number).to_string()]))?)
    };
    let half = |first| (first..=GAMES).step_by(2).map(review).collect::<Result<Vec<_>>>();
    thread::scope(|scope| {
        let (other, own) = (scope.spawn(|| half(2)), half(1)?);
        let other = other.join().map_err(|_| anyhow!("a review failed"))??;
        Ok(own.into_iter().chain(other).flatten().collect())
    })
}

fn samples_in(review: &str) -> Result<Vec<Sample>> {
    let won_by = |side| review.contains(&format!(r#""result":"{side}""#));
    let first_points = 0.5 + 0.5 * (f64::from(won_by("first")) - f64::from(won_by("second")));
    let moves = Vec::from_iter(review.split(r#""turn":""#).skip(1));
    let mut samples = Vec::new();
    for (ply, judged) in moves.iter().enumerate() {
        let points = if judged.starts_with("first") { first_points } else { 1.0 - first_points };
        let score = json_number(judged, "score")?;
        let third = 3 * ply / moves.len();
        samples.extend((score.abs() <= MAX_ESTIMATE).then_some(Sample { score, points, third }));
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
        let samples = [1.0, 1.0, 0.5, 0.5].map(|points| Sample { score: 110.0, points, third: 0 });
        assert!((fit(samples.iter()) - 100.0).abs() < 1.0);
    }

    #[test]
    fn a_review_gives_each_estimate_with_its_sides_result() {
        let review = r#"{"moves":[{"turn":"first","score":5},{"turn":"second","score":-7},
            {"turn":"first","score":31999}],"result":"first"}"#;
        let samples = samples_in(review).unwrap();
        assert!(samples.iter().map(|it| (it.score, it.points)).eq([(5.0, 1.0), (-7.0, 0.0)]));
    }
}
