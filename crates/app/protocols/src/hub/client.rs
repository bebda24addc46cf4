//! The GUI's end of Hub.

use checkers::Board;
use gameplay::text::quote;
use gameplay::{Forfeit, Unready};

use super::message::{Message, quoted};
use super::notation::{NORMAL, View, read_move, write_move};
use crate::client::{Client, DeclaredOptions, EngineConfig, Process, Turn, illegal, typed};

const ENGLISH: &str = "english";
const INTERNATIONAL: &str = "international";

pub(super) struct HubClient {
    view: View,
    declared: DeclaredOptions,
    /// The variants that it lists, with spaces between them.
    variants: String,
    is_initialised: bool,
    last_score: Option<i32>,
}

impl HubClient {
    pub(super) fn new(view: View) -> Self {
        let declared = DeclaredOptions::new(|name, value| {
            let needs_quotes = value.is_empty() || value.contains([' ', '=']);
            let value = if needs_quotes { &quoted(value) } else { value };
            format!("set-param name={name} value={value}")
        });
        Self { view, declared, variants: String::new(), is_initialised: false, last_score: None }
    }
}

impl Client for HubClient {
    fn handshake(&mut self, engine: &mut Process, config: &EngineConfig) -> Result<(), Unready> {
        engine.send("hub");
        engine.read_until(|line| {
            let message = Message::read(line);
            let name = message.get("name").filter(|_| message.command == "param");
            if let (Some("variant"), Some(values)) = (name, message.get("values")) {
                self.variants = values.to_owned();
            }
            match name {
                Some(name) => self.declared.add(name).err().map(Err),
                None => (message.command == "wait").then_some(Ok(())),
            }
        })??;
        self.declared.set_resources(engine, config.resources);
        self.declared.set_all(engine, &config.options)
    }

    fn new_game(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<(), Unready> {
        let variant = turn.game.rule_choice().variant.unwrap_or_else(|| ENGLISH.to_owned());
        let is_it =
            |listed: &&str| *listed == variant || (*listed, &*variant) == (NORMAL, INTERNATIONAL);
        // An engine that lists no variants is trusted to play one of the two usual ones.
        let is_usual = self.variants.is_empty() && [ENGLISH, INTERNATIONAL].contains(&&*variant);
        if let Some(listed) = self.variants.split_whitespace().find(is_it) {
            self.declared.set(engine, "variant", listed);
        } else if !is_usual {
            return Err(Unready::Unfit(format!("the engine has no variant {variant}")));
        }
        if !std::mem::replace(&mut self.is_initialised, true) {
            engine.send("init");
            engine.expect("ready")?;
        }
        engine.send("new-game\nping");
        Ok(engine.expect("pong")?)
    }

    fn best_move(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<String, Forfeit> {
        let game = typed::<Board>(turn.game)?;
        let mut position = format!("pos pos={}", self.view.write(&game.positions()[0]));
        if !game.moves().is_empty() {
            let moves = Vec::from_iter(game.moves().iter().copied().map(write_move));
            position += &format!(" moves={}", quoted(&moves.join(" ")));
        }
        let board = game.position();
        engine.send(format_args!("{position}\n{}\ngo think", level(turn)));
        self.last_score = None;
        let text = engine.read_until(|line| {
            let message = Message::read(line);
            let text = |key| message.get(key).unwrap_or_default();
            match message.command {
                "info" => {
                    self.last_score = read_score(text("score")).or(self.last_score);
                    None
                }
                "done" => Some(Ok(text("move").to_owned())),
                "error" => {
                    Some(Err(Forfeit::Failure(format!("answered '{}'", quote(text("message"))))))
                }
                _ => None,
            }
        })??;
        Ok(read_move(board, &text).map_err(|error| illegal(&text, error))?.to_string())
    }

    fn last_score(&self) -> Option<i32> {
        self.last_score
    }
}

/// Hub counts in men, and we in hundredths of one.
fn read_score(text: &str) -> Option<i32> {
    let men = text.parse().ok().filter(|men: &f32| men.is_finite())?;
    Some(i32::from((100.0 * men).round() as i16).max(-i32::from(i16::MAX)))
}

fn level(turn @ Turn { timing, .. }: &Turn<'_>) -> String {
    let clock = turn.clock().map(|left| {
        // The engine adds the increment before the move, and we after it.
        let increment = timing.increment.min(left);
        format!(" time={:.3} inc={:.3}", (left - increment).as_secs_f64(), increment.as_secs_f64())
    });
    let limits = [
        clock,
        timing.time.map(|time| format!(" move-time={}", time.as_secs_f64())),
        timing.depth.map(|depth| format!(" depth={depth}")),
        timing.nodes.map(|nodes| format!(" nodes={nodes}")),
    ];
    format!("level{}", String::from_iter(limits.into_iter().flatten()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_read_in_men_and_kept_in_range() {
        let scores = ["0.29", "-1e30", "NaN", ""].map(read_score);
        assert_eq!(scores, [Some(29), Some(-32_767), None, None]);
    }
}
