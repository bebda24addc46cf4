//! The tags that make a record a save. Every later version must go on reading these.

use std::time::Duration;

use super::Session;
use crate::text::quote;
use crate::units::parse_time_in;
use crate::{AnyRecord, Clocks, Kind, Player, Seat, TimeControl, parse_option};

/// The latest version. A save has it only if an earlier program would misread that save: in the
/// middle of an opening, or with a pass that was chosen. A new tag doesn't raise it.
const VERSION: u32 = 2;
const VERSION_TAG: &str = "BoardgamesSave";
const GAME: &str = "BoardgamesGame";
const SEATS: [&str; 2] = ["FirstSeat", "SecondSeat"];
/// An outside engine's options, as `NAME=VALUE` words quoted for a shell.
const OPTIONS: [&str; 2] = ["FirstOptions", "SecondOptions"];
/// As in PGN: seconds, a plus sign, and the seconds added after a move.
pub(super) const TIME_CONTROL: &str = "TimeControl";
/// Seconds left.
const CLOCKS: [&str; 2] = ["FirstClock", "SecondClock"];
/// Present, as `1`, in a game with no undo and no help.
const STRICT: &str = "Strict";
/// Present, as `1`, in a study.
const STUDY: &str = "BoardgamesStudy";

impl dyn AnyRecord {
    /// Whether it says that it is a save.
    pub fn is_save(&self) -> bool {
        self.tag(VERSION_TAG).is_some()
    }
}

impl Session {
    /// Goes on with a record or a save. In a record, a person has the move against the computer.
    ///
    /// No file seats an outside engine: it is [absent](Self::absent_engine) until the caller does.
    ///
    /// # Errors
    /// If it is a save of another game or a later version, or one of its tags is bad.
    pub fn open(kind: Kind, record: Box<dyn AnyRecord>) -> Result<Self, String> {
        let computer = Seat::Computer(kind.casual_level());
        let mut session = Self::seated(kind, record, [computer.clone(), computer]);
        // Tags that another program has left behind its moves cost only the opening.
        let opening = session.read_opening();
        if session.record.is_save() {
            let needs_opening = session.record.tag(VERSION_TAG).map(str::trim) != Some("1");
            session.take_save_tags()?;
            match session.is_study {
                true => session.opening = None,
                false if needs_opening => opening?,
                false => {}
            }
        } else {
            // A finished game is looked at from the first player's side.
            let actor =
                session.opening().map_or(session.game.turn(), |it| it.actor(session.game()));
            let side = session.game.ending().map_or(actor, |_| Player::First);
            session.seats[side.index()] = Seat::Human;
            session.disown_if_over();
        }
        Ok(session)
    }

    /// The record, with the seats and the clocks in tags.
    pub fn to_save(&self, now: Duration) -> Box<dyn AnyRecord> {
        let mut record = self.record.duplicate();
        let has_pass = || record.main_line().into_iter().any(|id| self.is_chosen_pass(id));
        let version = if self.pending_opening().is_some() || has_pass() { VERSION } else { 1 };
        record.set_tag(VERSION_TAG, &version.to_string());
        record.set_tag(GAME, self.kind.info().name);
        for (index, player) in Player::ALL.into_iter().enumerate() {
            let seat = self.absent_engine(player).unwrap_or(self.seat(player));
            record.set_tag(SEATS[index], &seat.to_string());
            if let Some(options) = seat.options_text() {
                record.set_tag(OPTIONS[index], &options);
            }
            if let Some(clocks) = &self.clocks {
                let left = clocks.remaining(player, now).as_secs_f64();
                record.set_tag(CLOCKS[index], &format!("{left:.3}"));
            }
        }
        for (name, applies) in [(STRICT, self.is_strict), (STUDY, self.is_study)] {
            if applies {
                record.set_tag(name, "1");
            }
        }
        self.credit.write(&mut *record);
        record
    }

    /// The record as it goes into a user's own file, with no tag that only this program reads.
    pub fn to_record(&self) -> Box<dyn AnyRecord> {
        let mut record = self.record.duplicate();
        record.remove_tag(super::ending::END_REASON);
        record
    }

    /// Moves what the tags say into the session, so that the record holds the game alone.
    fn take_save_tags(&mut self) -> Result<(), String> {
        let (record, kind) = (&*self.record, self.kind);
        check_identity(record, kind)?;
        for index in 0..2 {
            match read(record, SEATS[index], |text| Seat::parse(text, kind.casual_level()))? {
                seat @ (Seat::Human | Seat::Computer(_) | Seat::Random | Seat::Greedy) => {
                    self.seats[index] = seat;
                }
                mut engine @ Seat::Outside { .. } => {
                    if record.tag(OPTIONS[index]).is_some() {
                        engine.add_options(&read(record, OPTIONS[index], parse_options)?);
                    }
                    self.absent[index] = Some(engine);
                }
            }
        }
        self.clocks = record.tag(CLOCKS[0]).map(|_| read_clocks(record)).transpose()?;
        let is_set = |name| record.tag(name).map(str::trim) == Some("1");
        (self.is_strict, self.is_study) = (is_set(STRICT), is_set(STUDY));
        for name in [[VERSION_TAG, GAME], SEATS, OPTIONS, CLOCKS, [STRICT, STUDY]].as_flattened() {
            self.record.remove_tag(name);
        }
        self.take_credit_tags();
        Ok(())
    }
}

fn check_identity(record: &dyn AnyRecord, kind: Kind) -> Result<(), String> {
    read(record, VERSION_TAG, |text| match text.parse() {
        Ok(1..=VERSION) => Ok(()),
        Ok(later) if later > VERSION => Err(format!("version {later} needs a newer boardgames")),
        _ => Err(format!("'{}' is no version", quote(text))),
    })?;
    read(record, GAME, |name| match kind.is_called(name) {
        true => Ok(()),
        false => Err(format!("this is a game of {}, not {}", quote(name), kind.info().name)),
    })
}

fn parse_options(text: &str) -> Result<Vec<(String, String)>, String> {
    let words = shell_words::split(text).map_err(|error| error.to_string())?;
    words.iter().map(|word| parse_option(word)).collect()
}

fn read_clocks(record: &dyn AnyRecord) -> Result<Clocks, String> {
    let control = read(record, TIME_CONTROL, |text| TimeControl::parse_in(text, "s"))?;
    let [first, second] = CLOCKS.map(|name| read(record, name, |text| parse_time_in(text, "s")));
    Ok(Clocks::showing(control, [first?, second?]))
}

fn read<T>(
    record: &dyn AnyRecord,
    name: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<T, String> {
    let text = record.tag(name).ok_or_else(|| format!("the tag {name} is missing"))?;
    parse(text.trim()).map_err(|cause| format!("tag {name}: {cause}"))
}
