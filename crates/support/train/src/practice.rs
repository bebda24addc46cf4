//! Learning a network from nothing but the rules: rounds of self-play, each followed by a fit.

mod game;

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result};
use rayon::prelude::*;

use self::game::Player;
use crate::games::{self, Sample};
use crate::labels::Blend;
use crate::learned::Learned;
use crate::network::{Learner, Seen};

const GAMES_A_CHUNK: usize = 250;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Stop after this many rounds [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    rounds: Option<u8>,
}

/// Some rounds of the same size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub(crate) rounds: usize,
    pub(crate) games: usize,
    /// The positions searched for each move.
    pub(crate) nodes: u64,
}

/// A game that is won or lost, and whose evaluation is a network.
pub(crate) trait Pupil: Learned + Sized {
    type Sight: Seen + Send;

    const TERMS: &[Term];
    /// A fit makes this many passes over the games of the last rounds, of which it uses this many.
    const PASSES: usize = 2;
    const REMEMBERED_ROUNDS: usize = 4;
    /// Once a win has been seen, a search gets one in this many of the nodes.
    const HASTE: u64 = 1;
    const BLEND: Blend;
    /// The label of a position that is won at once.
    const WIN: i32;
    /// A game opens with at least two random moves, and at most this many.
    const MOST_RANDOM_PLIES: usize;

    /// The starting positions, each as often as it should be played.
    fn starts() -> Vec<Self::Board>;

    /// What stands in for the search's score in the first round. In a long game, results alone take
    /// many rounds to teach the opening anything.
    fn first_guess(_board: &Self::Board) -> Option<i32> {
        None
    }

    /// Whether the rest of the game has too little to teach.
    fn is_spent(board: &Self::Board) -> bool;

    /// What the network sees, if a search could ask it about this position.
    fn sight(board: &Self::Board) -> Option<Self::Sight>;

    /// What follows the network in the weights file, once this round's games are learned from too.
    fn appendix(&mut self, _chunks: &[PathBuf]) -> Result<Vec<u8>> {
        Ok(Vec::new())
    }
}

/// The weights file. The latest round's is also kept in `work`, to be tried in a match.
pub(crate) fn train<P: Pupil, const WIDTH: usize>(
    mut pupil: P,
    args: &Args,
    work: &Path,
) -> Result<Vec<u8>> {
    let (mut learner, mut weights) = (Learner::<P::Sight, WIDTH>::new(), Vec::new());
    let (mut remembered, started) = (VecDeque::<Vec<_>>::new(), Instant::now());
    let rounds = P::TERMS.iter().flat_map(|term| std::iter::repeat_n(term, term.rounds));
    for (round, term) in (1..=args.rounds.unwrap_or(u8::MAX)).zip(rounds) {
        P::install(&weights);
        let source = (P::NAME, &weights, term.nodes);
        let chunks = games::in_chunks(work, source, (term.games, GAMES_A_CHUNK), |numbers| {
            let mut player =
                Player::<P>::new(term.nodes, u64::from(round) << 32 | numbers.start as u64)?;
            player.guesses = round == 1;
            numbers.map(|_| player.game()).collect()
        })?;
        let (held_out, training) = chunks.split_at(1);
        remembered.truncate(P::REMEMBERED_ROUNDS - 1);
        remembered.push_front(samples::<P>(training)?);
        let mut families = Vec::from_iter(remembered.iter().flat_map(|round| round.chunks(1)));
        println!("round {round}: {:.0?} so far", started.elapsed());
        weights = learner.fit(&mut families, &samples::<P>(held_out)?, P::PASSES);
        weights.extend(pupil.appendix(training)?);
        let latest = work.join(P::NAME).with_extension("bin");
        fs::write(&latest, P::HEADER.file(&weights))
            .with_context(|| format!("can't write {}", latest.display()))?;
    }
    Ok(P::HEADER.file(&weights))
}

fn samples<P: Pupil>(chunks: &[PathBuf]) -> Result<Vec<Sample<P::Sight>>> {
    let each = chunks.par_iter().map(|chunk| {
        let mut samples = Vec::new();
        games::replay(chunk, &P::starts(), |Sample { position, label }, _| {
            samples.extend(P::sight(&position).map(|position| Sample { position, label }));
        })?;
        Ok(samples)
    });
    Ok(each.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

#[cfg(test)]
mod tests {
    use engine_kit::network::Network;
    use engine_kit::weights::Header;
    use gomoku::{Board, Position};

    use super::*;
    use crate::gomoku::{Gomoku, Sight};

    /// Gomoku on a small board, which leaves the weights of other tests alone.
    struct Brief;

    impl Learned for Brief {
        type Board = Board;

        const NAME: &str = "brief";
        const HEADER: Header = Network::<8>::header(1, Sight::INPUTS, Sight::OUTPUTS, 0);

        fn install(_: &[u8]) {}
    }

    impl Pupil for Brief {
        type Sight = Sight;

        const TERMS: &[Term] = &[Term { rounds: 2, games: GAMES_A_CHUNK + 20, nodes: 1 }];
        const BLEND: Blend = Gomoku::BLEND;
        const WIN: i32 = Gomoku::WIN;
        const MOST_RANDOM_PLIES: usize = 2;

        fn starts() -> Vec<Board> {
            vec![Board::start(gomoku::Rules::new(gomoku::Variant::Standard, 6).unwrap())]
        }

        fn is_spent(board: &Board) -> bool {
            board.count_moves() < 30
        }

        fn sight(board: &Board) -> Option<Sight> {
            Gomoku::sight(board)
        }
    }

    #[test]
    fn a_stopped_run_goes_on_to_the_weights_of_a_whole_one() {
        let run = |work: &Path, rounds| train::<_, 8>(Brief, &Args { rounds }, work).unwrap();
        let (stopped, whole) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let after_one = run(stopped.path(), Some(1));
        assert_eq!(fs::read(stopped.path().join("brief.bin")).unwrap(), after_one);
        let after_two = run(stopped.path(), None);
        assert_ne!(after_one, after_two);
        assert_eq!(after_two, run(whole.path(), None));
    }
}
