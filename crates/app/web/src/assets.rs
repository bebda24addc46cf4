//! The page's files, which are part of the binary.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gameplay::diagram::shapes;
use gameplay::view::{Figure, Surface};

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
    "editor.css",
    "layout.css",
    "study.css",
    "announcer.js",
    "api.js",
    "arrows.js",
    "backup.js",
    "board.js",
    "clipboard.js",
    "coaching.js",
    "colours.js",
    "controls.js",
    "dialogs.js",
    "dom.js",
    "drawing.js",
    "editor.js",
    "entry.js",
    "figures.js",
    "game-list.js",
    "ground.js",
    "line.js",
    "link.js",
    "main.js",
    "new-game.js",
    "notice.js",
    "openings.css",
    "openings.js",
    "panel.js",
    "pieces.js",
    "pointing.js",
    "practice.css",
    "practice.js",
    "presses.js",
    "progress.js",
    "records.js",
    "report.css",
    "report.js",
    "study.js",
    "tree.js",
];

/// The name and the text of each file of the page.
pub fn page_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    static SHAPES: LazyLock<String> = LazyLock::new(shapes_module);
    FILES.iter().copied().chain([("shapes.js", SHAPES.as_str())])
}

/// The diagrams' drawings of the pieces, as `page/shapes.d.ts` declares them.
fn shapes_module() -> String {
    use Figure::*;
    let name = |it: &dyn std::fmt::Debug| format!("{it:?}").to_lowercase();
    let on = |surface: Surface| {
        let figures = [Disc, CrownedDisc, Cross, Ring, Pawn, Knight, Bishop, Rook, Queen, King];
        let figures = figures.map(|figure| {
            let paths = shapes(figure, surface).into_iter().map(|(paint, d)| (name(&paint), d));
            let figure = if figure == CrownedDisc { "crowned-disc".into() } else { name(&figure) };
            (figure, Vec::from_iter(paths))
        });
        (name(&surface), BTreeMap::from(figures))
    };
    let all = BTreeMap::from([Surface::Chequered, Surface::Squares, Surface::Crossings].map(on));
    format!("export const SHAPES = {};\n", serde_json::to_string(&all).unwrap_or_default())
}
