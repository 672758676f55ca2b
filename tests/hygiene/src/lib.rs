//! Passes by compiling without a warning, under the strictest settings that a user may have.

#![no_std]
#![no_implicit_prelude]
#![forbid(
    unsafe_code,
    unused,
    nonstandard_style,
    missing_docs,
    unreachable_pub,
    unused_qualifications
)]
#![deny(warnings, clippy::pedantic)]

/// The machines as they stand.
pub mod plain {
    ::core::include!("machines.rs");
}
