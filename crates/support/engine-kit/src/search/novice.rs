use super::score;
use board_core::Position;

/// The value of a legal move to a novice, who sees the best reply and no further.
///
/// `count` is what such a player counts, for the side to move.
pub fn one_exchange_ahead<P: Position>(
    position: &P,
    mv: P::Move,
    count: impl Fn(&P) -> i32,
) -> i32 {
    let mut after = *position;
    after.play_unchecked(mv);
    let after_reply = |reply| {
        let mut end = after;
        end.play_unchecked(reply);
        if end.outcome().is_some() { score::of_outcome(&end) } else { count(&end) }
    };
    after.legal_moves().map(after_reply).min().unwrap_or_else(|| -score::of_outcome(&after))
}
