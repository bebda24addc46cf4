//! Fits a [`engine_kit::network`] to labelled positions, by Adam on shuffled batches.
//!
//! A batch is always cut into the same shards, so the result doesn't depend on the threads.

mod adam;
mod layers;

use std::marker::PhantomData;
use std::time::Instant;

use board_core::internal::cpu::{Avx2, Cpu};
use fastrand::Rng;
use rayon::prelude::*;

use self::adam::Adam;
use self::layers::Layers;
use crate::games::{NO_LABEL, Sample};

const SHARDS: usize = 2;
/// The rate rises to this over the first steps, and then falls in a line to nothing.
const PEAK_RATE: f32 = 0.002;
const WARM_UP_STEPS: f32 = 200.0;

/// Samples that are learned from together. If the first has no label, it is their head: they differ
/// little from it, so most of the work is done once for all.
pub(crate) type Family<'a, P> = &'a [Sample<P>];

/// A position as a network sees it.
pub(crate) trait Seen: Sync {
    const INPUTS: usize;
    /// Inputs that differ by a multiple of this are the same thing in another setting.
    const SHARED_INPUTS: usize = Self::INPUTS;
    const OUTPUTS: usize;
    /// Beyond about this score, errors count for less and less.
    const CLEAR_LEAD: f32;
    /// How fast weights shrink. Where samples are few, that keeps them from being learned by heart.
    const DECAY: f32 = 0.01;
    /// The number of families in each step.
    const BATCH: usize;

    /// Calls `visit` with each input that is set for one side, as often as it counts.
    fn inputs(&self, is_mover: bool, visit: impl FnMut(usize));

    /// Calls `visit` with each input that one side has set or not, unlike a side of `head`, and says
    /// whether that is the head's mover. If they have too little in common, it does neither.
    fn differences(
        &self,
        _head: &Self,
        _is_mover: bool,
        _visit: impl FnMut(usize, bool),
    ) -> Option<bool> {
        None
    }

    fn output(&self) -> usize;
}

/// A network in training.
pub(crate) struct Learner<P, const WIDTH: usize> {
    layers: Layers<WIDTH>,
    adam: Adam<WIDTH>,
    rng: Rng,
    game: PhantomData<P>,
}

impl<P: Seen, const WIDTH: usize> Learner<P, WIDTH> {
    pub(crate) fn new() -> Self {
        let mut rng = Rng::with_seed(0);
        let layers = Layers::random::<P>(&mut rng);
        Self { adam: Adam::new::<P>(&layers), layers, rng, game: PhantomData }
    }

    /// Makes some more passes over `families`, and gives the body of the weights file.
    pub(crate) fn fit(
        &mut self,
        families: &mut [Family<'_, P>],
        held_out: &[Sample<P>],
        passes: usize,
    ) -> Vec<u8> {
        let (Self { layers, adam, rng, .. }, started) = (self, Instant::now());
        let mut gradients = [(); SHARDS].map(|()| Layers::<WIDTH>::zero::<P>());
        let (mut step, steps) = (0.0, (passes * families.len().div_ceil(P::BATCH)) as f32);
        let labels = families.iter().copied().flatten().filter(|it| it.label != NO_LABEL).count();
        for pass in 1..=passes {
            rng.shuffle(families);
            let mut loss = 0.0;
            for batch in families.chunks(P::BATCH) {
                let shards = batch.par_chunks(P::BATCH / SHARDS).zip(&mut gradients);
                let losses = shards.map(|(shard, gradient)| {
                    vectorised(
                        #[inline(always)]
                        || layers.learn(shard, gradient),
                    )
                });
                loss += f64::from(losses.collect::<Vec<_>>().iter().sum::<f32>());
                let rate = PEAK_RATE * ((step + 1.0) / WARM_UP_STEPS).min(1.0 - step / steps);
                adam.descend::<P>(layers, &mut gradients, rate);
                step += 1.0;
            }
            let (held_out_loss, error) = judge(layers, held_out);
            println!(
                "pass {pass} over {labels}: loss {:.5}, held out {held_out_loss:.5}, median error {error:.1}, {:.0?} so far",
                loss / labels as f64,
                started.elapsed()
            );
        }
        layers.quantised()
    }
}

#[inline(always)]
pub(crate) fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    match Avx2::detect() {
        Some(cpu) => cpu.run(work),
        None => work(),
    }
}

/// The mean loss, and the median error in points of score.
fn judge<P: Seen, const WIDTH: usize>(layers: &Layers<WIDTH>, samples: &[Sample<P>]) -> (f32, f32) {
    let (losses, mut errors): (Vec<f32>, Vec<f32>) = samples
        .par_iter()
        .filter(|sample| sample.label != NO_LABEL)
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

    fn fit(samples: &[Sample<Board>], passes: usize) -> Vec<u8> {
        Learner::<Board, 8>::new().fit(&mut Vec::from_iter(samples.chunks(1)), &[], passes)
    }

    #[test]
    fn a_head_changes_the_work_and_not_the_gradient() {
        let (mut samples, layers) =
            (pawn_leads(1, 3), Layers::<8>::random::<Board>(&mut Rng::with_seed(1)));
        samples.iter_mut().step_by(6).for_each(|head| head.label = NO_LABEL);
        let gradient = |skipped| {
            let mut gradient = Layers::zero::<Board>();
            layers
                .learn(&Vec::from_iter(samples.chunks(6).map(|it| &it[skipped..])), &mut gradient);
            gradient.rows.into_flattened()
        };
        let (headed, plain) = (gradient(0), gradient(1));
        assert!(plain.iter().any(|slope| slope.abs() > 0.01));
        assert!(headed.iter().zip(plain).all(|(one, other)| (one - other).abs() < 1e-4));
    }

    #[test]
    fn the_quantised_network_has_learned_a_rule_that_holds_on_unseen_games() {
        let unseen = pawn_leads(2, 10);
        let file = fit(&pawn_leads(1, 400), 25);
        assert_eq!(file.len(), Network::<8>::body_bytes(Board::INPUTS, Board::OUTPUTS));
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
            pool.install(|| fit(&pawn_leads(1, 150), 2))
        };
        assert_eq!(on(1), on(3));
    }
}
