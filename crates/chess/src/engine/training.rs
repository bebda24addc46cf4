//! What training needs to see of a position. This is no promise.

pub use super::evaluation::{install, shipped_weights};
pub use super::inputs::{HEADER, INPUTS, OUTPUTS, WIDTH, for_each, for_each_change, output};
