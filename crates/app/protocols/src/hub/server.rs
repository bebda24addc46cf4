//! Our engine's end of Hub.

use checkers::{Board, Game, Position, Rules, Variant};
use gameplay::text::quote;
use gameplay::{Analysis, Level, Timing};

use super::message::{Message, quoted};
use super::notation::{View, read_move, write_move};
use crate::server::{Job, Link, Reaction, Searcher, Server, ServerOptions};
use crate::words::{number, seconds, speed, split_word};
use crate::{AUTHOR, NAME, VERSION};

pub(super) struct HubServer {
    searcher: Searcher,
    view: View,
    rules: Rules,
    game: Game,
    /// The limits from the last `level`.
    level: Job,
}

impl HubServer {
    pub(super) fn new(options: ServerOptions, view: View) -> Self {
        let (searcher, rules) = (Searcher::new(options), Rules::default());
        Self { searcher, view, rules, game: Game::default(), level: Job::default() }
    }

    fn introduction(&self) -> String {
        let Searcher { threads, hash_mb, level, .. } = self.searcher;
        format!(
            "id name={NAME} version={VERSION} author={}\n\
             param name=variant value=english type=enum values=\"english damisah\"\n\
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
            ("variant", "english") => self.rules = Rules::new(Variant::English),
            ("variant", "damisah") => self.rules = Rules::new(Variant::Damisah),
            ("variant", _) => return Err(format!("there is no variant '{}'", quote(value))),
            _ => {}
        }
        Ok(())
    }

    fn read_game(&self, message: &Message<'_>) -> Result<Game, String> {
        let start = message.get("pos").map(|text| self.view.read(text, self.rules)).transpose()?;
        let mut game = Game::from_position(start.unwrap_or_else(|| Board::start(self.rules)));
        for text in message.get("moves").unwrap_or_default().split_whitespace() {
            read_move(game.position(), text)
                .and_then(|mv| game.play_on(mv).map_err(|error| error.to_string()))
                .map_err(|error| format!("bad move {}: {error}", quote(text)))?;
        }
        Ok(game)
    }

    fn go(&mut self, message: &Message<'_>, link: &mut Link<'_>) -> Result<(), String> {
        let board = *self.game.position();
        let job = Job { ponder: message.get("ponder").is_some(), ..self.level.clone() };
        let describe = |analysis: &_| info(board, analysis);
        let analysis = self.searcher.search(&self.game, job, link, react, describe)?;
        let moves = analysis.lines.first().map(|line| in_hub(board, &line.moves));
        match moves.unwrap_or_default().as_slice() {
            [] => link.say("done"),
            [best] => link.say(format_args!("done move={best}")),
            [best, reply, ..] => link.say(format_args!("done move={best} ponder={reply}")),
        }
        Ok(())
    }
}

impl Server for HubServer {
    fn obey(&mut self, line: &str, link: &mut Link<'_>) -> Result<(), String> {
        let message = Message::read(line);
        let text = |key| message.get(key).unwrap_or_default();
        match message.command {
            "hub" => link.say(self.introduction()),
            "init" | "ping" => {
                if let Err(error) = self.searcher.prepare(&self.game) {
                    link.say(self.complaint(&error));
                }
                link.say(if message.command == "init" { "ready" } else { "pong" });
            }
            "set-param" => self.set(text("name"), text("value"))?,
            "new-game" => self.searcher.clear(),
            "pos" => self.game = self.read_game(&message)?,
            "level" => self.level = read_level(&message)?,
            "go" => self.go(&message, link)?,
            "quit" => link.close(),
            _ => {}
        }
        Ok(())
    }

    fn complaint(&self, message: &str) -> String {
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

fn read_level(message: &Message<'_>) -> Result<Job, String> {
    let increment = message.number("inc")?.unwrap_or(0.0);
    let timing = Timing {
        // Hub adds the increment before the move.
        clocks: message.number("time")?.map(|left| [seconds(left + increment); 2]),
        increment: seconds(increment),
        time: message.number("move-time")?.map(seconds),
        depth: message.number("depth")?.map(|depth| depth as u32),
        nodes: message.number("nodes")?.map(|nodes| nodes as u64),
    };
    let moves_to_go = message.number("moves")?.map(|moves| moves as u32).filter(|&it| it > 0);
    Ok(Job { timing, moves_to_go, infinite: message.get("infinite").is_some(), ..Job::default() })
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
