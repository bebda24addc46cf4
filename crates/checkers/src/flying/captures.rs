//! Complete captures, found by walking every route.

use alloc::vec::Vec;

use arrayvec::ArrayVec;
use board_core::Bitboard;

use super::{Side, by_heading, fill, shift};
use crate::square::Spot;
use crate::{Move, Variant};

/// The start, and a landing for each of the 32 squares on which a piece can be jumped.
const MOST_STOPS: usize = 33;
/// With fewer victims than this, no two routes have the same ends and the same victims.
const SHORTEST_DUPLICATE: usize = 4;

/// The squares on which a piece stands during a move, from its start.
pub(crate) type Stops = ArrayVec<Spot, MOST_STOPS>;

/// The legal captures of a position. It allocates only for more than a game ever has.
#[derive(Debug, Default)]
pub(crate) struct Captures {
    first: ArrayVec<Move, 64>,
    rest: Vec<Move>,
}

impl Captures {
    /// Lists the legal captures of a side, of duplicates the first.
    /// `capturers` are its [`Side::capturers`].
    pub(crate) fn list(&mut self, side: &Side, capturers: u64) {
        self.clear();
        let (majority, mut most) = (side.variant.has_majority_rule(), 0);
        walk(side, capturers, |route| {
            let count = route.stops.len() - 1;
            if majority && count != most {
                if count < most {
                    return;
                }
                most = count;
                self.clear();
            }
            let mv = route.to_move(side.variant);
            if count < SHORTEST_DUPLICATE || !self.iter().any(|known| known.has_effect_of(mv)) {
                self.push(mv);
            }
        });
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.first.len() + self.rest.len()
    }

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Move> {
        self.first.iter().chain(&self.rest).copied()
    }

    #[inline(always)]
    fn push(&mut self, mv: Move) {
        if self.first.try_push(mv).is_err() {
            self.rest.push(mv);
        }
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.first.clear();
        self.rest.clear();
    }
}

/// A capture that can go no further. On a straight run it lands just behind each piece.
#[derive(Clone, Copy)]
pub(crate) struct Route<'a> {
    pub(crate) stops: &'a Stops,
    pub(crate) victims: u64,
    /// Whether a man became a king on the way.
    crowned: bool,
}

impl Route<'_> {
    #[inline(always)]
    pub(crate) fn to_move(self, variant: Variant) -> Move {
        let (start, end) = (self.stops[0], self.stops[self.stops.len() - 1]);
        let between = &self.stops[1..self.stops.len() - 1];
        let digest = |digest: u32, &spot: &Spot| digest.wrapping_mul(67).wrapping_add(spot as u32);
        Move {
            victims: Bitboard::from_bits(self.victims),
            route: between.iter().fold(0, digest),
            start,
            end,
            crowned_on_the_way: self.crowned,
            variant,
        }
    }
}

/// The stops of a capture, which are those of the route over its victims that has its digest.
pub(crate) fn stops_of(mv: Move) -> Stops {
    let mut stops = Stops::from_iter([mv.start, mv.end]);
    if mv.victims.len() > 1 {
        // A king on an otherwise empty board has every route that any piece had.
        let (kings, prey) = (Bitboard::of(mv.start).bits(), mv.victims.bits());
        let empty = mv.variant.flying_layout().squares().bits() & !(kings | prey);
        let player = board_core::Player::First;
        walk(&Side { men: 0, kings, prey, empty, player, variant: mv.variant }, kings, |route| {
            let found = route.to_move(mv.variant);
            if found.has_effect_of(mv) && found.route == mv.route {
                stops.clone_from(route.stops);
            }
        });
    }
    stops
}

/// Calls `visit` with every route of these pieces, which must be able to capture. The majority
/// rule is left aside.
#[inline(always)]
pub(crate) fn walk(side: &Side, pieces: u64, visit: impl FnMut(Route)) {
    let mut walk = Walk {
        prey: side.prey,
        empty: 0,
        crowning_row: side.crowning_row_in_passing(),
        is_man: false,
        stops: Stops::new(),
        visit,
    };
    for start in Bitboard::from_bits(pieces) {
        let at = Bitboard::of(start).bits();
        // A piece may cross its starting square, or end there.
        walk.empty = side.empty | at;
        walk.is_man = side.men & at != 0;
        walk.stops.push(start);
        if walk.is_man {
            walk.jump_on(at, 0);
        } else {
            (0..4).for_each(|heading| _ = walk.fly(at, heading, 0));
        }
        walk.stops.pop();
    }
}

struct Walk<F> {
    prey: u64,
    /// Victims stay on the board until the move ends, so this never changes on the way.
    empty: u64,
    /// Where a man goes on as a king.
    crowning_row: u64,
    /// Whether the piece set out as a man.
    is_man: bool,
    stops: Stops,
    visit: F,
}

impl<F: FnMut(Route)> Walk<F> {
    /// Follows every route of a man that has come to `at`.
    fn jump_on(&mut self, at: u64, victims: u64) {
        let prey = self.prey & !victims;
        let landings = by_heading!(|way| shift(shift(at, way) & prey, way) & self.empty);
        let landings = super::union(landings);
        if landings == 0 {
            return (self.visit)(Route { stops: &self.stops, victims, crowned: false });
        }
        for landing in Bitboard::from_bits(landings) {
            let victims = victims | 1 << (at.trailing_zeros() as usize).midpoint(landing.index());
            let at = Bitboard::of(landing).bits();
            self.stops.push(landing);
            if at & self.crowning_row == 0 {
                self.jump_on(at, victims);
            } else if !(0..4).fold(false, |any, heading| any | self.fly(at, heading, victims)) {
                (self.visit)(Route { stops: &self.stops, victims, crowned: true });
            }
            self.stops.pop();
        }
    }

    /// Follows every route of a king that leaves `at` on this heading, and says if there is one.
    fn fly(&mut self, at: u64, heading: usize, victims: u64) -> bool {
        let victim = shift(fill(at, heading, self.empty), heading) & self.prey & !victims;
        let behind = shift(victim, heading) & self.empty;
        if behind == 0 {
            return false;
        }
        let (victims, mut goes_on) = (victims | victim, false);
        let landings = Bitboard::from_bits(fill(behind, heading, self.empty));
        for landing in landings {
            let at = Bitboard::of(landing).bits();
            self.stops.push(landing);
            goes_on |= at == behind && self.fly(at, heading, victims);
            goes_on |= self.fly(at, heading ^ 1, victims) | self.fly(at, heading ^ 3, victims);
            self.stops.pop();
        }
        for landing in if goes_on { Bitboard::EMPTY } else { landings } {
            self.stops.push(landing);
            (self.visit)(Route { stops: &self.stops, victims, crowned: self.is_man });
            self.stops.pop();
        }
        true
    }
}
