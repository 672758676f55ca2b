//! The smallest firmware with a machine in it.

#![no_std]
#![no_main]

use core::time::Duration;
use cortex_m::{Peripherals, delay::Delay};
use cortex_m_semihosting::{debug, hprintln};
use fsm_core::state_machine;
use panic_semihosting as _;

#[state_machine(
    time = dt: Duration,
    transitions = [
        Heating after 300ms => Brewing,
        Brewing after 200ms => Ready,
    ],
)]
#[observe(|from, to| hprintln!("{} -> {}", from, to))]
enum Kettle {
    #[initial]
    Heating,
    Brewing,
    #[terminal]
    Ready,
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut delay = Delay::new(Peripherals::take().unwrap().SYST, 16_000_000);
    let mut kettle = KettleMachine::start();
    while !kettle.is_terminal() {
        delay.delay_ms(10);
        kettle.tick(Duration::from_millis(10));
    }
    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
