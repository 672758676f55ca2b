//! A machine's named timers.

use super::Time;

/// A timer of the option `timers`, as a hook, a guard, an action or a target sees it.
///
/// It belongs to the machine, so it runs across states. `tick` counts it down, and at zero it is
/// *due* until an `on` rule fires for it or it is started or stopped.
///
/// ```
/// # use fsm_core::state_machine;
/// #[state_machine(
///     event = (),
///     time = dt: u32,
///     timers = [idle],
///     transitions = [
///         _ + ()     => Lit do idle.start(30),
///         Lit on idle => Dark,
///     ],
/// )]
/// enum Lamp {
///     #[initial]
///     Dark,
///     Lit,
/// }
///
/// let mut lamp = LampMachine::start();
/// lamp.handle(());
/// assert_eq!(lamp.next_timeout(), Some(30));
/// lamp.tick(30);
/// assert_eq!(lamp.id(), LampId::Dark);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Timer<T>(pub(super) Option<T>);

#[allow(clippy::inline_always, reason = "each is cheaper than a call, in an unoptimised build too")]
impl<T: Time> Timer<T> {
    /// Makes it due after `time`, whatever it was doing. A time that is not positive is up at once.
    #[inline(always)]
    pub fn start(&mut self, time: T) {
        self.0 = Some(if time > T::ZERO { time } else { T::ZERO });
    }

    /// Stops it, also if it is due.
    #[inline(always)]
    pub fn stop(&mut self) {
        self.0 = None;
    }

    /// Whether it has been started and is not yet due.
    #[inline(always)]
    #[must_use]
    pub fn is_running(&self) -> bool {
        matches!(self.0, Some(remaining) if remaining > T::ZERO)
    }

    /// The time until it is due, which is zero if it is, or `None` if it is stopped.
    #[inline(always)]
    #[must_use]
    pub fn remaining(&self) -> Option<T> {
        self.0
    }
}
