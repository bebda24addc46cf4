//! Adam, with a shared row behind each set of inputs that differ only in their setting.
//!
//! A shared row learns from all of its set, and each step of it moves them all. So a rare input
//! starts from what the common ones have taught, and decays towards it.

use engine_kit::network::MAX_WEIGHT;
use rayon::prelude::*;

use super::layers::{Layers, Row, add};
use super::{SHARDS, Seen, vectorised};

/// How slowly Adam forgets the gradients, and their squares.
const MEMORY: (f32, f32) = (0.9, 0.999);
/// The pace and the decay of an input's own part, as multiples of its shared row's.
const OWN_PACE: f32 = 0.2;
const OWN_DECAY: f32 = 20.0;
const ROWS_A_JOB: usize = 128;

#[derive(Clone)]
struct Moments<const WIDTH: usize> {
    means: Row<WIDTH>,
    squares: Row<WIDTH>,
}

impl<const WIDTH: usize> Moments<WIDTH> {
    const NONE: Self = Self { means: [0.0; WIDTH], squares: [0.0; WIDTH] };

    #[inline(always)]
    fn step(&mut self, unit: usize, slope: f32) -> f32 {
        // The offset keeps the moments of an idle weight from becoming subnormal, which is slow.
        let (slope, mean, square) = (slope + 1e-12, &mut self.means[unit], &mut self.squares[unit]);
        *mean = MEMORY.0 * *mean + (1.0 - MEMORY.0) * slope;
        *square = MEMORY.1 * *square + (1.0 - MEMORY.1) * slope * slope;
        *mean / (square.sqrt() + 1e-5)
    }
}

struct SharedRow<const WIDTH: usize> {
    weights: Row<WIDTH>,
    moments: Moments<WIDTH>,
    last_step: Row<WIDTH>,
}

pub(super) struct Adam<const WIDTH: usize> {
    moments: Vec<Moments<WIDTH>>,
    shared: Vec<SharedRow<WIDTH>>,
}

impl<const WIDTH: usize> Adam<WIDTH> {
    pub(super) fn new<P: Seen>(layers: &Layers<WIDTH>) -> Self {
        let count = if P::SHARED_INPUTS < P::INPUTS { P::SHARED_INPUTS } else { 0 };
        let shared = layers.rows[..count].iter().map(|&weights| SharedRow {
            weights,
            moments: Moments::NONE,
            last_step: [0.0; WIDTH],
        });
        Self { moments: vec![Moments::NONE; layers.rows.len()], shared: shared.collect() }
    }

    /// One step, which uses the gradients up.
    pub(super) fn descend<P: Seen>(
        &mut self,
        layers: &mut Layers<WIDTH>,
        gradients: &mut [Layers<WIDTH>; SHARDS],
        rate: f32,
    ) {
        self.step_shared_rows::<P>(gradients, rate);
        let ([one, other], shared) = (gradients, &self.shared);
        let rows = (&mut layers.rows, &mut self.moments, &mut one.rows, &mut other.rows);
        let rows = rows.into_par_iter().enumerate().with_min_len(ROWS_A_JOB);
        rows.for_each(|(row, (weights, moments, one, other))| {
            let shared = shared.get(row % P::SHARED_INPUTS).filter(|_| row < P::INPUTS);
            vectorised(
                #[inline(always)]
                || {
                    add(one, other, 1.0);
                    step_row::<P, WIDTH>(weights, moments, one, shared, rate);
                    (*one, *other) = ([0.0; WIDTH], [0.0; WIDTH]);
                },
            );
        });
    }

    fn step_shared_rows<P: Seen>(&mut self, gradients: &[Layers<WIDTH>; SHARDS], rate: f32) {
        let rows = self.shared.par_iter_mut().enumerate().with_min_len(ROWS_A_JOB);
        rows.for_each(|(first, SharedRow { weights, moments, last_step })| {
            vectorised(
                #[inline(always)]
                || {
                    let mut slopes = [0.0; WIDTH];
                    for gradient in gradients {
                        for row in (first..P::INPUTS).step_by(P::SHARED_INPUTS) {
                            add(&mut slopes, &gradient.rows[row], 1.0);
                        }
                    }
                    for unit in 0..WIDTH {
                        last_step[unit] =
                            moments.step(unit, slopes[unit]) + P::DECAY * weights[unit];
                        weights[unit] =
                            (weights[unit] - rate * last_step[unit]).clamp(-MAX_WEIGHT, MAX_WEIGHT);
                    }
                },
            );
        });
    }
}

#[inline(always)]
fn step_row<P: Seen, const WIDTH: usize>(
    weights: &mut Row<WIDTH>,
    moments: &mut Moments<WIDTH>,
    slopes: &Row<WIDTH>,
    shared: Option<&SharedRow<WIDTH>>,
    rate: f32,
) {
    for unit in 0..WIDTH {
        let (weight, own) = (weights[unit], moments.step(unit, slopes[unit]));
        let step = match shared {
            Some(SharedRow { weights, last_step, .. }) => {
                last_step[unit] + OWN_PACE * (own + OWN_DECAY * P::DECAY * (weight - weights[unit]))
            }
            None => own + P::DECAY * weight,
        };
        weights[unit] = (weight - rate * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
    }
}
