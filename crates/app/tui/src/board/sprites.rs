//! The pieces that are drawn by the pixel.
//!
//! `sprites.txt` has a block of lines for each height, with the figures side by side. A pixel is
//! half a character each way. `#` is solid, and `o` is a hole that only light pieces have, so
//! that the sides differ in shape.

use std::ops::RangeInclusive;

use gameplay::view::{Figure, PieceView, Shade};
use ratatui_core::layout::Rect;

use super::blocks::SAMPLES;

/// The heights of cell, in characters, that there are drawings for.
pub(super) const HEIGHTS: RangeInclusive<u16> = 3..=7;

const SHEET: &str = include_str!("sprites.txt");
const FIGURES: [Figure; 6] =
    [Figure::Pawn, Figure::Knight, Figure::Bishop, Figure::Rook, Figure::Queen, Figure::King];

pub(super) fn has(piece: PieceView) -> bool {
    FIGURES.contains(&piece.figure)
}

/// The piece in the middle of `area`, as a test of each sample.
pub(super) fn within(piece: PieceView, area: Rect) -> impl Fn(u16, u16) -> bool {
    let rows = drawing(piece.figure, area.height);
    let width = rows.first().map_or(0, |row| row.len());
    let margin = (2 * usize::from(area.width)).saturating_sub(width) / 2;
    move |x, y| {
        let [column, row] = [x, y].map(|sample| usize::from(sample / (SAMPLES / 2)));
        let pixel = column.checked_sub(margin).and_then(|column| rows.get(row)?.get(column));
        pixel == Some(&b'#') || (pixel == Some(&b'o') && piece.shade == Shade::Dark)
    }
}

fn drawing(figure: Figure, height: u16) -> Vec<&'static [u8]> {
    let index = FIGURES.iter().position(|&known| known == figure).unwrap_or(0);
    let above: u16 = (*HEIGHTS.start()..height).map(|smaller| 2 * smaller).sum();
    let lines = SHEET.lines().filter(|line| !line.is_empty()).skip(above.into());
    let rows = lines.take(2 * usize::from(height)).filter_map(|line| line.split(' ').nth(index));
    rows.map(str::as_bytes).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_fits_its_cell_and_tells_the_sides_apart() {
        for (height, figure) in HEIGHTS.flat_map(|height| FIGURES.map(|figure| (height, figure))) {
            let rows = drawing(figure, height);
            assert_eq!(rows.len(), 2 * usize::from(height));
            assert!(rows.iter().all(|row| row.len() == 4 * usize::from(height) - 2), "{figure:?}");
            assert!(rows.concat().contains(&b'o'), "{figure:?} at {height}");
        }
    }
}
