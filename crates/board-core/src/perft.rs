use crate::Position;
use crate::internal::cpu::{Avx2, Cpu, Portable};

/// Counts the move sequences of exactly `depth` plies, ignoring draws by rule.
///
/// Published counts make this the usual test of a move generator. The last ply is counted with
/// [`Position::count_moves`], and nothing is cached.
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    match (depth, Avx2::detect()) {
        (0, _) => 1,
        (1, _) => position.count_moves() as u64,
        (_, Some(cpu)) => count(cpu, position, depth),
        (_, None) => count(Portable, position, depth),
    }
}

fn count<P: Position>(cpu: impl Cpu, position: &P, depth: u32) -> u64 {
    cpu.run(
        #[inline(always)]
        || {
            position.legal_moves().fold(
                0,
                #[inline(always)]
                |nodes, mv| {
                    let mut next = *position;
                    next.play_unchecked(mv);
                    nodes
                        + if depth == 2 {
                            next.count_moves() as u64
                        } else {
                            count(cpu, &next, depth - 1)
                        }
                },
            )
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_game::Pile;

    #[test]
    fn finished_games_add_nothing_to_deeper_counts() {
        let pile = Pile::parse("2", ()).unwrap();
        // take 1, take 2, wait; then 2 + 0 + 3 replies.
        assert_eq!([0, 1, 2].map(|depth| perft(&pile, depth)), [1, 3, 5]);
    }
}
