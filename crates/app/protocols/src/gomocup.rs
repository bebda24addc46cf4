//! The Gomocup protocol, with Yixin's extensions.

mod client;
mod server;
mod settings;
mod stones;
mod swap2;

use gameplay::text::quote;
use gomoku::{Cell, PASS};

use crate::Protocol;

pub(crate) const PROTOCOL: Protocol = Protocol {
    name: "gomocup",
    game: "gomoku",
    server: |options| Box::new(server::GomocupServer::new(options)),
    client: || Box::<client::GomocupClient>::default(),
    stop: Some("YXSTOP"),
    quit: "END",
};

/// The `time_left` of a game without clocks, in milliseconds.
const UNLIMITED_TIME: u32 = i32::MAX as u32;

/// The protocol has no pass. This is Rapfi's.
const PASS_POINT: &str = "-1,-1";

/// A cell's `x` and `y`, which count from the top left.
fn coordinates(cell: Cell, size: u8) -> (u8, u8) {
    (cell.column(), size - 1 - cell.row())
}

fn write_point(cell: Cell, size: u8) -> String {
    if cell == PASS {
        return PASS_POINT.to_owned();
    }
    let (x, y) = coordinates(cell, size);
    format!("{x},{y}")
}

/// A point, or a pass.
fn read_turn(text: &str, size: u8) -> Result<Cell, String> {
    if text.trim() == PASS_POINT { Ok(PASS) } else { read_point(text, size) }
}

fn read_point(text: &str, size: u8) -> Result<Cell, String> {
    read_coordinates(text, size).map(|(x, y)| Cell::new(x, size - 1 - y))
}

fn read_coordinates(text: &str, size: u8) -> Result<(u8, u8), String> {
    let coordinate = |text: &str| text.trim().parse::<i64>().ok();
    let on_board = |number: i64| u8::try_from(number).ok().filter(|&number| number < size);
    let point = text.split_once(',').and_then(|(x, y)| coordinate(x).zip(coordinate(y)));
    let (x, y) = point.ok_or_else(|| format!("'{}' is not a point such as 7,7", quote(text)))?;
    on_board(x).zip(on_board(y)).ok_or_else(|| format!("{x},{y} is off the board"))
}
