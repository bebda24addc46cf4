//! A sequential test of one setting against another.

use anyhow::Result;
use arena::{Hypothesis, Pairs, Sprt};

use super::log::{self, Log};

/// The verdict in words. `play` gives the half points of the pair with a seed.
pub(super) fn run(
    mut log: Log,
    sprt: Sprt,
    most_pairs: usize,
    play: impl Fn(usize) -> Result<u8> + Sync + Send,
) -> Result<String> {
    let (mut pairs, mut standing) = (Pairs::default(), String::new());
    for batch in log::batches(most_pairs) {
        let games = 2 * batch.end;
        for &half_points in log.results(batch, &play)? {
            pairs.0[usize::from(half_points)] += 1;
        }
        let (elo, ratio) = (pairs.elo(), sprt.log_ratio(pairs));
        standing = format!("{games} games, Elo {elo}, pairs {:?}, LLR {ratio:.2}", pairs.0);
        match sprt.verdict(pairs) {
            Some(Hypothesis::H1) => return Ok(format!("H1 accepted: {standing}")),
            Some(Hypothesis::H0) => return Ok(format!("H0 accepted: {standing}")),
            None => eprintln!("{standing}"),
        }
    }
    Ok(format!("undecided: {standing}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopped_test_goes_on_without_playing_a_pair_again() {
        let work = tempfile::tempdir().unwrap();
        let duel = |played: usize, most_pairs| {
            let log = Log::open(work.path(), "duel").unwrap();
            let play = |seed: usize| {
                assert!(seed >= played);
                Ok([4, 2, 1, 3][seed % 4])
            };
            run(log, Sprt { elo0: 0.0, elo1: 20.0 }, most_pairs, play).unwrap()
        };
        assert!(duel(0, 20).starts_with("undecided: 40 games, Elo +88.7"));
        assert!(duel(20, 1000).starts_with("H1 accepted"));
    }
}
