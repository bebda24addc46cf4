//! The NBoard protocol, version 2.

mod client;
mod server;
mod timed_game;

use othello::Move;

use crate::Protocol;

pub(crate) const PROTOCOL: Protocol = Protocol {
    name: "nboard",
    game: "othello",
    server: |options| Box::new(server::NBoardServer::new(options)),
    client: || Box::<client::NBoardClient>::default(),
    stop: Some("ping 0"),
    quit: "quit",
};

fn write_move(mv: Move) -> String {
    mv.square().map_or("PA".to_owned(), |square| square.to_string().to_ascii_uppercase())
}
