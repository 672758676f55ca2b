//! Every machine whose time is not a float, and the bus. It prints nothing.

#![no_std]
#![no_main]

use link_proofs::{bus, image, port::Harmless, times};

image! {
    times::run_exact(&mut Harmless);
    if cfg!(feature = "containers") { bus::run() };
}
