//! Short ways to write what a call should give.

use fsm_core::{Outcome, Transition};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// What `tick` returns for a transition.
pub fn moved<Id>(from: Id, to: Id) -> Option<Transition<Id>> {
    Some(Transition { from, to })
}

/// What `handle` returns for a transition.
pub fn changed<Id, Event>(from: Id, to: Id) -> Outcome<Id, Event> {
    Outcome::Changed(Transition { from, to })
}

struct Planned;

/// Unwinds like a panic, but prints nothing.
pub fn planned_panic() -> ! {
    resume_unwind(Box::new(Planned))
}

/// Whether `code` reached [`planned_panic`]. Any other panic fails the test.
pub fn hits_planned_panic<T>(code: impl FnOnce() -> T) -> bool {
    match catch_unwind(AssertUnwindSafe(code)) {
        Ok(_) => false,
        Err(payload) if payload.is::<Planned>() => true,
        Err(payload) => resume_unwind(payload),
    }
}
