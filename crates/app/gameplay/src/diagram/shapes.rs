//! The drawings of the pieces, each in a square of 100, for diagrams and for the page.

use crate::view::{Figure, Surface};

/// What a path is to its piece, which decides how it is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// A part of a chess piece, filled and outlined.
    Part,
    /// Lines on those, in the opposite shade.
    Lines,
    /// Spots in the opposite shade.
    Spots,
    /// A mark that is nothing but a thick line.
    Stroke,
    /// What a disc casts.
    Shadow,
    /// A disc, filled and outlined.
    Disc,
    /// The light on it.
    Gloss,
    /// The ring on a checker.
    Groove,
    /// A checkers king's crown.
    Crown,
}

const BASE: &str = "M24 88h52a3 3 0 0 0 3-3v-3c0-4-3-7-8-7H29c-5 0-8 3-8 7v3a3 3 0 0 0 3 3z";

/// The SVG paths of a piece, from back to front.
pub fn shapes(figure: Figure, surface: Surface) -> Vec<(Paint, String)> {
    match figure {
        Figure::Cross => vec![(Paint::Stroke, "M27 27l46 46M73 27 27 73".to_owned())],
        Figure::Ring => vec![(Paint::Stroke, circle(50.0, 50.0, 25.0))],
        Figure::Disc | Figure::CrownedDisc => disc(figure, surface),
        Figure::Pawn => carved(
            &[
                "M34 76c6-7 9-16 10-26h12c1 10 4 19 10 26z",
                "M30 88h40a3 3 0 0 0 3-3v-3c0-4-3-7-8-7H35c-5 0-8 3-8 7v3a3 3 0 0 0 3 3z",
                &circle(50.0, 32.0, 12.5),
                "M40 43h20a3.8 3.8 0 0 1 0 7.6H40a3.8 3.8 0 0 1 0-7.6z",
            ],
            "",
            "",
        ),
        Figure::Rook => carved(
            &["M31 76l4-36h30l4 36z", "M26 16h11v8h7.5v-8h11v8H63v-8h11v17l-9 8H35l-9-8z", BASE],
            "M32 33h36M33 75h34",
            "",
        ),
        Figure::Knight => carved(
            &[
                "M31 76c0-12 6-18 13-23 3-2 5-5 5-8-4 4-9 5-13 6-3 1-4 4-7 6-3 2-6 1-8-1-3-2-5-5-3-9 \
                 3-5 6-8 8-13 2-5 6-9 11-12l-1-10c4 1 8 4 10 7l4-7c3 3 4 6 5 9 15 5 21 24 19 55z",
                BASE,
            ],
            "M57 29c8 7 11 22 10.5 38M33 75h34",
            &(circle(37.0, 33.5, 2.6) + &circle(23.5, 49.5, 1.4)),
        ),
        Figure::Bishop => carved(
            &[
                "M33 76c6-5 9-10 10-16h14c1 6 4 11 10 16z",
                "M50 18c11 8 18 17 18 26 0 6-4 10-8 13H40c-4-3-8-7-8-13 0-9 7-18 18-26z",
                "M38 55h24a3.6 3.6 0 0 1 0 7.2H38a3.6 3.6 0 0 1 0-7.2z",
                &circle(50.0, 14.5, 5.0),
                BASE,
            ],
            "M58 31l-9 13M41 55h18M33 75h34",
            "",
        ),
        Figure::Queen => carved(
            &[
                "M30 76c2-5 2-9 1-13L18 30l17 18-1-26 11 24 5-28 5 28 11-24-1 26 17-18-13 33\
                 c-1 4-1 8 1 13z",
                &[(17.0, 27.0), (33.5, 19.0), (50.0, 15.0), (66.5, 19.0), (83.0, 27.0)]
                    .map(|(x, y)| circle(x, y, 4.8))
                    .concat(),
                BASE,
            ],
            "M35 63c10-3 20-3 30 0M33 75h34",
            "",
        ),
        Figure::King => carved(
            &[
                "M46.5 7h7v7H60v6.5h-6.5V31h-7V20.5H40V14h6.5z",
                "M50 27c6 0 10 5 9 12l-9 19-9-19c-1-7 3-12 9-12z",
                "M30 76c1-4 1-8 0-12-7-5-14-11-13-19 1-7 9-11 17-9 7 2 13 8 16 17 3-9 9-15 16-17 \
                 8-2 16 2 17 9 1 8-6 14-13 19-1 4-1 8 0 12z",
                BASE,
            ],
            "M35 64c10-3 20-3 30 0M50 53v8M33 75h34",
            "",
        ),
    }
}

fn carved(parts: &[&str], lines: &str, spots: &str) -> Vec<(Paint, String)> {
    let paths = parts.iter().map(|&part| (Paint::Part, part));
    let paths = paths.chain([(Paint::Lines, lines), (Paint::Spots, spots)]);
    paths.filter(|(_, path)| !path.is_empty()).map(|(paint, path)| (paint, path.into())).collect()
}

fn disc(figure: Figure, surface: Surface) -> Vec<(Paint, String)> {
    let radius = if surface == Surface::Crossings { 46.0 } else { 40.0 };
    let mut paths = vec![
        (Paint::Shadow, circle(51.0, 53.5, radius)),
        (Paint::Disc, circle(50.0, 50.0, radius)),
        (Paint::Gloss, circle(50.0, 50.0, radius)),
    ];
    if surface == Surface::Chequered {
        paths.push((Paint::Groove, circle(50.0, 50.0, 30.0)));
    }
    if figure == Figure::CrownedDisc {
        paths.push((Paint::Crown, "M34 62l-4-22 11.5 9L50 34l8.5 15L70 40l-4 22z".to_owned()));
    }
    paths
}

pub(super) fn circle(x: f64, y: f64, r: f64) -> String {
    let (left, across) = (x - r, 2.0 * r);
    format!("M{left:.1} {y}a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0 -{across} 0z")
}
