//! Time in the types of `core`.

#![allow(clippy::inline_always, reason = "these run in every tick of an unoptimised build too")]

use super::{Time, TimeLiteral};
use core::time::Duration;

macro_rules! saturating {
    ($($ty:ty = $zero:expr),*) => {$(
        impl Time for $ty {
            const ZERO: Self = $zero;

            #[inline(always)]
            fn advance(self, step: Self) -> Self {
                self.saturating_add(step)
            }

            #[inline(always)]
            fn since(self, earlier: Self) -> Self {
                self.saturating_sub(earlier)
            }
        }
    )*};
}

saturating!(u8 = 0, u16 = 0, u32 = 0, u64 = 0, u128 = 0, usize = 0, Duration = Duration::ZERO);

impl<const NANOS: u64> TimeLiteral<NANOS> for Duration {
    const VALUE: Self = Duration::from_nanos(NANOS);
}

macro_rules! seconds {
    ($($ty:ty),*) => {$(
        impl Time for $ty {
            const ZERO: Self = 0.0;

            #[inline(always)]
            fn advance(self, step: Self) -> Self {
                // Steps this long are lost to rounding before their sum reaches infinity, which
                // JSON cannot save. Capping the step, not the sum, lets a loop do it only once.
                const LONGEST: $ty = <$ty>::MAX * <$ty>::EPSILON / 16.0;
                let step = if step > 0.0 { step } else { 0.0 };
                self + if step < LONGEST { step } else { LONGEST }
            }

            #[inline(always)]
            fn since(self, earlier: Self) -> Self {
                if self > earlier { self - earlier } else { 0.0 }
            }
        }

        impl<const NANOS: u64> TimeLiteral<NANOS> for $ty {
            #[allow(
                clippy::cast_possible_truncation,
                clippy::cast_precision_loss,
                reason = "the nearest float is what the user would have written"
            )]
            const VALUE: Self = (NANOS as f64 / 1e9) as $ty;
        }
    )*};
}

seconds!(f32, f64);
