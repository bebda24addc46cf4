use clap::Args;
use gameplay::text::printable;
use gameplay::{Home, Listing, SavedGame, Saves};
use serde_json::json;

use super::{print, result_name, warn_of};
use crate::games::GAMES;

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
        let describe = if self.json { as_json } else { as_line };
        Ok(games.iter().map(describe).try_for_each(print)?)
    }
}

fn as_json(SavedGame { session, path, .. }: &SavedGame) -> String {
    let fields = json!({
        "game": session.kind().info().name,
        "path": path.to_string_lossy(),
        "plies": session.game().plies(),
        "result": session.ending().map(|ending| result_name(ending.outcome)),
    });
    fields.to_string()
}

fn as_line(saved: &SavedGame) -> String {
    let (game, path) = (saved.session.kind().info().name, printable(&saved.path.to_string_lossy()));
    format!("{game:<9} {:<10} {:<12} {path}", saved.progress(), saved.age())
}
