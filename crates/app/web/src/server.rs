//! The local server. It keeps one game, which every tab shows, and one thread owns that game.

mod guard;
mod http;
mod upload;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, mpsc};
use std::{io, thread};

use runtime::Launch;

use crate::{Host, Request, Response, page_files};

enum Mail {
    Request(Request, mpsc::Sender<Response>),
    Wake,
    Stop,
}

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
        let waker = mail.clone();
        let host = Host::new(launch, Arc::new(move || drop(waker.send(Mail::Wake))))?;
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
        let Self { listener, address, mut host, mail, inbox } = self;
        let answer = move |request: Request| match guard::check(&request, address.port()) {
            Err(refusal) => Response::text(403, refusal),
            Ok(()) if !request.path.starts_with("/api/") => serve_file(&request.path),
            Ok(()) => {
                let (sender, response) = mpsc::channel();
                let _ = mail.send(Mail::Request(request, sender));
                response.recv().unwrap_or_else(|_| Response::text(503, "the server is stopping"))
            }
        };
        // It ends with the process: a request has nothing to finish once the game is saved.
        thread::Builder::new().name("http".into()).spawn(move || http::serve(&listener, answer))?;
        loop {
            match inbox.recv_timeout(host.timeout()) {
                Ok(Mail::Request(request, answer)) => host.step(Some((request, answer))),
                Ok(Mail::Wake) | Err(_) => host.step(None),
                Ok(Mail::Stop) => break,
            }
        }
        host.close();
        Ok(())
    }
}

fn serve_file(path: &str) -> Response {
    let wanted = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    let Some((name, text)) = page_files().find(|(name, _)| *name == wanted) else {
        return Response::text(404, "there is no such page");
    };
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript",
    };
    Response { media_type, ..Response::text(200, text) }
}
