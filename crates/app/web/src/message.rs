//! What the page asks and what it is told, whether that goes by HTTP or to a worker.

use std::sync::Arc;

use runtime::Upload;

/// A request of the page.
#[derive(Debug, Default)]
pub struct Request {
    /// `GET` or `POST`.
    pub method: String,
    /// Such as `/api/state`.
    pub path: String,
    /// Names and values.
    pub headers: Vec<(String, String)>,
    /// Most often JSON.
    pub body: Vec<u8>,
    /// In place of the body, if that is a file.
    pub file: Option<Arc<dyn Upload>>,
}

impl Request {
    /// The value of a header.
    pub fn header(&self, name: &str) -> Option<&str> {
        let found = self.headers.iter().find(|(it, _)| it.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }
}

/// The answer to a [`Request`].
#[derive(Debug)]
pub struct Response {
    /// As in HTTP.
    pub status: u16,
    /// Such as `text/plain`.
    pub media_type: &'static str,
    /// What was asked for, or why it is refused.
    pub body: String,
}

impl Response {
    pub(crate) fn text(status: u16, body: impl ToString) -> Self {
        Self { status, media_type: "text/plain", body: body.to_string() }
    }

    pub(crate) fn json(status: u16, value: &impl serde::Serialize) -> Self {
        match serde_json::to_string(value) {
            Ok(body) => Self { status, media_type: "application/json", body },
            Err(error) => Self::text(500, error),
        }
    }
}
