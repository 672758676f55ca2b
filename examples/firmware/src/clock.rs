//! Milliseconds from the core's own timer.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use cortex_m::peripheral::{SYST, syst::SystClkSource};

/// The time type of all the machines.
pub type Millis = fugit::MillisDurationU32;

const CORE_HZ: u32 = 16_000_000;

/// The count wraps a second after reset, not after 49 days, so code that mishandles it fails early.
const AT_RESET: u32 = 0_u32.wrapping_sub(1_000);

static COUNT: AtomicU32 = AtomicU32::new(AT_RESET);

/// A reading of the clock.
#[derive(Clone, Copy)]
pub struct Instant(u32);

impl Instant {
    pub const RESET: Self = Self(AT_RESET);

    pub fn now() -> Self {
        Self(COUNT.load(Relaxed))
    }

    pub fn since(self, earlier: Self) -> Millis {
        Millis::from_ticks(self.0.wrapping_sub(earlier.0))
    }
}

/// Makes the `SysTick` interrupt fire every millisecond.
pub fn start(mut timer: SYST) {
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(CORE_HZ / 1_000 - 1);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();
}

/// Counts a millisecond, and returns it. Only `SysTick` calls this, so it needs no `fetch_add`,
/// which Cortex-M0 lacks.
pub fn advance() -> Millis {
    COUNT.store(COUNT.load(Relaxed).wrapping_add(1), Relaxed);
    Millis::from_ticks(1)
}

/// Sleeps until `wait` has passed since `start`.
pub fn sleep(start: Instant, wait: Millis) {
    while Instant::now().since(start) < wait {
        cortex_m::asm::wfi();
    }
}
