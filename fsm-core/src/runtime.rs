//! Small pieces of logic that generated code would otherwise repeat.

use crate::Time;

/// Notes the error of a hook or an action, unless the call already has one.
#[inline]
pub fn keep_first<E>(first: &mut Option<E>, result: Result<(), E>) {
    if let (None, Err(error)) = (&first, result) {
        *first = Some(error);
    }
}

/// The result of a call that ran to its end.
///
/// # Errors
///
/// The first error that the call noted.
#[inline]
pub fn finish<T, E>(value: T, first: Option<E>) -> Result<T, E> {
    match first {
        None => Ok(value),
        Some(error) => Err(error),
    }
}

/// Calls a closure as `FnOnce`, which lets borrows of what it captured leave it.
#[inline]
pub fn call_once<T>(code: impl FnOnce() -> T) -> T {
    code()
}

/// Looks a name up with no bounds check that could panic.
#[inline]
#[must_use]
pub const fn name_at(names: &[&'static str], index: usize) -> &'static str {
    match names.split_at_checked(index) {
        Some((_, [name, ..])) => name,
        _ => "",
    }
}

/// Reads a cell of a lookup table with no bounds check that could panic.
#[allow(clippy::inline_always, reason = "it runs for every event of an unoptimised build too")]
#[inline(always)]
#[must_use]
pub const fn byte_at<const N: usize>(table: &[u8; N], index: usize) -> u8 {
    if index < N { table[index] } else { 0 }
}

/// The least of the waits that `next_timeout` finds.
pub struct Soonest<T>(pub Option<T>);

impl<T: Time> Soonest<T> {
    /// Counts a wait.
    #[inline]
    pub fn wait(&mut self, wait: Option<T>) {
        match (self.0, wait) {
            (Some(least), Some(wait)) if least <= wait => {}
            (_, None) => {}
            _ => self.0 = wait,
        }
    }

    /// Counts a rule that acts as soon as `clock` reaches `limit`.
    #[inline]
    pub fn due_at(&mut self, clock: T, limit: T) {
        // Neither holds for NaN, which never comes due.
        if clock < limit || clock >= limit {
            self.wait(Some(limit.since(clock)));
        }
    }

    /// Counts a guarded `after`. Once its time is up it waits for its guard, not for the clock.
    #[inline]
    pub fn guarded_at(&mut self, clock: T, limit: T) {
        if clock < limit {
            self.wait(Some(limit.since(clock)));
        }
    }
}
