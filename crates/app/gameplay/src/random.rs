//! Draws that a seed repeats on every platform. Those of `fastrand` go by the width of a pointer.

use fastrand::Rng;

/// One of the items, unless there is none.
pub(crate) fn choice<T>(rng: &mut Rng, items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = Vec::from_iter(items);
    (!items.is_empty()).then(|| items.swap_remove(rng.u64(..items.len() as u64) as usize))
}

pub(crate) fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for index in 1..items.len() {
        items.swap(index, rng.u64(..=index as u64) as usize);
    }
}
