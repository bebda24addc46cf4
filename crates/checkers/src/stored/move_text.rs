//! The text of a move that needs no position.
//!
//! Where kings fly, the variant comes first, and the victims and any crowning on the way follow:
//! `international 32-28`, `russian b6:d8:g5 c7 f6 K`.

use alloc::string::ToString;
use core::fmt::{self, Display};

use board_core::Bitboard;
use board_core::internal::text::quote;

use crate::flying::Side;
use crate::flying::captures::{Stops, walk};
use crate::{Move, MoveError, MoveErrorKind, Player, Square, Variant};

pub(super) fn write(mv: Move) -> impl Display {
    fmt::from_fn(move |f| {
        if !mv.variant.flies() {
            return mv.fmt(f);
        }
        write!(f, "{} {mv}", mv.variant)?;
        mv.victims.iter().try_for_each(|spot| write!(f, " {}", mv.variant.name(spot)))?;
        f.write_str(if mv.crowned_on_the_way { " K" } else { "" })
    })
}

pub(super) fn read(text: &str) -> Result<Move, MoveError> {
    let is_written_so = |&mv: &Move| write(mv).to_string() == text;
    english(text).or_else(|| flying(text)).filter(is_written_so).ok_or_else(|| {
        let message = format_args!("'{}' is not a move such as 11-15 or 9x18x27", quote(text));
        MoveError::new(MoveErrorKind::Syntax, message)
    })
}

fn flying(text: &str) -> Option<Move> {
    let bare = text.strip_suffix(" K");
    let mut words = bare.unwrap_or(text).split(' ');
    let variant = words.next()?.parse().ok().filter(|&variant: &Variant| variant.flies())?;
    let layout = variant.layout();
    let spot = |name: &str| match name.parse() {
        Ok(cell) => layout.spot_at(cell),
        Err(_) => layout.spot(name.parse().ok()?),
    };
    let mut stops = Stops::new();
    for name in words.next()?.split(['-', variant.capture_sign()]) {
        stops.try_push(spot(name)?).ok()?;
    }
    let victims: Bitboard = words.map(spot).collect::<Option<_>>()?;
    if let ([start, end], true) = (&stops[..], victims.is_empty()) {
        let is_step = layout.distance(*start, *end).is_some_and(|squares| squares > 0);
        return is_step.then_some(Move { end: *end, variant, ..Move::staying(*start) });
    }
    // A king alone with the victims has every route that any piece could have.
    let (kings, prey) =
        (Bitboard::of(stops[0]).bits(), victims.bits() & !Bitboard::of(stops[0]).bits());
    let empty = layout.squares().bits() & !(kings | prey);
    let (side, mut found) =
        (Side { men: 0, kings, prey, empty, player: Player::First, variant }, None);
    walk(&side, kings, |route| {
        found = found.or((*route.stops == stops).then(|| route.to_move(variant)));
    });
    Some(Move { crowned_on_the_way: bare.is_some() && variant == Variant::Russian, ..found? })
}

fn english(text: &str) -> Option<Move> {
    let spot = |number: &str| Variant::English.layout().spot(number.parse::<Square>().ok()?);
    if let Some((from, to)) = text.split_once('-') {
        let (from, to) = (spot(from)?, spot(to)?);
        return (0..4).filter_map(|heading| Move::step(from, heading)).find(|step| step.end == to);
    }
    let Some((from, landings)) = text.split_once('x') else {
        return (text == "pass").then_some(Move::PASS);
    };
    landings.split('x').try_fold(Move::staying(spot(from)?), |chain, landing| {
        let mut jumps = (0..4).filter_map(|heading| Move::jump(chain.end, heading));
        let jump = jumps.find(|jump| Some(jump.end) == spot(landing))?;
        (!chain.victims.intersects(jump.victims)).then(|| chain.then(jump))
    })
}
