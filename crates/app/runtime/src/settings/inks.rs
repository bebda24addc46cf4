//! The colours of what is drawn on a board, worked out from the colour beneath.

use super::Colour;

/// The contrast that a mark needs, by WCAG 2.
const MARK_CONTRAST: f32 = 3.0;
/// The contrast that text needs.
const TEXT_CONTRAST: f32 = 4.5;

const BLACK: Colour = Colour::hex(0x000000);
const WHITE: Colour = Colour::hex(0xffffff);

/// What something on the board is drawn for. Each has a hue, whose shade depends on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Coordinates, numbers and scores.
    Text,
    /// Lines, the dots of legal moves, and the edges of arrows.
    Mark,
    /// The cell of the piece in hand.
    Held,
    /// The last move.
    LastMove,
    /// A check, a compulsory capture, a foul or the winning line.
    Alert,
    /// A hint, or the best score.
    Advice,
    /// The keyboard's place.
    Cursor,
}

impl Ink {
    /// Every ink, with its name.
    pub const NAMED: [(&str, Self); 7] = [
        ("text", Self::Text),
        ("mark", Self::Mark),
        ("held", Self::Held),
        ("last-move", Self::LastMove),
        ("alert", Self::Alert),
        ("advice", Self::Advice),
        ("cursor", Self::Cursor),
    ];

    /// The least contrast that it has with any ground.
    pub fn contrast(self) -> f32 {
        if matches!(self, Self::Text | Self::Advice) { TEXT_CONTRAST } else { MARK_CONTRAST }
    }

    /// Its colour on this ground.
    pub fn on(self, ground: Colour) -> Colour {
        self.shade(ground, None, |colour| colour)
    }

    /// Its colour on this ground, where it lies behind a piece that must still show.
    pub fn behind(self, piece: Colour, ground: Colour) -> Colour {
        self.shade(ground, Some(piece), |colour| colour)
    }

    /// As those two, on a screen that turns each colour into the `shown` one.
    pub fn shade(
        self,
        ground: Colour,
        piece: Option<Colour>,
        shown: impl Fn(Colour) -> Colour,
    ) -> Colour {
        let hue = match self {
            Self::Text | Self::Mark => ground,
            Self::Held => Colour::hex(0x3f9e63),
            Self::LastMove => Colour::hex(0xd8c92c),
            Self::Alert => Colour::hex(0xe5271f),
            Self::Advice => Colour::hex(0x1b6fd8),
            Self::Cursor => Colour::hex(0x8657d9),
        };
        let ground = shown(ground);
        let shows = |ink: &Colour| ink.contrast(ground) >= self.contrast();
        // Bright hues and the ground of a dark piece had better be lightened than darkened.
        let is_light = match piece {
            Some(piece) => piece.contrast(WHITE) > piece.contrast(BLACK),
            None => self == Self::LastMove,
        };
        // One of black and white has a contrast of over 4.5 with every colour.
        let [wanted, other] = if is_light { [WHITE, BLACK] } else { [BLACK, WHITE] };
        let end = if shows(&wanted) { wanted } else { other };
        (0..=20).map(|step| shown(hue.mixed(end, 5 * step))).find(shows).unwrap_or(end)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn contrast_is_that_of_wcag() {
        assert!((BLACK.contrast(WHITE) - 21.0).abs() < 0.01);
        assert!((WHITE.contrast(Colour::hex(0x767676)) - 4.54).abs() < 0.01);
        assert!((Colour::hex(0xff0000).contrast(WHITE) - 4.0).abs() < 0.01);
    }

    #[test]
    fn a_hue_that_shows_is_left_alone() {
        assert_eq!(Ink::Alert.on(WHITE), Colour::hex(0xe5271f));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_ink_shows_on_every_colour(ground: [u8; 3], piece: [u8; 3]) {
            let (ground, piece) = (Colour(ground), Colour(piece));
            let coarse = |colour: Colour| Colour(colour.0.map(|channel| channel / 51 * 51));
            for (_, ink) in Ink::NAMED {
                prop_assert!(ink.on(ground).contrast(ground) >= ink.contrast());
                prop_assert!(ink.behind(piece, ground).contrast(ground) >= ink.contrast());
                let rounded = ink.shade(ground, None, coarse);
                prop_assert!(coarse(rounded).contrast(coarse(ground)) >= ink.contrast());
            }
        }
    }
}
