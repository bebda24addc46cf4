//! A small quantised network whose first layer is updated as pieces come and go.
//!
//! Each side sees the board as a set of inputs. Their rows add up to that side's [`Sums`], which
//! are clipped and squared. One of several output layers then weighs both sides' into a score.
//!
//! The loops are plain wrapping arithmetic. Inlined under a [`Cpu`](board_core::internal::cpu::Cpu) token they
//! become AVX2, and on other targets NEON or WebAssembly's SIMD. All give the same numbers.

use alloc::vec::Vec;

use crate::weights::Header;

/// A sum or a first-layer weight of 1.0, where the activation is clipped.
pub const SUM_ONE: i16 = 255;
/// An output weight of 1.0.
pub const OUTPUT_ONE: i16 = 64;
/// The most that a weight may be, so that an activation times an output weight fits 16 bits.
pub const MAX_WEIGHT: f32 = 127.0 / OUTPUT_ONE as f32;
/// The score of an output of 1.0.
pub const OUTPUT_SCORE: i32 = 256;

/// A loop over a range. In the tests' build, `for` would call a dependency's unoptimised copy of
/// the iterator at each step, and slow a search fivefold. Zipped slices don't vectorise as well.
#[macro_export]
macro_rules! for_each_unit {
    ($index:ident < $width:ident, $body:block) => {
        let mut $index = 0;
        while $index < $width {
            $body
            $index += 1;
        }
    };
}

/// The first layer as one side sees it, or what one input adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Sums<const WIDTH: usize>([i16; WIDTH]);

/// The weights. The body of the file holds little-endian 16-bit numbers: a row for each input, a row of biases,
/// and for each output layer two rows (the mover's first) and a bias in points of score.
#[derive(Debug)]
pub struct Network<const WIDTH: usize> {
    rows: Vec<Sums<WIDTH>>,
    biases: Sums<WIDTH>,
    outputs: Vec<([Sums<WIDTH>; 2], i16)>,
}

impl<const WIDTH: usize> Network<WIDTH> {
    /// The length of the body.
    pub const fn body_bytes(inputs: usize, outputs: usize) -> usize {
        2 * ((inputs + 1) * WIDTH + outputs * (2 * WIDTH + 1))
    }

    /// The header of a file in which `appended` 16-bit numbers follow the network.
    pub const fn header(version: u32, inputs: usize, outputs: usize, appended: usize) -> Header {
        let body_bytes = Self::body_bytes(inputs, outputs) + 2 * appended;
        Header { version, body_bytes, shape: [inputs, WIDTH, outputs, appended] }
    }

    /// Reads a body of [`body_bytes`](Self::body_bytes) bytes. What a shorter one lacks is zero.
    pub fn read(body: &[u8], inputs: usize, outputs: usize) -> Self {
        let mut numbers = body.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let mut next = || numbers.next().unwrap_or(0);
        let row = |next: &mut dyn FnMut() -> i16| Sums(core::array::from_fn(|_| next()));
        Self {
            rows: (0..inputs).map(|_| row(&mut next)).collect(),
            biases: row(&mut next),
            outputs: (0..outputs).map(|_| ([row(&mut next), row(&mut next)], next())).collect(),
        }
    }

    /// Makes an input count for nothing.
    pub fn silence(&mut self, input: usize) {
        self.rows[input] = Sums([0; WIDTH]);
    }

    /// The sums with no input set.
    pub fn blank(&self) -> Sums<WIDTH> {
        self.biases
    }

    /// Sets an input.
    #[inline(always)]
    pub fn add(&self, sums: &mut Sums<WIDTH>, input: usize) {
        let (row, before) = (&self.rows[input].0, sums.0);
        for_each_unit!(index < WIDTH, {
            sums.0[index] = before[index].wrapping_add(row[index]);
        });
    }

    /// Clears an input.
    #[inline(always)]
    pub fn remove(&self, sums: &mut Sums<WIDTH>, input: usize) {
        let (row, before) = (&self.rows[input].0, sums.0);
        for_each_unit!(index < WIDTH, {
            sums.0[index] = before[index].wrapping_sub(row[index]);
        });
    }

    /// Clears one input and sets another, in one pass.
    #[inline(always)]
    pub fn replace(&self, sums: &mut Sums<WIDTH>, old: usize, new: usize) {
        let (old, new, before) = (&self.rows[old].0, &self.rows[new].0, sums.0);
        for_each_unit!(index < WIDTH, {
            sums.0[index] = before[index].wrapping_sub(old[index]).wrapping_add(new[index]);
        });
    }

    /// Makes `sums` those of `before` with one input set and some cleared, in one pass.
    #[inline(always)]
    pub fn advance<const CLEARED: usize>(
        &self,
        sums: &mut Sums<WIDTH>,
        before: &Sums<WIDTH>,
        old: [usize; CLEARED],
        new: usize,
    ) {
        let (first, last) = (&self.rows[old[0]].0, &self.rows[old[CLEARED - 1]].0);
        const { assert!(CLEARED <= 2) };
        let new = &self.rows[new].0;
        for_each_unit!(index < WIDTH, {
            let sum = before.0[index].wrapping_add(new[index]).wrapping_sub(first[index]);
            sums.0[index] = if CLEARED == 2 { sum.wrapping_sub(last[index]) } else { sum };
        });
    }

    /// The score for the mover, by one of the output layers.
    #[inline(always)]
    pub fn score(&self, mover: &Sums<WIDTH>, other: &Sums<WIDTH>, output: usize) -> i32 {
        let ([for_mover, for_other], bias) = &self.outputs[output];
        let total = weigh(mover, for_mover).wrapping_add(weigh(other, for_other));
        let (sum_one, output_one) = (i32::from(SUM_ONE), i32::from(OUTPUT_ONE));
        total / sum_one * (OUTPUT_SCORE / output_one) / sum_one + i32::from(*bias)
    }
}

#[inline(always)]
fn weigh<const WIDTH: usize>(sums: &Sums<WIDTH>, weights: &Sums<WIDTH>) -> i32 {
    let mut total = 0_i32;
    for_each_unit!(index < WIDTH, {
        let active = sums.0[index].clamp(0, SUM_ONE);
        // In this order both factors fit 16 bits, and one instruction multiplies and adds them.
        let weighted = active.wrapping_mul(weights.0[index]);
        total = total.wrapping_add(i32::from(weighted) * i32::from(active));
    });
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_are_clipped_squared_and_weighed_by_side() {
        let numbers: [i16; 11] = [255, -300, 400, 428, 0, 0, 64, 64, -32, 0, 7];
        let file = Vec::from_iter(numbers.into_iter().flat_map(i16::to_le_bytes));
        assert_eq!(file.len(), Network::<2>::body_bytes(2, 1));
        let network = Network::<2>::read(&file, 2, 1);
        let (blank, mut sums) = (network.blank(), network.blank());
        network.add(&mut sums, 0);
        assert_eq!(network.score(&sums, &blank, 0), 256 + 7);
        assert_eq!(network.score(&blank, &sums, 0), -128 + 7);
        network.add(&mut sums, 1);
        assert_eq!(network.score(&sums, &blank, 0), 256 + 64 + 7);
        let mut advanced = blank;
        network.advance(&mut advanced, &sums, [0, 1], 0);
        assert_eq!(network.score(&advanced, &blank, 0), 256 + 7);
        (0..2).for_each(|input| network.remove(&mut sums, input));
        assert_eq!(sums, blank);
    }
}
