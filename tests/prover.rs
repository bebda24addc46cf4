//! Proofs in the games that have no margin.

mod checkers;
mod chess;
mod stones;

use ai::{Engine, Options};
use board_core::Position;
use gameplay::Playable;

fn engine<P: Playable>(threads: usize) -> Engine<P> {
    Engine::new(Options::new().threads(threads).hash_mb(1)).unwrap()
}

fn after<P: Position>(position: &P, moves: &[P::Move]) -> P {
    let mut next = *position;
    moves.iter().for_each(|&mv| next.play(mv).unwrap());
    next
}
