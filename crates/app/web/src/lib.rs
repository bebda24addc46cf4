//! The board in the browser: its page, the host that answers it, and a local server for both.
//!
//! The page in `page/` sends the controller's commands and draws its view, so neither it nor the
//! host names a game or knows a rule. This crate is internal.

mod assets;
mod host;
mod lists;
mod message;
mod reports;
mod routes;
#[cfg(not(target_family = "wasm"))]
mod server;
#[cfg(feature = "typescript")]
mod typescript;
mod wire;

pub use self::assets::page_files;
pub use self::host::Host;
pub use self::message::{Request, Response};
#[cfg(not(target_family = "wasm"))]
pub use self::server::{ServeError, Server};
#[cfg(feature = "typescript")]
pub use self::typescript::typescript;
