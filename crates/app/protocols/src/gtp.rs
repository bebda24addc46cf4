//! The Go Text Protocol, version 2, as Othello programs speak it.

mod client;
mod clock;
mod server;

use crate::Protocol;

pub(crate) const PROTOCOL: Protocol = Protocol {
    name: "gtp",
    game: "othello",
    server: |options| Box::new(server::GtpServer::new(options)),
    client: || Box::<client::GtpClient>::default(),
    stop: None,
    quit: "quit",
};

const COLOURS: [&str; 2] = ["black", "white"];
/// Our private command, whose arguments are [`exact_limits`](crate::exact_limits).
const LIMITS_COMMAND: &str = "boardgames-limits";
