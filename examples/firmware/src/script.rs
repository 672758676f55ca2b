//! What happens to the board, and what the firmware must make of it. Times are in milliseconds.

use crate::button::Gesture;
use crate::clock::Instant;
use crate::parser::FrameError;
use core::ops::Range;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use cortex_m_semihosting::{debug, hprintln};

pub const CONTACT_CLOSED: &[Range<u32>] = &[
    // A glitch.
    20..25,
    // A click that bounces at both ends.
    100..102,
    104..107,
    110..200,
    203..205,
    // A double click.
    1_100..1_160,
    1_220..1_280,
    // A long press, through which the contact lifts for a moment.
    1_400..1_700,
    1_705..2_200,
];

/// When each burst starts. It comes at a byte a millisecond.
pub const SERIAL: &[(u32, &[u8])] = &[
    // Noise, then a frame that holds the start byte.
    (2_300, &[0x55, 0x7E, 3, 0x01, 0x7E, 0x02, 0x7D]),
    (2_400, &[0x7E, 1, 0x10, 0x11]),
    (2_500, &[0x7E, 9]),
    (2_600, &[0x7E, 4, 0x01]),
    (2_700, &[0x7E, 8, 1, 2, 3, 4, 5, 6, 7, 8, 8]),
];

/// When each report is due. The main loop may take until its next pass to make it.
const EXPECTED: &[(u32, Report)] = &[
    // Released at 205, settled 20 later, and no second press for 250.
    (475, Report::Gesture(Gesture::Click)),
    (475, Report::Lamp(true)),
    // A blinker that drifted would be late from the second of these on.
    (576, Report::Lamp(false)),
    (676, Report::Lamp(true)),
    (776, Report::Lamp(false)),
    (876, Report::Lamp(true)),
    (976, Report::Lamp(false)),
    (1_076, Report::Lamp(true)),
    (1_176, Report::Lamp(false)),
    (1_240, Report::Gesture(Gesture::DoubleClick)),
    (1_240, Report::Lamp(true)),
    (1_546, Report::Lamp(false)),
    (1_846, Report::Lamp(true)),
    (2_020, Report::Gesture(Gesture::LongPress)),
    (2_020, Report::Lamp(false)),
    (2_306, Report::Frame(Ok(&[0x01, 0x7E, 0x02]))),
    (2_403, Report::Frame(Err(&FrameError::Checksum))),
    (2_501, Report::Frame(Err(&FrameError::Length))),
    (2_654, Report::Frame(Err(&FrameError::Timeout))),
    (2_710, Report::Frame(Ok(&[1, 2, 3, 4, 5, 6, 7, 8]))),
];

const END: u32 = 3_000;

static CHECKED: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Report<'a> {
    Gesture(Gesture),
    Lamp(bool),
    Frame(Result<&'a [u8], &'a FrameError>),
}

pub fn now() -> u32 {
    Instant::now().since(Instant::RESET).as_ticks()
}

/// Prints a report. Unless it is the next one, and on time, the panic ends the run with a failure.
pub fn check(report: Report) {
    let (now, position) = (now(), CHECKED.load(Relaxed));
    hprintln!("{:4} ms  {:?}", now, report);
    let expected = EXPECTED.get(position);
    let fits = expected.is_some_and(|&(due, expected)| {
        report == expected && (due..due + crate::PASS.as_ticks()).contains(&now)
    });
    assert!(fits, "wrong result: expected {expected:?}");
    CHECKED.store(position + 1, Relaxed);
}

/// Leaves the emulator once the script is over.
pub fn exit_at_end() {
    if now() >= END {
        let missing = EXPECTED.get(CHECKED.load(Relaxed));
        assert!(missing.is_none(), "wrong result: expected {missing:?}");
        hprintln!("all {} reports as expected", EXPECTED.len());
        debug::exit(debug::EXIT_SUCCESS);
    }
}
