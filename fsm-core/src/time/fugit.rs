//! Time in `fugit`'s durations.

use super::{Time, TimeLiteral, ticks};
use fugit::Duration;

macro_rules! durations {
    ($($(#[$attribute:meta])* $ticks:ty),*) => {$(
        impl<const NOM: u64, const DENOM: u64> Time for Duration<$ticks, NOM, DENOM> {
            const ZERO: Self = Self::from_ticks(0);

            #[inline]
            fn advance(self, step: Self) -> Self {
                Self::from_ticks(self.as_ticks().saturating_add(step.as_ticks()))
            }

            #[inline]
            fn since(self, earlier: Self) -> Self {
                Self::from_ticks(self.as_ticks().saturating_sub(earlier.as_ticks()))
            }
        }

        $(#[$attribute])*
        impl<const NOM: u64, const DENOM: u64, const NANOS: u64> TimeLiteral<NANOS>
            for Duration<$ticks, NOM, DENOM>
        {
            #[allow(clippy::cast_possible_truncation, reason = "`at_least` checks that it fits")]
            const VALUE: Self = Self::from_ticks(
                ticks::at_least(NANOS, DENOM, NOM, <$ticks>::MAX as u64) as $ticks
            );
        }
    )*};
}

durations!(
    /// Rounds up to a whole tick.
    ///
    /// ```
    /// # use fsm_core::TimeLiteral;
    /// let four_seconds = <fugit::NanosDurationU32 as TimeLiteral<4_000_000_000>>::VALUE;
    /// assert_eq!(four_seconds.as_secs(), 4);
    /// ```
    ///
    /// A literal that the type cannot hold stops `cargo build` (`cargo check` does not see it):
    ///
    /// ```compile_fail,E0080
    /// # use fsm_core::TimeLiteral;
    /// let five_seconds = <fugit::NanosDurationU32 as TimeLiteral<5_000_000_000>>::VALUE;
    /// ```
    u32,
    /// Rounds up to a whole tick. A literal that the type cannot hold does not compile.
    u64
);
