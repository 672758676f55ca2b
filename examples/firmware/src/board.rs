//! Hardware that plays the script. On a real board these come from its HAL.

use crate::script::{self, Report};
use core::convert::Infallible;
use embedded_hal::digital::{ErrorType, InputPin, OutputPin, StatefulOutputPin};

pub struct ButtonPin;

impl ErrorType for ButtonPin {
    type Error = Infallible;
}

impl InputPin for ButtonPin {
    fn is_low(&mut self) -> Result<bool, Infallible> {
        let now = script::now();
        Ok(script::CONTACT_CLOSED.iter().any(|span| span.contains(&now)))
    }

    fn is_high(&mut self) -> Result<bool, Infallible> {
        self.is_low().map(|low| !low)
    }
}

#[derive(Default)]
pub struct LampPin {
    lit: bool,
}

impl LampPin {
    fn set(&mut self, lit: bool) {
        if self.lit != lit {
            script::check(Report::Lamp(lit));
        }
        self.lit = lit;
    }
}

impl ErrorType for LampPin {
    type Error = Infallible;
}

impl OutputPin for LampPin {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.set(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.set(true);
        Ok(())
    }
}

impl StatefulOutputPin for LampPin {
    fn is_set_high(&mut self) -> Result<bool, Infallible> {
        Ok(self.lit)
    }

    fn is_set_low(&mut self) -> Result<bool, Infallible> {
        Ok(!self.lit)
    }
}

/// The byte that the serial port received in this millisecond.
pub fn read_serial() -> Option<u8> {
    let now = script::now();
    script::SERIAL
        .iter()
        .find_map(|(start, bytes)| bytes.get(now.checked_sub(*start)? as usize).copied())
}
