//! What every request must pass, and what every response carries.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

/// A tab keeps one request waiting for news, so this is room for dozens of tabs.
const MOST_REQUESTS: usize = 64;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

#[derive(Clone)]
pub(crate) struct Guard {
    port: u16,
    permits: Arc<Semaphore>,
}

impl Guard {
    pub(crate) fn new(port: u16) -> Self {
        Self { port, permits: Arc::new(Semaphore::new(MOST_REQUESTS)) }
    }

    /// Another site can have a browser send requests here, even under a name of its own that
    /// resolves to this machine. The browser then says so in these headers.
    fn check(&self, headers: &HeaderMap, is_page: bool) -> Result<(), &'static str> {
        let get = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = get("host").unwrap_or_default().to_ascii_lowercase();
        let (name, port) = host.split_once(':').unwrap_or((&host, "80"));
        if !["127.0.0.1", "localhost"].contains(&name) || port != self.port.to_string() {
            return Err("this server answers only at the address that it printed");
        }
        let is_own = get("origin").is_none_or(|origin| origin == format!("http://{host}"));
        // A link from elsewhere may lead to the page, but to nothing behind it.
        let is_asked = is_page
            || get("sec-fetch-site").is_none_or(|site| ["same-origin", "none"].contains(&site));
        if is_own && is_asked { Ok(()) } else { Err("this server answers only its own page") }
    }
}

pub(crate) async fn admit(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let verdict = guard.check(request.headers(), request.uri().path() == "/");
    let mut response = match (verdict, guard.permits.try_acquire()) {
        (Err(refusal), _) => (StatusCode::FORBIDDEN, refusal).into_response(),
        (_, Err(_)) => {
            let refusal = format!("more than {MOST_REQUESTS} requests are under way");
            (StatusCode::SERVICE_UNAVAILABLE, refusal).into_response()
        }
        (Ok(()), Ok(_permit)) => next.run(request).await,
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
