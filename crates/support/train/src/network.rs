//! Fits a [`engine_kit::network`] to labelled positions, by Adam on shuffled batches.
//!
//! A batch is always cut into the same shards, so the result doesn't depend on the threads.

mod layers;

use std::marker::PhantomData;
use std::time::Instant;

use board_core::internal::cpu::{Avx2, Cpu};
use engine_kit::network::MAX_WEIGHT;
use fastrand::Rng;
use rayon::prelude::*;

use self::layers::Layers;
use crate::games::Sample;

const SHARDS: usize = 4;
/// The rate rises to this over the first steps, and then falls in a line to nothing.
const PEAK_RATE: f32 = 0.002;
const WARM_UP_STEPS: f32 = 200.0;
/// How slowly Adam forgets the gradients, and their squares.
const MEMORY: (f32, f32) = (0.9, 0.999);
const WEIGHT_DECAY: f32 = 0.01;

/// A position as a network sees it.
pub(crate) trait Seen: Sync {
    const INPUTS: usize;
    const OUTPUTS: usize;
    /// Beyond about this score, errors count for less and less.
    const CLEAR_LEAD: f32;
    /// The number of positions in each step.
    const BATCH: usize;

    /// Calls `visit` with each input that is set for one side, as often as it counts.
    fn inputs(&self, is_mover: bool, visit: impl FnMut(usize));

    fn output(&self) -> usize;
}

/// A network in training.
pub(crate) struct Learner<P, const WIDTH: usize> {
    layers: Layers<WIDTH>,
    rng: Rng,
    game: PhantomData<P>,
}

impl<P: Seen, const WIDTH: usize> Learner<P, WIDTH> {
    pub(crate) fn new() -> Self {
        let mut rng = Rng::with_seed(0);
        Self { layers: Layers::random::<P>(&mut rng), rng, game: PhantomData }
    }

    /// Makes some more passes over `samples`, and gives the weights file.
    pub(crate) fn fit(
        &mut self,
        samples: &mut [Sample<P>],
        held_out: &[Sample<P>],
        passes: usize,
    ) -> Vec<u8> {
        let (Self { layers, rng, .. }, started) = (self, Instant::now());
        let mut gradients = vec![Layers::<WIDTH>::zero::<P>(); SHARDS];
        let mut moments = vec![(0.0, 0.0); layers.numbers().len()];
        let (mut step, steps) = (0.0, (passes * samples.len().div_ceil(P::BATCH)) as f32);
        for pass in 1..=passes {
            rng.shuffle(samples);
            let mut loss = 0.0;
            for batch in samples.chunks(P::BATCH) {
                let shards = batch.par_chunks(P::BATCH / SHARDS).zip(&mut gradients);
                let losses = shards.map(|(shard, gradient)| learn(layers, shard, gradient));
                loss += f64::from(losses.collect::<Vec<_>>().iter().sum::<f32>());
                let rate = PEAK_RATE * ((step + 1.0) / WARM_UP_STEPS).min(1.0 - step / steps);
                descend(layers, &mut gradients, &mut moments, rate);
                step += 1.0;
            }
            let (held_out_loss, error) = judge(layers, held_out);
            println!(
                "pass {pass}: loss {:.5}, held out {held_out_loss:.5}, median error {error:.1}, {:.0?} so far",
                loss / samples.len() as f64,
                started.elapsed()
            );
        }
        layers.quantised()
    }
}

/// Adds the samples' gradients to `gradient`, and gives the sum of their losses.
fn learn<P: Seen, const WIDTH: usize>(
    layers: &Layers<WIDTH>,
    samples: &[Sample<P>],
    gradient: &mut Layers<WIDTH>,
) -> f32 {
    match Avx2::detect() {
        Some(cpu) => cpu.run(
            #[inline(always)]
            || layers.learn(samples, gradient),
        ),
        None => layers.learn(samples, gradient),
    }
}

/// One step of Adam, which uses the gradients up.
fn descend<const WIDTH: usize>(
    layers: &mut Layers<WIDTH>,
    gradients: &mut [Layers<WIDTH>],
    moments: &mut [(f32, f32)],
    rate: f32,
) {
    let [total, others @ ..] = gradients else { return };
    let total = total.numbers();
    for other in others {
        total.iter_mut().zip(other.numbers()).for_each(|(sum, part)| *sum += std::mem::take(part));
    }
    for ((weight, slope), (mean, square)) in layers.numbers().iter_mut().zip(total).zip(moments) {
        // The offset keeps the moments of an idle weight from becoming subnormal, which is slow.
        let slope = std::mem::take(slope) + 1e-12;
        *mean = MEMORY.0 * *mean + (1.0 - MEMORY.0) * slope;
        *square = MEMORY.1 * *square + (1.0 - MEMORY.1) * slope * slope;
        let change = *mean / (square.sqrt() + 1e-5) + WEIGHT_DECAY * *weight;
        *weight = (*weight - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
    }
}

/// The mean loss, and the median error in points of score.
fn judge<P: Seen, const WIDTH: usize>(layers: &Layers<WIDTH>, samples: &[Sample<P>]) -> (f32, f32) {
    let (losses, mut errors): (Vec<f32>, Vec<f32>) = samples
        .par_iter()
        .map(|sample| {
            let (score, label) = (layers.score(&sample.position), f32::from(sample.label));
            (layers::loss::<P>(score, label).0, (score - label).abs())
        })
        .unzip();
    errors.sort_by(f32::total_cmp);
    let median = errors.get(errors.len() / 2).copied().unwrap_or(f32::NAN);
    (losses.iter().sum::<f32>() / losses.len() as f32, median)
}

#[cfg(test)]
mod tests {
    use chess::{Board, PieceKind, Position};
    use engine_kit::network::Network;

    use super::*;

    fn pawn_leads(seed: u64, games: usize) -> Vec<Sample<Board>> {
        let (mut rng, mut samples) = (Rng::with_seed(seed), Vec::new());
        for _ in 0..games {
            let mut position = Board::default();
            for _ in 0..60 {
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position.play_unchecked(mv);
                let pawns = |owner| position.squares_of(owner, PieceKind::Pawn).len() as i16;
                let label = 50 * (pawns(position.turn()) - pawns(!position.turn()));
                samples.push(Sample { position, label });
            }
        }
        samples
    }

    #[test]
    fn the_quantised_network_has_learned_a_rule_that_holds_on_unseen_games() {
        let unseen = pawn_leads(2, 10);
        let file = Learner::<Board, 8>::new().fit(&mut pawn_leads(1, 400), &[], 100);
        assert_eq!(file.len(), Network::<8>::file_bytes(Board::INPUTS, Board::OUTPUTS));
        let network = Network::<8>::read(&file, Board::INPUTS, Board::OUTPUTS);
        let errors = unseen.iter().map(|Sample { position, label }| {
            let [mover, other] = [true, false].map(|is_mover| {
                let mut sums = network.blank();
                position.inputs(is_mover, |input| network.add(&mut sums, input));
                sums
            });
            (network.score(&mover, &other, position.output()) - i32::from(*label)).abs()
        });
        let guessing_level: i32 = unseen.iter().map(|sample| i32::from(sample.label.abs())).sum();
        let error: i32 = errors.sum();
        assert!(error < guessing_level * 2 / 3, "{error} against {guessing_level}");
    }

    #[test]
    fn the_number_of_threads_changes_nothing() {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| Learner::<Board, 8>::new().fit(&mut pawn_leads(1, 150), &[], 8))
        };
        assert_eq!(on(1), on(3));
    }
}
