//! Least squares by stochastic gradient descent, for rows that are summed and then weighed by phase.

use std::f32::consts::PI;

use engine_kit::search::score::UNIT;
use fastrand::Rng;

use crate::games::Sample;
use crate::learned::Learned;
use crate::network::vectorised;
use crate::subject::{Phase, Row, Subject, WIDTH};

/// The rates of the rows and of the phases. They fall in a line to nothing.
const ROW_RATE: f32 = 0.016;
const PHASE_RATE: f32 = 8e-6;
/// A row that is seen more often than this takes smaller steps, since it takes many.
const COMMON_COUNT: f32 = 1000.0;
/// Errors beyond this are mostly the label's, and count no more than it.
const GREATEST_ERROR: f32 = 24.0;
/// So many of the sums start as waves over the phases, and the others as hinges.
const WAVES: usize = 4;
const FIRST_HINGE: f32 = 0.45;
/// A phase's biases take this share of a row's step.
const BIAS_PACE: f32 = 0.03;

/// Samples, by phase.
pub(crate) type Samples<S> = Vec<Vec<Sample<<S as Learned>::Board>>>;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Row);

#[derive(Clone)]
pub(crate) struct Model {
    /// For each entry, the first that has the same row.
    ties: Vec<u32>,
    rows: Vec<Aligned>,
    pub(crate) phases: Vec<Phase>,
}

impl Model {
    pub(crate) fn blank<S: Subject>() -> Self {
        let ties = S::ties();
        let phases = (0..S::PHASES).map(|phase| first_phase(phase as f32 / S::PHASES as f32));
        Self { rows: vec![Aligned([0.0; WIDTH]); ties.len()], ties, phases: phases.collect() }
    }

    /// Each entry's row.
    pub(crate) fn entries(&self) -> Vec<Row> {
        self.ties.iter().map(|&first| self.rows[first as usize].0).collect()
    }

    /// Goes on from the weights so far.
    pub(crate) fn fit<S: Subject>(&mut self, samples: &Samples<S>, passes: usize) {
        let mut lessons = samples.concat();
        let (paces, mut rng) = (self.paces::<S>(&lessons), Rng::with_seed(0));
        let (mut left, step) = (1.0, 1.0 / (passes * lessons.len()) as f64);
        let mut rows = Vec::new();
        for _ in 0..passes {
            rng.shuffle(&mut lessons);
            vectorised(
                #[inline(always)]
                || {
                    for sample in &lessons {
                        self.find_rows::<S>(&sample.position, &mut rows);
                        self.learn::<S>(sample, &rows, &paces, left as f32);
                        left -= step;
                    }
                },
            );
        }
    }

    /// The root of the mean squared error.
    pub(crate) fn error<S: Subject>(&self, samples: &[Sample<S::Board>]) -> f32 {
        let mut rows = Vec::new();
        let squares = samples.iter().map(|sample| {
            self.find_rows::<S>(&sample.position, &mut rows);
            let phase = &self.phases[S::phase(&sample.position)];
            let sums = self.sum(&rows, phase[0]);
            (dot(&sums, &slopes(phase, &sums)) - target(sample)).powi(2)
        });
        (squares.sum::<f32>() / samples.len() as f32).sqrt()
    }

    #[inline(always)]
    fn find_rows<S: Subject>(&self, position: &S::Board, rows: &mut Vec<u32>) {
        rows.clear();
        S::features(
            position,
            #[inline(always)]
            |entry| rows.push(self.ties[entry]),
        );
    }

    #[inline(always)]
    fn sum(&self, rows: &[u32], mut sums: Row) -> Row {
        for &row in rows {
            add(&mut sums, &self.rows[row as usize].0, 1.0);
        }
        sums
    }

