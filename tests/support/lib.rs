//! What the test suites share.

mod ledger;
mod log;
mod outcomes;
#[cfg(doctest)]
mod pages;

pub use ledger::{Ledger, Token};
pub use log::Log;
pub use outcomes::{changed, hits_planned_panic, moved, planned_panic};
