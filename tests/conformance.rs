//! What every game has to satisfy, checked on random games of each of its variants.

mod editing;
mod engine;
mod evaluator;
mod learning;
mod rules;
mod storing;
mod view;
