//! State machines from an ordinary enum and a transition table.

#![no_std]
#![forbid(unsafe_code)]

pub mod bus;
pub mod chart;
mod machine;
mod outcome;
mod queue;
mod region;
mod runtime;
mod time;

pub use chart::Chart;
pub use fsm_macros::{StateMachine, state_machine};
pub use machine::{
    AsyncHandle, AsyncStart, AsyncStop, AsyncTick, Handle, Machine, Start, StateId, Stop, Tick,
    Timeout,
};
pub use outcome::{Outcome, Transition};
pub use time::{Time, TimeLiteral};

/// What generated code calls. It is not API, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::queue::{Queue, Replay};
    pub use crate::region::{
        Done, NoContext, NoError, NoTime, Offer, Synchronous, WithEvents, WithoutEvents,
    };
    pub use crate::runtime::{Soonest, byte_at, call_once, finish, keep_first, name_at};
}
