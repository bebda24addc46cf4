//! Which game a record is of, where several can read it.

use super::Records;
use crate::{AnyRecord, Kind, Session};

/// The moves that are weighed.
const SAMPLE_PLIES: usize = 24;
/// The games at the top of a file among which a sound one is looked for.
const SAMPLE_GAMES: usize = 8;
/// What the user's choice of game is worth, in nats: about six moves that another explains better.
const PRIOR: f64 = 18.0;

/// What `read` makes of the kind that explains the moves best.
///
/// Nearly any list of cells is a game of gomoku, but few are games of Othello. So the kind wins in
/// which the moves were picked from the fewest.
///
/// # Errors
/// If no kind finds a game, with the reason why `likely` doesn't.
pub fn most_likely<T, E>(
    kinds: &[Kind],
    likely: Kind,
    read: impl Fn(Kind) -> Result<T, E>,
    session: fn(&T) -> &Session,
) -> Result<T, E> {
    let mut best = read(likely).map(|found| (surprise(session(&found).record()) - PRIOR, found));
    for &kind in kinds.iter().filter(|kind| kind.info() != likely.info()) {
        if let Some(found) = read(kind).ok().filter(|found| session(found).ply() > 0) {
            let surprise = surprise(session(&found).record());
            if best.as_ref().ok().is_none_or(|(least, _)| surprise < *least) {
                best = Ok((surprise, found));
            }
        }
    }
    best.map(|(_, found)| found)
}

/// Which game a file is of: among those that find the fewest faults in its first records, the one
/// that explains the moves best.
pub fn likely_kind<'a>(
    kinds: &[Kind],
    likely: Kind,
    read: &dyn Fn(Kind) -> Option<Records<'a>>,
) -> Kind {
    let weigh = |&kind: &Kind| {
        let records = read(kind)?.take(SAMPLE_GAMES);
        let sessions = Vec::from_iter(records.map(|record| Session::open(kind, record.ok()?).ok()));
        let faults = sessions.iter().filter(|session| session.is_none()).count();
        let sample = sessions.iter().flatten().min_by_key(|session| session.ply() == 0)?;
        let prior = if kind.info() == likely.info() { PRIOR } else { 0.0 };
        // Tags alone could be those of any game.
        let is_idle_guess = sample.ply() == 0 && prior == 0.0;
        Some(((faults, is_idle_guess, surprise(sample.record()) - prior), kind))
    };
    let best = kinds.iter().filter_map(weigh).reduce(|a, b| if b.0 < a.0 { b } else { a });
    best.map_or(likely, |(_, kind)| kind)
}

/// How unlikely a game's first moves would be by chance, in nats.
pub fn surprise(record: &dyn AnyRecord) -> f64 {
    let before =
        record.main_line().into_iter().take(SAMPLE_PLIES).filter_map(|id| record.parent(id));
    before.map(|id| (record.game_at(id).legal_moves().len().max(1) as f64).ln()).sum()
}
