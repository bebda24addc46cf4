//! Our engine's end of UCI.

use chess::{Board, Game, Position, Rules};
use gameplay::text::quote;

use super::options::Settings;
use super::{go, workloads};
use crate::server::{
    Connection, NO_POSITION, Reaction, SearchRequest, Searcher, Server, ServerOptions,
};
use crate::{AUTHOR, NAME, VERSION};

const COMMANDS: &str =
    "uci debug isready setoption register ucinewgame position go stop ponderhit quit bench d";

pub(super) struct UciServer {
    settings: Settings,
    /// `None` after a refused position.
    game: Option<Game>,
}

impl UciServer {
    pub(super) fn new(options: ServerOptions) -> Self {
        let searcher = Searcher::new(options);
        let settings = Settings { searcher, lines: 1, rules: Rules::default() };
        Self { settings, game: Some(Game::default()) }
    }

    fn board(&self) -> Result<Board, &'static str> {
        self.game.as_ref().map(|game| *game.position()).ok_or(NO_POSITION)
    }

    fn go(&mut self, words: &[&str], gui: &mut Connection<'_>) -> Result<(), String> {
        if let Some(depth) = go::value(words, "perft") {
            return workloads::divide(self.board()?, depth as u32, gui);
        }
        let Some(game) = &self.game else {
            gui.send(self.error_line(NO_POSITION));
            go::request(words, &Board::default()).decline(gui, react)?;
            gui.send(go::NO_MOVE);
            return Ok(());
        };
        let board = *game.position();
        let request = SearchRequest { lines: self.settings.lines, ..go::request(words, &board) };
        let describe = |analysis: &_| Some(go::info(&board, analysis));
        let analysis = self.settings.searcher.search(game, request, gui, react, describe)?;
        gui.send(go::info(&board, &analysis) + "\n" + &go::best_move(&board, &analysis));
        Ok(())
    }
}

impl Server for UciServer {
    fn execute(&mut self, line: &str, gui: &mut Connection<'_>) -> Result<(), String> {
        let mut words = from_command(line);
        let command = words.next().ok_or_else(|| format!("unknown command '{}'", quote(line)))?;
        let words = Vec::from_iter(words);
        match command {
            "uci" => gui.send(format_args!(
                "id name {NAME} {VERSION}\nid author {AUTHOR}\n{}\nuciok",
                self.settings.declarations()
            )),
            "isready" => {
                if let Err(message) = self.settings.searcher.prepare(&Game::default()) {
                    gui.send(self.error_line(&message));
                }
                gui.send("readyok");
            }
            "setoption" => {
                for warning in self.settings.set(&words, line)? {
                    gui.send(format_args!("info string warning: {warning}"));
                }
            }
            "ucinewgame" => self.settings.searcher.clear(),
            "position" => {
                self.game = None;
                self.game = Some(read_position(&words, self.settings.rules)?);
            }
            "go" => self.go(&words, gui)?,
            "bench" => workloads::bench(
                self.settings.searcher.kind,
                words.first().and_then(|word| word.parse().ok()),
                gui,
            )?,
            "d" => gui.send(format_args!("Fen: {}", self.board()?)),
            "quit" => gui.close(),
            _ => {}
        }
        Ok(())
    }

    fn skip(&mut self, beginning: &str) {
        if from_command(beginning).next() == Some("position") {
            self.game = None;
        }
    }

    fn error_line(&self, message: &str) -> String {
        format!("info string error: {message}")
    }
}

/// The words from the first that is a command.
fn from_command(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().skip_while(|word| !COMMANDS.split(' ').any(|known| known == *word))
}

pub(super) fn react(line: &str) -> Reaction {
    match from_command(line).next() {
        Some("isready") => Reaction::Answer("readyok"),
        Some("stop") => Reaction::Stop,
        Some("ponderhit") => Reaction::PonderHit,
        Some("quit") => Reaction::Quit,
        _ => Reaction::Wait,
    }
}

fn read_position(words: &[&str], rules: Rules) -> Result<Game, String> {
    let mut parts = words.splitn(2, |word| *word == "moves");
    let mut game = match parts.next() {
        Some(["startpos", ..]) => Game::new(rules),
        Some(["fen", fields @ ..]) => Board::parse(&fields.join(" "), rules)
            .map(Game::from_position)
            .map_err(|error| format!("bad position: {error}"))?,
        _ => return Err("a position begins with startpos or fen".to_owned()),
    };
    for (&text, number) in parts.next().unwrap_or_default().iter().zip(1..) {
        let played = match text {
            "0000" => game.position().after_null_move().map(|it| game = Game::from_position(it)),
            _ => game.position().parse_uci(text).and_then(|mv| game.play_on(mv)),
        };
        played.map_err(|error| format!("move {number} ({}): {error}", quote(text)))?;
    }
    Ok(game)
}
