//! Our engine's end of UCI.

use chess::{Board, Game, Position, Rules};
use gameplay::text::quote;

use super::options::Settings;
use super::{go, workloads};
use crate::server::{Job, Link, Reaction, Searcher, Server, ServerOptions};
use crate::{AUTHOR, NAME, VERSION};

const COMMANDS: &str =
    "uci debug isready setoption register ucinewgame position go stop ponderhit quit bench d";

pub(super) struct UciServer {
    settings: Settings,
    game: Game,
}

impl UciServer {
    pub(super) fn new(options: ServerOptions) -> Self {
        let searcher = Searcher::new(options);
        let settings = Settings { searcher, lines: 1, rules: Rules::default() };
        Self { settings, game: Game::default() }
    }

    fn go(&mut self, words: &[&str], link: &mut Link<'_>) -> Result<(), String> {
        let board = *self.game.position();
        if let Some(depth) = go::value(words, "perft") {
            return workloads::divide(board, depth as u32, link);
        }
        let job = Job { lines: self.settings.lines, ..go::job(words, &board) };
        let describe = |analysis: &_| Some(go::info(&board, analysis));
        let analysis = self.settings.searcher.search(&self.game, job, link, react, describe)?;
        link.say(go::info(&board, &analysis) + "\n" + &go::best_move(&board, &analysis));
        Ok(())
    }
}

impl Server for UciServer {
    fn obey(&mut self, line: &str, link: &mut Link<'_>) -> Result<(), String> {
        let mut words = from_command(line);
        let command = words.next().ok_or_else(|| format!("unknown command '{}'", quote(line)))?;
        let words = Vec::from_iter(words);
        match command {
            "uci" => link.say(format_args!(
                "id name {NAME} {VERSION}\nid author {AUTHOR}\n{}\nuciok",
                self.settings.declarations()
            )),
            "isready" => {
                if let Err(message) = self.settings.searcher.prepare(&self.game) {
                    link.say(self.complaint(&message));
                }
                link.say("readyok");
            }
            "setoption" => self.settings.set(&words)?,
            "ucinewgame" => self.settings.searcher.clear(),
            "position" => self.game = read_position(&words, self.settings.rules)?,
            "go" => self.go(&words, link)?,
            "bench" => workloads::bench(
                self.settings.searcher.kind,
                words.first().and_then(|word| word.parse().ok()),
                link,
            )?,
            "d" => link.say(format_args!("Fen: {}", self.game.position())),
            "quit" => link.close(),
            _ => {}
        }
        Ok(())
    }

    fn complaint(&self, message: &str) -> String {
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
