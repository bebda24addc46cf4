//! The full-screen game, played in a real pseudo-terminal.

mod coaching;
mod leaving;
mod looks;
mod menu;
mod openings;
mod play;
mod positions;
mod practice;
mod study;
mod terminal;
