use super::{Button, LONG, Report, SETTLE};
use crate::machines::Machine;
use fsm_core::state_machine;

#[state_machine(
    context = button: Button,
    time = dt: u32,
    transitions = [
        Up if button.is_down           => Falling,
        Falling if !button.is_down     => Up,
        Falling after SETTLE           => Down do button.report(Report::Press),
        Down | Held if !button.is_down => Rising,
        Down after LONG                => Held do button.report(Report::LongPress),
        Rising if button.is_down       => Rising,
        Rising after SETTLE            => Up do button.report(Report::Release),
    ],
)]
pub enum Debouncer {
    #[initial]
    Up,
    Falling,
    Down,
    Held,
    Rising,
}

pub type Subject = DebouncerMachine;

impl Machine for Subject {
    type Context = Button;
    type Event = u32;

    fn start(button: &mut Button) -> Self {
        DebouncerMachine::start(button)
    }

    #[inline(always)]
    fn step(&mut self, button: &mut Button, dt: u32) {
        self.tick(button, dt);
    }
}
