//! The procedural macros of `fsm-core`.
