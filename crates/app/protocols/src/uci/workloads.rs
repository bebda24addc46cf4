//! `go perft` and `bench`: fixed amounts of work, by which builds are compared.

use std::time::{Duration, Instant};

use chess::{Board, Game, Position, perft};
use gameplay::{Kind, Limits, Options, Query, StopHandle};

use crate::server::{Connection, Reaction, Release};
use crate::words::speed;

/// Half a result is worth nothing, so these get longer than a search once the input has ended.
const RELEASE: Release = Release::Done(Duration::from_secs(60));
/// A count of this depth is too short to need stopping.
const UNBROKEN_DEPTH: u32 = 4;
const MAX_PERFT_DEPTH: u32 = 100;
const BENCH_DEPTH: u32 = 10;
const BENCH_HASH_MB: usize = 16;
const BENCH_POSITIONS: [&str; 6] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - -",
    "2r2rk1/1b2qppp/p3pn2/1p6/3P4/1BN1Q3/PP3PPP/3RR1K1 w - -",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -",
    "8/5pk1/6p1/3B3p/1n5P/5KP1/5P2/8 b - -",
];

/// Scripts send `quit` right behind these commands, so it waits its turn.
fn react(line: &str) -> Reaction {
    match super::server::react(line) {
        Reaction::Stop => Reaction::Stop,
        _ => Reaction::Wait,
    }
}

pub(super) fn divide(board: Board, depth: u32, gui: &mut Connection<'_>) -> Result<(), String> {
    let (depth, stop) = (depth.clamp(1, MAX_PERFT_DEPTH), StopHandle::new());
    let total = gui.run_search(&stop, RELEASE, react, |send| {
        let counts = board.legal_moves().map(|mv| {
            let nodes = count(after(board, mv), depth - 1, &stop)?;
            send(format!("{}: {nodes}", board.uci_text(mv)));
            Some(nodes)
        });
        counts.sum::<Option<u64>>()
    })?;
    gui.send(format_args!("\nNodes searched: {}\n", total.ok_or("the count was stopped")?));
    Ok(())
}

fn count(board: Board, depth: u32, stop: &StopHandle) -> Option<u64> {
    match depth {
        _ if stop.is_stopped() => None,
        ..=UNBROKEN_DEPTH => Some(perft(&board, depth)),
        _ => board.legal_moves().map(|mv| count(after(board, mv), depth - 1, stop)).sum(),
    }
}

fn after(mut board: Board, mv: chess::Move) -> Board {
    board.play_unchecked(mv);
    board
}

/// Searches on one thread with a new table, so that the nodes change only if the search does.
pub(super) fn bench(
    kind: Kind,
    depth: Option<u32>,
    gui: &mut Connection<'_>,
) -> Result<(), String> {
    let query = Query::new(Limits::new().depth(depth.unwrap_or(BENCH_DEPTH)));
    let options = Options::new().threads(1).hash_mb(BENCH_HASH_MB);
    let mut engine = kind.analyst(options).map_err(|error| error.to_string())?;
    let started = Instant::now();
    let nodes = gui.run_search(&query.stop, RELEASE, react, |_| {
        let games = BENCH_POSITIONS.iter().flat_map(|fen| fen.parse()).map(Game::from_position);
        games
            .map(|game| Ok(engine.analyse(kind.erase(&game)?, &query, None).nodes))
            .sum::<Result<_, String>>()
    })??;
    if query.stop.is_stopped() {
        return Err("the bench was stopped".to_owned());
    }
    gui.send(format_args!("{nodes} nodes {} nps", speed(nodes, started.elapsed())));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bench_position_is_legal() {
        for fen in BENCH_POSITIONS {
            assert_eq!(fen.parse::<Board>().unwrap().to_string(), format!("{fen} 0 1"));
        }
    }
}
