//! A small program against each stable crate, as a user would write it.
//!
//! These hold the API to its promise: add to them, but never change one to make it compile. They
//! run with the workspace's tests, and `.ci/run` also builds them as a package outside it.

#![cfg(test)]

mod ai;
mod board_core;
mod checkers;
mod chess;
mod editor;
mod evaluator;
mod gomoku;
mod learning;
mod othello;
mod records;
mod stable_keys;
mod storing;
mod ttt;
