//! Fits a move order: a move's chance to be chosen grows with the sum of its entries.

/// AdaGrad's rate, and the sum of squares with which it starts.
const RATE: f32 = 0.2;
const FIRST_SQUARES: f32 = 1.0;
/// The share of the squares that is kept for the next round, whose games are better.
const MEMORY: f32 = 0.1;

pub(crate) struct Policy {
    entries: Vec<f32>,
    squares: Vec<f32>,
    slopes: Vec<f32>,
}

impl Policy {
    pub(crate) fn new(entries: usize) -> Self {
        Self {
            entries: vec![0.0; entries],
            squares: vec![FIRST_SQUARES; entries],
            slopes: vec![0.0; entries],
        }
    }

    pub(crate) fn begin_round(&mut self) {
        self.squares.iter_mut().for_each(|squares| *squares = FIRST_SQUARES + *squares * MEMORY);
    }

    /// Learns that one of `moves` was chosen, and gives the loss: how unlikely that seemed.
    pub(crate) fn learn<const TERMS: usize>(
        &mut self,
        moves: &[[usize; TERMS]],
        chosen: usize,
    ) -> f32 {
        let sum =
            |entries: &[usize; TERMS]| entries.iter().map(|&it| self.entries[it]).sum::<f32>();
        let odds = Vec::from_iter(moves.iter().map(|entries| sum(entries).exp()));
        let total: f32 = odds.iter().sum();
        for (place, (entries, odds)) in moves.iter().zip(&odds).enumerate() {
            let slope = odds / total - f32::from(place == chosen);
            entries.iter().for_each(|&entry| self.slopes[entry] += slope);
        }
        for &entry in moves.as_flattened() {
            let slope = std::mem::take(&mut self.slopes[entry]);
            self.squares[entry] += slope * slope;
            self.entries[entry] -= RATE * slope / self.squares[entry].sqrt();
        }
        (total / odds[chosen]).ln()
    }

    /// The entries as 16-bit numbers, with `one` for 1.0.
    pub(crate) fn quantised(&self, one: f32) -> Vec<u8> {
        self.entries.iter().flat_map(|entry| ((entry * one).round() as i16).to_le_bytes()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entries_come_to_match_how_often_each_move_is_chosen() {
        let mut policy = Policy::new(3);
        for turn in 0..4000 {
            policy.learn(&[[0, 2], [1, 2]], usize::from(turn % 4 == 0));
        }
        let odds = (policy.entries[0] - policy.entries[1]).exp();
        assert!((2.9..3.1).contains(&odds), "{odds}");
    }
}
