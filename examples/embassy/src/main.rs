//! An `async` machine that sleeps until an event or its next timeout, whichever comes first.
//! `cargo run` starts it under QEMU, and the exit status says whether it kept to the script.

#![no_std]
#![no_main]

mod script;
mod time_driver;
mod uplink;

use embassy_executor::Spawner;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_time::{Instant, WithTimeout};
use panic_semihosting as _;
use script::{Radio, Report};
use uplink::{Event, UplinkMachine};

static EVENTS: Channel<CriticalSectionRawMutex, Event, 4> = Channel::new();

#[embassy_executor::task]
async fn run_uplink(mut radio: Radio) {
    let mut uplink = UplinkMachine::start(&mut radio).await;
    let mut last = Instant::now();
    loop {
        // The timeout counts from the last tick, so the time spent in hooks is not added to it.
        let event = match uplink.next_timeout(&radio) {
            Some(wait) => EVENTS.receive().with_deadline(last.saturating_add(wait)).await.ok(),
            None => Some(EVENTS.receive().await),
        };
        // Tick first, or the sleep would count towards the state that the event leads to.
        let now = Instant::now();
        uplink.tick(&mut radio, now - last).await;
        last = now;
        if let Some(event) = event {
            uplink.handle(&mut radio, event).await;
        }
        script::report(Report::AsleepIn(uplink.id())).await;
    }
}

#[embassy_executor::main]
async fn main(spawner: Spawner) {
    time_driver::start(cortex_m::Peripherals::take().unwrap().SYST);
    spawner.spawn(run_uplink(Radio).unwrap());
    script::play().await;
}
