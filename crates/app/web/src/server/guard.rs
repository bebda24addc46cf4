//! What every request must pass.

use crate::Request;

/// Another site can have a browser send requests here, even under a name of its own that resolves
/// to this machine. The browser then says so in these headers.
pub(crate) fn check(request: &Request, own_port: u16) -> Result<(), &'static str> {
    let host = request.header("host").unwrap_or_default().to_ascii_lowercase();
    let (name, port) = host.split_once(':').unwrap_or((&host, "80"));
    if !["127.0.0.1", "localhost"].contains(&name) || port != own_port.to_string() {
        return Err("this server answers only at the address that it printed");
    }
    let is_own = request.header("origin").is_none_or(|origin| origin == format!("http://{host}"));
    // A link from elsewhere may lead to the page, but to nothing behind it.
    let is_asked = request.path == "/"
        || request.header("sec-fetch-site").is_none_or(|it| ["same-origin", "none"].contains(&it));
    if is_own && is_asked { Ok(()) } else { Err("this server answers only its own page") }
}
