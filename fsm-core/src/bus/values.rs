//! What the methods of a bus return.

use core::fmt;
use core::num::NonZeroU64;

/// Names one subscription, so that it can be [ended](super::Bus::unsubscribe).
///
/// A bus never gives out the same one twice, so one that has ended stays harmless for ever. It
/// means nothing to another bus, where it may name some other listener. Dropping it ends nothing.
///
/// ```
#[doc = bell!()]
/// let mut bus: Bus<Bell, &str, 1, 1> = Bus::new();
/// let old = bus.subscribe(Bell::Door, "butler").unwrap();
/// bus.unsubscribe(old);
///
/// let new = bus.subscribe(Bell::Door, "butler").unwrap();
/// assert_ne!(old, new);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Subscription(NonZeroU64);

impl Subscription {
    pub(super) const FIRST: Self = Self(NonZeroU64::MIN);

    /// Running out would take centuries, and even then the count does not wrap.
    pub(super) fn successor(self) -> Option<Self> {
        self.0.checked_add(1).map(Self)
    }
}

/// The messages that were waiting when [`Bus::round`](super::Bus::round) was called.
///
/// It borrows nothing. Once they have been delivered it is spent, and delivers no more.
///
/// ```
#[doc = bell!()]
/// let mut bus: Bus<Bell, &str, 1, 1> = Bus::new();
/// bus.subscribe(Bell::Door, "butler").unwrap();
///
/// let too_early = bus.round();
/// bus.publish(Bell::Door).unwrap();
/// assert!(bus.deliver(too_early).is_none());
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a round does nothing until it is given to `Bus::deliver`"]
pub struct Round {
    /// How many messages will have left the bus when the round is over.
    pub(super) end: u64,
}

/// One message for one listener.
///
/// ```
#[doc = bell!()]
/// let mut bus: Bus<Bell, &str, 1, 1> = Bus::new();
/// bus.subscribe(Bell::Fire, "guest").unwrap();
/// bus.publish(Bell::Fire).unwrap();
///
/// let round = bus.round();
/// while let Some(Delivery { listener, message, subscription, .. }) = bus.deliver(round) {
///     assert_eq!((listener, message), ("guest", Bell::Fire));
///     bus.unsubscribe(subscription); // once is enough
/// }
/// assert_eq!(bus.subscriptions(), 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Delivery<M, L> {
    /// Who it is for.
    pub listener: L,
    /// What was published.
    pub message: M,
    /// The subscription that it came through.
    pub subscription: Subscription,
}

/// A message or a listener that a bus had no room for.
///
/// ```
#[doc = bell!()]
/// let mut bus: Bus<Bell, &str, 1, 1> = Bus::new();
/// bus.subscribe(Bell::Door, "butler").unwrap();
/// assert_eq!(bus.subscribe(Bell::Door, "maid"), Err(Full("maid")));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Full<T>(pub T);

// By hand, so that `unwrap` and `?` need nothing of `T`.
impl<T> fmt::Debug for Full<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Full(..)")
    }
}

impl<T> fmt::Display for Full<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the bus is full")
    }
}

impl<T> core::error::Error for Full<T> {}

#[cfg(feature = "defmt")]
impl<T> defmt::Format for Full<T> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Full(..)");
    }
}

#[cfg(test)]
mod tests {
    use super::{NonZeroU64, Subscription};

    #[test]
    fn the_last_subscription_has_no_successor() {
        assert_eq!(Subscription(NonZeroU64::MAX).successor(), None);
    }
}
