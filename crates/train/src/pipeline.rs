//! Rounds of self-play and fitting, from blank weights to the finished file.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Instant;

use ai::Position;
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::fit::{Model, Samples};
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

type Recorded<S> = [Vec<<<S as Subject>::Board as Position>::Move>];

pub(crate) fn run<S: Subject>(
    rounds: &[Round],
    games: Option<&Path>,
    work: &Path,
    out: &Path,
) -> Result<()> {
    fs::create_dir_all(work).with_context(|| format!("can't make {}", work.display()))?;
    let book = book::read::<S::Board>(games)?;
    println!("{} recorded games, and {} more held out", book.training.len(), book.held_out.len());
    let started = Instant::now();
    let mut model = Model::blank::<S>();
    let mut file = S::encode(&model.weights(), &no_cuts::<S>());
    let mut chunks = Vec::<Vec<PathBuf>>::new();
    let mut held_out = None;
    for (index, &round) in rounds.iter().enumerate() {
        install::<S>(&file)?;
        chunks.push(play::<S>(round, &book.training, &file, work)?);
        let first = (index + 1).saturating_sub(ROUNDS_A_FIT).max(usize::from(index > 0));
        let samples = load::<S>(&chunks[first..].concat())?;
        model.fit::<S>(&samples);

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
    fs::write(out, file).with_context(|| format!("can't write {}", out.display()))?;
    println!("wrote {}", out.display());
    Ok(())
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
    let weights = model.weights();
    install::<S>(&S::encode(&weights, &no_cuts::<S>()))?;
    let mut spreads = probcut::measure::<S>(samples, deepest.min(DEEPEST_UNCUT))?;
    if deepest > DEEPEST_UNCUT {
        install::<S>(&S::encode(&weights, &spreads))?;
        for (kept, deeper) in spreads.iter_mut().zip(probcut::measure::<S>(samples, deepest)?) {
            kept[DEEPEST_UNCUT + 1..].copy_from_slice(&deeper[DEEPEST_UNCUT + 1..]);
        }
    }
    Ok(S::encode(&weights, &spreads))
}

fn install<S: Subject>(file: &[u8]) -> Result<()> {
    ensure!(S::install(file.to_vec()), "the game refused its own weights file");
    Ok(())
}

/// Plays the round's games, except those of chunks that an earlier run finished.
fn play<S: Subject>(
    round: Round,
    book: &Recorded<S>,
    weights: &[u8],
    work: &Path,
) -> Result<Vec<PathBuf>> {
    // A chunk's name covers all that decides its games, so a stale one is never used.
    let mut inputs = DefaultHasher::new();
    (round.depth, round.solved_phase, book, weights).hash(&mut inputs);
    let chunk = |first: usize| {
        let numbers = first..(first + GAMES_A_CHUNK).min(round.games);
        let path =
            work.join(format!("{:016x}-{}-{}.games", inputs.finish(), numbers.start, numbers.end));
        if !path.exists() {
            let seed =
                (u64::from(round.depth) << 40) + ((round.solved_phase as u64) << 32) + first as u64;
            let mut players = SelfPlay::<S>::new(round, book, seed)?;
            games::save(
                &path,
                &numbers.map(|number| players.game(number)).collect::<Result<Vec<_>>>()?,
            )?;
        }
        Ok(path)
    };
    (0..round.games).into_par_iter().step_by(GAMES_A_CHUNK).with_max_len(1).map(chunk).collect()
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
