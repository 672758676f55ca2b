//! The error of `feed`.

use core::fmt;

/// The error of a guard, a hook or an action, and how far `feed` had got.
///
/// It prints as the error that it holds.
///
/// ```
/// use fsm_core::outcome::FeedError;
/// use fsm_core::state_machine;
///
/// #[state_machine(
///     context = total: u8,
///     event = u8,
///     error = &'static str,
///     methods = [feed],
///     transitions = [
///         Adding + 0 => Done,
///         Adding + n do *total = total.checked_add(n).ok_or("too much")?,
///     ],
/// )]
/// enum Sum {
///     #[initial]
///     Adding,
///     #[terminal]
///     Done,
/// }
///
/// let mut total = 0;
/// let mut sum = SumMachine::start(&mut total).unwrap();
/// let failed = sum.feed(&mut total, &[200, 100, 5]);
/// assert_eq!(failed, Err(FeedError { count: 2, error: "too much" }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct FeedError<E> {
    /// How many bytes were handled, the one that failed included.
    pub count: usize,
    /// What `handle` would have returned for that byte.
    pub error: E,
}

impl<E: fmt::Display> fmt::Display for FeedError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl<E: core::error::Error> core::error::Error for FeedError<E> {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        self.error.source()
    }
}
