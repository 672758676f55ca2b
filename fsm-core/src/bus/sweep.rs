//! Removal from a vector in one pass. With overflow checks on, `Vec::retain` would link a panic.

use core::mem;
use heapless::Vec;

/// Removes the items for which `keep` is false. It is also told how many it has kept so far.
pub(super) fn sweep<T, const N: usize>(
    items: &mut Vec<T, N>,
    mut keep: impl FnMut(&T, usize) -> bool,
) {
    let mut sweep = Sweep { items, kept: 0, seen: 0 };
    while let Some(item) = sweep.items.get(sweep.seen) {
        if keep(item, sweep.kept) {
            sweep.keep_next();
        } else {
            sweep.seen = sweep.seen.wrapping_add(1);
        }
    }
}

/// The items in `kept..seen` are to go. Dropping it removes them, even if `keep` has panicked.
struct Sweep<'a, T, const N: usize> {
    items: &'a mut Vec<T, N>,
    kept: usize,
    seen: usize,
}

impl<T, const N: usize> Sweep<'_, T, N> {
    fn keep_next(&mut self) {
        self.seen = self.seen.wrapping_add(1);
        if let Some([unwanted, .., next]) = self.items.get_mut(self.kept..self.seen) {
            mem::swap(unwanted, next);
        }
        self.kept = self.kept.wrapping_add(1);
    }
}

impl<T, const N: usize> Drop for Sweep<'_, T, N> {
    fn drop(&mut self) {
        while self.seen < self.items.len() {
            self.keep_next();
        }
        while self.items.len() > self.kept {
            self.items.pop();
        }
    }
}
