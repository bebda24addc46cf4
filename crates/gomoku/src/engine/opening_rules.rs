//! The opening rules of tournaments.

use engine_kit::openings::Stage::{Choose, Keep, Offer, Place};
use engine_kit::openings::Zone::{Anywhere, Outside, Within};
use engine_kit::openings::{Branch, OpeningRule};

use crate::{BLACK, WHITE};

pub(super) const ALL: [OpeningRule; 3] = [SWAP2, PRO, TARAGUCHI_10];

const SWAP2: OpeningRule = OpeningRule {
    name: "swap2",
    explanation: "In swap2, the opener places a black, a white and a black stone anywhere. The \
        other player takes Black or White, or adds a white and a black stone and leaves the choice \
        to the opener. Then White moves.",
    variant: None,
    least_size: 5,
    stages: &[
        Place(BLACK, Anywhere),
        Place(BLACK, Anywhere),
        Place(BLACK, Anywhere),
        Choose(WHITE, Some(&TWO_MORE)),
    ],
};

const TWO_MORE: Branch = Branch {
    word: "two",
    label: "add two stones",
    stages: &[Place(WHITE, Anywhere), Place(WHITE, Anywhere), Choose(BLACK, None)],
};

const PRO: OpeningRule = OpeningRule {
    name: "pro",
    explanation: "In the pro opening, Black's first stone goes in the centre, and its second outside \
        the central 5x5.",
    variant: None,
    least_size: 7,
    stages: &[Place(BLACK, Within(1)), Place(WHITE, Anywhere), Place(BLACK, Outside(5))],
};

const TARAGUCHI_10: OpeningRule = OpeningRule {
    name: "taraguchi-10",
    explanation: "In Taraguchi-10, stone 1 goes in the centre, and stones 2 to 5 in the central 3x3, \
        5x5, 7x7 and 9x9. After each, the other player takes either colour. After stone 4, Black may \
        instead offer ten fifth stones anywhere, no two symmetric, of which White keeps one.",
    variant: Some("renju"),
    least_size: 9,
    stages: &[
        Place(BLACK, Within(1)),
        Choose(WHITE, None),
        Place(WHITE, Within(3)),
        Choose(BLACK, None),
        Place(BLACK, Within(5)),
        Choose(WHITE, None),
        Place(WHITE, Within(7)),
        Choose(BLACK, Some(&TEN_FIFTHS)),
        Place(BLACK, Within(9)),
        Choose(WHITE, None),
    ],
};

const TEN_FIFTHS: Branch =
    Branch { word: "ten", label: "offer ten stones", stages: &[Offer(BLACK, 10), Keep(WHITE)] };
