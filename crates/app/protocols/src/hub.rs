//! The Hub protocol, version 2: on the 50 squares that it was made for, and likewise on 32.

mod client;
mod limits;
mod message;
mod notation;
mod server;

use self::client::HubClient;
use self::notation::View;
use self::server::HubServer;
use crate::Protocol;

pub(crate) const PROTOCOL: Protocol = Protocol {
    name: "hub",
    game: "checkers",
    server: |options| Box::new(HubServer::new(options, View::Upright)),
    client: || Box::new(HubClient::new(View::Upright)),
    stop: Some("stop"),
    quit: "quit",
};

pub(crate) const PYDRAUGHTS: Protocol = Protocol {
    name: "hub-pydraughts",
    server: |options| Box::new(HubServer::new(options, View::Turned)),
    client: || Box::new(HubClient::new(View::Turned)),
    ..PROTOCOL
};
