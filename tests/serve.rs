//! The server behind the browser's board: what it refuses, and what it keeps.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::Child;
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};

use crate::support::home::Home;

struct Server {
    child: Child,
    host: String,
}

impl Server {
    fn start(home: &Home, flags: &str) -> Self {
        let mut child = home.spawn(&format!("serve --port 0 --threads 1 --hash 4 {flags}"));
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let host = url.strip_prefix("http://").unwrap().trim_end_matches('/').to_owned();
        assert!(host.starts_with("127.0.0.1:"));
        Self { child, host }
    }

    fn open(&self, request: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let host = if headers.contains("Host:") {
            String::new()
        } else {
            format!("Host: {}\r\n", self.host)
        };
        let head = format!(
            "{request} HTTP/1.1\r\n{host}{headers}Content-Length: {}\r\nConnection: close\r\n\r\n",
            body.len()
        );
        // A refusal may come before the whole body has gone.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        stream
    }

    /// The status, the headers and the body.
    fn send(&self, request: &str, headers: &str, body: &[u8]) -> (u16, String, String) {
        let mut response = Vec::new();
        let _ = self.open(request, headers, body).read_to_end(&mut response);
        let response = String::from_utf8(response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    fn get(&self, path: &str) -> Value {
        self.send(&format!("GET {path}"), "", b"").2.parse().unwrap()
    }

    fn view(&self) -> Value {
        self.get("/api/state")["view"].take()
    }

    /// The first view of which this holds, as a tab that follows the news sees it.
    fn view_when(&self, holds: impl Fn(&Value) -> bool) -> Value {
        let (start, mut state) = (Instant::now(), self.get("/api/state"));
        while !holds(&state["view"]) {
            assert!(start.elapsed() < Duration::from_secs(60), "{}", state["view"]["status"]);
            state = self.get(&format!("/api/news/{}", state["version"]));
        }
        state["view"].take()
    }

    fn post(&self, route: &str, body: impl ToString) -> (u16, String) {
        let request = format!("POST /api/{route}");
        let (status, _, body) = self.send(&request, "", body.to_string().as_bytes());
        (status, body)
    }

    /// Makes a request that has to succeed, and gives the new view.
    fn change(&self, route: &str, body: impl ToString) -> Value {
        let (status, body) = self.post(route, body);
        assert_eq!(status, 200, "{body}");
        body.parse::<Value>().unwrap()["state"]["view"].take()
    }

    fn act(&self, command: Value) -> Value {
        let stamp = &self.get("/api/state")["stamp"];
        self.change("command", json!({ "command": command, "stamp": stamp }))
    }

    /// Types each move or word.
    fn enter(&self, words: &str) -> Value {
        let views = words.split(' ').map(|text| self.act(json!({ "do": "type", "with": text })));
        Vec::from_iter(views).pop().unwrap()
    }

    /// Chooses these options in the form, and starts the game.
    fn begin(&self, choices: &[(&str, &str)]) -> Value {
        for &(id, option) in choices {
            let form = self.get("/api/new-game");
            let field = form["fields"].as_array().unwrap().iter().find(|field| field["id"] == id);
            let options = field.unwrap()["options"].as_array().unwrap();
            let index = options.iter().position(|it| it == option).unwrap();
            self.act(json!({ "do": "choose", "with": [id, index] }));
        }
        self.act(json!({ "do": "start" }))
    }

    fn two_people(&self, game: &str) -> Value {
        self.begin(&[("game", game), ("second", "human")])
    }

    fn list(&self, order: Value) -> Value {
        self.post("list", order).1.parse().unwrap()
    }

    fn download(&self, format: &str) -> String {
        let (status, _, body) = self.send(&format!("GET /api/record/{format}"), "", b"");
        assert_eq!(status, 200, "{body}");
        body
    }

    /// Ends it as Ctrl-C does, where there are signals.
    #[cfg_attr(not(unix), expect(unused_mut, reason = "dropping it kills it"))]
    fn stop(mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process};
            kill_process(Pid::from_child(&self.child), Signal::INT).unwrap();
            assert_eq!(self.child.wait().unwrap().code(), Some(0));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn moves(view: &Value) -> String {
    let moves = view["moves"].as_array().unwrap().iter();
    Vec::from_iter(moves.map(|mv| mv["text"].as_str().unwrap())).join(" ")
}

fn message(view: &Value) -> &str {
    view["message"]["text"].as_str().unwrap_or_default()
}

/// A save of chess after 1. e4 with these further tags, last played an hour ago.
fn put_save(home: &Home, name: &str, tags: &str) -> PathBuf {
    let own = r#"[BoardgamesSave "1"] [BoardgamesGame "chess"] [FirstSeat "human"]"#;
    let text = format!("[Result \"*\"] {own} {tags}\n\n1. e4 *\n").replace("] [", "]\n[");
    let path = home.put(&format!("saves/chess-{name}.pgn"), text);
    let file = File::options().write(true).open(&path).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(3700)).unwrap();
    path
}

/// The tags of a game between people, in which White has this many seconds left.
fn timed(seconds: u32) -> String {
    let clocks = format!(r#"[FirstClock "{seconds}"] [SecondClock "600"]"#);
    format!(r#"[SecondSeat "human"] [TimeControl "600+600"] {clocks}"#)
}

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::start(&Home::new(), "");
    let port = server.host.split_once(':').unwrap().1;
    for (headers, status) in [
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n"), 200),
        (format!("Host: other.example:{port}\r\n"), 403),
        (format!("Host: localhost.other.example:{port}\r\n"), 403),
        ("Host: 127.0.0.1\r\n".to_owned(), 403),
        ("Origin: http://other.example\r\n".to_owned(), 403),
        ("Origin: http://127.0.0.1:1\r\n".to_owned(), 403),
        ("Origin: null\r\n".to_owned(), 403),
        ("Sec-Fetch-Site: cross-site\r\n".to_owned(), 403),
    ] {
        assert_eq!(server.send("GET /api/state", &headers, b"").0, status, "{headers}");
        let flip = br#"{"command":{"do":"flip"},"stamp":0}"#;
        assert_eq!(server.send("POST /api/command", &headers, flip).0, status);
    }
    let (status, head, _) = server.send("GET /", "Sec-Fetch-Site: cross-site\r\n", b"");
    assert!(
        status == 200
            && head.contains("default-src 'self'")
            && head.contains("frame-ancestors 'none'")
    );
}

#[test]
fn every_file_of_the_page_is_served_and_no_other() {
    let server = Server::start(&Home::new(), "");
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../app/web/page")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let expected = if name.ends_with(".d.ts") { 404 } else { 200 };
        assert_eq!(server.send(&format!("GET /{name}"), "", b"").0, expected, "{name}");
    }
    assert_eq!(server.send("GET /../Cargo.toml", "", b"").0, 404);
}

#[test]
fn a_bad_request_names_its_fault_and_changes_nothing() {
    let server = Server::start(&Home::new(), "");
    server.two_people("Tic-tac-toe");
    server.enter("b2");
    let before = server.get("/api/state");
    let order = |command| json!({ "command": command, "stamp": before["stamp"] });
    for (route, request, cause) in [
        ("command", json!({ "command": { "do": "undo" } }), "missing field `stamp`"),
        ("command", order(json!({ "do": "fly" })), "unknown variant `fly`"),
        ("command", order(json!({ "do": "move", "with": { "cells": [7] } })), "expected a string"),
        (
            "command",
            order(json!({ "do": "choose", "with": ["second", "uci:x"] })),
            "expected usize",
        ),
        ("open", json!({ "shelf": "saves", "id": "settings.toml" }), "no longer there"),
        (
            "colours",
            json!({ "theme": "wood", "own": [null, null, null, "url(x)"] }),
            "not a colour",
        ),
        ("colours", json!({ "theme": "silk", "own": [null, null, null, null] }), "no theme 'silk'"),
        ("import/go", json!(null), "no such game"),
        ("import/chess", json!("no game"), "no game found"),
    ] {
        let (status, body) = server.post(route, &request);
        assert!(status == 400 && body.contains(cause), "{request}: {status} {body}");
    }
    let (status, body) = server.post("command", " ".repeat((1 << 20) + 1));
    assert!(status == 413 && body.contains("1 MiB"));
    let long_head = format!("Padding: {}\r\n", "x".repeat(64 << 10));
    assert_eq!(server.send("GET /", &long_head, b"").0, 400);
    assert_eq!(server.send("POST /api/command", "Transfer-Encoding: chunked\r\n", b"").0, 411);
    assert_eq!(server.get("/api/state"), before);
    let view = server.act(json!({ "do": "move", "with": { "cells": ["z26"] } }));
    assert_eq!((moves(&view).as_str(), message(&view)), ("b2", "That is off the board."));
}

#[test]
fn a_stale_move_is_refused_with_the_present_state() {
    let server = Server::start(&Home::new(), "");
    server.two_people("Gomoku");
    let stamp = &server.get("/api/state")["stamp"];
    let send = |command| server.post("command", json!({ "command": command, "stamp": stamp }));
    assert_eq!(send(json!({ "do": "move", "with": { "cells": ["h8"] } })).0, 200);
    for (text, expected) in [("h9", 409), ("undo", 409), ("resign", 409), ("flip", 200)] {
        let (status, body) = send(json!({ "do": "type", "with": text }));
        let view = &body.parse::<Value>().unwrap()["state"]["view"];
        assert_eq!((status, moves(view).as_str()), (expected, "h8"), "{text}");
    }
}

#[test]
fn a_head_or_a_body_that_trickles_is_given_up() {
    let server = Server::start(&Home::new(), "");
    let starts = ["GET / HTTP/1.1\r\nPadding: ", "POST / HTTP/1.1\r\nContent-Length: 999\r\n\r\n"];
    let mut streams = starts.map(|start| {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(8) {
        streams.iter_mut().for_each(|stream| stream.write_all(b"x").unwrap());
        assert_eq!(server.send("GET /", "", b"").0, 200);
        std::thread::sleep(Duration::from_millis(500));
    }
    for mut stream in streams {
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        assert!(response.starts_with("HTTP/1.1 408"), "{response}");
    }
    // Ten seconds from the last byte would be later.
    assert!(start.elapsed() < Duration::from_secs(16));
}

#[test]
fn requests_are_limited_and_the_server_recovers() {
    let server = Server::start(&Home::new(), "");
    let eventually = |status| {
        (0..6000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            server.send("GET /", "", b"").0 == status
        })
    };
    let waiting = Vec::from_iter((0..80).map(|_| TcpStream::connect(&server.host).unwrap()));
    assert!(eventually(503));
    drop(waiting);
    assert!(eventually(200));
}

#[test]
fn a_game_goes_between_the_terminal_and_the_page_and_outlasts_the_server() {
    let home = Home::new();
    home.output("play chess --second human --clock 50+0", "e4\n");
    let server = Server::start(&home, "");
    assert_eq!(moves(&server.enter("e5")), "e4 e5");
    home.output("play chess --resume", "Nf3\n");
    assert_eq!(moves(&server.enter("Nc6")), "e4 e5 Nf3 Nc6");
    let first = server.list(json!({ "shelf": "saves" }))["rows"][0]["id"].take();
    server.two_people("Tic-tac-toe");
    server.two_people("Othello");
    drop(server);
    let server = Server::start(&home, "");
    assert_eq!(server.view()["title"], "Othello");
    assert_eq!(home.saved_moves(), ["", "e4 e5 Nf3 Nc6"]);
    let view = server.change("open", json!({ "shelf": "saves", "id": first }));
    assert!(view["players"][0]["clock"].is_string() && view["isPaused"] == true);
    server.enter("Bb5");
    drop(server);
    assert_eq!(moves(&Server::start(&home, "").view()), "e4 e5 Nf3 Nc6 Bb5");
}

#[test]
fn an_open_tab_follows_a_timed_game_in_the_terminal_and_no_flag_falls() {
    let home = Home::new();
    put_save(&home, "timed", &timed(4));
    let server = Server::start(&home, "");
    assert_eq!(server.enter("e5")["players"][0]["isClockRunning"], true);
    let start = Instant::now();
    home.output("play chess --resume", "Nf3\nNc6\n");
    let view = server.view_when(|_| start.elapsed() > Duration::from_secs(4));
    assert_eq!((moves(&view).as_str(), &view["phase"]), ("e4 e5 Nf3 Nc6", &json!("move")));
    server.stop();
    assert_eq!(home.saved_moves(), ["e4 e5 Nf3 Nc6"]);
}

#[test]
fn closing_the_tab_or_the_server_rolls_no_timed_game_back() {
    for unwatched in [0, 6] {
        let home = Home::new();
        let path = put_save(&home, "timed", &timed(600));
        let server = Server::start(&home, "");
        server.enter("e5");
        home.output("play chess --resume", "Nf3\n");
        let newest = fs::read(&path).unwrap();
        std::thread::sleep(Duration::from_secs(unwatched));
        server.stop();
        assert_eq!(home.saved_moves(), ["e4 e5 Nf3"]);
        assert_eq!(fs::read(&path).unwrap(), newest);
    }
}

#[test]
fn the_clocks_wait_behind_a_dialog_until_someone_plays() {
    let home = Home::new();
    put_save(&home, "timed", &timed(600));
    let server = Server::start(&home, "");
    let running = |view: Value| [0, 1].map(|side| view["players"][side]["isClockRunning"] == true);
    let hold = |is_covered| server.act(json!({ "do": "hold", "with": is_covered }));
    assert_eq!(running(server.enter("e5")), [true, false]);
    assert_eq!(running(hold(true)), [false, false]);
    assert_eq!(running(hold(false)), [true, false]);
    // The tab with the dialog may have been closed.
    hold(true);
    assert_eq!(running(server.enter("Nf3")), [false, true]);
}

#[test]
fn looking_at_a_save_changes_neither_its_bytes_nor_its_age() {
    for flags in ["", "--strict"] {
        let home = Home::new();
        let paths = [("a", timed(600)), ("b", r#"[SecondSeat "human"]"#.to_owned())]
            .map(|(name, tags)| put_save(&home, name, &tags));
        let files = || {
            let age = |path| fs::metadata(path).unwrap().modified().unwrap();
            paths.each_ref().map(|path| (fs::read_to_string(path).unwrap(), age(path)))
        };
        let (before, server) = (files(), Server::start(&home, flags));
        let list = server.list(json!({ "shelf": "saves" }));
        for save in list["rows"].as_array().unwrap().iter().rev() {
            server.change("open", json!({ "shelf": "saves", "id": save["id"] }));
            assert_eq!(moves(&server.enter("back flip forward")), "e4");
            assert!(server.download("pgn").contains("1. e4"));
        }
        server.stop();
        assert_eq!((files(), home.games().len()), (before, 2), "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn a_save_starts_no_program() {
    let home = Home::new();
    let mark = home.path().join("ran");
    put_save(&home, "shared", &format!(r#"[SecondSeat "uci:touch {}"]"#, mark.display()));
    let server = Server::start(&home, "");
    let view = server.view_when(|view| view["ply"] == 2);
    assert!(view["alerts"][0].as_str().unwrap().starts_with("The computer plays Black."));
    server.stop();
    assert!(!mark.exists());
}

#[test]
fn an_imported_record_keeps_its_words_and_seats_no_program() {
    let home = Home::new();
    let tags = [
        r#"[White "A\"] [SecondSeat \"uci:engine"]"#,
        r#"[BoardgamesSave "1"] [BoardgamesGame "chess"] [FirstSeat "human"] [SecondSeat "uci:engine"]"#,
    ];
    let record = format!("{}\n\n1. e4 Nf6 {{Open.}} *\n", tags.join("\n"));
    Server::start(&home, "").change("import/gomoku", record);
    let view = Server::start(&home, "").view();
    assert_eq!([&view["commentary"], &view["players"][1]["label"]], ["Open.", "computer, level 4"]);
    assert!(view["players"][0]["label"].as_str().unwrap().starts_with("A\"] [Second"));
}

#[test]
fn only_a_file_may_be_large_and_its_rows_fit_no_other_file() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let games = format!("[White \"Ann\"]\n\n1. e4 {{{}}} *\n\n", "x".repeat(700_000)).repeat(2);
    assert_eq!(server.change("import/ttt", &games)["gameNumber"], 0);
    let list = server.list(json!({ "shelf": "file", "filter": "#2", "page": 9 }));
    assert_eq!([&list["count"], &list["rows"][0]["players"][0]], ["1 of 2 games", "Ann"]);
    let pick = json!({ "shelf": "file", "id": list["rows"][0]["id"] });
    assert_eq!(moves(&server.change("open", &pick)), "e4");
    server.change("import/chess", "d4 d5 c4\nc4 c5 g3\n");
    assert_eq!(server.post("open", &pick), (400, "that game is no longer there".into()));
    // Each is refused by its head alone.
    for (origin, length, status) in [("", 5_u64 << 30, "413"), ("Origin: null\r\n", 1 << 30, "403")]
    {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        let head = format!("Host: {}\r\n{origin}Content-Length: {length}", server.host);
        write!(stream, "POST /api/import/chess HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
        assert_eq!(&BufReader::new(stream).lines().next().unwrap().unwrap()[9..12], status);
    }
}

#[test]
fn the_page_writes_no_file() {
    let home = Home::new();
    let (server, path) = (Server::start(&home, ""), home.path().join("game.sgf"));
    server.two_people("Tic-tac-toe");
    for (command, with) in
        [("type", format!("write {}", path.display())), ("write", path.display().to_string())]
    {
        let view = server.act(json!({ "do": command, "with": with }));
        assert!(message(&view).contains("writes no file") && !path.exists(), "{view}");
    }
}

#[test]
fn an_othello_transcript_opens_as_othello_though_chess_is_chosen() {
    let server = Server::start(&Home::new(), "");
    for transcript in ["f5d6c3d3c4", "F5 D6 C3 D3 C4\n"] {
        let view = server.change("import/chess", transcript);
        assert_eq!((&view["title"], moves(&view).as_str()), (&json!("Othello"), "f5 d6 c3 d3 c4"));
    }
}

#[test]
fn an_annotated_record_survives_a_move_undo_saving_and_downloading() {
    const TAGS: &str = "[Event \"Spring cup\"]\n[Date \"1990.04.01\"]\n[WhiteElo \"2100\"]\n\n";
    const SGF: &str = "EV[Spring cup]DT[1990-04-01]";
    let pgn = |moves| format!("{TAGS}{moves} *\n");
    for (game, format, record, next, kept) in [
        (
            "chess",
            "pgn",
            pgn("1. e4! {Sound. [%clk 1:59:58]} (1. d4 {Slower.} d5) 1... c6?!"),
            "Nc3",
            &["WhiteElo \"2100\"", "1990.04.01", "[%clk 1:59:58]", "(1. d4"][..],
        ),
        (
            "checkers",
            "pdn",
            pgn("1. 11-15! {Sound.} (1. 9-13 {Slower.} 22-18) 1... 23-19?!"),
            "8-11",
            &["WhiteElo \"2100\"", "1990.04.01", "(1. 9-13"],
        ),
        (
            "othello",
            "pgn",
            pgn("1. f5! {Sound.} (1. d3 {Slower.} c5) 1... d6?!"),
            "c3",
            &["WhiteElo \"2100\"", "1990.04.01", "(1. d3"],
        ),
        (
            "gomoku",
            "sgf",
            format!("(;GM[4]SZ[15]{SGF}(;B[hh]TE[1]C[Sound.]TR[hh];W[ii]DO[])(;B[aa]C[Slower.]))"),
            "g7",
            &["1990-04-01", "TR[hh]", "B[aa]"],
        ),
    ] {
        let home = Home::new();
        let server = Server::start(&home, "");
        server.change(&format!("import/{game}"), record);
        server.enter(next);
        server.view_when(|view| view["ply"] == 4);
        assert_eq!(server.enter("undo")["ply"], 2, "{game}");
        server.stop();
        let server = Server::start(&home, "");
        let (text, view) = (server.download(format), server.view());
        let words = Vec::from_iter(text.split_whitespace()).join(" ");
        for part in kept.iter().chain(&["Spring cup", "Sound.", "Slower."]) {
            assert!(words.contains(part), "{game} lost {part}: {text}");
        }
        assert!(!words.contains("human") && !words.contains("computer"), "{text}");
        assert_eq!([0, 1].map(|ply| &view["moves"][ply]["mark"]), ["!", "?!"], "{game}");
        assert_eq!((&view["ply"], home.games().len()), (&json!(2), 1), "{game}");
    }
}

#[test]
fn a_record_that_counts_its_plies_goes_on_counting_them() {
    let server = Server::start(&Home::new(), "");
    server.change("import/chess", "[PlyCount \"4\"]\n\n1. e4 e5 2. Nf3 Nc6 *\n");
    assert_eq!(moves(&server.enter("undo")), "e4 e5");
    assert!(server.download("pgn").contains("[PlyCount \"2\"]"));
}

#[test]
fn a_strict_server_refuses_help() {
    let server = Server::start(&Home::new(), "--strict");
    server.two_people("Tic-tac-toe");
    server.enter("b2");
    for command in ["undo", "hint", "eval", "review"] {
        let view = server.act(json!({ "do": command }));
        assert!(message(&view).contains("strict"), "{command}");
        assert!(moves(&view) == "b2" && view["bar"].is_null() && view["phase"] == "move");
    }
}

#[test]
fn a_port_in_use_is_named() {
    let (home, taken) = (Home::new(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    let done = home.run(&format!("serve --port {port}"), "");
    assert!(
        done.status == Some(1) && done.err.contains(&format!("port {port} is in use")),
        "{done:?}"
    );
}
