//! What `tick`, `handle` and `feed` report.

mod feed_error;
mod result;

pub use feed_error::FeedError;
pub use result::{OutcomeExt, QueueFull};

/// A completed move between two states. Both ids are the same after a rule back to its own source.
///
/// ```
/// # use fsm_core::Transition;
/// let Transition { from, to } = Transition { from: "Open", to: "Snap" };
/// assert_eq!((from, to), ("Open", "Snap"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Transition<Id> {
    /// The state that was left.
    pub from: Id,
    /// The state that was entered.
    pub to: Id,
}

/// What became of an event given to `handle`.
///
/// The five cases are all there will be, so a `match` on them needs no catch-all.
/// [`OutcomeExt::into_result`] turns a full queue into an error for `?`.
///
/// ```
/// # use fsm_core::Outcome;
/// let outcome: Outcome<u8, &str> = Outcome::Ignored("knock");
/// assert_eq!(outcome.transition(), None);
/// assert_eq!(outcome.into_event(), Some("knock"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Outcome<Id, Event> {
    /// A rule with a target fired. If deferred events caused more transitions, this is the first.
    Changed(Transition<Id>),
    /// A rule without a target took the event, or a region took or deferred it.
    Stayed,
    /// The event waits in the queue, to be offered again after the next transition.
    Deferred,
    /// No rule fits. The event is handed back.
    Ignored(Event),
    /// A rule would defer the event, but the queue has no room. The event is handed back.
    QueueFull(Event),
}

impl<Id: Copy, Event> Outcome<Id, Event> {
    /// The transition, if there was one.
    pub const fn transition(&self) -> Option<Transition<Id>> {
        match self {
            Self::Changed(transition) => Some(*transition),
            _ => None,
        }
    }

    /// The event, if it was handed back.
    pub fn into_event(self) -> Option<Event> {
        match self {
            Self::Ignored(event) | Self::QueueFull(event) => Some(event),
            _ => None,
        }
    }
}
