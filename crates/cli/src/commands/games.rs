use clap::Args;
use gameplay::text::printable;
use runtime::{Home, Listing, SavedGame, Saves};
use serde::Serialize;

use super::{print, result_name, warn_of};
use games::GAMES;

#[derive(Debug, Args)]
pub(crate) struct Games {
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

impl Games {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Listing { games, damaged } = Saves::new(&Home::find(), GAMES).list();
        warn_of(&damaged);
        if games.is_empty() && !self.json {
            print("There is no saved game.")?;
        }
        for saved in &games {
            print(if self.json { as_json(saved)? } else { as_line(saved) })?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Fields {
    game: &'static str,
    path: String,
    plies: usize,
    result: Option<&'static str>,
}

fn as_json(SavedGame { session, path, .. }: &SavedGame) -> serde_json::Result<String> {
    serde_json::to_string(&Fields {
        game: session.kind().info().name,
        path: path.to_string_lossy().into_owned(),
        plies: session.ply(),
        result: session.ending().map(|ending| result_name(ending.outcome)),
    })
}

fn as_line(saved: &SavedGame) -> String {
    let (game, path) = (saved.session.kind().info().name, printable(&saved.path.to_string_lossy()));
    format!("{game:<9} {:<10} {:<12} {path}", saved.progress(), saved.age())
}
