//! What training needs to see of a position. This is no promise.

pub use super::evaluation::install;
pub use super::inputs::{INPUTS, OUTPUTS, WIDTH, for_each, output};
