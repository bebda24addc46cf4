//! The rules of ttt.
