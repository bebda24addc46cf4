//! The Universal Chess Interface.

mod client;
mod go;
mod options;
mod server;
mod workloads;

use crate::Protocol;

pub(crate) const PROTOCOL: Protocol = Protocol {
    name: "uci",
    game: "chess",
    server: |options| Box::new(server::UciServer::new(options)),
    client: || Box::new(client::UciClient::new()),
    stop: Some("stop"),
    quit: "quit",
};
