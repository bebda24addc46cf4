//! What holds a level back. It counts plies and nodes, not time, so it is the same on every machine.

use fastrand::Rng;

/// How a player of some skill falls short.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Handicap {
    /// The plies that it looks ahead on average. At 0 it judges a move by its looks, and sees no reply.
    depth: f64,
    nodes: f64,
    /// How many of the best moves it chooses among.
    choices: f64,
    /// The most by which it may misjudge each of them, in units of the game's chance scale.
    noise: f64,
}

/// The handicaps at skill 0, 10 and so on to 100. Those between are interpolated.
const ANCHORS: [Handicap; 11] = [
    Handicap { depth: 0.0, nodes: 4_000.0, choices: 30.0, noise: 16.0 },
    Handicap { depth: 0.1, nodes: 4_000.0, choices: 16.0, noise: 6.0 },
    Handicap { depth: 0.4, nodes: 4_000.0, choices: 10.0, noise: 3.0 },
    Handicap { depth: 0.7, nodes: 4_000.0, choices: 7.0, noise: 1.8 },
    Handicap { depth: 1.0, nodes: 4_000.0, choices: 5.0, noise: 1.1 },
    Handicap { depth: 1.8, nodes: 4_000.0, choices: 4.0, noise: 0.7 },
    Handicap { depth: 2.8, nodes: 5_000.0, choices: 4.0, noise: 0.45 },
    Handicap { depth: 4.0, nodes: 7_000.0, choices: 3.0, noise: 0.3 },
    Handicap { depth: 5.5, nodes: 10_000.0, choices: 3.0, noise: 0.17 },
    Handicap { depth: 8.0, nodes: 20_000.0, choices: 2.0, noise: 0.08 },
    Handicap { depth: 13.0, nodes: 50_000.0, choices: 2.0, noise: 0.02 },
];

/// First moves whose scores lie this close all get played.
const LEAST_VARIETY: f64 = 30.0;

/// How one move is thought about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Effort {
    /// The plies and the nodes, unless only the caller limits them.
    pub(super) reach: Option<(u32, u64)>,
    pub(super) choices: usize,
    pub(super) noise: f64,
}

impl Effort {
    pub(super) const FULL: Self = Self { reach: None, choices: 1, noise: 0.0 };

    /// Whether no reply is looked at.
    pub(super) fn is_glance(self) -> bool {
        matches!(self.reach, Some((0, _)))
    }

    /// With enough choice among sound moves that games don't all begin alike.
    pub(super) fn varied(self, level_scale: i32) -> Self {
        let least_noise = (LEAST_VARIETY / f64::from(level_scale)).max(0.15);
        Self { choices: self.choices.max(4), noise: self.noise.max(least_noise), ..self }
    }
}

impl Handicap {
    /// `skill` runs from 0 to 100.
    pub(super) fn at(skill: u8) -> Self {
        let index = usize::from(skill / 10).min(ANCHORS.len() - 2);
        let (low, high) = (ANCHORS[index], ANCHORS[index + 1]);
        let share = (f64::from(skill) / 10.0 - index as f64).min(1.0);
        let between = |part: fn(Self) -> f64| part(low) + share * (part(high) - part(low));
        Self {
            depth: between(|it| it.depth),
            nodes: between(|it| it.nodes),
            choices: between(|it| it.choices),
            noise: between(|it| it.noise),
        }
    }

    /// Attention varies: a depth of 2.8 is three plies on four moves out of five, and else two.
    pub(super) fn draw_effort(self, rng: &mut Rng) -> Effort {
        let [depth, choices] = [self.depth, self.choices].map(|mean| mean + rng.f64());
        let reach = Some((depth as u32, self.nodes as u64));
        Effort { reach, choices: choices as usize, noise: self.noise }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_skill_is_never_a_greater_handicap() {
        for (weaker, stronger) in
            (0..100).map(|skill| (Handicap::at(skill), Handicap::at(skill + 1)))
        {
            assert!(weaker.depth < stronger.depth && weaker.nodes <= stronger.nodes);
            assert!(weaker.choices >= stronger.choices && weaker.noise > stronger.noise);
        }
        assert_eq!(Handicap::at(100), Handicap::at(255));
    }

    #[test]
    fn a_fraction_of_a_ply_is_a_share_of_the_moves() {
        let mut rng = Rng::with_seed(1);
        let glances = (0..1000).filter(|_| Handicap::at(30).draw_effort(&mut rng).is_glance());
        assert!((250..350).contains(&glances.count()));
    }
}