    #[inline(always)]
    fn learn<S: Subject>(
        &mut self,
        sample: &Sample<S::Board>,
        rows: &[u32],
        paces: &[f32],
        pace: f32,
    ) {
        let phase = S::phase(&sample.position);
        let sums = self.sum(rows, self.phases[phase][0]);
        let slopes = slopes(&self.phases[phase], &sums);
        let error = (target(sample) - dot(&sums, &slopes)).clamp(-GREATEST_ERROR, GREATEST_ERROR);
        let (row_step, phase_step) = (pace * ROW_RATE * error, pace * PHASE_RATE * error);
        for &row in rows {
            add(&mut self.rows[row as usize].0, &slopes, row_step * paces[row as usize]);
        }
        let [biases, weights, hinges] = &mut self.phases[phase];
        add(biases, &slopes, row_step * BIAS_PACE);
        add(weights, &sums, phase_step);
        add(hinges, &sums.map(|sum| sum.max(0.0)), phase_step);
    }

    fn paces<S: Subject>(&self, lessons: &[Sample<S::Board>]) -> Vec<f32> {
        const SAMPLING: usize = 8;
        let (mut counts, mut rows) = (vec![0_usize; self.rows.len()], Vec::new());
        for sample in lessons.iter().step_by(SAMPLING) {
            self.find_rows::<S>(&sample.position, &mut rows);
            rows.iter().for_each(|&row| counts[row as usize] += SAMPLING);
        }
        counts
            .into_iter()
            .map(|count| (COMMON_COUNT / (COMMON_COUNT + count as f32)).sqrt())
            .collect()
    }
}

/// `progress` runs from 0 to 1 over the phases.
fn first_phase(progress: f32) -> Phase {
    let ([mut biases, mut weights, mut hinges], mut rng) = ([[0.0; WIDTH]; 3], Rng::with_seed(1));
    for unit in 0..WIDTH {
        if unit < WAVES {
            weights[unit] = (PI * unit as f32 * progress).cos() / (1.0 + unit as f32);
        } else {
            hinges[unit] = if unit % 2 == 0 { FIRST_HINGE } else { -FIRST_HINGE };
            weights[unit] = -hinges[unit] / 2.0;
            biases[unit] = 2.0 * rng.f32() - 1.0;
        }
    }
    [biases, weights, hinges]
}

/// What each sum counts for.
#[inline(always)]
fn slopes([_, weights, hinges]: &Phase, sums: &Row) -> Row {
    std::array::from_fn(|unit| weights[unit] + if sums[unit] > 0.0 { hinges[unit] } else { 0.0 })
}

#[inline(always)]
fn dot(one: &Row, other: &Row) -> f32 {
    let halves: [f32; WIDTH / 2] = std::array::from_fn(|unit| {
        one[unit] * other[unit] + one[unit + WIDTH / 2] * other[unit + WIDTH / 2]
    });
    halves.iter().sum()
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row, factor: f32) {
    *sums = std::array::from_fn(|unit| sums[unit] + factor * row[unit]);
}

fn target<P>(sample: &Sample<P>) -> f32 {
    f32::from(sample.label) / UNIT as f32
}

#[cfg(test)]
mod tests {
    use othello::{Board, Position};

    use super::*;
    use crate::othello::Othello;

    #[test]
    fn a_fit_learns_a_rule_that_holds_on_unseen_games() {
        let mut rng = Rng::with_seed(1);
        let mut disc_leads = |count| {
            let positions = (0..count).map(|_| {
                let mut board = Board::default();
                for _ in 0..8 {
                    board.play_unchecked(rng.choice(board.legal_moves()).unwrap());
                }
                let lead =
                    board.disc_count(board.turn()) as i16 - board.disc_count(!board.turn()) as i16;
                Sample { position: board, label: 100 * lead }
            });
            Vec::from_iter(positions)
        };
        let mut samples = vec![Vec::new(); Othello::PHASES];
        samples[52] = disc_leads(3000);
        let (mut model, unseen) = (Model::blank::<Othello>(), disc_leads(200));
        let before = model.error::<Othello>(&unseen);
        model.fit::<Othello>(&samples, 8);
        assert!(model.error::<Othello>(&unseen) < before / 4.0);
    }
}
