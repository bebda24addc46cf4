//! Round and straight shapes, at any size.

use ratatui_core::layout::Rect;

use super::blocks::SAMPLES;

/// A character's height over its width, in a usual font.
const CHARACTER_ASPECT: f32 = 2.1;

/// Lengths are in halves of the cell's height.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    Disc { radius: f32 },
    Ring { radius: f32, hole: f32 },
    Crown,
}

impl Shape {
    /// The shape in the middle of `area`, as a test of each sample.
    pub(super) fn within(self, area: Rect) -> impl Fn(u16, u16) -> bool {
        let [half_width, half_height] =
            [area.width, area.height].map(|length| f32::from(length * SAMPLES) / 2.0);
        move |x, y| {
            let across = (f32::from(x) + 0.5 - half_width) / half_height / CHARACTER_ASPECT;
            self.covers(across.abs(), (f32::from(y) + 0.5 - half_height) / half_height)
        }
    }

    /// Every shape is the same left and right, so `x` is never negative. `y` grows downwards.
    fn covers(self, x: f32, y: f32) -> bool {
        let squared = x * x + y * y;
        match self {
            Self::Disc { radius } => squared <= radius * radius,
            Self::Ring { radius, hole } => (hole * hole..=radius * radius).contains(&squared),
            Self::Crown => {
                let from_a_point = x.min((0.42 - x).abs());
                x <= 0.44 && (-0.42 + from_a_point * 2.2..=0.3).contains(&y)
            }
        }
    }
}

/// A disc too small to be left to rounding. `heights` are those of its upper half in samples, for
/// each half character from the middle outwards.
pub(super) fn small_disc(heights: &[u16], area: Rect) -> impl Fn(u16, u16) -> bool {
    move |x, y| {
        let height = heights.get(usize::from(from_middle(x, area.width) / (SAMPLES / 2)));
        height.is_some_and(|&height| from_middle(y, area.height) < height)
    }
}

/// A cross, in steps of half a character, which keep its diagonals clean.
pub(super) fn cross(area: Rect) -> impl Fn(u16, u16) -> bool {
    let (reach, thickness) = ((2 * area.height).div_ceil(3), (area.height + 1) / 4);
    move |x, y| {
        let [across, down] =
            [from_middle(x, area.width), from_middle(y, area.height)].map(|it| it / (SAMPLES / 2));
        down < reach && across + thickness >= 2 * down && across <= 2 * down + 1 + thickness
    }
}

/// The number of samples between this one and the middle of so many characters.
fn from_middle(sample: u16, length: u16) -> u16 {
    (2 * sample + 1).abs_diff(length * SAMPLES) / 2
}
