//! Time in `embassy-time`'s duration.

use super::{Time, TimeLiteral, ticks};
use embassy_time::{Duration, TICK_HZ};

impl Time for Duration {
    const ZERO: Self = Self::MIN;

    #[inline]
    fn advance(self, step: Self) -> Self {
        self.checked_add(step).unwrap_or(Self::MAX)
    }

    #[inline]
    fn since(self, earlier: Self) -> Self {
        self.checked_sub(earlier).unwrap_or(Self::MIN)
    }
}

/// Rounds up to a whole tick of the time driver.
impl<const NANOS: u64> TimeLiteral<NANOS> for Duration {
    // `from_nanos` can overflow on the way to a count that fits.
    const VALUE: Self = Self::from_ticks(ticks::at_least(NANOS, TICK_HZ, 1, u64::MAX));
}
