use super::Event;
use crate::machines::{Machine, Trace};

macro_rules! spell {
    ($($state:ident $function:ident { $($event:ident => $target:ident),* })*) => {
        smlang::statemachine! {
            derive_events: [Clone, Copy],
            transitions: { * $($($state + $event = $target,)*)* }
        }
    };
}

with_table!(spell);

struct Table;

impl StateMachineContext for Table {}

impl From<Event> for Events {
    fn from(event: Event) -> Self {
        match event {
            Event::E0 => Self::E0,
            Event::E1 => Self::E1,
            Event::E2 => Self::E2,
            Event::E3 => Self::E3,
            Event::E4 => Self::E4,
            Event::E5 => Self::E5,
            Event::E6 => Self::E6,
            Event::E7 => Self::E7,
        }
    }
}

pub struct Subject(StateMachine<Table>);

impl Machine for Subject {
    type Context = Trace;
    type Event = Events;

    fn start(_: &mut Trace) -> Self {
        Self(StateMachine::new(Table))
    }

    #[inline(always)]
    fn step(&mut self, trace: &mut Trace, event: Events) {
        let _ = self.0.process_event(event);
        trace.note(u32::from(matches!(self.0.state(), States::A)));
    }
}
