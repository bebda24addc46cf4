//! The server behind the browser's board: what it refuses, and what it keeps.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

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

    fn post(&self, request: &Value) -> (u16, String) {
        let (status, _, body) = self.send("POST /api/act", "", request.to_string().as_bytes());
        (status, body)
    }

    /// Acts on the present position, and gives the new state.
    fn act(&self, mut request: Value) -> Value {
        request["stamp"] = self.get("/api/state")["stamp"].clone();
        let (status, body) = self.post(&request);
        assert_eq!(status, 200, "{body}");
        body.parse().unwrap()
    }

    fn play(&self, moves: &str) -> Value {
        let states = moves.split(' ').map(|text| self.act(json!({ "do": "type", "text": text })));
        Vec::from_iter(states).pop().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn two_people(game: &str) -> Value {
    json!({ "do": "start", "game": game, "first": "human", "second": "human", "level": 1 })
}

fn moves(state: &Value) -> String {
    let moves = state["moves"].as_array().unwrap().iter();
    Vec::from_iter(moves.map(|mv| mv["text"].as_str().unwrap())).join(" ")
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
        assert_eq!(server.send("POST /api/act", &headers, br#"{"do":"flip"}"#).0, status);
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
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../web/page")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let expected = if name == "types.js" { 404 } else { 200 };
        assert_eq!(server.send(&format!("GET /{name}"), "", b"").0, expected, "{name}");
    }
    assert_eq!(server.send("GET /../Cargo.toml", "", b"").0, 404);
}

#[test]
fn a_bad_request_names_its_fault_and_changes_nothing() {
    let server = Server::start(&Home::new(), "");
    server.act(two_people("ttt"));
    let stamp = server.play("b2")["stamp"].clone();
    let start = |name: &str, value: Value| {
        let mut request = two_people("gomoku");
        (request["width"], request["height"]) = (json!(15), json!(15));
        request[name] = value;
        request
    };
    for (request, cause) in [
        (json!([]), "'do' is missing"),
        (json!({ "do": "fly" }), "no command 'fly'"),
        (json!({ "do": "undo" }), "'stamp' is missing"),
        (json!({ "do": "point", "stamp": stamp, "cells": [7] }), "list of cells"),
        (json!({ "do": "open", "id": "../settings.toml" }), "no longer there"),
        (
            json!({ "do": "colours", "theme": "wood", "own": { "dark_pieces": "url(x)" } }),
            "not a colour",
        ),
        (start("second", json!("uci:engine")), "human or computer"),
        (start("level", json!(11)), "1 to 10"),
        (start("width", json!(99_999)), "'width'"),
        (start("width", json!(0)), "5"),
        (start("clock", json!("soon")), "not a time"),
        (start("game", json!("go")), "no game 'go'"),
    ] {
        let (status, body) = server.post(&request);
        assert!(status == 400 && body.contains(cause), "{request}: {status} {body}");
    }
    assert_eq!(server.send("POST /api/act", "", b"{").0, 400);
    assert_eq!(server.send("POST /api/import/chess/1", "", b"\xff\x00 no game").0, 400);
    let (status, _, body) = server.send("POST /api/import/chess/1", "", &vec![b' '; (1 << 20) + 1]);
    assert!(status == 413 && body.contains("1 MiB"));
    let state = server.act(json!({ "do": "point", "cells": ["z26"] }));
    assert_eq!((moves(&state).as_str(), &state["stamp"]), ("b2", &stamp));
}

#[test]
fn a_stale_move_is_refused_with_the_present_state() {
    let server = Server::start(&Home::new(), "");
    let stamp = server.act(two_people("gomoku"))["stamp"].clone();
    let click = |cell| server.post(&json!({ "do": "point", "stamp": stamp, "cells": [cell] }));
    let (first, second) = (click("h8"), click("h9"));
    assert_eq!((first.0, second.0, moves(&second.1.parse().unwrap()).as_str()), (200, 409, "h8"));
}

#[test]
fn requests_are_limited_and_the_server_recovers() {
    let server = Server::start(&Home::new(), "");
    let news = format!("GET /api/news/{}", server.get("/api/state")["version"]);
    let eventually = |status| {
        (0..6000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            server.send("GET /", "", b"").0 == status
        })
    };
    let waiting = Vec::from_iter((0..80).map(|_| server.open(&news, "", b"")));
    assert!(eventually(503));
    drop(waiting);
    assert!(eventually(200));
}

#[test]
fn a_game_goes_between_the_terminal_and_the_page_and_outlasts_the_server() {
    let home = Home::new();
    home.output("play chess --second human --clock 50+0", "e4\n");
    let server = Server::start(&home, "");
    assert_eq!(moves(&server.play("e5")), "e4 e5");
    home.output("play chess --resume", "Nf3\n");
    assert_eq!(moves(&server.play("Nc6")), "e4 e5 Nf3 Nc6");
    let first = server.get("/api/lobby")["saves"][0]["id"].clone();
    server.act(two_people("ttt"));
    server.act(two_people("othello"));
    drop(server);
    let server = Server::start(&home, "");
    assert_eq!(server.get("/api/state")["title"], "Othello");
    assert_eq!(home.saved_moves(), ["", "e4 e5 Nf3 Nc6"]);
    assert!(server.act(json!({ "do": "open", "id": first }))["players"][0]["clock"].is_string());
    drop(server);
    assert_eq!(moves(&Server::start(&home, "").get("/api/state")), "e4 e5 Nf3 Nc6");
}

#[test]
fn an_imported_record_keeps_its_words_and_seats_no_program() {
    let home = Home::new();
    let tags = [
        r#"[White "A\"] [SecondSeat \"uci:engine"]"#,
        r#"[BoardgamesSave "1"] [BoardgamesGame "chess"] [FirstSeat "human"] [SecondSeat "uci:engine"]"#,
    ];
    let record = format!("{}\n\n1. e4 Nf6 {{Open.}} *\n", tags.join("\n"));
    let server = Server::start(&home, "");
    assert_eq!(server.send("POST /api/import/gomoku/1", "", record.as_bytes()).0, 200);
    drop(server);
    let server = Server::start(&home, "");
    let state = server.get("/api/state");
    assert_eq!(
        [&state["commentary"], &state["players"][1]["label"]],
        ["Open.", "computer, level 4"]
    );
    assert!(state["players"][0]["label"].as_str().unwrap().starts_with("A\"] [Second"));
    // Another move in place of the one with the comment leaves that save as it is.
    server.act(json!({ "do": "undo" }));
    server.play("d4");
    assert!(home.saved_moves().contains(&"e4 Nf6".to_owned()));
}

#[test]
fn a_strict_server_refuses_help_in_every_game() {
    let server = Server::start(&Home::new(), "--strict");
    server.act(two_people("ttt"));
    server.play("b2");
    for command in ["undo", "hint", "bar", "review"] {
        let state = server.act(json!({ "do": command }));
        assert!(state["message"]["text"].as_str().unwrap().contains("strict"), "{command}");
        assert!(moves(&state) == "b2" && state["hasBar"] == false && state["phase"] == "move");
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
