//! A button, a blinker and a frame parser on Cortex-M. `cargo run` starts it under QEMU.
//!
//! A click makes the lamp blink fast, a double click slowly, and a long press turns it off. The
//! board plays a script, and the exit status says whether the firmware did what the script expects.

#![no_std]
#![no_main]

mod blinker;
mod board;
mod button;
mod clock;
mod debounce;
mod input;
mod parser;
mod script;

use blinker::{BlinkerMachine, Command};
use button::Gesture;
use clock::{Instant, Millis};
use heapless::spsc::Queue;
use input::Input;
use panic_semihosting as _;
use parser::{FrameError, ParserMachine, Payload};
use script::Report;

/// How often the main loop runs. It divides neither blink period, so most toggles come late.
const PASS: Millis = Millis::from_ticks(7);

#[cortex_m_rt::entry]
fn main() -> ! {
    let queue = cortex_m::singleton!(: Queue<Input, 16> = Queue::new()).unwrap();
    let (producer, mut inputs) = queue.split();
    input::connect(producer);

    let (mut lamp, mut frame) = (board::LampPin::default(), None);
    let Ok(mut blinker) = BlinkerMachine::start(&mut lamp);
    let mut parser = ParserMachine::start(&mut frame);

    let mut last = Instant::now();
    clock::start(cortex_m::Peripherals::take().unwrap().SYST);
    loop {
        clock::sleep(last, PASS);
        let now = Instant::now();
        let step = now.since(last);
        last = now;

        // Time first: it passed in the states that the inputs are about to end.
        let Ok(_) = blinker.tick(&mut lamp, step);
        parser.tick(&mut frame, step);
        report(frame.take());

        while let Some(input) = inputs.dequeue() {
            match input {
                Input::Gesture(gesture) => {
                    script::check(Report::Gesture(gesture));
                    let Ok(_) = blinker.handle(&mut lamp, command_for(gesture));
                }
                Input::Byte(byte) => {
                    parser.handle(&mut frame, byte);
                    report(frame.take());
                }
            }
        }
        script::exit_at_end();
    }
}

fn command_for(gesture: Gesture) -> Command {
    match gesture {
        Gesture::Click => Command::Blink(Millis::from_ticks(100)),
        Gesture::DoubleClick => Command::Blink(Millis::from_ticks(300)),
        Gesture::LongPress => Command::Stop,
    }
}

fn report(frame: Option<Result<Payload, FrameError>>) {
    if let Some(frame) = frame {
        script::check(Report::Frame(frame.as_deref()));
    }
}
