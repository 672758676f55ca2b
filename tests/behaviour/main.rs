//! What machines do when they run, one topic to a module.

mod api;
mod deferral;
mod drops;
mod errors;
mod failures;
mod futures;
mod generics;
mod guards;
mod history;
mod hooks;
mod manual;
mod next_timeout;
mod regions;
mod rules;
mod sizes;
mod superstates;
mod time;
mod traits;
mod user_cases;
