//! The network in floating point: its score, and the gradient of its loss.

use engine_kit::network::{OUTPUT_ONE, OUTPUT_SCORE, SUM_ONE};
use fastrand::Rng;

use super::{Family, Seen};
use crate::games::{NO_LABEL, Sample};

/// The floats in a vector register. Sums are kept lane by lane, since their order is fixed.
const LANES: usize = 8;
/// The floats that stay in registers while rows are added up.
const BLOCK: usize = 8 * LANES;

pub(super) type Row<const WIDTH: usize> = [f32; WIDTH];

/// Weights, or their gradients.
///
/// The rows are: one for each input, the biases, and three for each output layer, of which the last
/// holds only its bias.
#[derive(Clone)]
pub(super) struct Layers<const WIDTH: usize> {
    pub(super) rows: Vec<Row<WIDTH>>,
    bias_row: usize,
}

/// What makes up one side's sums.
#[derive(Default)]
struct Terms {
    /// The side of the family's head from whose sums they start, if any.
    base: Option<usize>,
    added: Vec<usize>,
    removed: Vec<usize>,
}

/// The loss, and its slope by the score.
#[inline(always)]
pub(super) fn loss<P: Seen>(score: f32, label: f32) -> (f32, f32) {
    let length = |score: f32| (score * score + P::CLEAR_LEAD * P::CLEAR_LEAD).sqrt();
    let error = score / length(score) - label / length(label);
    let squash_slope =
        P::CLEAR_LEAD * P::CLEAR_LEAD / (length(score) * length(score) * length(score));
    (error * error, 2.0 * error * squash_slope)
}

impl Terms {
    #[inline(always)]
    fn find<P: Seen>(&mut self, position: &P, head: Option<&P>, is_mover: bool) {
        self.added.clear();
        self.removed.clear();
        let mut note = |input, is_set| match is_set {
            true => self.added.push(input),
            false => self.removed.push(input),
        };
        let base = head.and_then(|head| position.differences(head, is_mover, &mut note));
        self.base = base.map(|is_heads_mover| usize::from(!is_heads_mover));
        if base.is_none() {
            position.inputs(is_mover, |input| self.added.push(input));
            self.added.push(P::INPUTS);
        }
    }
}

impl<const WIDTH: usize> Layers<WIDTH> {
    pub(super) fn zero<P: Seen>() -> Self {
        Self { rows: vec![[0.0; WIDTH]; P::INPUTS + 1 + 3 * P::OUTPUTS], bias_row: P::INPUTS }
    }

    pub(super) fn random<P: Seen>(rng: &mut Rng) -> Self {
        let mut layers = Self::zero::<P>();
        layers.rows.as_flattened_mut().fill_with(|| 0.1 * (rng.f32() - 0.5));
        // Every unit starts alive, and like rows start alike, so that rare ones borrow at first.
        layers.rows[P::INPUTS] = [0.1; WIDTH];
        for input in P::SHARED_INPUTS..P::INPUTS {
            layers.rows[input] = layers.rows[input % P::SHARED_INPUTS];
        }
        let first = layers.output_row(0);
        for output in 1..P::OUTPUTS {
            layers.rows.copy_within(first..first + 3, first + 3 * output);
        }
        layers
    }

    pub(super) fn score<P: Seen>(&self, position: &P) -> f32 {
        let (mut terms, mut sides) = (Terms::default(), [[0.0; WIDTH]; 2]);
        for (sums, is_mover) in sides.iter_mut().zip([true, false]) {
            terms.find(position, None, is_mover);
            self.add_up(sums, &[0.0; WIDTH], &terms);
        }
        self.weigh(&mut sides, self.output_row(position.output()))
    }

