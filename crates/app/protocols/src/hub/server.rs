//! Our engine's end of Hub.

use checkers::{Board, Game, Position, Rules, Variant};
use gameplay::text::quote;
use gameplay::{Analysis, Level};

use super::limits::Limits;
use super::message::{Message, quoted};
use super::notation::{NORMAL, View, read_move, write_move};
use crate::server::{
    Connection, NO_POSITION, Reaction, SearchRequest, Searcher, Server, ServerOptions,
};
use crate::words::{number, speed, split_word};
use crate::{AUTHOR, NAME, VERSION};

pub(super) struct HubServer {
    searcher: Searcher,
    view: View,
    variant: String,
    /// The last `pos` line, unless it was too long. `go` reads it under the variant then in force.
    pos: Option<String>,
    limits: Limits,
    /// Whether a `level` has come since the last `pos`, so that the next one adds to it.
    is_level_open: bool,
}

impl HubServer {
    pub(super) fn new(options: ServerOptions, view: View) -> Self {
        Self {
            searcher: Searcher::new(options),
            view,
            variant: "english".to_owned(),
            pos: Some("pos".to_owned()),
            limits: Limits::default(),
            is_level_open: false,
        }
    }

    fn introduction(&self) -> String {
        let Searcher { threads, hash_mb, level, .. } = self.searcher;
        format!(
            "id name={NAME} version={VERSION} author={}\n\
             param name=variant value=english type=enum values=\"english damisah {NORMAL} russian brazilian\"\n\
             param name=threads value={threads} type=int min=1 max=1024\n\
             param name=hash value={hash_mb} type=int min=1 max=65536\n\
             param name=level value={} type=int min=1 max=10\n\
             wait",
            quoted(AUTHOR),
            level.number()
        )
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match (name, value) {
            ("threads", _) => self.searcher.threads = number(value)?.clamp(1.0, 1024.0) as usize,
            ("hash", _) => self.searcher.hash_mb = number(value)?.clamp(1.0, 65_536.0) as usize,
            ("level", _) => self.searcher.level = value.parse::<Level>()?,
            ("variant", _) => {
                value.clone_into(&mut self.variant);
                self.rules()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn rules(&self) -> Result<Rules, String> {
        match self.variant.as_str() {
            NORMAL => Ok(Rules::new(Variant::International)),
            name => name
                .parse()
                .map(Rules::new)
                .map_err(|_| format!("there is no variant '{}'", quote(name))),
        }
    }

    fn game(&self) -> Result<Game, String> {
        let (message, rules) =
            (Message::read(self.pos.as_ref().ok_or(NO_POSITION)?), self.rules()?);
        let start = message.get("pos").map(|text| self.view.read(text, rules)).transpose()?;
        let mut game = Game::from_position(start.unwrap_or_else(|| Board::start(rules)));
        for text in message.get("moves").unwrap_or_default().split_whitespace() {
            read_move(game.position(), text)
                .and_then(|mv| game.play_on(mv).map_err(|error| error.to_string()))
                .map_err(|error| format!("bad move {}: {error}", quote(text)))?;
        }
        Ok(game)
    }

    fn go(&mut self, message: &Message<'_>, gui: &mut Connection<'_>) -> Result<(), String> {
        let request =
            SearchRequest { ponder: message.get("ponder").is_some(), ..self.limits.request() };
        let game = match self.game() {
            Ok(game) => game,
            Err(error) => {
                gui.send(self.error_line(&error));
                request.decline(gui, react)?;
                gui.send("done");
                return Ok(());
            }
        };
        let board = *game.position();
        let describe = |analysis: &_| info(board, analysis);
        let analysis = self.searcher.search(&game, request, gui, react, describe)?;
        let moves = analysis.lines.first().map(|line| in_hub(board, &line.moves));
        match moves.unwrap_or_default().as_slice() {
            [] => gui.send("done"),
            [best] => gui.send(format_args!("done move={best}")),
            [best, reply, ..] => gui.send(format_args!("done move={best} ponder={reply}")),
        }
        Ok(())
    }
}

impl Server for HubServer {
    fn execute(&mut self, line: &str, gui: &mut Connection<'_>) -> Result<(), String> {
        let message = Message::read(line);
        let text = |key| message.get(key).unwrap_or_default();
        match message.command {
            "hub" => gui.send(self.introduction()),
            "init" | "ping" => {
                if let Err(error) = self.searcher.prepare(&Game::default()) {
                    gui.send(self.error_line(&error));
                }
                gui.send(if message.command == "init" { "ready" } else { "pong" });
            }
            "set-param" => self.set(text("name"), text("value"))?,
            "new-game" => self.searcher.clear(),
            "pos" => {
                (self.pos, self.is_level_open) = (Some(line.to_owned()), false);
                self.game()?;
            }
            "level" => {
                let earlier = if self.is_level_open { self.limits } else { Limits::default() };
                (self.limits, self.is_level_open) = (earlier.and(&message)?, true);
            }
            "go" => self.go(&message, gui)?,
            "quit" => gui.close(),
            _ => {}
        }
        Ok(())
    }

    fn skip(&mut self, beginning: &str) {
        if split_word(beginning).0 == "pos" {
            self.pos = None;
        }
    }

    fn error_line(&self, message: &str) -> String {
        format!("error message={}", quoted(message))
    }
}

fn react(line: &str) -> Reaction {
    match split_word(line).0 {
        "ping" => Reaction::Answer("pong"),
        "stop" => Reaction::Stop,
        "ponder-hit" => Reaction::PonderHit,
        "quit" => Reaction::Quit,
        _ => Reaction::Wait,
    }
}

fn info(board: Board, analysis: &Analysis) -> Option<String> {
    let (line, Analysis { depth, nodes, elapsed, .. }) = (analysis.lines.first()?, analysis);
    Some(format!(
        "info depth={depth} score={:.2} nodes={nodes} time={:.3} nps={:.1} pv={}",
        f64::from(line.score.value()) / 100.0,
        elapsed.as_secs_f64(),
        speed(*nodes, *elapsed) as f64 / 1e6,
        quoted(&in_hub(board, &line.moves).join(" ")),
    ))
}

fn in_hub(mut board: Board, moves: &[String]) -> Vec<String> {
    let play = |text: &String| board.parse_move(text).ok().inspect(|&mv| board.play_unchecked(mv));
    moves.iter().map_while(play).map(write_move).collect()
}
