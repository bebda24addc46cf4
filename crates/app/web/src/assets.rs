//! The page's files, which are part of the binary.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

macro_rules! embed {
    ($($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../page/", $name)))),+]
    };
}

const FILES: &[(&str, &str)] = embed![
    "index.html",
    "icon.svg",
    "base.css",
    "board.css",
    "dialogs.css",
    "layout.css",
    "announcer.js",
    "api.js",
    "board.js",
    "coaching.js",
    "colours.js",
    "controls.js",
    "dom.js",
    "entry.js",
    "figures.js",
    "ground.js",
    "main.js",
    "new-game.js",
    "panel.js",
    "pieces.js",
    "pointing.js",
    "presses.js",
    "records.js",
];

pub(crate) async fn serve(uri: Uri) -> Response {
    let wanted = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty());
    let Some((name, text)) = FILES.iter().find(|(name, _)| *name == wanted.unwrap_or("index.html"))
    else {
        return (StatusCode::NOT_FOUND, "there is no such page").into_response();
    };
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, media_type)], *text).into_response()
}
