//! The calls that a run makes between `start` and `stop`.

use crate::dice::Dice;
use crate::event::Event;
use crate::trace::{Code, Site};

#[derive(Clone, Debug)]
pub enum Step {
    Tick(Inputs, u32),
    Handle(Inputs, Event),
    Save(Format),
    /// Replaces the machine with the last save.
    Load,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Postcard,
}

/// What the context holds during one call.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs(pub u32);

/// The field that `start` is given, if the initial state has one.
pub const INITIAL_FIELD: u8 = 42;

impl Inputs {
    /// Whether the guard at this site holds.
    pub fn allows(self, site: Site) -> bool {
        self.0 >> Self::bit_of(site) & 1 == 1
    }

    pub fn bit_of(site: Site) -> usize {
        let Site(machine, Code::Guard(label)) = site else {
            panic!("{site:?} is not a guard");
        };
        (label + 7 * machine) % 32
    }

    /// The time that an `after` or `every` reads from the context.
    pub fn wait(self) -> u32 {
        self.0 % 3 + 2
    }

    /// What an `if let` guard binds.
    pub fn drawn(self) -> u32 {
        self.0 % 1000
    }

    /// The field that a target is built with.
    pub fn field(self) -> u8 {
        self.0.to_le_bytes()[1]
    }
}

pub(crate) fn event(dice: &mut Dice) -> Step {
    let event = dice.pick(Event::all()).expect("there are events");
    Step::Handle(Inputs(dice.number(0..=u32::MAX)), event)
}

pub(crate) fn tick(dice: &mut Dice) -> Step {
    let step = match dice.number(0..=999) {
        // Saturates every clock that is running.
        0..3 => u32::MAX,
        3..60 => dice.number(4..=12),
        _ => dice.number(0..=2),
    };
    Step::Tick(Inputs(dice.number(0..=u32::MAX)), step)
}
