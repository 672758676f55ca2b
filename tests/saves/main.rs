//! Saving and loading machines with serde, in JSON and in postcard.

mod damaged;
mod evolution;
mod formats;
mod generics;
mod miner;
mod round_trip;
mod samples;
