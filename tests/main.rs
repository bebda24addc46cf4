//! The tests that span crates, in one binary. The `cli` package runs them.

// Helpers of tests may unwrap, as tests do.
#![allow(clippy::unwrap_used)]

#[macro_use]
mod support;

mod architecture;
mod backup;
mod books;
mod chess_engine;
mod coaching;
mod collections;
mod commands;
mod conformance;
mod controller;
mod lessons;
mod levels;
mod limits;
mod line_mode;
mod matches;
mod openings;
mod outside;
mod players;
mod progress;
mod protocols;
mod prover;
mod puzzles;
mod records;
mod saves;
#[cfg(unix)]
mod screen;
mod search;
mod serve;
mod solver;
mod stress;
#[cfg(any(target_arch = "x86_64", target_vendor = "apple"))]
mod syzygy;
