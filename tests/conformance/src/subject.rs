//! What the driver needs of a compiled chart beyond the traits of `fsm-core`.

use crate::probe::Probe;
use fsm_core::{Handle, Stop, Tick, Timeout};
use model::chart::NodeId;
use model::event::Event;
use model::script::Format;
use serde::{Serialize, de::DeserializeOwned};

pub trait Subject:
    Handle<Probe, Event> + Tick<Probe, u32> + Timeout<Probe, u32> + Stop<Probe>
{
    /// Present if the machine can be saved.
    const CODEC: Option<Codec<Self>> = None;

    fn begin(probe: &mut Probe) -> Self;

    /// The variant and its field.
    fn read(state: &Self::State) -> (NodeId, Option<u8>);

    /// One bit for each superstate that the machine is in.
    fn superstates(&self) -> u32 {
        0
    }

    /// `elapsed()`, if the machine has it.
    fn clock(&self) -> Option<u32> {
        None
    }
}

pub struct Codec<M> {
    pub(crate) save: fn(&M, Format) -> Vec<u8>,
    pub(crate) load: fn(&[u8], Format) -> M,
}

impl<M: Serialize + DeserializeOwned> Codec<M> {
    pub const SERDE: Self = Self {
        save: |machine, format| match format {
            Format::Json => serde_json::to_vec(machine).expect("a machine saves as JSON"),
            Format::Postcard => postcard::to_stdvec(machine).expect("a machine saves as postcard"),
        },
        load: |bytes, format| match format {
            Format::Json => serde_json::from_slice(bytes).expect("a JSON save loads"),
            Format::Postcard => postcard::from_bytes(bytes).expect("a postcard save loads"),
        },
    };
}
