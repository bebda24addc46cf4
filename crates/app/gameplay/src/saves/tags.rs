//! The tags that make a record a save. Every later version must go on reading these.

use std::time::Instant;

use super::Cause;
use crate::notes::is_seat_label;
use crate::text::quote;
use crate::units::parse_time_in;
use crate::{AnyRecord, Clocks, Ending, Kind, Notes, Player, Seat, Session, TimeControl};

/// It rises only when an earlier program would misread a save. A new tag doesn't raise it.
const VERSION: u32 = 1;
const VERSION_TAG: &str = "BoardgamesSave";
const GAME: &str = "BoardgamesGame";
const SEATS: [&str; 2] = ["FirstSeat", "SecondSeat"];
/// As in PGN: seconds, a plus sign, and the seconds added after a move.
const TIME_CONTROL: &str = "TimeControl";
/// Seconds left.
const CLOCKS: [&str; 2] = ["FirstClock", "SecondClock"];
/// Why the game ended, if it did so off the board.
const END_REASON: &str = "EndReason";
/// Present, as `1`, in a game with no undo and no help.
const STRICT: &str = "Strict";

pub(super) fn is_save(record: &dyn AnyRecord) -> bool {
    tag(record, VERSION_TAG).is_some()
}

/// Whether the tag is one that [`describe`] writes anew each time.
pub(super) fn is_state(name: &str) -> bool {
    let state =
        [[VERSION_TAG, GAME], SEATS, CLOCKS, [TIME_CONTROL, END_REASON], ["Result", STRICT]];
    state.as_flattened().iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The session as a record, with these further tags.
pub(super) fn describe(session: &Session, kept: &[(String, String)]) -> Box<dyn AnyRecord> {
    let mut record = session.game().record();
    kept.iter().for_each(|(name, value)| record.set_tag(name, value));
    session.notes().write_into(&mut *record);
    record.set_tag(VERSION_TAG, &VERSION.to_string());
    record.set_tag(GAME, session.kind().info().name);
    for player in Player::ALL {
        let seat = session.seat(player);
        if record.players()[player.index()].is_none_or(is_seat_label) {
            record.set_player(player, &seat.label());
        }
        record.set_tag(SEATS[player.index()], &seat.to_string());
    }
    if session.is_strict() {
        record.set_tag(STRICT, "1");
    }
    if let Some(clocks) = session.clocks() {
        let TimeControl { base, increment } = clocks.control();
        record
            .set_tag(TIME_CONTROL, &format!("{}+{}", base.as_secs_f64(), increment.as_secs_f64()));
        for player in Player::ALL {
            let left = clocks.remaining(player, Instant::now()).as_secs_f64();
            record.set_tag(CLOCKS[player.index()], &format!("{left:.3}"));
        }
    }
    if let Some(ending) = session.ending().filter(|_| session.game().ending().is_none()) {
        record.set_outcome(Some(ending.outcome));
        record.set_tag(END_REASON, &ending.reason);
    }
    record
}

/// The session that a record describes. Unless it is `trusted`, no seat in it can run a command.
pub(super) fn restore(record: &dyn AnyRecord, kind: Kind, trusted: bool) -> Result<Session, Cause> {
    let game = record.to_game()?;
    let level = kind.casual_level();
    let mut seats = [Seat::Computer(level), Seat::Computer(level)];
    let mut clocks = None;
    if is_save(record) {
        check_identity(record, kind)?;
        for (seat, name) in seats.iter_mut().zip(SEATS) {
            let named = read(record, name, |text| Seat::parse(text, level))?;
            if trusted || is_built_in(&named) {
                *seat = named;
            }
        }
        clocks = tag(record, CLOCKS[0]).map(|_| read_clocks(record)).transpose()?;
    }
    if !seats.iter().any(Seat::is_human) {
        // A finished game is looked at from the first player's side.
        let side = if game.ending().is_some() { Player::First } else { game.turn() };
        seats[side.index()] = Seat::Human;
    }
    let reason = tag(record, END_REASON).unwrap_or("so says the record");
    let conceded = record.outcome().filter(|_| game.ending().is_none());
    let conceded =
        conceded.map(|outcome| Ending { outcome, reason: crate::text::printable(reason) });
    let mut session = Session::restored(kind, game, seats, clocks, conceded, Notes::of(record));
    if is_save(record) && tag(record, STRICT) == Some("1") {
        session.make_strict();
    }
    Ok(session)
}

/// A list of what is safe, so that a new kind of seat is distrusted until it is added.
fn is_built_in(seat: &Seat) -> bool {
    matches!(seat, Seat::Human | Seat::Computer(_) | Seat::Random | Seat::Greedy)
}

fn check_identity(record: &dyn AnyRecord, kind: Kind) -> Result<(), String> {
    read(record, VERSION_TAG, |text| match text.parse() {
        Ok(VERSION) => Ok(()),
        Ok(later) if later > VERSION => Err(format!("version {later} needs a newer boardgames")),
        _ => Err(format!("'{}' is no version", quote(text))),
    })?;
    read(record, GAME, |name| match kind.is_called(name) {
        true => Ok(()),
        false => Err(format!("this is a game of {}, not {}", quote(name), kind.info().name)),
    })
}

fn read_clocks(record: &dyn AnyRecord) -> Result<Clocks, String> {
    let seconds = |text: &str| parse_time_in(text, "s");
    let control = read(record, TIME_CONTROL, |text| TimeControl::parse_in(text, "s"))?;
    let [first, second] = CLOCKS.map(|name| read(record, name, seconds));
    Ok(Clocks::showing(control, [first?, second?]))
}

fn read<T>(
    record: &dyn AnyRecord,
    name: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<T, String> {
    let text = tag(record, name).ok_or_else(|| format!("the tag {name} is missing"))?;
    parse(text).map_err(|cause| format!("tag {name}: {cause}"))
}

fn tag<'a>(record: &'a dyn AnyRecord, name: &str) -> Option<&'a str> {
    let found = record.tags().into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value.trim())
}
