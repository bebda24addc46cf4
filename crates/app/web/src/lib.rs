//! The board in the browser, and its local server.
//!
//! The server keeps one game, which every tab shows. The page in `page/` sends the controller's
//! commands and draws its view, so neither names a game or knows a rule. This crate is internal.

mod assets;
mod guard;
mod host;
mod http;
mod lists;
mod reports;
mod routes;
#[cfg(feature = "typescript")]
mod typescript;
mod upload;
mod wire;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::mpsc;
use std::{io, thread};

use runtime::Launch;

use self::host::{Host, Mail};
use self::http::{Request, Response};
#[cfg(feature = "typescript")]
pub use self::typescript::typescript;

/// Why the board can't be served.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    /// Another program has the port.
    #[error("port {0} is in use, perhaps by another boardgames; choose another with --port")]
    PortInUse(u16),
    /// The port can't be had for another reason.
    #[error("can't listen on port {0}")]
    Port(u16, #[source] io::Error),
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
    mail: mpsc::Sender<Mail>,
    inbox: mpsc::Receiver<Mail>,
}

impl Server {
    /// Listens on this port of the loopback address, or with 0 on any that is free.
    ///
    /// # Errors
    /// If the port can't be had, or there is no game.
    pub fn bind(port: u16, launch: Launch) -> Result<Self, ServeError> {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
                io::ErrorKind::AddrInUse => ServeError::PortInUse(port),
                _ => ServeError::Port(port, error),
            })?;
        let (mail, inbox) = mpsc::channel();
        let host = Host::new(launch, mail.clone())?;
        Ok(Self { address: listener.local_addr()?, listener, host, mail, inbox })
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
    pub fn stopper(&self) -> impl Fn() + Send + use<> {
        let mail = self.mail.clone();
        move || drop(mail.send(Mail::Stop))
    }

    /// Serves until it is stopped, then saves the game.
    ///
    /// # Errors
    /// If the system refuses a thread.
    pub fn run(self) -> Result<(), ServeError> {
        let Self { listener, address, host, mail, inbox } = self;
        let answer = move |request: Request| match guard::check(&request, address.port()) {
            Err(refusal) => Response::text(403, refusal),
            Ok(()) if !request.path.starts_with("/api/") => assets::serve(&request.path),
            Ok(()) => {
                let (sender, response) = mpsc::channel();
                let _ = mail.send(Mail::Request(request, sender));
                response.recv().unwrap_or_else(|_| Response::text(503, "the server is stopping"))
            }
        };
        // It ends with the process: a request has nothing to finish once the game is saved.
        thread::Builder::new().name("http".into()).spawn(move || http::serve(&listener, answer))?;
        host.run(&inbox);
        Ok(())
    }
}
