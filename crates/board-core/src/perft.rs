use crate::Position;
use crate::internal::cpu::{AnyCpu, Cpu, Portable};

/// Counts the move sequences of exactly `depth` plies, ignoring draws by rule.
///
/// Published counts make this the usual test of a move generator. The last ply is counted with
/// [`Position::count_moves`], and nothing is cached.
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    perft_on(AnyCpu::detect(), position, depth)
}

/// As [`perft`], on one of the paths that this processor has.
pub fn perft_on<P: Position>(cpu: AnyCpu, position: &P, depth: u32) -> u64 {
    match (depth, cpu) {
        (0, _) => 1,
        (1, _) => position.count_moves() as u64,
        (2, _) => {
            let replies = |mv| after(Portable, *position, mv).count_moves() as u64;
            position.legal_moves().map(replies).sum()
        }
        (_, AnyCpu::Avx512(cpu)) => count(cpu, position, depth),
        (_, AnyCpu::Avx2(cpu)) => count(cpu, position, depth),
        (_, AnyCpu::Portable) => count(Portable, position, depth),
    }
}

/// The depth is at least 3, and the last two plies take no call.
fn count<P: Position>(cpu: impl Cpu, position: &P, depth: u32) -> u64 {
    cpu.run(
        #[inline(always)]
        || {
            sum_after_each(
                cpu,
                *position,
                #[inline(always)]
                |next| match depth {
                    3 => sum_after_each(
                        cpu,
                        next,
                        #[inline(always)]
                        |last| last.count_moves_on(cpu) as u64,
                    ),
                    _ => count(cpu, &{ next }, depth - 1),
                },
            )
        },
    )
}

#[inline(always)]
fn sum_after_each<P: Position>(cpu: impl Cpu, position: P, nodes: impl Fn(P) -> u64) -> u64 {
    position.legal_moves_on(cpu).fold(
        0,
        #[inline(always)]
        |sum, mv| sum + nodes(after(cpu, position, mv)),
    )
}

#[inline(always)]
fn after<P: Position>(cpu: impl Cpu, mut position: P, mv: P::Move) -> P {
    position.play_unchecked_on(cpu, mv);
    position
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
