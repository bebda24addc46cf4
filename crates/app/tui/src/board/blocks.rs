//! Shapes painted with block characters, which are finer than a character's own size.

use std::sync::LazyLock;

use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier, Style};

use crate::page::Page;

/// Each character is sampled on a grid of this many points a side.
pub(super) const SAMPLES: u16 = 8;

/// Says whether a shape covers the sample at this column and row of the painted area.
pub(super) type Cover<'a> = &'a dyn Fn(u16, u16) -> bool;

/// The block characters with the samples that they cover, the plainest first.
/// Swapping their two colours gives the opposite shapes.
static BLOCKS: LazyLock<Vec<(char, u64)>> = LazyLock::new(|| {
    let mut blocks = vec![(' ', 0)];
    for (symbol, eighths) in "▄▂▆▃▅▁▇".chars().zip([4, 2, 6, 3, 5, 1, 7]) {
        blocks.push((symbol, mask(|_, y| y >= SAMPLES - eighths)));
    }
    for (symbol, eighths) in "▌▎▊▍▋".chars().zip([4, 2, 6, 3, 5]) {
        blocks.push((symbol, mask(|x, _| x < eighths)));
    }
    for (symbol, corner) in "▘▝▖▗".chars().zip([(0, 0), (1, 0), (0, 1), (1, 1)]) {
        blocks.push((symbol, mask(|x, y| (x / 4, y / 4) == corner)));
    }
    blocks.push(('▚', mask(|x, y| x / 4 == y / 4)));
    blocks
});

fn mask(covers: impl Fn(u16, u16) -> bool) -> u64 {
    (0..SAMPLES * SAMPLES)
        .filter(|bit| covers(bit % SAMPLES, bit / SAMPLES))
        .map(|bit| 1 << bit)
        .sum()
}

/// Paints a shape in `ink` on `ground`. Characters that it doesn't reach stay as they are.
pub(super) fn paint(page: &mut Page<'_>, area: Rect, covers: Cover<'_>, ink: Color, ground: Color) {
    for at in area.positions() {
        let (left, top) = ((at.x - area.x) * SAMPLES, (at.y - area.y) * SAMPLES);
        let (symbol, swapped) = nearest(mask(|x, y| covers(left + x, top + y)));
        let (fg, bg) = if swapped { (ground, ink) } else { (ink, ground) };
        let style = Style::new().fg(fg).bg(bg).remove_modifier(Modifier::all());
        match (symbol, swapped) {
            (' ', false) => {}
            // A full block keeps the drawing legible where the screen is copied as text.
            (' ', true) => page.put(at.x, at.y, '█', style.fg(ink)),
            _ => page.put(at.x, at.y, symbol, style),
        }
    }
}

/// The block that differs least from these samples, and whether its colours must be swapped.
fn nearest(samples: u64) -> (char, bool) {
    let both_ways = BLOCKS.iter().flat_map(|&(it, mask)| [(it, false, mask), (it, true, !mask)]);
    let best = both_ways.min_by_key(|(.., mask)| (mask ^ samples).count_ones());
    best.map_or((' ', false), |(symbol, swapped, _)| (symbol, swapped))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_finds_its_block_either_way_round() {
        assert_eq!(nearest(mask(|_, y| y >= 5)), ('▃', false));
        assert_eq!(nearest(mask(|_, y| y < 2)), ('▆', true));
        assert_eq!(nearest(mask(|x, y| x + y > 10)), ('▗', false));
        assert_eq!(nearest(u64::MAX - 1), (' ', true));
    }
}
