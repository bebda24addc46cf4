//! What the tests and the benchmark compare with the installed program.

use gameplay::view::RuleChoice;
use gameplay::{Level, Limits, Player, Query, Seat, Session, Setup, StopHandle};
use wasm_bindgen::prelude::*;

use crate::engine::{options, ready_agent};

/// The moves of a game between two computers of a level, as `play --seed` makes them.
#[wasm_bindgen(js_name = selfPlay)]
pub fn self_play(game: &str, variant: &str, level: u8, seed: u32) -> Result<Vec<String>, String> {
    let seat = Seat::Computer(Level::new(level).ok_or("there is no such level")?);
    let setup =
        Setup { seed: Some(seed.into()), ..Setup::of_rules(&RuleChoice::of_variant(variant)) };
    let session =
        Session::new(games::find(game)?, setup, [seat.clone(), seat], None, runtime::today());
    let mut session = session.map_err(|error| error.to_string())?;
    let mut agents = Vec::new();
    for player in Player::ALL {
        agents.extend(
            ready_agent(session.seat(player), session.game()).map_err(|it| it.to_string())?,
        );
        agents[player.index()].new_game(session.agent_seed(player));
    }
    while let Some(player) = session.to_act() {
        let timing = session.timing(Default::default());
        let choice = agents[player.index()].choose(session.game(), &timing, &StopHandle::new());
        session.play_choice(choice, Default::default());
    }
    Ok(session.record().moves())
}

/// The nodes a second of a search from these moves. A size of 0 is the usual one.
#[wasm_bindgen(js_name = searchSpeed)]
pub fn search_speed(
    game: &str,
    size: u8,
    in_a_row: u8,
    moves: &str,
    nodes: u32,
) -> Result<f64, String> {
    let kind = games::find(game)?;
    let rules = (size > 0).then_some(RuleChoice {
        variant: None,
        size: Some((size, size)),
        in_a_row: Some(in_a_row),
    });
    let setup = Setup { moves: Some(moves.into()), ..Setup::of_rules(&rules.unwrap_or_default()) };
    let game = kind.open(&setup).map_err(|error| error.to_string())?;
    let mut analyst = kind.analyst(options()).map_err(|error| error.to_string())?;
    let found = analyst.analyse(&*game, &Query::new(Limits::new().nodes(nodes.into())), None);
    Ok(found.nodes as f64 / found.elapsed.as_secs_f64())
}
