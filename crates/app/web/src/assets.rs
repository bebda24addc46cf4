//! The page's files, which are part of the binary.

use crate::http::Response;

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
    "study.css",
    "announcer.js",
    "api.js",
    "arrows.js",
    "board.js",
    "coaching.js",
    "colours.js",
    "controls.js",
    "dialogs.js",
    "dom.js",
    "drawing.js",
    "entry.js",
    "figures.js",
    "game-list.js",
    "ground.js",
    "main.js",
    "new-game.js",
    "openings.css",
    "openings.js",
    "panel.js",
    "pieces.js",
    "pointing.js",
    "presses.js",
    "records.js",
    "study.js",
    "tree.js",
];

pub(crate) fn serve(path: &str) -> Response {
    let wanted = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    let Some((name, text)) = FILES.iter().find(|(name, _)| *name == wanted) else {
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
