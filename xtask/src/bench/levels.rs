//! Each level against the one below.

use std::process::Command;

use anyhow::Result;

use super::json_number;
use crate::cargo;

const GAMES_A_PAIR: &str = "200";
/// For level 10, on one thread: far less than it has against a person. The others need less still.
const MOVE_TIME: &str = "50ms";

pub(super) fn run(games: &[&[&str]]) -> Result<()> {
    let binary = cargo::boardgames()?;
    let play = |game: &[&str], players: [&str; 2]| -> Result<[f64; 3]> {
        let mut command = Command::new(&binary);
        command.args(["match", game[0]]).args(players).args(&game[1..]);
        command.args(["--games", GAMES_A_PAIR, "--time", MOVE_TIME, "--hash", "16"]);
        let json = cargo::output(command.args(["--concurrency", "2", "--seed", "1", "--json"]))?;
        let [wins, draws, losses] = ["wins", "draws", "losses"].map(|it| json_number(&json, it));
        Ok([wins?, draws?, losses?])
    };
    let levels = Vec::from_iter((1..=10).map(|number| format!("level:{number}")));
    let steps = levels.windows(2).map(|pair| [pair[1].as_str(), &pair[0]]);
    let pairs = Vec::from_iter([["greedy", "level:1"]].into_iter().chain(steps));
    for game in games {
        for &players in &pairs {
            let [wins, draws, losses] = play(game, players)?;
            let score = 100.0 * (wins + draws / 2.0) / (wins + draws + losses);
            let players = players.join(" against ");
            println!("{}, {players}: +{wins} ={draws} -{losses}, {score:.1}%", game.join(" "));
        }
        if game[0] == "ttt" {
            for level in &levels {
                let [wins, draws, losses] = play(&["ttt", "--shuffle", "0"], [level, "level:10"])?;
                println!("ttt 3x3, {level} against level:10: +{wins} ={draws} -{losses}");
            }
        }
    }
    Ok(())
}
