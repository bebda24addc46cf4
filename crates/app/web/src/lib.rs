//! The board in the browser, and its local server.
//!
//! The server keeps one table, which every tab shows. The page in `page/` draws the plain data
//! that it is sent, so neither names a game or knows a rule. This crate is internal, and its routes
//! are private to that page: they change with it, and are no promise.

mod action;
mod assets;
mod guard;
mod host;
mod lobby;
mod routes;
mod view;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::{io, thread};

use table::Venue;

pub use self::host::Stopper;
use self::host::{Host, Line};

/// Why the board can't be served.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    /// Another program has the port.
    #[error("port {0} is in use, perhaps by another boardgames; choose another with --port")]
    PortInUse(u16),
    /// The port can't be had for another reason.
    #[error("can't listen on port {0}")]
    Port(u16, #[source] io::Error),
    /// There is no game to put on the table.
    #[error("this build has no game")]
    NoGame,
    /// The system refused a thread or a socket.
    #[error("the server failed")]
    System(#[from] io::Error),
}

/// A server that listens, and answers once it is [run](Self::run).
#[expect(missing_debug_implementations, reason = "threads and channels have nothing to show")]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    host: Host,
    line: Line,
}

impl Server {
    /// Listens on this port of the loopback address, or with 0 on any that is free.
    ///
    /// # Errors
    /// If the port can't be had, or there is no game.
    pub fn bind(port: u16, venue: Venue) -> Result<Self, ServeError> {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
                io::ErrorKind::AddrInUse => ServeError::PortInUse(port),
                _ => ServeError::Port(port, error),
            })?;
        listener.set_nonblocking(true)?;
        let (host, line) = Host::new(venue)?;
        Ok(Self { address: listener.local_addr()?, listener, host, line })
    }

    /// The page's address.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Shows the page in the user's browser, and says whether one could be started.
    pub fn open_in_browser(&self) -> bool {
        open::that_detached(self.url()).is_ok()
    }

    /// What ends [`run`](Self::run), from another thread.
    pub fn stopper(&self) -> Stopper {
        self.line.stopper()
    }

    /// Serves until it is stopped, then saves the game.
    ///
    /// # Errors
    /// If the system refuses a thread or a socket.
    pub fn run(self) -> Result<(), ServeError> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener =
            runtime.block_on(async { tokio::net::TcpListener::from_std(self.listener) })?;
        let router = routes::router(self.line, self.address.port());
        // It ends with the process: a request has nothing to finish once the table is saved.
        thread::Builder::new()
            .name("http".into())
            .spawn(move || runtime.block_on(axum::serve(listener, router).into_future()))?;
        self.host.run();
        Ok(())
    }
}
