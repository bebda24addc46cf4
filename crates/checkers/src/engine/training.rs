//! What training needs to see of a position. This is no promise.

pub use super::evaluation::install;
pub use super::inputs::{ENGLISH, FLYING, Shape, WIDTH, for_each, output};
