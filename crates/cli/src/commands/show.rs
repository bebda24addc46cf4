use clap::Args;
use gameplay::AnyGame;
use gameplay::diagram::Diagram;
use gameplay::view::Fact;
use serde::Serialize;
use serde_json::Value;

use super::{Object, player_name, print, print_json, result_name};
use crate::args::{CharsetArg, GameArg, SetupArgs};

#[derive(Debug, Args)]
pub(crate) struct Show {
    #[command(flatten)]
    game: GameArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a diagram as SVG, in black and white
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    #[command(flatten)]
    charset: CharsetArg,
    #[command(flatten)]
    setup: SetupArgs,
}

impl Show {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let game = self.game.kind.open(&self.setup.into_setup())?;
        if self.json {
            return print_json(&report(&*game));
        }
        if self.svg {
            return Ok(print(Diagram::of(&*game))?);
        }
        print(prompt::describe_game(&*game, self.charset.charset()))?;
        if game.ending().is_none() {
            print(prompt::list_moves(&*game))?;
        }
        Ok(print(format_args!("Position: {}", game.position_text()))?)
    }
}

#[derive(Serialize)]
struct Report {
    position: String,
    turn: &'static str,
    legal: Vec<String>,
    result: Option<&'static str>,
    reason: Option<String>,
    opening: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    polyglot: Option<String>,
    #[serde(flatten)]
    facts: Object<&'static str, Value>,
}

fn report(game: &dyn AnyGame) -> Report {
    let ending = game.ending();
    let value = |fact| match fact {
        Fact::Absent => Value::Null,
        Fact::Flag(flag) => flag.into(),
        Fact::Text(text) => text.into(),
        Fact::Cells(cells) => cells.iter().map(ToString::to_string).collect(),
    };
    Report {
        position: game.position_text(),
        turn: player_name(game.turn()),
        legal: game.move_texts(),
        result: ending.as_ref().map(|ending| result_name(ending.outcome)),
        reason: ending.map(|ending| ending.reason),
        opening: game.opening(),
        polyglot: game.polyglot_key().map(|key| format!("{key:016x}")),
        facts: Object(game.facts().into_iter().map(|(name, fact)| (name, value(fact))).collect()),
    }
}
