//! What training needs to see of a position. This is no promise.

pub use super::evaluation::FILE as WEIGHTS_FILE;
pub use super::inputs::{INPUTS, OUTPUTS, WIDTH, for_each, output};
