//! The full-screen game, played in a real pseudo-terminal.

mod leaving;
mod looks;
mod menu;
mod play;
mod terminal;
