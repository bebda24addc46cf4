//! Rounds of self-play and fitting, from blank weights to the finished file.

use std::path::{Path, PathBuf};
use std::time::Instant;

use ai::Position;
use anyhow::Result;

use crate::fit::{Model, Samples};
use crate::learned::Learned;
use crate::self_play::SelfPlay;
use crate::subject::{Round, Subject};
use crate::{book, games, probcut};

const GAMES_A_CHUNK: usize = 2000;
/// A fit uses the games of this many rounds, but those with no search only while there are no others.
const ROUNDS_A_FIT: usize = 3;
/// A spread so wide that ProbCut never cuts.
const NO_CUTS: f32 = 1000.0;
/// Deeper searches are too slow to measure without the cuts that the shallower ones give.
const DEEPEST_UNCUT: usize = 6;

type Recorded<S> = [Vec<<<S as Learned>::Board as Position>::Move>];

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A folder of recorded games, to learn from and to start self-play with
    #[arg(long, value_name = "FOLDER")]
    games: Option<PathBuf>,
    /// Stop after this many rounds [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    rounds: Option<u8>,
}

/// The weights file.
pub(crate) fn train<S: Subject>(args: &Args, work: &Path) -> Result<Vec<u8>> {
    let rounds = &S::ROUNDS[..args.rounds.map_or(usize::MAX, usize::from).min(S::ROUNDS.len())];
    let book = book::read::<S::Board>(args.games.as_deref())?;
    println!("{} recorded games, and {} more held out", book.training.len(), book.held_out.len());
    let started = Instant::now();
    let mut model = Model::blank::<S>();
    let mut file = S::encode(&model.entries(), &model.phases, &no_cuts::<S>());
    let mut chunks = Vec::<Vec<PathBuf>>::new();
    let mut held_out = None;
    for (index, &round) in rounds.iter().enumerate() {
        S::install(&file);
        chunks.push(play::<S>(round, &book.training, &file, work)?);
        let first = (index + 1).saturating_sub(ROUNDS_A_FIT).max(usize::from(index > 0));
        let samples = load::<S>(&chunks[first..].concat())?;
        model.fit::<S>(&samples, round.passes);

        let next_depth = rounds.get(index + 1).map(|next| next.depth.max(2) as usize);
        file = with_spreads::<S>(&model, &samples, next_depth.unwrap_or(S::SPREAD_DEPTHS - 1))?;

        let positions: usize = samples.iter().map(Vec::len).sum();
        println!("round {}: {positions} positions, {:.0?} so far", index + 1, started.elapsed());
        let held_out = match &held_out {
            Some(samples) => samples,
            None => {
                held_out.insert(load::<S>(&play::<S>(S::HELD_OUT, &book.held_out, &file, work)?)?)
            }
        };
        report::<S>(&model, held_out);
    }
    Ok(S::HEADER.file(&file))
}

fn no_cuts<S: Subject>() -> Vec<Vec<f32>> {
    vec![vec![NO_CUTS; S::SPREAD_DEPTHS]; S::STAGES]
}

/// The weights file, with ProbCut fitted to the model up to this depth.
fn with_spreads<S: Subject>(
    model: &Model,
    samples: &Samples<S>,
    deepest: usize,
) -> Result<Vec<u8>> {
    let entries = model.entries();
    let encode = |spreads: &[Vec<f32>]| S::encode(&entries, &model.phases, spreads);
    S::install(&encode(&no_cuts::<S>()));
    let mut spreads = probcut::measure::<S>(samples, deepest.min(DEEPEST_UNCUT))?;
    if deepest > DEEPEST_UNCUT {
        S::install(&encode(&spreads));
        for (kept, deeper) in spreads.iter_mut().zip(probcut::measure::<S>(samples, deepest)?) {
            kept[DEEPEST_UNCUT + 1..].copy_from_slice(&deeper[DEEPEST_UNCUT + 1..]);
        }
    }
    Ok(encode(&spreads))
}

/// Plays the round's games, except those of chunks that an earlier run finished.
fn play<S: Subject>(
    round: Round,
    book: &Recorded<S>,
    weights: &[u8],
    work: &Path,
) -> Result<Vec<PathBuf>> {
    // With no search, the weights decide only among moves of the same value.
    let inputs = (round.depth, round.solved_phase, book, (round.depth > 0).then_some(weights));
    games::in_chunks(work, inputs, (round.games, GAMES_A_CHUNK), |numbers| {
        let seed = (u64::from(round.depth) << 40)
            + ((round.solved_phase as u64) << 32)
            + numbers.start as u64;
        let mut players = SelfPlay::<S>::new(round, book, seed)?;
        numbers.map(|number| players.game(number)).collect()
    })
}

fn load<S: Subject>(chunks: &[PathBuf]) -> Result<Samples<S>> {
    let mut samples = vec![Vec::new(); S::PHASES];
    for chunk in chunks {
        games::load(chunk, |sample| samples[S::phase(&sample.position)].push(sample))?;
    }
    Ok(samples)
}

fn report<S: Subject>(model: &Model, held_out: &Samples<S>) {
    let errors = (0..S::PHASES)
        .skip(2)
        .step_by(4)
        .map(|phase| format!("{phase}: {:.2}", model.error::<S>(&held_out[phase])));
    println!("  held-out error by phase  {}", Vec::from_iter(errors).join("  "));
}
