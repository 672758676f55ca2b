//! A chart in the languages of the two things that run it.

mod rust_enum;
mod rust_module;
mod rust_rule;
mod xstate;

pub use rust_enum::enums;
pub use rust_module::modules;
pub use xstate::xstate_job;

use crate::chart::Chart;
use crate::trace::Code;

/// The arguments with which a piece of code tells the probe where it is and what it sees.
fn probe_arguments(chart: &Chart, code: Code, values: &[&str]) -> String {
    format!("Site({}, Code::{code:?}), &[{}]", chart.machine, values.join(", "))
}

/// The texts whose condition holds.
fn present<const N: usize>(texts: [(bool, &str); N]) -> Vec<&str> {
    texts.into_iter().filter_map(|(wanted, text)| wanted.then_some(text)).collect()
}
