//! A message bus with no heap, for machines that should not know about each other.
//!
//! The [`Bus`] never calls a listener. A listener is a small value that says who is meant: an
//! index, an entity, a `fn` pointer. The bus's owner takes out one [`Delivery`] at a time and acts
//! on it. Nothing stays borrowed in between, so the bus can live in the context that the machines
//! are given, and their hooks can publish, subscribe and unsubscribe.
//!
//! ```
//! use fsm_core::bus::{Bus, Message};
//!
//! #[derive(Clone, Debug, PartialEq)]
//! enum Noise {
//!     Blast { radius: u8 },
//!     Footstep,
//! }
//!
//! #[derive(PartialEq)]
//! enum Volume {
//!     Loud,
//!     Quiet,
//! }
//!
//! impl Message for Noise {
//!     type Topic = Volume;
//!
//!     fn topic(&self) -> Volume {
//!         match self {
//!             Noise::Blast { .. } => Volume::Loud,
//!             Noise::Footstep => Volume::Quiet,
//!         }
//!     }
//! }
//!
//! let mut bus: Bus<Noise, &str, 4, 8> = Bus::new();
//! bus.subscribe(Volume::Loud, "guard")?;
//! bus.subscribe(Volume::Quiet, "dog")?;
//! bus.subscribe(Volume::Loud, "dog")?;
//!
//! bus.publish(Noise::Footstep)?;
//! bus.publish(Noise::Blast { radius: 3 })?;
//!
//! let mut heard = Vec::new();
//! let round = bus.round();
//! while let Some(delivery) = bus.deliver(round) {
//!     heard.push((delivery.listener, delivery.message));
//! }
//!
//! let blast = Noise::Blast { radius: 3 };
//! assert_eq!(heard, [("dog", Noise::Footstep), ("guard", blast.clone()), ("dog", blast)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// The hidden start of an example: a message type that is its own topic.
macro_rules! bell {
    () => {
        "# use fsm_core::bus::*;
# #[derive(Clone, Copy, Debug, PartialEq)]
# enum Bell { Door, Fire }
# impl Message for Bell {
#     type Topic = Bell;
#     fn topic(&self) -> Bell { *self }
# }"
    };
}

mod dispatch;
mod sweep;
mod values;

pub use dispatch::Bus;
pub use values::{Delivery, Full, Round, Subscription};

/// What a [`Bus`] carries: usually an enum, with a variant and a payload for each kind of news.
///
/// A message names its own topic, so a payload cannot be sent under the wrong one. One without a
/// payload can be its own topic:
///
/// ```
/// use fsm_core::bus::Message;
///
/// #[derive(Clone, Copy, PartialEq)]
/// enum Bell {
///     Door,
///     Fire,
/// }
///
/// impl Message for Bell {
///     type Topic = Bell;
///
///     fn topic(&self) -> Bell {
///         *self
///     }
/// }
/// ```
pub trait Message {
    /// What a listener subscribes to. With `()`, every listener hears every message.
    type Topic: PartialEq;

    /// The topic of this message. It should be the same each time it is asked for.
    fn topic(&self) -> Self::Topic;
}
