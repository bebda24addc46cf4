//! The network in floating point: its score, and the gradient of its loss.

use engine_kit::network::{OUTPUT_ONE, OUTPUT_SCORE, SUM_ONE};
use fastrand::Rng;

use super::Seen;
use crate::games::Sample;

/// The floats in a vector register. Sums are kept lane by lane, since their order is fixed.
const LANES: usize = 8;

/// Weights, or their gradients.
///
/// The rows are: one for each input, the biases, and three for each output layer, of which the last
/// holds only its bias.
#[derive(Clone)]
pub(super) struct Layers<const WIDTH: usize> {
    rows: Vec<[f32; WIDTH]>,
    bias_row: usize,
}

/// One side's clipped sums.
type Side<const WIDTH: usize> = [f32; WIDTH];

/// The loss, and its slope by the score.
#[inline(always)]
pub(super) fn loss<P: Seen>(score: f32, label: f32) -> (f32, f32) {
    let length = |score: f32| (score * score + P::CLEAR_LEAD * P::CLEAR_LEAD).sqrt();
    let error = score / length(score) - label / length(label);
    let squash_slope =
        P::CLEAR_LEAD * P::CLEAR_LEAD / (length(score) * length(score) * length(score));
    (error * error, 2.0 * error * squash_slope)
}

impl<const WIDTH: usize> Layers<WIDTH> {
    pub(super) fn zero<P: Seen>() -> Self {
        Self { rows: vec![[0.0; WIDTH]; P::INPUTS + 1 + 3 * P::OUTPUTS], bias_row: P::INPUTS }
    }

    pub(super) fn random<P: Seen>(rng: &mut Rng) -> Self {
        let mut layers = Self::zero::<P>();
        layers.numbers().fill_with(|| 0.1 * (rng.f32() - 0.5));
        // Every unit starts alive, and every output layer alike, so that rare ones borrow at first.
        layers.rows[P::INPUTS] = [0.1; WIDTH];
        let first = layers.output_row(0);
        for output in 1..P::OUTPUTS {
            layers.rows.copy_within(first..first + 3, first + 3 * output);
        }
        layers
    }

    pub(super) fn numbers(&mut self) -> &mut [f32] {
        self.rows.as_flattened_mut()
    }

    pub(super) fn score<P: Seen>(&self, position: &P) -> f32 {
        self.weigh(&self.sides(position), self.output_row(position.output()))
    }

    /// Adds the samples' gradients to `gradient`, and gives the sum of their losses.
    #[inline(always)]
    pub(super) fn learn<P: Seen>(&self, samples: &[Sample<P>], gradient: &mut Self) -> f32 {
        let mut total = 0.0;
        for Sample { position, label } in samples {
            let (sides, output_row) = (self.sides(position), self.output_row(position.output()));
            let (loss, slope) = loss::<P>(self.weigh(&sides, output_row), f32::from(*label));
            let slope = slope * OUTPUT_SCORE as f32;
            total += loss;
            gradient.rows[output_row + 2][0] += slope;
            for (active, row) in sides.iter().zip(output_row..) {
                let (mut by_sum, mut by_weight) = ([0.0; WIDTH], [0.0; WIDTH]);
                let weights = &self.rows[row];
                for unit in 0..WIDTH {
                    by_weight[unit] = slope * active[unit] * active[unit];
                    let unclipped = if active[unit] < 1.0 { active[unit] } else { 0.0 };
                    by_sum[unit] = 2.0 * slope * weights[unit] * unclipped;
                }
                add(&mut gradient.rows[row], &by_weight);
                add(&mut gradient.rows[self.bias_row], &by_sum);
                position.inputs(
                    row == output_row,
                    #[inline(always)]
                    |input| add(&mut gradient.rows[input], &by_sum),
                );
            }
        }
        total
    }

    /// The weights file.
    pub(super) fn quantised(&self) -> Vec<u8> {
        let (first_layer, outputs) = self.rows.split_at(self.output_row(0));
        let mut numbers = Vec::new();
        let mut write = |weights: &[f32], one: f32| {
            numbers.extend(weights.iter().map(|weight| (weight * one).round() as i16));
        };
        write(first_layer.as_flattened(), SUM_ONE.into());
        for output in outputs.chunks(3) {
            write(output[..2].as_flattened(), OUTPUT_ONE.into());
            write(&output[2][..1], OUTPUT_SCORE as f32);
        }
        numbers.into_iter().flat_map(i16::to_le_bytes).collect()
    }

    #[inline(always)]
    fn output_row(&self, output: usize) -> usize {
        self.bias_row + 1 + 3 * output
    }

    #[inline(always)]
    fn sides<P: Seen>(&self, position: &P) -> [Side<WIDTH>; 2] {
        [self.side(position, true), self.side(position, false)]
    }

    #[inline(always)]
    fn side<P: Seen>(&self, position: &P, is_mover: bool) -> Side<WIDTH> {
        let mut active = self.rows[self.bias_row];
        position.inputs(
            is_mover,
            #[inline(always)]
            |input| add(&mut active, &self.rows[input]),
        );
        for sum in &mut active {
            *sum = sum.clamp(0.0, 1.0);
        }
        active
    }

    #[inline(always)]
    fn weigh(&self, sides: &[Side<WIDTH>; 2], output_row: usize) -> f32 {
        let mut lanes = [0.0; LANES];
        for (side, weights) in sides.iter().zip(&self.rows[output_row..]) {
            let units = side.as_chunks::<LANES>().0.iter().zip(weights.as_chunks::<LANES>().0);
            for (active, weights) in units {
                for lane in 0..LANES {
                    lanes[lane] += active[lane] * active[lane] * weights[lane];
                }
            }
        }
        (lanes.iter().sum::<f32>() + self.rows[output_row + 2][0]) * OUTPUT_SCORE as f32
    }
}

#[inline(always)]
fn add<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH]) {
    for unit in 0..WIDTH {
        sums[unit] += row[unit];
    }
}
