use clap::Args;
use gameplay::AnyGame;
use gameplay::view::Fact;
use serde_json::{Value, json};

use super::{player_name, print, result_name};
use crate::args::{CharsetArg, GameArg, SetupArgs};

#[derive(Debug, Args)]
pub(crate) struct Show {
    #[command(flatten)]
    game: GameArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    charset: CharsetArg,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Show {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let game = self.game.kind.open(&self.setup.into_setup())?;
        if self.json {
            return Ok(print(to_json(&*game))?);
        }
        print(prompt::describe_game(&*game, self.charset.charset()))?;
        if game.ending().is_none() {
            print(prompt::list_moves(&*game))?;
        }
        Ok(print(format_args!("Position: {}", game.position_text()))?)
    }
}

fn to_json(game: &dyn AnyGame) -> Value {
    let ending = game.ending();
    let mut state = json!({
        "position": game.position_text(),
        "turn": player_name(game.turn()),
        "legal": Vec::from_iter(game.legal_moves().into_iter().map(|mv| mv.text)),
        "result": ending.as_ref().map(|ending| result_name(ending.outcome)),
        "reason": ending.map(|ending| ending.reason),
    });
    for (name, fact) in game.facts() {
        state[name] = match fact {
            Fact::Absent => Value::Null,
            Fact::Flag(flag) => flag.into(),
            Fact::Text(text) => text.into(),
            Fact::Cells(cells) => cells.iter().map(ToString::to_string).collect(),
        };
    }
    state
}