    /// Adds the samples' gradients to `gradient`, and gives the sum of their losses.
    #[inline(always)]
    pub(super) fn learn<P: Seen>(&self, families: &[Family<'_, P>], gradient: &mut Self) -> f32 {
        let (zero, mut total) = ([0.0; WIDTH], 0.0);
        let (mut head_terms, mut terms) = <([Terms; 2], [Terms; 2])>::default();
        let (mut head_sums, mut sums, mut slopes) = ([zero; 2], [zero; 2], zero);
        for family in families {
            let head = family.first().filter(|it| it.label == NO_LABEL).map(|it| &it.position);
            let mut head_slopes = [zero; 2];
            if let Some(head) = head {
                for side in 0..2 {
                    head_terms[side].find(head, None, side == 0);
                    self.add_up(&mut head_sums[side], &zero, &head_terms[side]);
                }
            }
            for Sample { position, label } in &family[usize::from(head.is_some())..] {
                for side in 0..2 {
                    terms[side].find(position, head, side == 0);
                    let base = terms[side].base.map_or(&zero, |base| &head_sums[base]);
                    self.add_up(&mut sums[side], base, &terms[side]);
                }
                let output_row = self.output_row(position.output());
                let (loss, slope) = loss::<P>(self.weigh(&mut sums, output_row), f32::from(*label));
                let slope = slope * OUTPUT_SCORE as f32;
                total += loss;
                gradient.rows[output_row + 2][0] += slope;
                for side in 0..2 {
                    let row = output_row + side;
                    let (weights, by_weight) = (&self.rows[row], &mut gradient.rows[row]);
                    for unit in 0..WIDTH {
                        let active = sums[side][unit];
                        by_weight[unit] += slope * active * active;
                        let unclipped = if active < 1.0 { active } else { 0.0 };
                        slopes[unit] = 2.0 * slope * weights[unit] * unclipped;
                    }
                    gradient.spread(&slopes, &terms[side]);
                    if let Some(base) = terms[side].base {
                        add(&mut head_slopes[base], &slopes, 1.0);
                    }
                }
            }
            if head.is_some() {
                gradient.spread(&head_slopes[0], &head_terms[0]);
                gradient.spread(&head_slopes[1], &head_terms[1]);
            }
        }
        total
    }

    /// The body of the weights file.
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
    fn add_up(&self, sums: &mut Row<WIDTH>, base: &Row<WIDTH>, terms: &Terms) {
        let length = BLOCK.min(WIDTH);
        for start in (0..WIDTH).step_by(length) {
            let (mut block, units) = ([0.0; BLOCK], start..start + length);
            block[..length].copy_from_slice(&base[units.clone()]);
            for &input in &terms.added {
                add(&mut block[..length], &self.rows[input][units.clone()], 1.0);
            }
            for &input in &terms.removed {
                add(&mut block[..length], &self.rows[input][units.clone()], -1.0);
            }
            sums[units].copy_from_slice(&block[..length]);
        }
    }

    /// Hands the slopes of a side's sums on to the rows that made them.
    #[inline(always)]
    fn spread(&mut self, slopes: &Row<WIDTH>, terms: &Terms) {
        for &input in &terms.added {
            add(&mut self.rows[input], slopes, 1.0);
        }
        for &input in &terms.removed {
            add(&mut self.rows[input], slopes, -1.0);
        }
    }

    /// The score. The sums are left clipped.
    #[inline(always)]
    fn weigh(&self, sides: &mut [Row<WIDTH>; 2], output_row: usize) -> f32 {
        let mut lanes = [[0.0; LANES]; 2];
        for block in 0..WIDTH / LANES {
            for side in 0..2 {
                let active = &mut sides[side].as_chunks_mut::<LANES>().0[block];
                let weights = &self.rows[output_row + side].as_chunks::<LANES>().0[block];
                for lane in 0..LANES {
                    active[lane] = active[lane].clamp(0.0, 1.0);
                    lanes[side][lane] += active[lane] * active[lane] * weights[lane];
                }
            }
        }
        let total: f32 = lanes.as_flattened().iter().sum();
        (total + self.rows[output_row + 2][0]) * OUTPUT_SCORE as f32
    }
}

#[inline(always)]
pub(super) fn add(sums: &mut [f32], row: &[f32], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(row) {
        *sum += factor * term;
    }
}
